//! The window, the joysticks and the speaker, as one thing to poll and to show frames on.

mod joystick;
mod speaker;
mod system;
mod window;

use anyhow::Result;

use crate::app::{App, Device, Event, Settings};
use crate::audio::Cue;
use crate::video::Canvas;
use joystick::Joystick;
use speaker::Speaker;
use window::Window;

pub struct Devices {
    window: Window,
    joystick: Joystick,
    speaker: Speaker,
    /// What the game has yet to hear.
    news: Option<Event>,
}

impl Devices {
    /// This must come before any other thread starts.
    pub fn open(settings: &Settings) -> Result<Devices> {
        let window = Window::open(settings.scale)?;
        let news = Some(Event::LargestScale(window.largest_scale()));
        Ok(Devices { window, joystick: Joystick::open(), speaker: Speaker::start(), news })
    }

    /// Tells the game what has happened since the last call.
    pub fn poll(&mut self, app: &mut App) {
        if let Some(event) = self.news.take() {
            app.hear(event);
        }
        let (pushes, sticks) = self.joystick.poll(|| self.window.has_focus());
        if let Some(sticks) = sticks {
            app.hear(Event::Sticks(sticks));
        }
        self.window.poll(app);
        for input in pushes {
            app.input(Device::Stick, input);
        }
    }

    /// Whether the player has asked the system to close the window, since the last call. If the
    /// game goes on showing frames after that, the window stays or comes back.
    pub fn asked_to_close(&mut self) -> bool {
        self.window.asked_to_close()
    }

    pub fn show(&mut self, canvas: &Canvas, settings: &Settings) -> Result<()> {
        self.window.show(canvas, settings)
    }

    pub fn play(&self, cue: Cue, volume: f32) {
        self.speaker.play(cue, volume);
    }
}
