//! How a race to ten wins has gone.

use serde::{Deserialize, Serialize};

use crate::coach::solved;
use crate::learner::Pace;
use crate::rules::mancuna::Size;
use crate::rules::{Side, Tally};
use crate::storage::{Fault, Kept, Payload};

/// What was agreed before a challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    /// The pace that the computer learns at.
    pub pace: Pace,
    /// The board.
    pub board: Size,
    /// The person earns a card for each loss, and is warned of its trap.
    pub helped: bool,
}

impl Terms {
    /// Where the start itself is won or lost, it counts only when both have gone first as often.
    pub fn in_pairs(self) -> bool {
        solved::fact(self.board.start()).is_some()
    }
}

/// One game of a challenge. The person is near and the computer far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Round {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Each side's moves that threw away a win or a draw.
    pub mistakes: [u8; 2],
}

/// How a challenge has gone.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Record {
    /// What was agreed.
    pub terms: Terms,
    /// The traps that the computer learned.
    pub traps: u16,
    /// The computer can never be beaten again.
    pub mastered: bool,
    /// The games finished.
    pub rounds: Vec<Round>,
}

/// A record from when there was one board and no help: the pace, the traps and the games.
#[derive(Deserialize)]
pub(super) struct FirstRecord(Pace, u8, Vec<Round>);

impl From<FirstRecord> for Record {
    fn from(FirstRecord(pace, traps, rounds): FirstRecord) -> Record {
        let mastered = usize::from(traps) == solved::on(Size::Classic).traps().len();
        Record { terms: Terms { pace, ..Terms::default() }, traps: traps.into(), mastered, rounds }
    }
}

impl Record {
    /// The wins that take a challenge.
    pub const TARGET: u32 = 10;

    /// The person's results.
    pub fn tally(&self) -> Tally {
        self.rounds.iter().fold(Tally::default(), |sum, round| sum.with(round.winner, Side::Near))
    }

    /// Who has taken the challenge, if it is over.
    pub fn winner(&self) -> Option<Side> {
        let Tally { wins, losses, .. } = self.tally();
        if !self.rounds.len().is_multiple_of(2) && self.terms.in_pairs() {
            return None;
        }
        if wins >= Record::TARGET && wins > losses {
            return Some(Side::Near);
        }
        (self.mastered || (losses >= Record::TARGET && losses > wins)).then_some(Side::Far)
    }

    /// A side's mistakes in the first half of the games and in the second.
    pub fn mistakes(&self, side: Side) -> [u32; 2] {
        let (first, second) = self.rounds.split_at(self.rounds.len() / 2);
        [first, second].map(|half| half.iter().map(|round| u32::from(round.mistakes[side])).sum())
    }

    /// Who made fewer mistakes in the second half, or failing that in the first.
    pub fn quicker_learner(&self) -> Option<Side> {
        let latest_first = |side| (self.mistakes(side)[1], self.mistakes(side)[0]);
        Side::BOTH.into_iter().find(|&side| latest_first(side) < latest_first(!side))
    }
}

impl Kept for Vec<Record> {
    const NAME: &str = "records";
    const KIND: u8 = b'R';
    const VERSION: u16 = 2;

    fn migrate(_: u16, payload: Payload) -> Result<Self, Fault> {
        Ok(payload.read::<Vec<FirstRecord>>()?.into_iter().map(Record::from).collect())
    }
}
