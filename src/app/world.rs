//! What every screen shares, and their one way of asking for anything outside.

use fastrand::Rng;

use super::input::Device;
use super::launch::{Host, Launch};
use super::messages::Request;
use super::saved::{Change, Saved, Settings};
use crate::audio::Cue;
use crate::engine::Speed;
use crate::learner::Memory;
use crate::video::Point;

pub struct World {
    pub saved: Saved,
    /// How many changes it has asked to have saved, and whether any could not be.
    pub changes: u64,
    pub unsaved: bool,
    /// The saved settings, with this run's overrides.
    pub settings: Settings,
    /// What the player forgot in this run, so that it can be undone.
    pub forgotten: Option<Memory>,
    pub rng: Rng,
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
}

impl World {
    pub fn new(saved: Saved, launch: Launch) -> World {
        let mut settings = saved.settings;
        settings.tempo = launch.tempo.unwrap_or(settings.tempo);
        settings.muted |= launch.mute;
        World {
            saved,
            changes: 0,
            unsaved: false,
            settings,
            forgotten: None,
            rng: Rng::with_seed(launch.seed),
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
        }
    }

    pub fn keep(&mut self, change: Change) {
        self.saved.apply(change.clone());
        self.changes += 1;
        self.requests.push(Request::Save(change));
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
