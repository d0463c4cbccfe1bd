//! A board as files and links keep it: a byte for each pit.
//!
//! There are too few chips for two pits to overflow their bytes. If one does, it is named apart, so
//! every other board has the bytes that it has always had.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::{Board, BoardError, MAX_CHIPS, Side};

/// The chips that a byte cannot count.
const OVERFLOW: u16 = 1 << u8::BITS;
const _: () = assert!(MAX_CHIPS < 2 * OVERFLOW as usize);

pub struct Bytes {
    pub rows: [Vec<u8>; 2],
    pub stores: [u8; 2],
    /// The place in [`Board::pits`] of the one that holds [`OVERFLOW`] chips more than its byte says.
    pub overflowing: Option<u8>,
}

impl Bytes {
    pub fn of(board: &Board) -> Bytes {
        Bytes {
            rows: Side::BOTH.map(|side| board.row(side).iter().map(|&n| n as u8).collect()),
            stores: Side::BOTH.map(|side| board.store(side) as u8),
            overflowing: board.pits().position(|pit| board[pit] >= OVERFLOW).map(|n| n as u8),
        }
    }

    pub fn board(self) -> Result<Board, BoardError> {
        let [near, far] = self.rows.map(|row| Vec::from_iter(row.into_iter().map(u16::from)));
        let board = Board::new(&near, &far, self.stores.map(u16::from))?;
        let Some(place) = self.overflowing else { return Ok(board) };
        let pit = board.pits().nth(place.into());
        let pit = pit.ok_or(BoardError::UnevenRows(near.len() + 1, far.len()))?;
        board.with(pit, board[pit] + OVERFLOW)
    }
}

/// The two rows and the stores. An overflowing pit is named by a byte too many in the near row.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Bytes { rows: [mut near, far], stores, overflowing } = Bytes::of(self);
        near.extend(overflowing);
        (near, far, stores).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        let (mut near, far, stores) = <(Vec<u8>, Vec<u8>, _)>::deserialize(deserializer)?;
        let overflowing = if near.len() == far.len() + 1 { near.pop() } else { None };
        Bytes { rows: [near, far], stores, overflowing }.board().map_err(de::Error::custom)
    }
}
