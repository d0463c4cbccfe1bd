//! Mancuna: four squares, eight counters, and whoever has them all wins.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};

use super::{Board, Path, Pit, Side, State, Step, Then, sow};

/// The counters in a game.
pub const COUNTERS: u8 = 8;

/// The side that has every counter, if either has.
pub fn winner(board: &Board) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| board.row_total(!side) == 0)
}

/// Plays a square that has counters, and shows `watch` each step.
pub fn play(board: &mut Board, mover: Side, square: usize, watch: &mut impl FnMut(Step)) -> Then {
    sow(board, Path::Ring, mover, Pit::Hole(mover, square), watch);
    if winner(board).is_some() { Then::Over } else { Then::Pass }
}

/// Four squares as the player to move sees them, so that one position serves either seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 4]")]
pub struct Position([u8; 4]);

impl Position {
    /// Two counters on each square.
    pub const START: Position = Position([2; 4]);

    /// The position that `mover` faces, if the board is a Mancuna board.
    pub fn of(board: &Board, mover: Side) -> Option<Position> {
        let (&[a, b], &[c, d]) = (board.row(mover), board.row(!mover)) else { return None };
        [a, b, c, d].try_into().ok()
    }

    /// Every position that play can reach.
    pub fn reachable() -> BTreeSet<Position> {
        let mut reached = BTreeSet::new();
        let mut frontier = vec![Position::START];
        while let Some(position) = frontier.pop() {
            if reached.insert(position) {
                frontier.extend(position.moves().map(|(_, next)| next));
            }
        }
        reached
    }

    /// The board, with the mover near.
    pub fn board(self) -> Board {
        Board::new(&self.0[..2], &self.0[2..], [0, 0]).expect("eight counters fit two holes a side")
    }

    /// The side that has every counter, where the mover is [`Side::Near`].
    pub fn winner(self) -> Option<Side> {
        winner(&self.board())
    }

    /// Each square that can be played, with the position that the opponent then faces.
    pub fn moves(self) -> impl Iterator<Item = (usize, Position)> {
        let board = self.board();
        let going = self.winner().is_none();
        board.playable(Side::Near).filter(move |_| going).map(move |square| {
            let mut after = board;
            play(&mut after, Side::Near, square, &mut |_| ());
            (square, Position::of(&after, Side::Far).expect("sowing keeps the counters"))
        })
    }
}

impl State {
    /// The position that the mover faces. Panics unless this is a state of a Mancuna game.
    pub fn position(&self) -> Position {
        Position::of(&self.board, self.mover).expect("a Mancuna board")
    }
}

impl TryFrom<[u8; 4]> for Position {
    type Error = &'static str;

    fn try_from(squares: [u8; 4]) -> Result<Position, Self::Error> {
        let counters: u32 = squares.into_iter().map(u32::from).sum();
        (counters == u32::from(COUNTERS))
            .then_some(Position(squares))
            .ok_or("a Mancuna position has eight counters")
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [a, b, c, d] = self.0;
        f.pad(&format!("{a},{b}/{c},{d}"))
    }
}
