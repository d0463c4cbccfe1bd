//! What screens ask of the Kalah engine, to be worked out on another thread.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::coach::{Commission, Puzzle};
use crate::engine::{Analysis, Engine, Scope, Skill};
use crate::rules::{Game, Move};

/// How long the values of a position's holes go on being refined.
pub const VALUES_TIME: Duration = Duration::from_secs(10);

/// A search that a screen is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question(Wanted);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Wanted {
    Move { game: Game, skill: Skill, limit: Duration, seed: u64 },
    Analysis { game: Game, every_hole: bool, limit: Option<Duration> },
    Puzzle(Commission),
}

/// What a search found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// The hole that the computer would play if it had to stop now.
    Leaning(usize),
    /// The computer's hole, or [`SWAP`](crate::rules::SWAP). [`Game::sowing`] takes either.
    Move(usize),
    /// An analysis that is still going.
    SoFar(Analysis),
    /// An analysis that has finished.
    Analysis(Analysis),
    /// The puzzle that was asked for, unless there is none or the search was stopped.
    Puzzle(Option<Puzzle>),
    /// The search broke down, and did so again when it was retried.
    Failed,
}

impl Answer {
    /// Whether the search is over.
    pub fn is_final(&self) -> bool {
        !matches!(self, Answer::Leaning(_) | Answer::SoFar(_))
    }

    /// The answer that stands if the search goes no further.
    pub fn settled(self) -> Answer {
        match self {
            Answer::Leaning(hole) => Answer::Move(hole),
            Answer::SoFar(analysis) => Answer::Analysis(analysis),
            answer => answer,
        }
    }
}

impl Question {
    pub(super) fn computer_move(game: &Game, skill: Skill, limit: Duration, seed: u64) -> Question {
        Question(Wanted::Move { game: game.clone(), skill, limit, seed })
    }

    pub(super) fn analysis(game: Game, Scope { every_hole, limit }: Scope) -> Question {
        Question(Wanted::Analysis { game, every_hole, limit })
    }

    pub(super) fn best_hole(game: &Game, limit: Duration) -> Question {
        Question::analysis(game.clone(), Scope { every_hole: false, limit: Some(limit) })
    }

    pub(super) fn every_hole(game: &Game, limit: Duration) -> Question {
        Question::analysis(game.clone(), Scope { every_hole: true, limit: Some(limit) })
    }

    /// Asks for a puzzle, which comes as [`Answer::Puzzle`].
    pub fn puzzle(commission: Commission) -> Question {
        Question(Wanted::Puzzle(commission))
    }

    /// Whether it is for the computer's move, which the game cannot go on without.
    pub fn is_for_a_move(&self) -> bool {
        matches!(self.0, Wanted::Move { .. })
    }

    /// Searches until done, out of time or told to `stop`. The last reply is the final one.
    pub fn answer(&self, engine: &mut Engine, stop: &AtomicBool, reply: &mut dyn FnMut(Answer)) {
        let answer = match self.0 {
            Wanted::Move { ref game, skill, limit, seed } => {
                let progress = &mut |mv: Move| reply(Answer::Leaning(mv.hole()));
                let mv = engine.choose_showing(game, skill, limit, seed, stop, progress);
                mv.map_or(Answer::Failed, |mv| Answer::Move(mv.hole()))
            }
            Wanted::Analysis { ref game, every_hole, limit } => {
                let progress = &mut |so_far: &Analysis| reply(Answer::SoFar(so_far.clone()));
                let scope = Scope { every_hole, limit };
                Answer::Analysis(engine.analyze(game, scope, stop, progress))
            }
            Wanted::Puzzle(ref commission) => Answer::Puzzle(commission.fulfil(engine, stop)),
        };
        reply(answer);
    }
}
