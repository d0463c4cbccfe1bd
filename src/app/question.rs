//! What screens ask of the Kalah engine, to be worked out on another thread.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::engine::{Analysis, Engine, Scope, Skill};
use crate::rules::Game;

/// A search that a screen is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    game: Game,
    limit: Duration,
    wanted: Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wanted {
    Move { skill: Skill, seed: u64 },
    BestHole,
    EveryHole,
}

/// What a search found.
#[derive(Debug)]
pub enum Answer {
    /// The computer's hole.
    Move(usize),
    /// An analysis that is still going.
    SoFar(Analysis),
    /// An analysis that has finished.
    Analysis(Analysis),
}

impl Question {
    pub(super) fn computer_move(game: &Game, skill: Skill, limit: Duration, seed: u64) -> Question {
        Question { game: game.clone(), limit, wanted: Wanted::Move { skill, seed } }
    }

    pub(super) fn best_hole(game: &Game, limit: Duration) -> Question {
        Question { game: game.clone(), limit, wanted: Wanted::BestHole }
    }

    pub(super) fn every_hole(game: &Game, limit: Duration) -> Question {
        Question { game: game.clone(), limit, wanted: Wanted::EveryHole }
    }

    /// Searches until done, out of time or told to `stop`. The last reply is the final one.
    pub fn answer(&self, engine: &mut Engine, stop: &AtomicBool, reply: &mut dyn FnMut(Answer)) {
        let answer = match self.wanted {
            Wanted::Move { skill, seed } => {
                Answer::Move(engine.choose(&self.game, skill, self.limit, seed, stop))
            }
            wanted => {
                let scope =
                    Scope { every_hole: wanted == Wanted::EveryHole, limit: Some(self.limit) };
                let progress = &mut |so_far: &Analysis| reply(Answer::SoFar(so_far.clone()));
                Answer::Analysis(engine.analyze(&self.game, scope, stop, progress))
            }
        };
        reply(answer);
    }
}
