//! The four occasions for a game of Mancuna: who plays, what learns, and what is kept.

use crate::app::widgets::Players;
use crate::app::world::World;
use crate::app::{Challenge, Change, Record, Series};
use crate::learner::{Lesson, Memory, Pace};
use crate::rules::{Game, Side};

/// The learner, if it plays, sits far.
#[derive(Clone)]
pub enum Mode {
    FreePlay,
    TwoPlayers,
    Challenge(Challenge),
    /// A perfect player teaches a memory that is then thrown away.
    Demonstration(Memory),
}

impl Mode {
    pub fn title(&self) -> &'static str {
        match self {
            Mode::FreePlay => "MANCUNA",
            Mode::TwoPlayers => "TWO PLAYERS",
            Mode::Challenge(_) => "FIRST TO 10",
            Mode::Demonstration(_) => "DEMONSTRATION",
        }
    }

    pub fn is_demonstration(&self) -> bool {
        matches!(self, Mode::Demonstration(_))
    }

    /// Whether moves can be taken back and the score reset.
    pub fn is_friendly(&self) -> bool {
        matches!(self, Mode::FreePlay | Mode::TwoPlayers)
    }

    pub fn players(&self) -> Players {
        match self {
            Mode::TwoPlayers => Players::of([false, false]),
            Mode::Demonstration(_) => Players::computers("Expert", "Learner"),
            Mode::FreePlay | Mode::Challenge(_) => Players::AGAINST_COMPUTER,
        }
    }

    pub fn memory<'a>(&'a self, world: &'a World) -> Option<&'a Memory> {
        match self {
            Mode::FreePlay => Some(&world.saved.memory),
            Mode::TwoPlayers => None,
            Mode::Challenge(Challenge { memory, .. }) | Mode::Demonstration(memory) => Some(memory),
        }
    }

    /// The record of a challenge that has just been decided.
    pub fn decided(&self) -> Option<&Record> {
        let Mode::Challenge(Challenge { record, .. }) = self else { return None };
        record.winner().map(|_| record)
    }

    /// Learns whatever a game has to teach, if it is over.
    pub fn conclude(&mut self, game: &Game, world: &mut World) -> Option<Lesson> {
        let lost = game.ending()?.winner == Some(Side::Near);
        let study = |memory: &mut Memory| lost.then(|| memory.study(game, Pace::Classic));
        let lesson = match self {
            Mode::FreePlay => study(&mut world.saved.memory),
            Mode::TwoPlayers => None,
            Mode::Challenge(challenge) => challenge.conclude(game),
            Mode::Demonstration(memory) => return study(memory),
        }?;
        world.keep(Change::Learn(vec![lesson.clone()]));
        Some(lesson)
    }

    pub fn keep(&self, series: Series, world: &mut World) {
        match self {
            _ if let Some(record) = self.decided() => {
                world.keep(Change::Record(record.clone()));
                world.keep(Change::Challenge(None));
            }
            Mode::FreePlay => world.keep(Change::FreePlay(series)),
            Mode::TwoPlayers => world.keep(Change::TwoPlayers(series)),
            Mode::Challenge(challenge) => {
                world.keep(Change::Challenge(Some(Challenge {
                    game: series.game,
                    ..challenge.clone()
                })));
            }
            Mode::Demonstration(_) => {}
        }
    }
}
