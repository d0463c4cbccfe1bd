//! The choice that the learner has before it, or has made.

use crate::coach::Sparring;
use crate::rules::Game;
use crate::rules::mancuna::Position;

#[derive(Clone, Copy, PartialEq)]
pub enum When {
    /// It has not moved yet, so this is how it would open.
    Opening,
    Now,
    LastMove,
    /// The last time that it had more than one square to play.
    LastChoice,
    /// The move that led into the trap that it has just learned.
    Slip,
}

#[derive(Clone, Copy)]
pub struct Thought {
    pub position: Position,
    pub when: When,
    /// The square that it played.
    pub chosen: Option<usize>,
}

impl Thought {
    pub fn opening(start: Position) -> Thought {
        Thought { position: start, when: When::Opening, chosen: None }
    }

    /// Its next choice if the board is waiting for that, and otherwise its last.
    pub fn in_game(game: &Game, awaited: bool) -> Thought {
        match awaited {
            true => Thought { position: game.now().position(), when: When::Now, chosen: None },
            false => Thought::latest(game, When::LastMove, |_| true),
        }
    }

    /// The choice that best shows what a game has changed. A last move is often the only one.
    pub fn after_game(game: &Game, new_trap: Option<Position>) -> Thought {
        let slip = Thought::latest(game, When::Slip, |thought| thought.outcome() == new_trap);
        match slip.chosen {
            Some(_) => slip,
            None => Thought::latest(game, When::LastChoice, |past| past.position.moves().len() > 1),
        }
    }

    fn latest(game: &Game, when: When, wanted: impl Fn(&Thought) -> bool) -> Thought {
        (game.history().iter().zip(game.moves()))
            .filter(|(state, _)| state.mover == Sparring::LEARNER)
            .map(|(state, &square)| Thought {
                position: state.position(),
                when,
                chosen: Some(square),
            })
            .rfind(wanted)
            .unwrap_or(Thought::opening(game.history()[0].position()))
    }

    /// The position that its choice left to its partner.
    pub fn outcome(self) -> Option<Position> {
        self.position.moves().find(|(mv, _)| self.chosen == Some(mv.hole())).map(|(_, next)| next)
    }
}
