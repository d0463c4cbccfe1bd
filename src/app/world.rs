//! What every screen shares, and their one way of asking for anything outside.

use fastrand::Rng;

use super::{Change, Device, Launch, Question, Saved, Settings};
use crate::audio::Cue;
use crate::engine::Speed;
use crate::learner::Memory;
use crate::video::Point;

/// Something that the game wants done.
#[derive(Debug)]
pub enum Request {
    /// Play a sound at a volume from 0 to 1.
    Sound(Cue, f32),
    /// Make a change last.
    Save(Change),
    /// Drop any search, and answer this question under this number.
    Think(u64, Question),
    /// Finish the search now, with the best answer so far.
    StopThinking,
    /// The engine's tables will not be needed for a while.
    FreeEngine,
    /// Close the window.
    Quit,
}

pub struct World {
    pub saved: Saved,
    /// The saved settings, with this run's overrides.
    pub settings: Settings,
    /// What the player forgot in this run, so that it can be undone.
    pub forgotten: Option<Memory>,
    pub rng: Rng,
    pub speed: Speed,
    pub sticks: usize,
    pub largest_scale: u8,
    pub device: Device,
    /// Where the mouse is, if it was the last thing used.
    pub pointer: Option<Point>,
    pub requests: Vec<Request>,
}

impl World {
    pub fn new(saved: Saved, launch: Launch) -> World {
        let mut settings = saved.settings;
        settings.tempo = launch.tempo.unwrap_or(settings.tempo);
        settings.muted |= launch.mute;
        World {
            saved,
            settings,
            forgotten: None,
            rng: Rng::with_seed(launch.seed),
            speed: Speed::default(),
            sticks: 0,
            largest_scale: *Settings::SCALES.end(),
            device: Device::Keyboard,
            pointer: None,
            requests: Vec::new(),
        }
    }

    pub fn keep(&mut self, change: Change) {
        self.saved.apply(change.clone());
        self.requests.push(Request::Save(change));
    }

    /// Makes one change both now and for later runs, leaving other overrides unsaved.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        let mut saved = self.saved.settings;
        change(&mut saved);
        if saved != self.saved.settings {
            self.keep(Change::Settings(saved));
        }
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
        }
    }

    /// How to choose something and then do `verb` with it.
    pub fn prompt(&self, verb: &str) -> String {
        match self.device {
            Device::Mouse => format!("Point, CLICK to {verb}"),
            _ => format!("◄► then {} to {verb}", self.fire()),
        }
    }
}
