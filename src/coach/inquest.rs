//! The searches behind a review: which to run next, and what they have found.
//!
//! There is a quick look at every move, and then longer and longer ones until all are proved. Each
//! round goes from the last move backwards, so that a search finds the later ones in its table.

use std::time::Duration;

use crate::engine::{Analysis, Scope, Value};
use crate::rules::Game;

/// The time that each move gets at first. Each later round gives it [`GROWTH`] times as much.
const FIRST_LOOK: Duration = Duration::from_millis(150);
const GROWTH: u32 = 4;
/// Once a position has defied proof, the earlier ones will too, so they get this share of the time.
const AFTER_A_FAILURE: u32 = 8;

/// A search that would teach a review something.
#[derive(Clone, Debug)]
pub struct Errand {
    /// The game before the move in question.
    pub game: Game,
    /// How much to work out.
    pub scope: Scope,
}

#[derive(Clone, Debug)]
pub struct Inquest {
    pub game: Game,
    /// The values before each move.
    pub analyses: Vec<Option<Analysis>>,
    round: u32,
    /// The moves from this one on have had their turn in this round.
    reached: usize,
    failed: bool,
}

impl Inquest {
    /// `known` gives the analysis before a move, where that takes no search.
    pub fn new(game: Game, known: impl Fn(&Game, usize) -> Option<Analysis>) -> Inquest {
        let plies = game.moves().len();
        let analyses = (0..plies).map(|ply| known(&game, ply)).collect();
        Inquest { game, analyses, round: 0, reached: plies, failed: false }
    }

    pub fn analysis(&self, ply: usize) -> Option<&Analysis> {
        self.analyses.get(ply)?.as_ref()
    }

    fn is_proved(&self, ply: usize) -> bool {
        let Some(analysis) = self.analysis(ply) else { return false };
        analysis.value.exact && analysis.value_of(self.game.moves()[ply]).is_some_and(|v| v.exact)
    }

    pub fn errand(&self, on_view: usize) -> Option<Errand> {
        let Some(ply) = self.next_in_round() else {
            let holes = &self.analysis(on_view)?.holes;
            let scope = Scope { every_hole: true, limit: None };
            let open = holes.iter().flatten().any(|value| !value.exact);
            return open.then(|| Errand { game: self.game.at(on_view), scope });
        };
        let mut limit = FIRST_LOOK.saturating_mul(GROWTH.saturating_pow(self.round));
        if self.failed {
            limit = FIRST_LOOK.max(limit / AFTER_A_FAILURE);
        }
        // A proof of the best hole alone is far quicker, and the next move's gives the one played.
        let every_hole = self.round == 0 || self.failed || ply + 1 == self.analyses.len();
        Some(Errand { game: self.game.at(ply), scope: Scope { every_hole, limit: Some(limit) } })
    }

    fn next_in_round(&self) -> Option<usize> {
        (0..self.reached).rfind(|&ply| !self.is_proved(ply))
    }

    pub fn learn(&mut self, on_view: usize, found: Analysis) {
        let in_round = self.next_in_round();
        let ply = in_round.unwrap_or(on_view);
        self.failed |= self.round > 0 && !found.value.exact;
        match &mut self.analyses[ply] {
            Some(known) => merge(known, found),
            unknown => *unknown = Some(found),
        }
        self.borrow_from_next(ply);
        if let Some(earlier) = ply.checked_sub(1) {
            self.borrow_from_next(earlier);
        }
        self.reached = in_round.unwrap_or(self.reached);
        if self.next_in_round().is_none() {
            (self.round, self.reached, self.failed) = (self.round + 1, self.analyses.len(), false);
        }
    }

    /// A sowing is worth what the position after it is worth.
    fn borrow_from_next(&mut self, ply: usize) {
        let mover = |ply: usize| self.game.history()[ply].mover;
        let margin = match self.analysis(ply + 1) {
            Some(next) if !next.value.exact => return,
            Some(next) if mover(ply) == mover(ply + 1) => next.value.margin,
            Some(next) => -next.value.margin,
            None => return,
        };
        if let Some(analysis) = &mut self.analyses[ply]
            && let Some(played) = analysis.holes.get_mut(self.game.moves()[ply])
        {
            *played = Some(Value { margin, exact: true });
        }
    }
}

/// Keeps every proved value. Estimates are replaced only all together, by deeper ones, since those
/// of different depths cannot be compared.
fn merge(known: &mut Analysis, found: Analysis) {
    let complete = known.holes.iter().zip(&found.holes).all(|(a, b)| a.is_some() == b.is_some());
    let deeper = complete && found.depth >= known.depth;
    for (old, &new) in known.holes.iter_mut().zip(&found.holes) {
        let proved = |value: Option<Value>| value.is_some_and(|value| value.exact);
        if proved(new) || (deeper && !proved(*old)) {
            *old = new;
        }
    }
    if deeper {
        known.depth = found.depth;
    }
    if found.value.exact || (deeper && !known.value.exact) {
        (known.best, known.value, known.line) = (found.best, found.value, found.line);
    }
    // No hole is worth more than the best, whatever an old estimate said.
    if known.value.exact {
        for value in known.holes.iter_mut().flatten().filter(|value| !value.exact) {
            value.margin = value.margin.min(known.value.margin);
        }
    }
}
