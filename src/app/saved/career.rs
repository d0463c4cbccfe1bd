//! How a player is getting on at Kalah: ratings, streaks, and blunders to put right.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::coach::Rating;
use crate::rules::{Board, Rules};
use crate::storage::Kept;

/// The most that are remembered of the blunders that wait, those settled, and the games searched.
const MOST: usize = 100;

/// What a rating is for. Each rule set has its own, as its levels and puzzles do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ladder {
    /// Rated games against the computer.
    Games(Rules),
    /// Puzzles made for the player.
    Puzzles(Rules),
}

/// A player's ratings and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Career {
    ratings: Vec<(Ladder, Rating)>,
    /// Rated puzzles solved since the last that was failed.
    pub streak: u32,
    /// The longest that the streak has been.
    pub best_streak: u32,
    /// The days whose puzzles have been solved, counted from 1 January 1970.
    pub days: BTreeSet<u32>,
    /// Positions in which they blundered, the latest last.
    pub blunders: Vec<(Rules, Board)>,
    /// Those that are done with, which another review of their game must not bring back.
    settled: Vec<(Rules, Board)>,
    /// The ids of the games that have been searched for blunders.
    pub searched: Vec<u64>,
}

/// Something that adds to a career.
#[derive(Clone, Debug)]
pub enum Milestone {
    /// A result against a level or a puzzle with this rating. `Greater` is a win.
    Result(Ladder, i32, Ordering),
    /// A rated puzzle was played out, or else was failed.
    Streak(bool),
    /// This day's puzzle was solved.
    Daily(u32),
    /// A blunder was found.
    Blundered(Rules, Board),
    /// It has been put right, or makes no puzzle.
    Settled(Rules, Board),
    /// The game with this id was searched for blunders.
    Searched(u64),
    /// Whatever is further on in another machine's career.
    Joined(Box<Career>),
}

impl Career {
    /// Where they stand.
    pub fn rating(&self, ladder: Ladder) -> Rating {
        let (Ladder::Games(rules) | Ladder::Puzzles(rules)) = ladder;
        let earned = self.ratings.iter().find(|(own, _)| *own == ladder);
        earned.map_or(Rating::newcomer(rules), |&(_, rating)| rating)
    }

    /// The days in a row whose puzzles are solved. Today's may be still to come.
    pub fn run_of_days(&self, today: u32) -> usize {
        let days = (0..=today).rev().skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count()
    }

    pub(super) fn pass(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::Result(ladder, opponent, result) => {
                self.set(ladder, self.rating(ladder).after(opponent, result));
            }
            Milestone::Streak(true) => {
                self.streak = self.streak.saturating_add(1);
                self.best_streak = self.best_streak.max(self.streak);
            }
            Milestone::Streak(false) => self.streak = 0,
            Milestone::Daily(day) => drop(self.days.insert(day)),
            Milestone::Blundered(rules, board) => self.blunder((rules, board)),
            Milestone::Settled(rules, board) => self.settle((rules, board)),
            Milestone::Searched(id) => note(&mut self.searched, id),
            Milestone::Joined(other) => self.join(*other),
        }
    }

    /// Whether a blunder is waiting, or has been.
    pub fn has_met(&self, blunder: (Rules, Board)) -> bool {
        self.blunders.contains(&blunder) || self.settled.contains(&blunder)
    }

    fn blunder(&mut self, blunder: (Rules, Board)) {
        if !self.has_met(blunder) {
            note(&mut self.blunders, blunder);
        }
    }

    fn settle(&mut self, blunder: (Rules, Board)) {
        self.blunders.retain(|&waiting| waiting != blunder);
        note(&mut self.settled, blunder);
    }

    fn set(&mut self, ladder: Ladder, rating: Rating) {
        match self.ratings.iter_mut().find(|(own, _)| *own == ladder) {
            Some((_, old)) => *old = rating,
            None => self.ratings.push((ladder, rating)),
        }
    }

    fn join(&mut self, other: Career) {
        for (ladder, rating) in other.ratings {
            if rating.results > self.rating(ladder).results {
                self.set(ladder, rating);
            }
        }
        if self.best_streak == 0 {
            self.streak = other.streak;
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.days.extend(other.days);
        other.settled.into_iter().for_each(|blunder| self.settle(blunder));
        other.blunders.into_iter().for_each(|blunder| self.blunder(blunder));
        other.searched.into_iter().for_each(|id| note(&mut self.searched, id));
    }
}

/// Adds something new to a list, which forgets its oldest once it is full.
fn note<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
        list.drain(..list.len().saturating_sub(MOST));
    }
}

impl Kept for Career {
    const NAME: &str = "career";
    const KIND: u8 = b'L';

    fn is_sound(&self) -> bool {
        self.blunders.len().max(self.settled.len()).max(self.searched.len()) <= MOST
            && self.ratings.iter().all(|(_, rating)| rating.is_on_the_scale())
    }
}
