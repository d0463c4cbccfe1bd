//! The sound card, through cpal, on a thread of its own because opening one can be slow.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};

use crate::audio::{Cue, Synth};

/// Seconds of silence after which the card is let go, so that a still screen costs nothing.
const LINGER: u32 = 3;

enum Message {
    Play(Cue, f32),
    /// The stream has fallen silent.
    Close,
    /// The stream has failed, or its card has gone.
    Broken,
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
                match message {
                    Message::Play(cue, volume) => mixer.play(cue, volume),
                    Message::Close => {}
                    // Waiting for the next cue keeps a card that always fails from being hammered.
                    Message::Broken => *mixer = Synth::default(),
                }
                let silent = mixer.is_silent();
                drop(mixer);
                if !matches!(message, Message::Play(..)) {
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
    let config = device.default_output_config()?;
    let build = match config.sample_format() {
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        SampleFormat::I8 => build::<i8>,
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::I64 => build::<i64>,
        SampleFormat::U8 => build::<u8>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::U24 => build::<cpal::U24>,
        SampleFormat::U32 => build::<u32>,
        SampleFormat::U64 => build::<u64>,
        other => bail!("cannot play {other} samples"),
    };
    let stream = build(&device, config.config(), synth, closer)?;
    stream.play()?;
    Ok(stream)
}

fn build<Sample: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    synth: Arc<Mutex<Synth>>,
    closer: Sender<Message>,
) -> Result<cpal::Stream> {
    // A failed stream may go on complaining, which must not close the next one.
    let mut alarm = Some(closer.clone());
    let fail = move |error: cpal::Error| {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        if !matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied)
            && let Some(alarm) = alarm.take()
        {
            let _ = alarm.send(Message::Broken);
        }
    };
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    let mut silence = 0_u32;
    let fill = move |samples: &mut [Sample], _: &_| {
        let Ok(mut synth) = synth.lock() else { return };
        for frame in samples.chunks_mut(channels) {
            let sample = synth.sample(rate);
            frame.fill(Sample::from_sample(sample.unwrap_or(0.0)));
            silence = if sample.is_some() { 0 } else { silence.saturating_add(1) };
            if silence == LINGER * rate {
                let _ = closer.send(Message::Close);
            }
        }
    };
    Ok(device.build_output_stream(config, fill, fail, None)?)
}
