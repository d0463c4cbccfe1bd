//! Judging a finished game of either kind, a move at a time.

use std::time::Duration;

use super::solved;
use crate::engine::{Analysis, Scope, Value};
use crate::rules::{Game, Side, Variant};

/// The time that each move gets at first. Each later round gives it [`GROWTH`] times as much.
const FIRST_LOOK: Duration = Duration::from_millis(150);
const GROWTH: u32 = 4;
/// Once a position has defied proof, the earlier ones will too, so they get this share of the time.
const AFTER_A_FAILURE: u32 = 8;
/// An estimate shallower than this says nothing of who is to blame.
const TRUSTED_DEPTH: u8 = 8;

/// The most by which the estimates of two equal moves are found to differ.
fn doubt(game: &Game, ply: usize) -> i16 {
    let chips = i16::from(game.history()[ply].board.in_play());
    // One avalanche can turn the whole board over.
    if game.variant().rules().relay { chips } else { 2 + chips / 8 }
}

/// What is known of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The best hole, counted from 0.
    pub best: usize,
    /// What the position was worth to its mover. In Mancuna a win is 1 and a loss is -1.
    pub worth: i16,
    /// How much worse the move was than the best.
    pub loss: i16,
    /// The loss is proved, and not an estimate.
    pub exact: bool,
    /// The loss is proved, or too large to be the error of an estimate.
    pub mistake: bool,
}

/// A search that would teach a review something.
#[derive(Clone, Debug)]
pub struct Errand {
    /// The game before the move in question.
    pub game: Game,
    /// How much to work out.
    pub scope: Scope,
}

/// The verdicts on a game so far.
///
/// Mancuna's come at once from the solved game. Kalah's come from running each [`Review::errand`]:
/// a quick look at every move, and then longer and longer ones until all are proved. Each round
/// goes from the last move backwards, so that a search finds the later ones in its table.
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// The values before each move.
    analyses: Vec<Option<Analysis>>,
    round: u32,
    /// The moves from this one on have had their turn in this round.
    reached: usize,
    failed: bool,
}

impl Review {
    /// The review of a game's moves so far.
    pub fn new(game: Game) -> Review {
        let plies = game.moves().len();
        let at_once = |ply| (game.variant() == Variant::Mancuna).then(|| solve(&game.at(ply)));
        let analyses = (0..plies).map(at_once).collect();
        Review { game, analyses, round: 0, reached: plies, failed: false }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The number of moves.
    pub fn plies(&self) -> usize {
        self.analyses.len()
    }

    /// The side that made a move.
    pub fn mover(&self, ply: usize) -> Side {
        self.game.history()[ply].mover
    }

    /// The values of the holes before a move, if it has been looked at.
    pub fn analysis(&self, ply: usize) -> Option<&Analysis> {
        self.analyses.get(ply)?.as_ref()
    }

    /// How many moves have been looked at, and how many of their verdicts are proved.
    pub fn progress(&self) -> (usize, usize) {
        let judged: Vec<_> = (0..self.plies()).filter_map(|ply| self.judge(ply)).collect();
        (judged.len(), judged.iter().filter(|judgement| judgement.exact).count())
    }

    /// The value of the move that was played, to its mover.
    pub fn played(&self, ply: usize) -> Option<Value> {
        self.analysis(ply)?.holes[self.game.moves()[ply]]
    }

    /// The verdict on a move, if it has been looked at.
    pub fn judge(&self, ply: usize) -> Option<Judgement> {
        let (analysis, played) = (self.analysis(ply)?, self.played(ply)?);
        let (best, value) = (analysis.best?, analysis.value);
        let (loss, exact) = ((value.margin - played.margin).max(0), value.exact && played.exact);
        let beyond_doubt = || analysis.depth >= TRUSTED_DEPTH && loss > doubt(&self.game, ply);
        let mistake = if exact { loss > 0 } else { beyond_doubt() };
        Some(Judgement { best, worth: value.margin, loss, exact, mistake })
    }

    /// Of the mistakes of the sides that `matter`, the costliest. In Mancuna it is the last, which
    /// is the one that lost.
    pub fn worst(&self, matter: impl Fn(Side) -> bool) -> Option<usize> {
        let plies = (0..self.plies()).filter(|&ply| matter(self.mover(ply)));
        let mistakes = plies.filter_map(|ply| Some((ply, self.judge(ply).filter(|j| j.mistake)?)));
        let mancuna = self.game.variant() == Variant::Mancuna;
        let worst = mistakes.max_by_key(|(_, judgement)| if mancuna { 0 } else { judgement.loss });
        worst.map(|(ply, _)| ply)
    }

    /// The next search, unless every verdict is proved. Then it is for the other holes of the move
    /// `on_view`, unless they are proved too.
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
        let every_hole = self.round == 0 || self.failed;
        Some(Errand { game: self.game.at(ply), scope: Scope { every_hole, limit: Some(limit) } })
    }

