//! Positions as text: `4,4,4/4,4,4/0,0` is the mover's row, the opponent's row and their stores.

use std::{fmt, str::FromStr};

use super::{Board, BoardError, MAX_CHIPS, MAX_HOLES, Side};

/// The longest position text, in bytes: ten times what the largest board needs.
const MAX_LENGTH: usize = 1000;

/// What is wrong with a position's text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {fault}")]
pub struct NotationError {
    /// The character at fault, counted from 1.
    pub column: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("a position is at most {MAX_LENGTH} characters long")]
    TooLong,
    #[error("{0:?} is neither a number of chips nor a separator")]
    Stray(char),
    #[error("a number is missing here")]
    Missing,
    #[error("a pit holds at most {MAX_CHIPS} chips")]
    TooMany,
    #[error("put a / between the two rows, and another before the stores, as in 4,4,4/4,4,4/0,0")]
    OneRow,
    #[error("the stores are two numbers, the mover's and the opponent's, not {0}")]
    Stores(usize),
    #[error("nothing follows the two rows and the stores")]
    Extra,
    #[error(transparent)]
    Board(BoardError),
}

impl Fault {
    fn at(self, column: usize) -> NotationError {
        NotationError { column, fault: self }
    }
}

/// A count, and the separator before it.
struct Number {
    separator: char,
    column: usize,
    chips: u8,
}

/// Splits text into counts. Brackets and quotes are padding, as is space beside other separators.
fn numbers(text: &str) -> Result<Vec<Number>, NotationError> {
    let mut numbers: Vec<Number> = Vec::new();
    let (mut separator, mut missing, mut in_number) = (' ', None, false);
    for (c, column) in text.chars().zip(1..) {
        match c {
            '0'..='9' => {
                if let Some(column) = missing {
                    return Err(Fault::Missing.at(column));
                }
                if !in_number {
                    numbers.push(Number { separator, column, chips: 0 });
                    separator = ' ';
                }
                let number = numbers.last_mut().expect("a number has begun");
                number.chips = (number.chips.checked_mul(10))
                    .and_then(|tens| tens.checked_add(c as u8 - b'0'))
                    .ok_or(Fault::TooMany.at(number.column))?;
            }
            // Anywhere but straight after a number, a hyphen would be a minus sign.
            '-' if !in_number => return Err(Fault::Stray(c).at(column)),
            ',' | ';' | ':' | '-' | '/' | '|' | '\\' => {
                // Spreadsheets leave empty cells at either end of a line; only those inside matter.
                if !separator.is_whitespace() && !numbers.is_empty() {
                    missing.get_or_insert(column);
                }
                separator = c;
            }
            '\t' | '\n' if separator == ' ' => separator = c,
            '"' | '\'' | '(' | ')' | '[' | ']' | '\u{feff}' => {}
            _ if c.is_whitespace() => {}
            _ => return Err(Fault::Stray(c).at(column)),
        }
        in_number = c.is_ascii_digit();
    }
    Ok(numbers)
}

impl FromStr for Board {
    type Err = NotationError;

    /// Reads a position, with the mover near. The stores may be left out.
    ///
    /// ```
    /// use mancuna::rules::Board;
    ///
    /// assert_eq!("4 4 4 | 4 4 4".parse::<Board>(), "4,4,4/4,4,4/0,0".parse());
    /// assert_eq!("4,4,x/4,4,4".parse::<Board>().unwrap_err().column, 5);
    /// ```
    fn from_str(text: &str) -> Result<Board, NotationError> {
        if text.len() > MAX_LENGTH {
            return Err(Fault::TooLong.at(1));
        }
        let numbers = numbers(text)?;
        let is_slash = |number: &Number| "/|\\".contains(number.separator);
        let slashed = numbers.iter().skip(1).any(is_slash);
        // With no slashes, the first separator parts the holes and any other parts the rows.
        let parts_rows = |next: &Number| match slashed {
            true => is_slash(next),
            false => next.separator != numbers[1].separator,
        };
        let groups: Vec<_> = numbers.chunk_by(|_, next| !parts_rows(next)).collect();
        let chips = |group: &[Number]| group.iter().map(|number| number.chips).collect::<Vec<_>>();
        let stores = match groups[..] {
            [] => return Err(Fault::Missing.at(1)),
            [row] => return Err(Fault::OneRow.at(row[0].column)),
            [_, _] => [0, 0],
            [_, _, [near, far]] | [_, _, [near], [far]] => [near.chips, far.chips],
            [_, _, stores] => return Err(Fault::Stores(stores.len()).at(stores[0].column)),
            [_, _, _, extra, ..] => return Err(Fault::Extra.at(extra[0].column)),
        };
        Board::new(&chips(groups[0]), &chips(groups[1]), stores).map_err(|error| {
            let culprit = match error {
                BoardError::UnevenRows(..) => &groups[1][0],
                BoardError::Holes(_) => &groups[0][MAX_HOLES],
                _ => &groups[0][0],
            };
            Fault::Board(error).at(culprit.column)
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |counts: &[u8]| counts.iter().map(u8::to_string).collect::<Vec<_>>().join(",");
        let [near, far] = Side::BOTH.map(|side| list(self.row(side)));
        f.pad(&format!("{near}/{far}/{}", list(&Side::BOTH.map(|side| self.store(side)))))
    }
}
