//! Boxes of beads, after Donald Michie's MENACE: what went well is made likelier.

use fastrand::Rng;

use super::lesson::Pace;
use super::way::Learner;
use crate::rules::mancuna::{Chart, MAX_SQUARES, Position};
use crate::rules::{Game, Move, Side};

/// The beads for each of the mover's squares.
type Matchbox = [u32; MAX_SQUARES];

/// A box for each position, with beads for each move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Beads {
    boxes: Chart<Matchbox>,
    opened: Vec<Position>,
}

impl Beads {
    /// The beads for each move in a new box.
    pub const AT_FIRST: u32 = 3;

    /// The beads that each of a side's choices gains or loses by a game that `winner` won.
    pub fn reward(winner: Option<Side>, side: Side) -> i32 {
        match winner {
            Some(winner) if winner == side => 3,
            None => 1,
            Some(_) => -1,
        }
    }

    /// The beads in a position's box, for each square from the mover's left.
    pub fn in_box(&self, position: Position) -> Matchbox {
        self.boxes.get(position).copied().unwrap_or_else(|| filled(position, Beads::AT_FIRST))
    }

    /// The positions whose boxes it has used, in the order that it met them.
    pub fn opened(&self) -> &[Position] {
        &self.opened
    }

    fn change(&mut self, position: Position, square: usize, by: i32) {
        let mut beads = self.in_box(position);
        beads[square] = beads[square].saturating_add_signed(by);
        if beads == Matchbox::default() {
            beads = filled(position, 1);
        }
        if self.boxes.insert(position, beads) {
            self.opened.push(position);
        }
    }
}

fn filled(position: Position, each: u32) -> Matchbox {
    let mut beads = Matchbox::default();
    for (mv, _) in position.moves() {
        beads[mv.hole()] = each;
    }
    beads
}

impl Learner for Beads {
    fn pick(&self, position: Position, rng: &mut Rng) -> Move {
        let beads = self.in_box(position).map(u64::from);
        let mut drawn = rng.u64(..beads.iter().sum::<u64>());
        for (mv, _) in position.moves() {
            match drawn.checked_sub(beads[mv.hole()]) {
                Some(further) => drawn = further,
                None => return mv,
            }
        }
        unreachable!("every bead belongs to a move")
    }

    fn reflect(&mut self, game: &Game, sides: &[Side], _: Pace) {
        let Some(ending) = game.ending() else { return };
        for (state, &square) in game.history().iter().zip(game.moves()) {
            if sides.contains(&state.mover) {
                self.change(state.position(), square, Beads::reward(ending.winner, state.mover));
            }
        }
    }
}