    fn next_in_round(&self) -> Option<usize> {
        (0..self.reached).rfind(|&ply| !self.judge(ply).is_some_and(|judgement| judgement.exact))
    }

    /// Takes what the errand for this move `on_view` found.
    pub fn learn(&mut self, on_view: usize, found: Analysis) {
        let in_round = self.next_in_round();
        let ply = in_round.unwrap_or(on_view);
        self.failed |= self.round > 0 && !found.value.exact;
        self.merge(ply, found);
        self.borrow_from_next(ply);
        if let Some(earlier) = ply.checked_sub(1) {
            self.borrow_from_next(earlier);
        }
        self.reached = in_round.unwrap_or(self.reached);
        if self.next_in_round().is_none() {
            (self.round, self.reached, self.failed) = (self.round + 1, self.plies(), false);
        }
    }

    /// Keeps every proved value. Estimates are replaced only all together, by deeper ones, since
    /// those of different depths cannot be compared.
    fn merge(&mut self, ply: usize, found: Analysis) {
        let Some(known) = &mut self.analyses[ply] else {
            self.analyses[ply] = Some(found);
            return;
        };
        let pairs = known.holes.iter().zip(&found.holes);
        let complete = pairs.clone().all(|(old, new)| old.is_some() == new.is_some());
        let deeper = complete && found.depth >= known.depth;
        for (old, &new) in known.holes.iter_mut().zip(&found.holes) {
            let proved = |value: Option<Value>| value.is_some_and(|value| value.exact);
            if proved(new) || (deeper && !proved(*old)) {
                *old = new;
            }
        }
        if found.value.exact || (deeper && !known.value.exact) {
            (known.best, known.value, known.depth) = (found.best, found.value, found.depth);
        }
        // No hole is worth more than the best, whatever an old estimate said.
        if known.value.exact {
            for value in known.holes.iter_mut().flatten().filter(|value| !value.exact) {
                value.margin = value.margin.min(known.value.margin);
            }
        }
    }

    /// A move is worth what the position after it is worth.
    fn borrow_from_next(&mut self, ply: usize) {
        let margin = match self.analysis(ply + 1) {
            Some(next) if !next.value.exact => return,
            Some(next) if self.mover(ply) == self.mover(ply + 1) => next.value.margin,
            Some(next) => -next.value.margin,
            None => return,
        };
        if let Some(analysis) = &mut self.analyses[ply] {
            analysis.holes[self.game.moves()[ply]] = Some(Value { margin, exact: true });
        }
    }
}

/// A position of Mancuna in the engine's terms, worth 1 if won and -1 if lost.
fn solve(game: &Game) -> Analysis {
    let now = game.now();
    let value = |state| Value { margin: solved::prospect(state, now.mover), exact: true };
    let after = |hole| game.preview(hole).ok().map(|played| value(played.after));
    let holes: Vec<_> = (0..now.board.holes()).map(after).collect();
    let best = holes.iter().position(|&hole| hole == Some(value(now)));
    Analysis { best, value: value(now), holes, line: Vec::new(), nodes: 0, depth: 0 }
}
