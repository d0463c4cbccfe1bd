//! The squares as the player to move sees them, and the moves from there.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::size::{LAYOUTS, MAX_SQUARES, Size};
use crate::rules::{Board, Capture, End, Move, Path, Rules, Side, State};

pub(in crate::rules) const RULES: Rules = Rules {
    name: "mancuna",
    title: "Mancuna",
    summary: "Get all the counters on your side.",
    path: Path::Ring,
    capture: Capture::Never,
    relay: false,
    end: End::EitherEmpty,
};

/// The side that has every counter, if either has.
pub fn winner(board: &Board) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| board.row_total(!side) == 0)
}

/// The squares as the player to move sees them, so that one position serves either seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    size: Size,
    /// The mover's row and the opponent's.
    rows: [[u8; MAX_SQUARES]; 2],
    number: u16,
}

impl Position {
    /// The position that `mover` faces, if this is a Mancuna board with all of its counters.
    pub fn of(board: &Board, mover: Side) -> Option<Position> {
        let size = Size::with_squares(board.holes())?;
        if board.in_play() != u16::from(size.total()) {
            return None;
        }
        let mut rows = [[0; MAX_SQUARES]; 2];
        for (row, side) in rows.iter_mut().zip([mover, !mover]) {
            row.iter_mut().zip(board.row(side)).for_each(|(square, &n)| *square = n as u8);
        }
        let number = size.number(rows.iter().flat_map(|row| &row[..size.squares()]).copied());
        Some(Position { size, rows, number: number as u16 })
    }

    /// The board that it is on.
    pub fn size(self) -> Size {
        self.size
    }

    /// The counters on each square, in the order of the notation.
    pub fn squares(self) -> impl Iterator<Item = u8> {
        self.rows.into_iter().flat_map(move |row| row.into_iter().take(self.size.squares()))
    }

    /// The board, with the mover near.
    pub fn board(self) -> Board {
        let rows = self.rows.map(|row| row.map(u16::from));
        let [near, far] = rows.each_ref().map(|row| &row[..self.size.squares()]);
        Board::new(near, far, [0, 0]).expect("a position comes from a board")
    }

    /// The side that has every counter, where the mover is [`Side::Near`].
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.rows[!side] == [0; MAX_SQUARES])
    }

    /// Each move, with the position that the opponent then faces.
    pub fn moves(self) -> impl ExactSizeIterator<Item = (Move, Position)> + Clone {
        // Learning and judging come back to each position many times, so it is sown only once.
        static SOWN: [OnceLock<Moves>; LAYOUTS] = [const { OnceLock::new() }; LAYOUTS];
        SOWN[self.number()].get_or_init(|| self.sow_each_square()).iter().copied()
    }

    fn sow_each_square(self) -> Moves {
        let before = State { board: self.board(), mover: Side::Near };
        let sow = |mv| {
            let mut after = before;
            RULES.make(&mut after, mv, &mut |_| ());
            (mv, after.position())
        };
        RULES.moves(&before).into_iter().map(sow).collect()
    }

    /// Whether play can reach it from its board's start.
    pub fn is_reachable(self) -> bool {
        self.size.reachable().contains(&self)
    }

    pub(super) fn number(self) -> usize {
        self.number.into()
    }
}

type Moves = ArrayVec<(Move, Position), MAX_SQUARES>;

impl Size {
    /// The position that a game starts from.
    pub fn start(self) -> Position {
        let board = Board::start(self.squares(), self.counters()).ok();
        board.and_then(|board| Position::of(&board, Side::Near)).expect("a board that fits")
    }

    /// Every position that play can reach.
    pub fn reachable(self) -> &'static BTreeSet<Position> {
        static REACHED: [OnceLock<BTreeSet<Position>>; Size::ALL.len()] =
            [const { OnceLock::new() }; _];
        REACHED[self as usize].get_or_init(|| {
            let mut reached = BTreeSet::new();
            let mut frontier = vec![self.start()];
            while let Some(position) = frontier.pop() {
                if reached.insert(position) {
                    frontier.extend(position.moves().map(|(_, next)| next));
                }
            }
            reached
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
        let list = |side| board.row(side).iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        f.pad(&Side::BOTH.map(list).join("/"))
    }
}
