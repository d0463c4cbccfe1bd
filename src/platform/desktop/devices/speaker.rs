//! The sound card, through cpal, on a thread of its own because opening one can be slow.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::audio::{Cue, Synth};

/// Seconds of silence after which the card is let go, so that a still screen costs nothing.
const LINGER: u32 = 3;

enum Message {
    Play(Cue, f32),
    /// The stream has fallen silent.
    Close,
}

pub struct Speaker(Sender<Message>);

impl Speaker {
    pub fn start() -> Speaker {
        let (sender, messages) = mpsc::channel();
        let closer = sender.clone();
        std::thread::spawn(move || {
            let synth = Arc::new(Mutex::new(Synth::default()));
            let mut stream = None;
            for message in messages {
                let Ok(mut mixer) = synth.lock() else { return };
                if let Message::Play(cue, volume) = message {
                    mixer.play(cue, volume);
                }
                let silent = mixer.is_silent();
                drop(mixer);
                if matches!(message, Message::Close) {
                    stream = None;
                }
                if stream.is_none() && !silent {
                    stream = open(Arc::clone(&synth), closer.clone()).ok();
                }
            }
        });
        Speaker(sender)
    }

    /// With no sound card, this does nothing.
    pub fn play(&self, cue: Cue, volume: f32) {
        let _ = self.0.send(Message::Play(cue, volume));
    }
}

fn open(synth: Arc<Mutex<Synth>>, closer: Sender<Message>) -> Result<cpal::Stream> {
    // ALSA would otherwise print eight lines of complaint on a machine with no card.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler()?;
    let device = cpal::default_host().default_output_device().context("no sound card")?;
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    let mut silence = 0_u32;
    let fill = move |samples: &mut [f32], _: &_| {
        let Ok(mut synth) = synth.lock() else { return };
        for frame in samples.chunks_mut(channels) {
            let sample = synth.sample(rate);
            frame.fill(sample.unwrap_or(0.0));
            silence = if sample.is_some() { 0 } else { silence.saturating_add(1) };
            if silence == LINGER * rate {
                let _ = closer.send(Message::Close);
            }
        }
    };
    let stream = device.build_output_stream(config, fill, |_| (), None)?;
    stream.play()?;
    Ok(stream)
}
