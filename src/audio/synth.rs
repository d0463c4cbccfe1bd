//! Notes into samples.

use super::Cue;
use super::cue::{Note, Tone};

/// POKEY's clock. A square wave flips each time that it has counted past the divider.
const CLOCK: u64 = 63_921;
const VOICES: usize = 4;

struct Voice {
    notes: &'static [Note],
    /// Samples since the first of `notes` began.
    age: u64,
    gain: f32,
}

/// Mixes the cues that are sounding.
#[derive(Default)]
pub struct Synth {
    voices: Vec<Voice>,
}

impl Synth {
    /// Starts a cue at a volume from 0 to 1, taking the oldest voices if none is free.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        let gain = volume * volume / VOICES as f32;
        self.voices.extend(cue.voices().iter().map(|&notes| Voice { notes, age: 0, gain }));
        self.voices.drain(..self.voices.len().saturating_sub(VOICES));
    }

    /// Whether every cue is over.
    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// The next of `rate` samples a second, or `None` once every cue is over.
    pub fn sample(&mut self, rate: u32) -> Option<f32> {
        self.voices.retain(|voice| !voice.notes.is_empty());
        self.voices.iter_mut().map(|voice| voice.sample(rate.into())).reduce(|a, b| a + b)
    }
}

impl Voice {
    fn sample(&mut self, rate: u64) -> f32 {
        let (tone, milliseconds) = self.notes[0];
        let length = rate * u64::from(milliseconds) / 1000;
        let flips = |divider: u8| self.age * CLOCK / (rate * (u64::from(divider) + 1));
        let level = |high: bool| if high { 1.0 } else { -1.0 };
        let wave = match tone {
            Tone::Square(divider) => level(flips(divider) % 2 == 0),
            Tone::Noise(divider) => level(fastrand::Rng::with_seed(flips(divider)).bool()),
            Tone::Rest => 0.0,
        };
        // Fading sets repeated notes apart.
        let fade = 1.0 - 0.7 * self.age as f32 / length as f32;
        self.age += 1;
        if self.age >= length {
            (self.notes, self.age) = (&self.notes[1..], 0);
        }
        wave * fade * self.gain
    }
}
