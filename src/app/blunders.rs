//! Finding a player's blunders, which come back as puzzles.

use super::question::{Answer, Question};
use super::saved::{Change, KalahGame, Milestone};
use super::world::World;
use crate::coach::{Errand, Review};
use crate::rules::Side;

/// How many of a player's latest games are searched.
const RECENT: usize = 20;
/// A search goes back from a game's end until this many moves have defied a quick proof.
const UNPROVED: usize = 2;

/// Saves the near side's blunders that a review has proved.
pub fn note(review: &Review, world: &mut World) {
    let rules = *review.game().variant().rules();
    for board in review.puzzles(Side::Near) {
        if !world.saved.career.has_met((rules, board)) {
            world.keep(Change::Career(Milestone::Blundered(rules, board)));
        }
    }
}

/// A quick review of one game, which nobody watches.
pub struct Search {
    id: u64,
    review: Review,
}

impl Search {
    /// The search of the latest finished game that has not had one.
    pub fn next(world: &World) -> Option<Search> {
        let is_due = |kept: &&KalahGame| {
            kept.shows_own_play()
                && kept.is_over()
                && !world.saved.career.searched.contains(&kept.id)
        };
        let kept = world.saved.kalah.listed().take(RECENT).find(is_due)?;
        Some(Search { id: kept.id, review: Review::new(kept.game()) })
    }

    pub fn question(&self) -> Option<Question> {
        let (plies, (judged, proved)) = (self.review.plies(), self.review.progress());
        let goes_on = judged < plies && judged - proved < UNPROVED;
        let Errand { game, scope } = self.review.errand(plies).filter(|_| goes_on)?;
        Some(Question::analysis(game, scope))
    }

    /// Takes an answer, and gives the search back unless it is over.
    pub fn hear(mut self, answer: Answer, world: &mut World) -> Option<Search> {
        match answer {
            Answer::Analysis(found) => self.review.learn(self.review.plies(), found),
            Answer::SoFar(_) => return Some(self),
            _ => return self.finish(world),
        }
        note(&self.review, world);
        self.unless_over(world)
    }

    pub fn unless_over(self, world: &mut World) -> Option<Search> {
        if self.question().is_some() { Some(self) } else { self.finish(world) }
    }

    fn finish(self, world: &mut World) -> Option<Search> {
        world.keep(Change::Career(Milestone::Searched(self.id)));
        None
    }
}
