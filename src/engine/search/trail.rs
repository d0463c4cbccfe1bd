//! The positions that led here, for noticing when `clockwise` play comes round again.

use crate::engine::position::{Child, Position};
use crate::engine::row::Row;
use crate::rules::Game;

const SLOTS: usize = 512;

#[derive(Clone)]
pub struct Trail<R> {
    /// The game since a chip was last stored, and then the search's own line. The game's positions
    /// are blank unless they have stood twice, for only then does returning to one end the game.
    positions: Vec<Position<R>>,
    /// How many of them hash to each slot, which spares nearly every scan of a long trail.
    counts: [u32; SLOTS],
    /// The chips in play, if any position with that many has stood twice.
    spent: Option<i32>,
}

impl<R: Row> Trail<R> {
    pub fn new() -> Self {
        Trail { positions: Vec::new(), counts: [0; SLOTS], spent: None }
    }

    /// The trail up to and including the game's present position.
    pub fn of(game: &Game) -> Self {
        let chips = game.now().board.in_play();
        let history = game.history();
        let recent = &history[history.partition_point(|past| past.board.in_play() > chips)..];
        let mut trail = Trail::new();
        for (ply, state) in recent.iter().enumerate() {
            let twice = recent[..ply].contains(state);
            trail.spent = trail.spent.or(twice.then_some(chips.into()));
            trail.push(if twice { Position::of(&state.view()) } else { Position::default() });
        }
        trail
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    #[inline]
    pub fn push(&mut self, position: Position<R>) {
        self.counts[slot(position)] += 1;
        self.positions.push(position);
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(position) = self.positions.pop() {
            self.counts[slot(position)] -= 1;
        }
    }

    /// Where on the trail a move from its last position returns to, if it does.
    #[inline]
    pub fn repeats(&self, child: &Child<R>) -> Option<usize> {
        if child.gain > 0 || self.counts[slot(child.position)] == 0 {
            return None;
        }
        // Moves that store nothing pass the turn, so every other position has the same mover.
        let chips = child.position.chips();
        (self.positions.iter().enumerate().rev().skip(1).step_by(2))
            .take_while(|(_, past)| past.chips() == chips || past.chips() == 0)
            .find_map(|(ply, &past)| (past == child.position).then_some(ply))
    }

    /// Whether the game's history may make this position worth less, to whoever needs the game to
    /// go on, than the tables say.
    #[inline]
    pub fn taints(&self, position: Position<R>) -> bool {
        self.spent == Some(position.chips())
    }
}

#[inline]
fn slot<R: Row>(position: Position<R>) -> usize {
    position.key().check as usize % SLOTS
}
