//! The positions that led here, for noticing when play comes round again.

use std::mem::replace;

use crate::engine::position::{Child, RowPair};
use crate::engine::row::Row;
use crate::rules::Game;

const SLOTS: usize = 512;
/// The end of a chain of plies.
const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub struct Trail<R> {
    /// The game since a chip was last stored, and then the search's own line. The game's positions
    /// are blank unless they have stood twice, for only then does returning to one end the game.
    ///
    /// A trail can be thousands long, so each position names the last before it in the same slot.
    positions: Vec<(RowPair<R>, u32)>,
    /// The last ply that hashes to each slot.
    latest: [u32; SLOTS],
    /// The chips in play, if any position with that many has stood twice.
    spent: Option<i32>,
}

impl<R: Row> Trail<R> {
    pub fn new() -> Self {
        Trail { positions: Vec::new(), latest: [NONE; SLOTS], spent: None }
    }

    /// The trail up to and including the game's present position.
    pub fn of(game: &Game) -> Self {
        let chips = game.now().board.in_play();
        let history = game.history();
        let recent = &history[history.partition_point(|past| past.board.in_play() > chips)..];
        let mut trail = Trail::new();
        for (ply, state) in recent.iter().enumerate() {
            if recent[..ply].contains(state) {
                trail.spent = Some(chips.into());
                trail.push(RowPair::of(&state.view()));
            } else {
                trail.push(RowPair::default());
            }
        }
        trail
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    #[inline]
    pub fn push(&mut self, position: RowPair<R>) {
        let earlier = replace(&mut self.latest[slot(position)], self.positions.len() as u32);
        self.positions.push((position, earlier));
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some((position, earlier)) = self.positions.pop() {
            self.latest[slot(position)] = earlier;
        }
    }

    /// Where on the trail a move from its last position returns to, if it does.
    #[inline]
    pub fn repeats(&self, child: &Child<R>) -> Option<u32> {
        let mut ply = if child.gain == 0 { self.latest[slot(child.position)] } else { NONE };
        while let Some(&(past, earlier)) = self.positions.get(ply as usize) {
            // Moves that store nothing pass the turn, so every other position has the same mover.
            if past == child.position && (self.len() - ply as usize).is_multiple_of(2) {
                return Some(ply);
            }
            ply = earlier;
        }
        None
    }

    /// Whether the game's history may make this position worth less, to whoever needs the game to
    /// go on, than the tables say.
    #[inline]
    pub fn taints(&self, position: RowPair<R>) -> bool {
        self.spent == Some(position.chips())
    }
}

#[inline]
fn slot<R: Row>(position: RowPair<R>) -> usize {
    position.key().check as usize % SLOTS
}
