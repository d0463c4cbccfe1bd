//! All that is saved, and the files that it is kept in.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use super::belongings::Belongings;
use super::change::Change;
use super::kalah::KalahGame;
use super::roster::{Enrolment, PlayerId, Roster};
use super::settings::Settings;
use crate::storage::Kept;

/// The saved files' contents, as one player sees them: it dereferences to their [`Belongings`].
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    /// Options, and the Kalah setup, which all players share.
    pub settings: Settings,
    /// Who the players are.
    pub roster: Roster,
    /// The player at this window. Each window has its own, so no file holds it.
    pub player: PlayerId,
    belongings: BTreeMap<PlayerId, Belongings>,
}

/// Something that is done for every saved file, whatever it holds.
pub trait EachFile {
    /// Does it for the file at this path, which keeps this part of what is saved.
    fn file<T: Kept + PartialEq>(&mut self, path: &str, part: impl Fn(&mut Saved) -> &mut T);

    /// Whose files to do it for. It is asked once the roster's file has had its turn.
    fn players(&self) -> Vec<PlayerId>;
}

impl Saved {
    /// Goes through the files. A challenge's record is written before the challenge is cleared.
    pub fn each_file(each: &mut impl EachFile) {
        each.file("players.bin", |saved| &mut saved.roster);
        each.file("settings.bin", |saved| &mut saved.settings);
        for id in each.players() {
            each.file(&id.path("memory.bin"), |saved| &mut saved.of_mut(id).memory);
            each.file(&id.path("cards.bin"), |saved| &mut saved.of_mut(id).cards);
            each.file(&id.path("records.bin"), |saved| &mut saved.of_mut(id).records);
            each.file(&id.path("free-play.bin"), |saved| &mut saved.of_mut(id).free_play);
            each.file(&id.path("two-players.bin"), |saved| &mut saved.of_mut(id).two_players);
            each.file(&id.path("challenge.bin"), |saved| &mut saved.of_mut(id).challenge);
            each.file(&id.path("kalah.bin"), |saved| &mut saved.of_mut(id).kalah);
            each.file(&id.path("career.bin"), |saved| &mut saved.of_mut(id).career);
            each.file(&id.path("editor.bin"), |saved| &mut saved.of_mut(id).drafts);
            each.file(&id.path("journal.bin"), |saved| &mut saved.of_mut(id).journal);
        }
    }

    /// Any player's belongings.
    pub fn of(&self, player: PlayerId) -> &Belongings {
        static NOTHING: LazyLock<Belongings> = LazyLock::new(Belongings::default);
        self.belongings.get(&player).unwrap_or(&NOTHING)
    }

    fn of_mut(&mut self, player: PlayerId) -> &mut Belongings {
        self.belongings.entry(player).or_default()
    }

    /// The same, as whoever played last sees it.
    pub fn for_latest(self) -> Saved {
        Saved { player: self.roster.latest(), ..self }
    }

    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        self.apply_for(PlayerId::FIRST, change);
    }

    fn apply_for(&mut self, player: PlayerId, change: Change) {
        let own = self.belongings.entry(player).or_default();
        match change {
            Change::Settings(old, new) => self.settings.follow(old, new),
            Change::Enrol(enrolment) => self.enrol(enrolment),
            Change::For(player, change) => self.apply_for(player, *change),
            Change::Learn(lessons) => own.memory.learn(&lessons),
            Change::Forget(board) => drop(own.memory.forget(board)),
            Change::Earn(lessons) => own.cards.learn(&lessons),
            Change::Record(record) => own.records.push(record),
            Change::FreePlay(revision) => own.free_play.revise(revision),
            Change::TwoPlayers(revision) => own.two_players.revise(revision),
            Change::Challenge(revision) => own.challenge.revise(*revision),
            Change::Kalah(revision) => {
                own.kalah.retain(KalahGame::is_begun);
                own.kalah.revise(*revision);
            }
            Change::Shelve(place, games) => own.kalah.shelve(place, games),
            Change::Career(milestone) => own.career.pass(milestone),
            Change::Draft(state) => own.drafts.put(state),
            Change::Solve(puzzle) => drop(own.journal.solved.insert(puzzle)),
            Change::Visit(kind, board) => own.journal.latest = Some((kind, board)),
            Change::Warn(on) => own.journal.unwarned = !on,
        }
    }

    fn enrol(&mut self, enrolment: Enrolment) {
        self.roster.enrol(enrolment);
        for id in self.roster.ids() {
            self.belongings.entry(id).or_default();
        }
        if let Enrolment::Play(player) = enrolment {
            self.player = player.id;
        }
    }
}

impl Default for Saved {
    fn default() -> Saved {
        Belongings::default().into()
    }
}

/// A machine with one player.
impl From<Belongings> for Saved {
    fn from(own: Belongings) -> Saved {
        let (settings, roster) = Default::default();
        let player = PlayerId::FIRST;
        Saved { settings, roster, player, belongings: [(player, own)].into() }
    }
}

impl Deref for Saved {
    type Target = Belongings;

    fn deref(&self) -> &Belongings {
        self.of(self.player)
    }
}

impl DerefMut for Saved {
    fn deref_mut(&mut self) -> &mut Belongings {
        self.of_mut(self.player)
    }
}
