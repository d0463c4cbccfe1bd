//! Mancuna: a ring of squares with no stores, on which whoever has every counter wins.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::board::{Board, Side};
use super::kalah::{Capture, End, Rules};
use super::moves::{Move, State};
use super::sowing::Path;

/// The most squares that a side can have.
const MAX_SQUARES: usize = 4;

pub(super) const RULES: Rules = Rules {
    name: "mancuna",
    title: "Mancuna",
    summary: "Get all the counters on your side.",
    path: Path::Ring,
    capture: Capture::Never,
    relay: false,
    end: End::EitherEmpty,
};

/// A Mancuna board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Squares a side.
    pub squares: usize,
    /// Counters on each square at the start.
    pub counters: u8,
}

impl Size {
    /// The board of 1986, on which the game is played.
    pub const CLASSIC: Size = Size { squares: 2, counters: 2 };

    /// The counters in a game.
    pub const fn total(self) -> u8 {
        2 * self.squares as u8 * self.counters
    }

    /// The position that a game starts from. Panics if no such board can be laid out.
    pub fn start(self) -> Position {
        let board = Board::start(self.squares, self.counters).ok();
        board.and_then(|board| Position::of(&board, Side::Near)).expect("a board that fits")
    }

    /// Whether a position is on this board, with all of its counters.
    pub fn holds(self, position: Position) -> bool {
        let board = position.board();
        (board.holes(), board.in_play()) == (self.squares, self.total())
    }

    /// Every position that play can reach.
    pub fn reachable(self) -> BTreeSet<Position> {
        let mut reached = BTreeSet::new();
        let mut frontier = vec![self.start()];
        while let Some(position) = frontier.pop() {
            if reached.insert(position) {
                frontier.extend(position.moves().map(|(_, next)| next));
            }
        }
        reached
    }
}

/// The side that has every counter, if either has.
pub fn winner(board: &Board) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| board.row_total(!side) == 0)
}

/// The squares as the player to move sees them, so that one position serves either seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The mover's row and the opponent's.
    rows: [[u8; MAX_SQUARES]; 2],
    squares: u8,
}

impl Position {
    /// The position that `mover` faces, if the rows are short enough for Mancuna.
    pub fn of(board: &Board, mover: Side) -> Option<Position> {
        let mut rows = [[0; MAX_SQUARES]; 2];
        for (row, side) in rows.iter_mut().zip([mover, !mover]) {
            row.get_mut(..board.holes())?.copy_from_slice(board.row(side));
        }
        Some(Position { rows, squares: board.holes() as u8 })
    }

    /// The board, with the mover near.
    pub fn board(self) -> Board {
        let [near, far] = self.rows.each_ref().map(|row| &row[..self.squares.into()]);
        Board::new(near, far, [0, 0]).expect("a position comes from a board")
    }

    /// The side that has every counter, where the mover is [`Side::Near`].
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.rows[!side] == [0; MAX_SQUARES])
    }

    /// Each move, with the position that the opponent then faces.
    pub fn moves(self) -> impl Iterator<Item = (Move, Position)> {
        let before = State { board: self.board(), mover: Side::Near };
        RULES.moves(&before).into_iter().map(move |mv| {
            let mut after = before;
            RULES.make(&mut after, mv, &mut |_| ());
            (mv, after.position())
        })
    }
}

impl State {
    /// The position that the mover faces. Panics unless this is a state of a Mancuna game.
    pub fn position(&self) -> Position {
        Position::of(&self.board, self.mover).expect("a Mancuna board")
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let board = self.board();
        let list = |side| board.row(side).iter().map(u8::to_string).collect::<Vec<_>>().join(",");
        f.pad(&Side::BOTH.map(list).join("/"))
    }
}

/// A position as saved. Files hold those of the classic board.
type Rows = [[u8; Size::CLASSIC.squares]; 2];
const NOT_CLASSIC: &str = "it has a position that is not on the Mancuna board";

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !Size::CLASSIC.holds(*self) {
            return Err(ser::Error::custom(NOT_CLASSIC));
        }
        let rows: Rows = self.rows.map(|row| std::array::from_fn(|square| row[square]));
        rows.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let [near, far] = Rows::deserialize(deserializer)?;
        let board = Board::new(&near, &far, [0, 0]).map_err(de::Error::custom)?;
        (Position::of(&board, Side::Near).filter(|&position| Size::CLASSIC.holds(position)))
            .ok_or(de::Error::custom(NOT_CLASSIC))
    }
}
