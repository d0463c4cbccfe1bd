//! The player's options.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::setup::{FirstSetup, Setup};
use crate::learner::Pace;
use crate::storage::{Fault, Kept, Payload};

/// How fast counters travel.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::EnumMessage,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Tempo {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Tempo {
    /// What every animation's length is multiplied by.
    pub(crate) fn stretch(self) -> f32 {
        [1.7, 1.0, 0.45, 0.0][self as usize]
    }
}

/// The options, and the choices last made on the setup screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// How fast counters travel.
    pub tempo: Tempo,
    /// From 1 to 10.
    pub volume: u8,
    /// Silent whatever the volume.
    pub muted: bool,
    /// Window pixels to a picture pixel when the window opens.
    pub scale: u8,
    /// Darkens a line between the rows of pixels.
    pub scanlines: bool,
    /// How to Play has been offered.
    pub welcomed: bool,
    /// The pace of the next challenge.
    pub pace: Pace,
    /// The next game of Kalah.
    pub setup: Setup,
    /// The window fills the screen.
    pub full_screen: bool,
    /// The editor's board stands on end, as on a phone.
    pub upright: bool,
}

impl Settings {
    pub(crate) const VOLUMES: RangeInclusive<u8> = 1..=10;
    pub(crate) const SCALES: RangeInclusive<u8> = 1..=10;

    /// Takes each option that changed from `old` to `new`, and keeps its own choice of the rest.
    pub(crate) fn follow(&mut self, old: Settings, new: Settings) {
        fn latest<T: PartialEq>(own: T, old: T, new: T) -> T {
            if new == old { own } else { new }
        }
        *self = Settings {
            tempo: latest(self.tempo, old.tempo, new.tempo),
            volume: latest(self.volume, old.volume, new.volume),
            muted: latest(self.muted, old.muted, new.muted),
            scale: latest(self.scale, old.scale, new.scale),
            scanlines: latest(self.scanlines, old.scanlines, new.scanlines),
            welcomed: latest(self.welcomed, old.welcomed, new.welcomed),
            pace: latest(self.pace, old.pace, new.pace),
            setup: latest(self.setup, old.setup, new.setup),
            full_screen: latest(self.full_screen, old.full_screen, new.full_screen),
            upright: latest(self.upright, old.upright, new.upright),
        };
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            tempo: Tempo::Normal,
            volume: 6,
            muted: false,
            scale: 3,
            scanlines: false,
            welcomed: false,
            pace: Pace::Classic,
            setup: Setup::default(),
            full_screen: false,
            upright: false,
        }
    }
}

impl Kept for Settings {
    const NAME: &str = "settings";
    const KIND: u8 = b'S';
    const VERSION: u16 = 3;

    fn migrate(version: u16, payload: Payload) -> Result<Settings, Fault> {
        let (first, full_screen) = match version {
            1 => (payload.read()?, false),
            _ => payload.read()?,
        };
        let (tempo, volume, muted, scale, scanlines, welcomed, pace, setup) = first;
        let setup = <Setup as From<FirstSetup>>::from(setup);
        let upright = false;
        Ok(Settings {
            tempo,
            volume,
            muted,
            scale,
            scanlines,
            welcomed,
            pace,
            setup,
            full_screen,
            upright,
        })
    }

    fn is_sound(&self) -> bool {
        Settings::VOLUMES.contains(&self.volume)
            && Settings::SCALES.contains(&self.scale)
            && self.setup.board().is_ok()
    }
}
