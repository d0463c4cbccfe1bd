//! Positions as text: `4,4,4/4,4,4/0,0` is the mover's row, the opponent's row and their stores.
//!
//! Typed text is read in three steps: into `numbers`, those into `groups`, and those as one of a
//! few `forms`.

mod fault;
mod forms;
mod groups;
mod moves;
mod numbers;

use std::{fmt, str::FromStr};

use fault::Fault;
pub use fault::NotationError;
pub(super) use moves::read_hole;

use super::{Board, Side};

impl Board {
    /// Reads a position, with the mover near.
    ///
    /// `holes`, where it is known, tells a row's last hole from its store. A position of any other
    /// size is then refused.
    ///
    /// ```
    /// use mancuna::rules::Board;
    ///
    /// assert_eq!(Board::read("3,3,9 | 3,3,4", Some(2))?.to_string(), "3,3/3,3/9,4");
    /// assert_eq!(Board::read("3,3,9 | 3,3,4", None)?.to_string(), "3,3,9/3,3,4/0,0");
    /// # Ok::<(), mancuna::rules::NotationError>(())
    /// ```
    pub fn read(text: &str, holes: Option<usize>) -> Result<Board, NotationError> {
        let mut numbers = numbers::scan(text)?;
        let groups = groups::gather(&mut numbers)?;
        let layout = match text.contains('<') {
            true => forms::protocol(&groups)?,
            false => forms::recognise(&groups, holes)?,
        };
        let board = layout.board()?;
        match holes {
            Some(asked) if asked != board.holes() => {
                Err(Fault::OtherSize { found: board.holes(), asked }.at(groups[0].column()))
            }
            _ => Ok(board),
        }
    }
}

impl FromStr for Board {
    type Err = NotationError;

    /// Reads a position of any size, with the mover near. The stores may be left out.
    ///
    /// ```
    /// use mancuna::rules::Board;
    ///
    /// assert_eq!("4 4 4 | 4 4 4".parse::<Board>(), "4,4,4/4,4,4/0,0".parse());
    /// assert_eq!("4,4,x/4,4,4".parse::<Board>().unwrap_err().column, 5);
    /// ```
    fn from_str(text: &str) -> Result<Board, NotationError> {
        Board::read(text, None)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |counts: &[u16]| counts.iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        let [near, far] = Side::BOTH.map(|side| list(self.row(side)));
        f.pad(&format!("{near}/{far}/{}", list(&Side::BOTH.map(|side| self.store(side)))))
    }
}
