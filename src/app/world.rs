//! What every screen shares, and their one way of asking for anything outside.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use fastrand::Rng;

use super::input::Device;
use super::launch::{Host, Launch};
use super::messages::Request;
use super::saved::{
    Change, Enrolment, KalahGame, Kind, Ladder, Milestone, Player, PlayerId, Revision, Saved,
    Settings,
};
use crate::audio::Cue;
use crate::engine::Speed;
use crate::learner::Lesson;
use crate::rules::mancuna::Size;
use crate::video::Point;

pub struct World {
    pub saved: Saved,
    /// How many changes it has asked to have saved, and whether any could not be.
    pub changes: u64,
    pub unsaved: bool,
    /// The saved settings, with this run's overrides.
    pub settings: Settings,
    /// The Mancuna board in use.
    pub board: Size,
    /// What each player's opponent has been made to forget in this run, so that it can be undone.
    pub forgotten: BTreeMap<(PlayerId, Size), Vec<Lesson>>,
    /// Each player's games that were deleted in this run, with their places, for the same reason.
    pub deleted: BTreeMap<PlayerId, Vec<(usize, KalahGame)>>,
    pub rng: Rng,
    /// In days from 1 January 1970.
    pub today: Option<u32>,
    /// What comes before the `#` of a link.
    pub address: Option<String>,
    /// What to say once the clipboard has taken the latest text.
    pub copying: &'static str,
    /// It has.
    pub copied: bool,
    pub speed: Speed,
    /// Seconds for which the engine has had its present question.
    pub thinking_for: f32,
    pub host: Host,
    /// Whether things should appear in place of moving. `None` if the system does not ask for that.
    pub calm: Option<bool>,
    pub sticks: usize,
    pub largest_scale: u8,
    pub device: Device,
    /// Where the mouse is, if it was the last thing used.
    pub pointer: Option<Point>,
    /// A finger has previewed the hole under the cursor, so another tap will sow it.
    pub previewed: bool,
    pub requests: Vec<Request>,
    /// Things to say without stopping play.
    pub remarks: Vec<String>,
}

impl World {
    pub fn new(saved: Saved, launch: Launch) -> World {
        let mut settings = saved.settings;
        settings.tempo = launch.tempo.unwrap_or(settings.tempo);
        settings.muted |= launch.mute;
        let board = saved.journal.board();
        World {
            saved,
            changes: 0,
            unsaved: false,
            settings,
            board,
            forgotten: BTreeMap::new(),
            deleted: BTreeMap::new(),
            rng: Rng::with_seed(launch.seed),
            today: None,
            address: option_env!("MANCUNA_ADDRESS").filter(|a| !a.is_empty()).map(String::from),
            copying: "",
            copied: false,
            speed: Speed::default(),
            thinking_for: 0.0,
            host: launch.host,
            calm: launch.calm.then_some(true),
            sticks: 0,
            largest_scale: *Settings::SCALES.end(),
            device: launch.device,
            pointer: None,
            previewed: false,
            requests: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// Saves a change. One that could be any player's is made for the player at this window.
    pub fn keep(&mut self, change: Change) {
        if let Change::Settings(..) | Change::Enrol(_) | Change::For(..) = change {
            self.saved.apply(change.clone());
            self.changes += 1;
            return self.requests.push(Request::Save(change));
        }
        let player = self.player();
        if self.saved.roster.latest() != player.id {
            self.keep(Change::Enrol(Enrolment::Play(player)));
        }
        self.keep(Change::For(player.id, Box::new(change)));
    }

    /// Takes the files as they stand, and keeps its own player whatever they say.
    pub fn refresh(&mut self, saved: Saved) {
        let player = self.player();
        self.saved = saved;
        self.saved.player = player.id;
        if self.saved.roster.get(player.id).is_none() {
            self.keep(Change::Enrol(Enrolment::Play(player)));
        }
    }

    pub fn player(&self) -> Player {
        self.saved.roster.get(self.saved.player).unwrap_or_else(Player::unnamed)
    }

    /// Hands the window to a player, who may be new.
    pub fn switch_to(&mut self, player: Player) {
        self.keep(Change::Enrol(Enrolment::Play(player)));
        self.board = self.saved.journal.board();
    }

    /// Makes this the kind of game that CARRY ON opens.
    pub fn visit(&mut self, kind: Kind) {
        if self.saved.journal.latest != Some((kind, self.board)) {
            self.keep(Change::Visit(kind, self.board));
        }
    }

    /// Takes a game out of the ratings, because the engine's help is about to be on offer.
    pub fn unrate(&mut self, kept: &KalahGame) {
        if kept.is_at_stake() {
            let (old, new) = (Some(kept.clone()), Some(kept.clone().unrated()));
            self.keep(Change::kalah(Revision { old, new }));
        }
    }

    /// Takes a game off the player's list, to where UNDO can find it. Says whether it was there.
    pub fn delete(&mut self, kept: &KalahGame) -> bool {
        let Some(place) = self.saved.kalah.games().iter().position(|game| game == kept) else {
            return false;
        };
        self.deleted.entry(self.saved.player).or_default().push((place, kept.clone()));
        self.keep(Change::kalah(Revision::dropping(kept.clone())));
        true
    }

    /// Counts a result against an opponent with some rating, and gives the points that it adds.
    pub fn rate(&mut self, ladder: Ladder, opponent: i32, result: Ordering) -> i32 {
        let before = self.saved.career.rating(ladder).points;
        self.keep(Change::Career(Milestone::Result(ladder, opponent, result)));
        self.saved.career.rating(ladder).points - before
    }

    /// How many games of a kind there are to carry on with, on the board in use.
    pub fn waiting(&self, kind: Kind) -> usize {
        self.saved.waiting(kind, self.board)
    }

    /// Makes one change both now and for later runs, leaving other overrides unsaved.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        let mut saved = self.saved.settings;
        change(&mut saved);
        if saved != self.saved.settings {
            self.keep(Change::Settings(self.saved.settings, saved));
        }
    }

    pub fn is_calm(&self) -> bool {
        self.calm == Some(true)
    }

    pub fn sound(&mut self, cue: Cue) {
        if !self.settings.muted {
            let volume = f32::from(self.settings.volume) / f32::from(*Settings::VOLUMES.end());
            self.requests.push(Request::Sound(cue, volume.min(1.0)));
        }
    }

    /// The fire button's name on the device in the player's hand.
    pub fn fire(&self) -> &'static str {
        match self.device {
            Device::Stick => "FIRE",
            Device::Keyboard => "SPACE",
            Device::Mouse => "CLICK",
            Device::Touch => "TAP",
        }
    }

    /// How to choose something and then do `verb` with it.
    pub fn prompt(&self, verb: &str) -> String {
        match self.device {
            Device::Mouse => format!("Point, CLICK to {verb}"),
            Device::Touch => format!("TAP to {verb}"),
            _ => format!("◄► then {} to {verb}", self.fire()),
        }
    }

    pub fn prompt_to_sow(&self) -> String {
        match self.device {
            Device::Touch if self.previewed => "TAP it again to sow".into(),
            Device::Touch => "TAP one to try it".into(),
            _ => self.prompt("sow"),
        }
    }
}
