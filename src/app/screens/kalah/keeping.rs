//! Saving a game of Kalah as it goes, and what it does to the player's rating.

use super::Kalah;
use crate::app::go::Kind;
use crate::app::world::World;
use crate::app::{Change, Ladder, Occasion, Revision, Setup};
use crate::engine::Skill;
use crate::rules::Side;

impl Kalah {
    pub(super) fn keep(&mut self, world: &mut World) {
        world.keep(Change::kalah(Revision::of(&mut self.saved, Some(self.kept.clone()))));
        world.visit(Kind::Kalah);
    }

    /// Saves the game as it now stands on the board, and rates it if it has just ended.
    pub(super) fn keep_up(&mut self, world: &mut World) {
        let (game, Setup { rules, skill, .. }) = (self.bout.game(), self.kept.setup);
        let mut now = self.kept.moved_on(game, world.today);
        self.rated = None;
        // A friend's turn is kept whole before it is shown, and a finished game stays finished.
        if (self.is_by_link() || self.kept.is_over()) && self.kept.continues(&now) {
            return;
        }
        if self.kept.is_over() {
            (now.id, now.occasion) = (world.rng.u64(..), Occasion::SecondTry);
            self.saved = None;
        }
        if now.occasion == Occasion::Rated && game.ending().is_some() {
            let result = game.now().board.lead(Side::Near).cmp(&0);
            self.rated = Some(world.rate(Ladder::Games(rules), skill.rating(rules), result));
        }
        (self.kept, self.sent) = (now, false);
        self.keep(world);
    }

    /// Takes the game out of the ratings, because the player has had help.
    pub(super) fn unrate(&mut self, world: &mut World) {
        if self.kept.is_at_stake() {
            self.kept.occasion = Occasion::Casual;
            self.keep(world);
        }
    }

    /// Notices if a screen over this one has done that.
    pub(super) fn follow_unrating(&mut self, world: &World) {
        if self.kept.is_at_stake()
            && let Some(twin) =
                world.saved.kalah.games().iter().rfind(|game| game.id == self.kept.id)
            && !twin.is_at_stake()
            && *twin == self.kept.clone().unrated()
        {
            (self.saved, self.kept) = (Some(twin.clone()), twin.clone());
        }
    }

    /// Another level, if the game just rated shows it to be a closer match.
    pub(super) fn suggestion(&self, world: &World) -> Option<Skill> {
        let Setup { rules, skill, .. } = self.kept.setup;
        let next = world.saved.career.rating(Ladder::Games(rules)).next_level(rules, skill);
        (self.rated.is_some() && next != skill).then_some(next)
    }
}
