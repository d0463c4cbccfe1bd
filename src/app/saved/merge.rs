//! Adding another machine's saves to this one's, with nothing taken away.

use std::collections::HashSet;

use fastrand::Rng;

use super::belongings::Belongings;
use super::career::Milestone;
use super::change::Change;
use super::roster::{Enrolment, Player, PlayerId};
use super::series::Series;
use super::settings::Settings;
use super::shelf::{Revision, Shelf};
use super::whole::Saved;
use crate::learner::Memory;

impl Saved {
    /// The changes that add whatever `other` has and this lacks.
    pub fn missing(&self, other: &Saved) -> Vec<Change> {
        let mut changes = Vec::new();
        for &visitor in other.roster.players() {
            let player = self.place_for(visitor);
            if self.roster.get(player.id) != Some(player) {
                changes.push(Change::Enrol(Enrolment::Put(player)));
            }
            let additions = self.of(player.id).lacking(other.of(visitor.id));
            changes.extend(additions.into_iter().map(|new| Change::For(player.id, Box::new(new))));
        }

        // An option chosen here stands, and the other machine's screen is no guide to this one's.
        let (own, mut settings) = (self.settings, other.settings);
        settings.follow(Settings::default(), own);
        let (scale, full_screen) = (own.scale, own.full_screen);
        changes.push(Change::Settings(own, Settings { scale, full_screen, ..settings }));
        changes
    }

    /// Who another machine's player is on this one, where they may be new.
    fn place_for(&self, visitor: Player) -> Player {
        let roster = &self.roster;
        // Every machine has a first player, so that number alone says nothing.
        let is_first = visitor.id == PlayerId::FIRST;
        let first = roster.get(PlayerId::FIRST).unwrap_or_else(Player::unnamed);
        let is_vacant = first == Player::unnamed() && *self.of(first.id) == Belongings::default();
        let same = roster
            .get(visitor.id)
            .filter(|_| !is_first || !(visitor.is_named() || first.is_named()));
        match same.or_else(|| roster.named(visitor.name)) {
            Some(known) if known.id != PlayerId::FIRST => known,
            _ if is_first && is_vacant => Player { removed: false, ..visitor },
            Some(known) => known,
            None if is_first => {
                let id = roster.newcomer(visitor.name, visitor.face, &mut Rng::with_seed(0)).id;
                Player { id, ..visitor }
            }
            None => visitor,
        }
    }
}

impl Belongings {
    fn lacking(&self, other: &Belongings) -> Vec<Change> {
        let lessons = |memory: &Memory| Some(memory.lessons().to_vec()).filter(|l| !l.is_empty());
        let mut changes = Vec::from_iter(lessons(&other.memory).map(Change::Learn));
        changes.extend(lessons(&other.cards).map(Change::Earn));

        let known: HashSet<_> = self.records.iter().collect();
        let records = other.records.iter().filter(|record| !known.contains(record));
        changes.extend(records.cloned().map(Change::Record));

        let begun = Series::is_begun;
        changes.extend(absent(&self.free_play, &other.free_play, begun).map(Change::FreePlay));
        changes
            .extend(absent(&self.two_players, &other.two_players, begun).map(Change::TwoPlayers));
        changes.extend(absent(&self.challenge, &other.challenge, |_| true).map(Change::challenge));
        let games = self.kalah.lacking(other.kalah.games().to_vec());
        if !games.is_empty() {
            changes.push(Change::Shelve(0, games));
        }
        if other.career != self.career {
            changes.push(Change::Career(Milestone::Joined(Box::new(other.career.clone()))));
        }

        let drafts = other.drafts.0.iter().copied();
        let unedited = drafts.filter(|draft| self.drafts.with_holes(draft.board.holes()).is_none());
        changes.extend(unedited.map(Change::Draft));

        let (own, theirs) = (&self.journal, &other.journal);
        changes.extend(theirs.solved.difference(&own.solved).copied().map(Change::Solve));
        if let (None, Some((kind, board))) = (own.latest, theirs.latest) {
            changes.push(Change::Visit(kind, board));
            changes.extend(theirs.unwarned.then_some(Change::Warn(false)));
        }
        changes
    }
}

/// Adds the games that are missing, behind those that are being played here.
fn absent<T: Clone + PartialEq>(
    own: &Shelf<T>,
    other: &Shelf<T>,
    wanted: impl Fn(&T) -> bool,
) -> impl Iterator<Item = Revision<T>> {
    let is_new = |game: &&T| wanted(game) && !own.games().contains(game);
    let mut games = Vec::from_iter(other.games().iter().filter(is_new).cloned());
    if !games.is_empty() {
        games.extend(own.games().iter().filter(|game| wanted(game)).cloned());
    }
    games.into_iter().map(Revision::adding)
}
