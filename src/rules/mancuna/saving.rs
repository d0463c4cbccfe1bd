//! A position as saved: its squares in the order of the notation, a byte each.
//!
//! The first files knew only the classic board, so only a larger board is announced, by a byte
//! that no square can hold.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::position::Position;
use super::size::{MAX_SQUARES, Size};
use crate::rules::Side;
use crate::rules::bytes::Bytes;

/// Added to the squares a side, it announces a larger board.
const LARGER: u8 = 0x80;
const OFF_THE_BOARD: &str = "it has a position that is not on a Mancuna board";

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let larger = (self.size() != Size::Classic).then(|| LARGER + self.size().squares() as u8);
        let bytes: Vec<u8> = larger.into_iter().chain(self.squares()).collect();
        let mut tuple = serializer.serialize_tuple(bytes.len())?;
        for byte in &bytes {
            tuple.serialize_element(byte)?;
        }
        tuple.end()
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        deserializer.deserialize_tuple(1 + 2 * MAX_SQUARES, Reader)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Position;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a Mancuna position")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut bytes: A) -> Result<Position, A::Error> {
        let refusal = || <A::Error as de::Error>::custom(OFF_THE_BOARD);
        let mut next = || bytes.next_element::<u8>()?.ok_or_else(refusal);
        let first = next()?;
        let (size, mut squares) = match first.checked_sub(LARGER) {
            Some(side) => (Size::with_squares(side.into()).ok_or_else(refusal)?, Vec::new()),
            None => (Size::Classic, vec![first]),
        };
        while squares.len() < 2 * size.squares() {
            squares.push(next()?);
        }
        let (near, far) = squares.split_at(size.squares());
        let bytes = Bytes { rows: [near.into(), far.into()], stores: [0, 0], overflowing: None };
        let board = bytes.board().map_err(|_| refusal())?;
        Position::of(&board, Side::Near).ok_or_else(refusal)
    }
}
