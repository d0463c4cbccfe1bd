//! A game of Kalah, and the choices that set one up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::shelf::Shelf;
use crate::engine::{LONGEST_MOVE, Skill, Speed, time_per_move};
use crate::rules::{Board, BoardError, Game, Rules, Side, State, Variant};
use crate::storage::{Fault, Kept, Payload};

/// The rows of the Kalah setup screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Holes on each side.
    pub holes: u8,
    /// Chips in each hole at the start.
    pub chips: u8,
    /// Whether the computer plays for player 1, and for player 2.
    pub computers: [bool; 2],
    /// How well the computer plays.
    pub skill: Skill,
    /// Player 2 moves first.
    pub second_starts: bool,
    /// The rule set.
    pub rules: Rules,
}

impl Setup {
    /// The longest that the computer will take on a machine of this speed.
    pub fn time_per_move(&self, speed: Speed) -> Duration {
        time_per_move(self.skill, self.holes.into(), speed)
    }

    /// The time that it is given, which stays within the limit if a setup saved on a faster
    /// machine would not.
    pub fn deadline(&self, speed: Speed) -> Duration {
        self.time_per_move(speed).min(LONGEST_MOVE)
    }

    /// The starting board, if the holes and chips are within the limits.
    pub fn board(&self) -> Result<Board, BoardError> {
        Board::start(self.holes.into(), self.chips)
    }

    /// The starting state. Player 1 sits near, unless that would put a lone person far.
    pub(crate) fn start(&self) -> State {
        let seats_swapped = self.computers == [true, false];
        let mover = if self.second_starts == seats_swapped { Side::Near } else { Side::Far };
        State { board: self.board().expect("setups are checked when made or loaded"), mover }
    }
}

impl Default for Setup {
    fn default() -> Setup {
        let (skill, rules) = Default::default();
        Setup { holes: 6, chips: 4, computers: [false, true], skill, second_starts: false, rules }
    }
}

/// A game of Kalah with the setup that it began under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KalahGame {
    /// Who plays, and how well.
    pub setup: Setup,
    /// The game, finished or not.
    pub game: Game,
}

impl KalahGame {
    /// A game from any state, under a setup's rules.
    pub fn new(setup: Setup, start: State) -> KalahGame {
        KalahGame { setup, game: Game::kalah_from(setup.rules, start) }
    }

    /// Whether there is anything to carry on with: moves, undone or not, or an edited board.
    pub fn is_under_way(&self) -> bool {
        self.game.ending().is_none() && *self != KalahGame::new(self.setup, self.setup.start())
    }
}

impl Kept for Shelf<KalahGame> {
    const NAME: &str = "kalah";
    const KIND: u8 = b'K';
    const VERSION: u16 = 2;

    fn migrate(_: u16, payload: Payload) -> Result<Self, Fault> {
        payload.read::<Option<KalahGame>>().map(Shelf::from)
    }

    fn is_sound(&self) -> bool {
        self.games().iter().all(|KalahGame { setup, game }| {
            game.variant() == Variant::Kalah(setup.rules)
                && setup.board().is_ok_and(|start| start.holes() == game.now().board.holes())
        })
    }
}
