//! Lists of sowings as text: `3,6,4`, `3-6 4` or `C-F D`.

use super::{Fault, NotationError};
use crate::rules::{Board, MAX_HOLES};

const SEPARATORS: [char; 3] = [',', ';', '-'];

impl Board {
    /// Reads a list of holes, and counts them from 0. Whether they can be played is for a game to say.
    ///
    /// ```
    /// use mancuna::rules::Board;
    ///
    /// assert_eq!(Board::read_moves("3-6 4"), Ok(vec![2, 5, 3]));
    /// assert_eq!(Board::read_moves("C,f"), Ok(vec![2, 5]));
    /// ```
    pub fn read_moves(text: &str) -> Result<Vec<usize>, NotationError> {
        let (mut holes, mut column, mut after_move) = (Vec::new(), 1, false);
        let ends_word = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
        for piece in text.split_inclusive(ends_word) {
            let word = piece.trim_end_matches(ends_word);
            if !word.is_empty() {
                holes.push(read_hole(word).ok_or_else(|| Fault::NotAHole(word.into()).at(column))?);
                after_move = true;
            }
            if piece.ends_with(SEPARATORS) {
                // Anywhere but straight after a move, a hyphen would be a minus sign.
                if !after_move || piece == "-" {
                    return Err(Fault::MissingMove.at(column));
                }
                after_move = false;
            }
            column += piece.chars().count();
        }
        Ok(holes)
    }
}

/// The hole that a number from 1, or a letter from A, stands for.
pub fn read_hole(word: &str) -> Option<usize> {
    let hole = match word.to_ascii_uppercase().as_bytes() {
        [letter @ b'A'..=b'Z'] => usize::from(letter - b'A'),
        _ => word.parse::<usize>().ok()?.checked_sub(1)?,
    };
    (hole < MAX_HOLES).then_some(hole)
}
