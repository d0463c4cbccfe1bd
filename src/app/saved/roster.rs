//! Who plays on this machine.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::name::Name;
use crate::storage::Kept;

/// The number that a player's files are kept under, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(u32);

impl PlayerId {
    /// The player that there always is. Their files lie where a lone player's always have.
    pub const FIRST: PlayerId = PlayerId(0);

    /// The path of one of this player's files, from the folder of saved files.
    pub fn path(self, file: &str) -> String {
        match self {
            PlayerId::FIRST => file.into(),
            PlayerId(number) => format!("players/{number}/{file}"),
        }
    }
}

/// One of the faces that a player can choose.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Face {
    #[default]
    Plain,
    Bunches,
    Cap,
    Glasses,
    Bow,
    Curls,
    Crown,
    Cat,
}

/// One line of the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Where their files are.
    pub id: PlayerId,
    /// What they are called.
    pub name: Name,
    /// What they look like.
    pub face: Face,
    /// They are out of sight, with all of their files kept.
    pub removed: bool,
}

impl Player {
    /// The first player, before anyone has asked who that is.
    pub fn unnamed() -> Player {
        let name = "Player 1".parse().expect("a short name");
        Player { id: PlayerId::FIRST, name, face: Face::default(), removed: false }
    }

    /// Whether anyone has said what they are called.
    pub fn is_named(self) -> bool {
        self.name != Player::unnamed().name
    }
}

/// A change to the roster. None takes a player's line away.
#[derive(Clone, Copy, Debug)]
pub enum Enrolment {
    /// Adds a player, or replaces the line with the same number.
    Put(Player),
    /// Makes a player the latest to play, adding them or bringing them back if need be.
    Play(Player),
    /// Puts a player out of sight, unless nobody would be left.
    Remove(PlayerId),
}

/// Every player that there has been, in the order in which they came.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    players: Vec<Player>,
    latest: PlayerId,
}

impl Roster {
    /// Everyone, removed or not.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Everyone's number.
    pub fn ids(&self) -> Vec<PlayerId> {
        self.players.iter().map(|player| player.id).collect()
    }

    /// Those who have not been removed.
    pub fn present(&self) -> impl Iterator<Item = Player> {
        self.players.iter().copied().filter(|player| !player.removed)
    }

    /// Whoever played last.
    pub fn latest(&self) -> PlayerId {
        self.latest
    }

    /// The player with a number.
    pub fn get(&self, id: PlayerId) -> Option<Player> {
        self.players.iter().copied().find(|player| player.id == id)
    }

    /// The player with a name, in any letter case. A removed one comes second to a namesake.
    pub fn named(&self, name: Name) -> Option<Player> {
        let namesakes = self.players.iter().copied().filter(|player| player.name.is_like(name));
        namesakes.min_by_key(|player| player.removed)
    }

    /// The face that the fewest players have.
    pub fn spare_face(&self) -> Face {
        let wearers = |face: &Face| self.present().filter(|player| player.face == *face).count();
        Face::VARIANTS.iter().copied().min_by_key(wearers).unwrap_or_default()
    }

    /// A player who is not on the roster yet.
    ///
    /// Two windows may each be adding one, so the number is drawn and not counted. The name
    /// stirs the draw, in case both were given one seed.
    pub fn newcomer(&self, name: Name, face: Face, rng: &mut Rng) -> Player {
        for letter in name.as_str().chars() {
            *rng = Rng::with_seed(rng.u64(..) ^ u64::from(letter));
        }
        loop {
            let id = PlayerId(rng.u32(..));
            if self.get(id).is_none() {
                return Player { id, name, face, removed: false };
            }
        }
    }

    pub(super) fn enrol(&mut self, enrolment: Enrolment) {
        match enrolment {
            Enrolment::Put(player) => self.put(player),
            Enrolment::Play(player) => {
                self.put(Player { removed: false, ..self.get(player.id).unwrap_or(player) });
                self.latest = player.id;
            }
            Enrolment::Remove(id) => {
                let other = self.present().find(|player| player.id != id);
                let (Some(player), Some(other)) = (self.get(id), other) else { return };
                self.put(Player { removed: true, ..player });
                if self.latest == id {
                    self.latest = other.id;
                }
            }
        }
    }

    fn put(&mut self, player: Player) {
        match self.players.iter_mut().find(|old| old.id == player.id) {
            Some(old) => *old = player,
            None => self.players.push(player),
        }
    }
}

impl Default for Roster {
    fn default() -> Roster {
        Roster { players: vec![Player::unnamed()], latest: PlayerId::FIRST }
    }
}

impl Kept for Roster {
    const NAME: &str = "players";
    const KIND: u8 = b'P';

    fn is_sound(&self) -> bool {
        let ids = BTreeSet::from_iter(self.ids());
        ids.len() == self.players.len()
            && ids.contains(&PlayerId::FIRST)
            && ids.contains(&self.latest)
    }
}
