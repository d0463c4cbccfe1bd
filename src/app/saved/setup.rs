//! The choices that set up a game of Kalah.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{LONGEST_MOVE, Skill, Speed, time_per_move};
use crate::rules::{Board, BoardError, Rules, Side, State};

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
    /// The chips are dealt unevenly.
    pub shuffled: bool,
    /// The second player may answer the first turn by changing sides.
    pub swap_rule: bool,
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

    /// Whether it is a person against the computer.
    pub fn is_solo(&self) -> bool {
        self.computers[0] != self.computers[1]
    }

    /// The even start. Player 1 sits near, unless that would put a lone person far.
    pub(crate) fn start(&self) -> State {
        let seats_swapped = self.computers == [true, false];
        let mover = if self.second_starts == seats_swapped { Side::Near } else { Side::Far };
        State { board: self.board().expect("setups are checked when made or loaded"), mover }
    }
}

impl Default for Setup {
    fn default() -> Setup {
        let (skill, rules, second_starts, shuffled, swap_rule) = Default::default();
        let computers = [false, true];
        Setup { holes: 6, chips: 4, computers, skill, second_starts, rules, shuffled, swap_rule }
    }
}

/// A setup from before there was a choice of starts.
#[derive(Deserialize)]
pub(super) struct FirstSetup(u8, u8, [bool; 2], Skill, bool, Rules);

impl From<FirstSetup> for Setup {
    fn from(FirstSetup(holes, chips, computers, skill, second_starts, rules): FirstSetup) -> Setup {
        Setup { holes, chips, computers, skill, second_starts, rules, ..Setup::default() }
    }
}
