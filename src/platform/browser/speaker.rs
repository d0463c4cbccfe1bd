//! Sound, through Web Audio.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::audio::{Cue, Synth};

/// Seconds of silence after which the sound card is let go, so that a still screen costs nothing.
const LINGER: f64 = 3.0;

#[derive(Default)]
pub struct Speaker {
    /// `None` until the player's first gesture, before which a page may not sound.
    context: Option<AudioContext>,
    /// When to rest, on the context's clock.
    busy_until: Option<f64>,
}

impl Speaker {
    /// This must be called during a gesture.
    pub fn open(&mut self) {
        if self.context.is_none() {
            (self.context, self.busy_until) = (AudioContext::new().ok(), Some(LINGER));
        }
    }

    /// Cuts off whatever is sounding, until the next gesture.
    pub fn close(&mut self) {
        if let Some(context) = self.context.take() {
            let _ = context.close();
        }
    }

    pub fn rest_if_silent(&mut self) {
        let (Some(context), Some(end)) = (&self.context, self.busy_until) else { return };
        if context.current_time() > end {
            let _ = context.suspend();
            self.busy_until = None;
        }
    }

    pub fn play(&mut self, cue: Cue, volume: f32) -> Result<(), JsValue> {
        let Some(context) = &self.context else { return Ok(()) };
        let (rate, mut synth) = (context.sample_rate(), Synth::default());
        synth.play(cue, volume);
        let samples: Vec<f32> = std::iter::from_fn(|| synth.sample(rate as u32)).collect();
        let buffer = context.create_buffer(1, samples.len() as u32, rate)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()?;
        let end = context.current_time() + buffer.duration() + LINGER;
        self.busy_until = Some(self.busy_until.map_or(end, |earlier| earlier.max(end)));
        context.resume().map(drop)
    }
}
