//! The window: minifb opens and paints it, and the system beneath says what happens to it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use minifb::{ScaleMode, WindowOptions};

use super::system::{Report, Size, System};
use crate::app::{App, BORDER, Button, Device, Event, Input, Settings};
use crate::platform::keyboard::{Keyboard, Keystroke};
use crate::video::{Canvas, Television};

/// minifb does not report that a window was uncovered, so a still picture is shown this often.
const REPAINT: Duration = Duration::from_millis(500);

/// The two halves of an open window.
struct Frame {
    system: System,
    minifb: minifb::Window,
    scale: u8,
    full_screen: bool,
    /// minifb has been told to close it, and will not tell of another such request.
    spent: bool,
    shown_at: Option<Instant>,
}

impl Frame {
    fn open(scale: u8, reports: Sender<Report>) -> Result<Frame> {
        let (width, height) = Television::window_for(scale.into());
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::Center, ..Default::default() };
        let mut minifb = minifb::Window::new("Mancuna", width, height, options).context(
            "cannot open a window. The game needs a display; train, memory, analyze and the other \
             text commands do not (see mancuna --help). The system said",
        )?;
        let [_, red, green, blue] = BORDER.rgb().to_be_bytes();
        minifb.set_background_color(red, green, blue);
        minifb.set_target_fps(0);
        // The window is only sure to exist after an update.
        minifb.update();
        let system = System::adopt(&mut minifb, reports).context("cannot set up the window")?;
        Ok(Frame { system, minifb, scale, full_screen: false, spent: false, shown_at: None })
    }
}

pub struct Window {
    frame: Frame,
    /// Windows keeps a pointer to the last buffer shown, so this is dropped after the frame.
    television: Television,
    largest_scale: u8,
    sender: Sender<Report>,
    reports: Receiver<Report>,
    keyboard: Keyboard,
    mouse_at: Option<(f32, f32)>,
    asked_to_close: bool,
}

impl Window {
    /// This must come before any other thread starts.
    pub fn open(scale: u8) -> Result<Window> {
        System::prepare();
        let largest_scale = System::room().map_or(u8::MAX, largest_scale);
        let (sender, reports) = mpsc::channel();
        Ok(Window {
            frame: Frame::open(scale.min(largest_scale), sender.clone())?,
            television: Television::default(),
            largest_scale,
            sender,
            reports,
            keyboard: Keyboard::default(),
            mouse_at: None,
            asked_to_close: false,
        })
    }

    pub fn largest_scale(&self) -> u8 {
        self.largest_scale
    }

    pub fn has_focus(&self) -> bool {
        self.frame.system.has_focus().unwrap_or(true)
    }

    pub fn asked_to_close(&mut self) -> bool {
        std::mem::take(&mut self.asked_to_close)
    }

    /// Tells the game what has happened since the last call.
    pub fn poll(&mut self, app: &mut App) {
        self.frame.minifb.update();
        self.frame.system.poll();
        if !self.frame.minifb.is_open() && !self.frame.spent {
            self.frame.spent = true;
            self.pass_on(Report::Close, app);
        }
        while let Ok(report) = self.reports.try_recv() {
            self.pass_on(report, app);
        }
    }

    fn pass_on(&mut self, report: Report, app: &mut App) {
        match report {
            Report::Key(keystroke) => {
                for input in self.keyboard.read(keystroke, app.is_typing()) {
                    app.input(Device::Keyboard, input);
                }
            }
            // Windows also reports a mouse that lies still, and a window that opens under one.
            Report::Hover(x, y) => {
                let before = self.mouse_at.replace((x, y));
                if before.map_or(!cfg!(windows), |before| before != (x, y)) {
                    app.input(Device::Mouse, Input::Hover(self.television.point_at(x, y)));
                }
            }
            Report::Click(x, y) => {
                app.input(Device::Mouse, Input::Click(self.television.point_at(x, y)));
            }
            Report::RightClick => app.input(Device::Mouse, Input::Press(Button::Back)),
            Report::FullScreen(on) if on == self.frame.full_screen => {}
            Report::FullScreen(on) => {
                self.frame.full_screen = on;
                app.hear(Event::FullScreen(on));
            }
            Report::Close => self.asked_to_close = true,
        }
    }

    /// Shows a frame, unless it is the same as the last, which is what keeps a still screen cool.
    pub fn show(&mut self, canvas: &Canvas, settings: &Settings) -> Result<()> {
        self.fit(settings)?;
        let Frame { system, minifb, shown_at, .. } = &mut self.frame;
        let changed = self.television.show(canvas, system.size(minifb), settings.scanlines);
        if changed || shown_at.is_none_or(|then| then.elapsed() > REPAINT) {
            let (width, height) = self.television.size();
            minifb.update_with_buffer(self.television.pixels(), width, height)?;
            *shown_at = Some(Instant::now());
        }
        Ok(())
    }

    /// Makes the window what the settings ask for.
    fn fit(&mut self, settings: &Settings) -> Result<()> {
        let scale = settings.scale.min(self.largest_scale);
        // The game has heard the request to close, and goes on.
        if self.frame.spent && !self.asked_to_close {
            self.frame = Frame::open(scale, self.sender.clone())?;
            self.sender.send(Report::Key(Keystroke::Left)).ok();
        }
        let frame = &mut self.frame;
        if frame.full_screen != settings.full_screen {
            frame.full_screen = settings.full_screen;
            frame.system.set_full_screen(settings.full_screen)?;
        }
        if frame.scale != scale && !frame.full_screen {
            frame.scale = scale;
            frame.system.resize(Television::window_for(scale.into()))?;
        }
        Ok(())
    }
}

fn largest_scale(room: Size) -> u8 {
    let fits = |&scale: &u8| {
        let (width, height) = Television::window_for(scale.into());
        width <= room.0 && height <= room.1
    };
    (1..=u8::MAX).take_while(fits).last().unwrap_or(1)
}
