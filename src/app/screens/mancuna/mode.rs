//! The four occasions for a game of Mancuna: who plays, what learns, and what is kept.

use crate::app::bout::Seat;
use crate::app::go::Kind;
use crate::app::widgets::Players;
use crate::app::world::World;
use crate::app::{Challenge, Change, Revision, Series};
use crate::coach::Partner;
use crate::learner::{Lesson, Memory, Pace};
use crate::rules::{Game, Side};

/// The learner, if it plays, sits far. A game that is saved holds what it last saved.
#[derive(Clone)]
pub enum Mode {
    FreePlay(Option<Series>),
    TwoPlayers(Option<Series>),
    Challenge {
        now: Box<Challenge>,
        saved: Option<Challenge>,
    },
    /// A perfect player teaches a memory that is then thrown away.
    Demonstration(Memory),
}

impl Mode {
    pub fn title(&self) -> &'static str {
        match self {
            Mode::FreePlay(_) => "MANCUNA",
            Mode::TwoPlayers(_) => "TWO PLAYERS",
            Mode::Challenge { .. } => "FIRST TO 10",
            Mode::Demonstration(_) => "DEMONSTRATION",
        }
    }

    /// Where it is saved, if it is.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Mode::FreePlay(_) => Some(Kind::FreePlay),
            Mode::TwoPlayers(_) => Some(Kind::TwoPlayers),
            Mode::Challenge { .. } => Some(Kind::Challenge),
            Mode::Demonstration(_) => None,
        }
    }

    pub fn is_demonstration(&self) -> bool {
        matches!(self, Mode::Demonstration(_))
    }

    /// Whether moves can be taken back and the score reset.
    pub fn is_friendly(&self) -> bool {
        matches!(self, Mode::FreePlay(_) | Mode::TwoPlayers(_))
    }

    pub fn seats(&self) -> (Players, [Seat; 2]) {
        match self {
            Mode::FreePlay(_) => (Players::AGAINST_COMPUTER, [Seat::Person, Seat::Opponent]),
            Mode::TwoPlayers(_) => (Players::of([false, false]), [Seat::Person, Seat::Person]),
            Mode::Challenge { now, .. } => {
                (Players::AGAINST_COMPUTER, [Seat::Person, Seat::Learner(now.memory.clone())])
            }
            Mode::Demonstration(memory) => (
                Players::computers("Expert", "Learner"),
                [Seat::Partner(Partner::Perfect), Seat::Learner(memory.clone())],
            ),
        }
    }

    pub fn memory<'a>(&'a self, world: &'a World) -> Option<&'a Memory> {
        match self {
            Mode::FreePlay(_) => Some(&world.saved.memory),
            Mode::TwoPlayers(_) => None,
            Mode::Challenge { now, .. } => Some(&now.memory),
            Mode::Demonstration(memory) => Some(memory),
        }
    }

    /// A challenge that has just been decided.
    pub fn decided(&self) -> Option<&Challenge> {
        let Mode::Challenge { now, .. } = self else { return None };
        now.record.winner().map(|_| &**now)
    }

    /// Learns whatever a game has to teach, if it is over.
    pub fn conclude(&mut self, game: &Game, world: &mut World) -> Option<Lesson> {
        let lost = game.ending()?.winner == Some(Side::Near);
        match self {
            Mode::Challenge { now, .. } => now.conclude(game),
            Mode::Demonstration(memory) if lost => Some(memory.study(game, Pace::Classic)),
            Mode::FreePlay(_) if lost => {
                let lesson = world.saved.memory.study(game, Pace::Classic);
                world.keep(Change::Learn(vec![lesson.clone()]));
                Some(lesson)
            }
            _ => None,
        }
    }

    pub fn keep(&mut self, series: Series, world: &mut World) {
        match self {
            Mode::FreePlay(saved) => {
                world.keep(Change::FreePlay(Revision::of(saved, Some(series))))
            }
            Mode::TwoPlayers(saved) => {
                world.keep(Change::TwoPlayers(Revision::of(saved, Some(series))));
            }
            Mode::Challenge { now, saved } if now.record.winner().is_some() => {
                world.keep(Change::Record(now.record.clone()));
                world.keep(Change::Challenge(Revision::of(saved, None)));
            }
            Mode::Challenge { now, saved } => {
                now.game = series.game;
                world.keep(Change::Challenge(Revision::of(saved, Some(*now.clone()))));
            }
            Mode::Demonstration(_) => {}
        }
    }
}
