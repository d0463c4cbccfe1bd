//! The four occasions for a game of Mancuna: who plays, what learns, and what is kept.

use crate::app::bout::Seat;
use crate::app::saved::{Challenge, Change, Kind, Revision, Series};
use crate::app::widgets::Players;
use crate::app::world::World;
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
        saved: Box<Option<Challenge>>,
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

    pub fn is_free_play(&self) -> bool {
        matches!(self, Mode::FreePlay(_))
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

    /// What the computer knows.
    pub fn memory<'a>(&'a self, world: &'a World) -> Option<&'a Memory> {
        match self {
            Mode::FreePlay(_) => Some(&world.saved.memory),
            Mode::TwoPlayers(_) => None,
            Mode::Challenge { now, .. } => Some(&now.memory),
            Mode::Demonstration(memory) => Some(memory),
        }
    }

    /// The person's cards, if they earn any here.
    pub fn cards<'a>(&'a self, world: &'a World) -> Option<&'a Memory> {
        match self {
            Mode::FreePlay(_) => Some(&world.saved.cards),
            Mode::Challenge { now, .. } if now.record.terms.helped => Some(&now.cards),
            _ => None,
        }
    }

    /// A challenge that has just been decided.
    pub fn decided(&self) -> Option<&Challenge> {
        let Mode::Challenge { now, .. } = self else { return None };
        now.record.winner().map(|_| &**now)
    }

    /// Learns whatever a game has to teach its loser, if it is over.
    pub fn conclude(&mut self, game: &Game, world: &mut World) -> Option<Lesson> {
        match (self, game.ending()?.winner) {
            (Mode::Challenge { now, .. }, winner) => {
                let lesson = now.conclude(game)?;
                if winner == Some(Side::Far) {
                    world.keep(Change::Earn(now.cards.lessons().into()));
                }
                Some(lesson)
            }
            (Mode::Demonstration(memory), Some(Side::Near)) => {
                Some(memory.study(game, Pace::Classic))
            }
            (Mode::FreePlay(_), Some(Side::Near)) => {
                let lesson = world.saved.memory.study(game, Pace::Classic);
                world.keep(Change::Learn(vec![lesson.clone()]));
                Some(lesson)
            }
            (Mode::FreePlay(_), Some(Side::Far)) => {
                let lesson = world.saved.cards.study(game, Pace::Classic);
                world.keep(Change::Earn(vec![lesson.clone()]));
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
            // One that is decided stays until its verdict has been left, and its lessons with it.
            Mode::Challenge { now, saved } => {
                if now.record.winner().is_some() {
                    world.keep(Change::Record(now.record.clone()));
                }
                now.game = series.game;
                world.keep(Change::challenge(Revision::of(saved, Some(*now.clone()))));
            }
            Mode::Demonstration(_) => {}
        }
        if let Some(kind) = self.kind() {
            world.visit(kind);
        }
    }
}
