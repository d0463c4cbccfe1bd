//! Kalah's four rule sets: what the last chip does, and when the game ends.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Board, Path, Pit, Side, Step, Then, sow};

/// A Kalah rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rules {
    /// Sown away from your store. It ends when the mover has no chips, and it can loop.
    #[default]
    Clockwise,
    /// Textbook Kalah: a capture needs chips in the facing hole.
    Standard,
    /// As standard, but the last chip is captured even if the facing hole is empty.
    EmptyCapture,
    /// No captures; a last chip in an occupied hole lifts that hole and sows on.
    Avalanche,
}

impl Rules {
    /// Every rule set, the default first.
    pub const ALL: [Rules; 4] =
        [Rules::Clockwise, Rules::Standard, Rules::EmptyCapture, Rules::Avalanche];

    /// The name that commands take and print.
    pub fn name(self) -> &'static str {
        match self {
            Rules::Clockwise => "clockwise",
            Rules::Standard => "standard",
            Rules::EmptyCapture => "empty-capture",
            Rules::Avalanche => "avalanche",
        }
    }

    /// The way that chips travel.
    pub fn path(self) -> Path {
        match self {
            Rules::Clockwise => Path::Clockwise,
            _ => Path::Anticlockwise,
        }
    }

    /// Whether the game has ended, with `mover` to move. Repetition is for [`Game`](super::Game).
    pub fn is_over(self, board: &Board, mover: Side) -> bool {
        board.row_total(mover) == 0 || (self != Rules::Clockwise && board.row_total(!mover) == 0)
    }

    /// Plays a hole that has chips, final sweep included, and shows `watch` each step.
    pub fn play(
        self,
        board: &mut Board,
        mover: Side,
        hole: usize,
        watch: &mut impl FnMut(Step),
    ) -> Then {
        let mut last = sow(board, self.path(), mover, Pit::Hole(mover, hole), watch);
        while self == Rules::Avalanche && last != Pit::Store(mover) && board[last] > 1 {
            last = sow(board, self.path(), mover, last, watch);
        }
        if let Pit::Hole(side, hole) = last
            && side == mover
            && board[last] == 1
            && self.captures(board[board.facing(side, hole)])
        {
            Step::Capture(side, hole).take(board, watch);
        }
        let again = last == Pit::Store(mover);
        if self.is_over(board, if again { mover } else { !mover }) {
            sweep(board, watch);
            Then::Over
        } else if again {
            Then::Again
        } else {
            Then::Pass
        }
    }

    /// Whether a last chip in an empty hole of yours is captured, with `facing` chips opposite.
    pub fn captures(self, facing: u8) -> bool {
        match self {
            Rules::Clockwise | Rules::EmptyCapture => true,
            Rules::Standard => facing > 0,
            Rules::Avalanche => false,
        }
    }

    /// Counts the sequences of exactly `depth` sowings with the near side to move.
    ///
    /// An extra turn is a sowing of its own, a finished game has none, and repetition is ignored.
    pub fn perft(self, board: &Board, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ if self.is_over(board, Side::Near) => 0,
            1 => board.playable(Side::Near).count() as u64,
            _ => (board.playable(Side::Near))
                .map(|hole| {
                    let mut after = *board;
                    match self.play(&mut after, Side::Near, hole, &mut |_| ()) {
                        Then::Pass => self.perft(&after.seen_by(Side::Far), depth - 1),
                        Then::Again | Then::Over => self.perft(&after, depth - 1),
                    }
                })
                .sum(),
        }
    }
}

/// Sends the chips left over to the store of the row's owner.
pub(super) fn sweep(board: &mut Board, watch: &mut impl FnMut(Step)) {
    for side in Side::BOTH {
        if board.row_total(side) > 0 {
            Step::Sweep(side).take(board, watch);
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rules {
    type Err = String;

    /// Reads a name in any letter case, whatever separates its words.
    fn from_str(text: &str) -> Result<Rules, String> {
        let letters = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
        (Rules::ALL.into_iter().find(|rules| letters(rules.name()) == letters(text.trim())))
            .ok_or_else(|| format!("the rules are {}", Rules::ALL.map(Rules::name).join(", ")))
    }
}
