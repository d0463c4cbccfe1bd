//! Finds the numbers in a position's text, each with the punctuation around it.

use super::{Fault, NotationError};
use crate::rules::MAX_CHIPS;

/// The longest position text, in bytes: ten times what the largest board needs.
const MAX_LENGTH: usize = 1000;

pub struct Number {
    pub chips: u16,
    pub column: usize,
    /// What comes before it. Space counts only where there is nothing else, and `/` is any slash.
    pub separator: char,
    /// The innermost brackets or quotes around it.
    pub fence: Option<Fence>,
}

/// A pair of brackets or quotes, known by the one that opens it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fence {
    pub mark: char,
    pub column: usize,
}

pub fn scan(text: &str) -> Result<Vec<Number>, NotationError> {
    if text.len() > MAX_LENGTH {
        return Err(Fault::TooLong(MAX_LENGTH).at(1));
    }
    let (mut numbers, mut fences) = (Vec::<Number>::new(), Vec::<Fence>::new());
    let (mut separator, mut missing, mut in_number) = (' ', None, false);
    for (c, column) in text.chars().zip(1..) {
        match plain(c) {
            '0'..='9' => {
                if let Some(column) = missing {
                    return Err(Fault::Missing.at(column));
                }
                if !in_number {
                    let fence = fences.last().copied();
                    numbers.push(Number { chips: 0, column, separator, fence });
                    separator = ' ';
                }
                let number = numbers.last_mut().expect("a number has begun");
                number.chips = 10 * number.chips + u16::from(c as u8 - b'0');
                if usize::from(number.chips) > MAX_CHIPS {
                    return Err(Fault::TooMany.at(number.column));
                }
            }
            // Anywhere but straight after a number, a hyphen would be a minus sign.
            '-' if !in_number => return Err(Fault::Stray(c).at(column)),
            mark @ (',' | ';' | ':' | '-' | '/') => {
                // Spreadsheets leave empty cells at either end of a line; only those inside matter.
                if !separator.is_whitespace() && !numbers.is_empty() {
                    missing.get_or_insert(column);
                }
                separator = mark;
            }
            '\t' | '\n' if separator == ' ' => separator = c,
            mark @ ('"' | '\'') if fences.last().is_some_and(|open| open.mark == mark) => {
                fences.pop();
            }
            mark @ ('"' | '\'' | '(' | '[' | '{' | '<') => fences.push(Fence { mark, column }),
            '>' if fences.last().is_none_or(|open| open.mark != '<') => {
                return Err(Fault::Stray(c).at(column));
            }
            ')' | ']' | '}' | '>' => {
                // A bracket that was never opened, as in a clipped paste, holds all before it.
                if fences.pop().is_none() {
                    for number in &mut numbers {
                        number.fence.get_or_insert(Fence { mark: '(', column });
                    }
                }
            }
            space if space.is_whitespace() => {}
            _ => return Err(Fault::Stray(c).at(column)),
        }
        in_number = c.is_ascii_digit();
    }
    Ok(numbers)
}

/// The usual spelling of a character that has several.
fn plain(c: char) -> char {
    match c {
        '|' | '\\' => '/',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{feff}' => ' ',
        _ => c,
    }
}
