//! Judging a game of either kind, a move at a time.

use super::cause::Cause;
use super::inquest::{Errand, Inquest};
use super::judgement::{Judgement, Mark, doubt};
use super::puzzle::FEWEST_MOVES;
use super::solved;
use crate::engine::{Analysis, Value};
use crate::rules::{Board, Game, Side, Variant};

/// The verdicts on a game so far. Moves are counted from 0.
///
/// Mancuna's come at once from the solved game. Kalah's come from running each [`Review::errand`].
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use mancuna::coach::{Errand, Mark, Review};
/// use mancuna::engine::Engine;
/// use mancuna::rules::Scoresheet;
///
/// let sheet: Scoresheet = "[Rules standard] [Start 4x3] 3,1,2,2,4,3,3,1,2,3,1,4".parse()?;
/// let (mut review, mut engine) = (Review::new(sheet.game().clone()), Engine::default());
/// while let Some(Errand { game, scope }) = review.errand(0) {
///     review.learn(0, engine.analyze(&game, scope, &AtomicBool::new(false), &mut |_| ()));
/// }
/// assert_eq!(review.turning_point(|_| true), Some(6));
/// assert_eq!(review.judge(6).map(|judgement| judgement.mark), Some(Mark::Blunder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review(Inquest);

impl Review {
    /// The review of a game's moves so far.
    pub fn new(game: Game) -> Review {
        let at_once =
            |game: &Game, ply| (game.variant() == Variant::Mancuna).then(|| solve(&game.at(ply)));
        Review(Inquest::new(game, at_once))
    }

    /// The next search, unless every verdict is proved. Then it is for the other holes of the move
    /// `on_view`, unless they are proved too.
    pub fn errand(&self, on_view: usize) -> Option<Errand> {
        self.0.errand(on_view)
    }

    /// Takes what the errand for this move `on_view` found.
    pub fn learn(&mut self, on_view: usize, found: Analysis) {
        self.0.learn(on_view, found);
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.0.game
    }

    /// The number of moves.
    pub fn plies(&self) -> usize {
        self.game().moves().len()
    }

    /// The side that made a move.
    pub fn mover(&self, ply: usize) -> Side {
        self.game().history()[ply].mover
    }

    /// The values of the holes before a move, if it has been looked at.
    pub fn analysis(&self, ply: usize) -> Option<&Analysis> {
        self.0.analysis(ply)
    }

    /// How many moves have been looked at, and how many of their verdicts are proved.
    pub fn progress(&self) -> (usize, usize) {
        let judged = self.judged(|_| true);
        (judged.len(), judged.iter().filter(|(_, judgement)| judgement.exact).count())
    }

    /// The value of the move that was played, to its mover.
    pub fn played(&self, ply: usize) -> Option<Value> {
        self.analysis(ply)?.value_of(self.game().moves()[ply])
    }

    /// The verdict on a move, if it has been looked at.
    pub fn judge(&self, ply: usize) -> Option<Judgement> {
        let (analysis, game) = (self.analysis(ply)?, self.game());
        let doubt = doubt(game.variant().rules(), &game.history()[ply].board);
        Judgement::of(game.moves()[ply], analysis, doubt)
    }

    fn judged(&self, matter: impl Fn(Side) -> bool) -> Vec<(usize, Judgement)> {
        let plies = (0..self.plies()).filter(|&ply| matter(self.mover(ply)));
        plies.filter_map(|ply| Some((ply, self.judge(ply)?))).collect()
    }

    /// Of the moves of the sides that `matter`, the last blunder, which is the one that was never
    /// put right. With no blunder, it is the costliest error.
    pub fn turning_point(&self, matter: impl Fn(Side) -> bool) -> Option<usize> {
        let mut errors = self.judged(matter);
        errors.retain(|(_, judgement)| judgement.mark != Mark::Best);
        let blunder = errors.iter().rfind(|(_, judgement)| judgement.mark == Mark::Blunder);
        let costliest = errors.iter().max_by_key(|(_, judgement)| judgement.loss);
        blunder.or(costliest).map(|&(ply, _)| ply)
    }

    /// The positions before a side's proved blunders, less those that are known to make no puzzle.
    pub fn puzzles(&self, side: Side) -> Vec<Board> {
        let mut boards = Vec::new();
        for (ply, Judgement { exact, mark, worth, .. }) in self.judged(|mover| mover == side) {
            let values = || self.analysis(ply).into_iter().flat_map(|known| &known.holes).flatten();
            let right =
                values().filter(|value| value.exact && value.margin.signum() == worth.signum());
            if exact
                && mark == Mark::Blunder
                && values().count() >= FEWEST_MOVES
                && right.count() <= 1
            {
                boards.push(self.game().history()[ply].view());
            }
        }
        boards
    }

    /// How well a side played, from 0 to 100, over the judged moves in which it had a choice.
    pub fn accuracy(&self, side: Side) -> Option<usize> {
        let (mut game, mut choices) = (self.game().clone(), self.judged(|mover| mover == side));
        choices.retain(|&(ply, _)| {
            game.go_to(ply);
            game.legal_moves().len() > 1
        });
        let credit: usize = choices.iter().map(|(_, judgement)| judgement.mark.credit()).sum();
        credit.checked_div(choices.len())
    }

    /// What should have been played in place of an error, to be played on from `game().at(ply)`.
    /// It covers at least that turn, and once proved it usually runs to the end of the game.
    pub fn better_line(&self, ply: usize) -> Option<&[usize]> {
        let is_error = self.judge(ply)?.mark != Mark::Best;
        is_error.then_some(&self.analysis(ply)?.line)
    }

    /// A move, and then the best play after it as far as that is known.
    pub fn sequel(&self, ply: usize) -> Vec<usize> {
        let mut line = Vec::from_iter(self.game().moves().get(ply).copied());
        line.extend(self.analysis(ply + 1).iter().flat_map(|next| &next.line));
        line
    }

    /// Why a move of Kalah was an error, if it was.
    pub fn cause(&self, ply: usize) -> Option<Cause> {
        let better = self.better_line(ply).filter(|line| !line.is_empty())?;
        Some(Cause::of(&self.game().at(ply), &self.sequel(ply), better))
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
