//! The window, its keyboard and its mouse, through minifb.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use minifb::{InputCallback, Key, MouseButton, MouseMode, ScaleMode, WindowOptions};

use crate::app::{BORDER, Button, Device, Input, Settings};
use crate::video::{Canvas, Television};

/// minifb does not report that a window was uncovered, so a still picture is shown this often.
const REPAINT: Duration = Duration::from_millis(500);

enum Keystroke {
    Key(Key, bool),
    Char(char),
}

/// Polling misses a tap that falls between two frames. A callback misses none.
struct Listener(Sender<Keystroke>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        let _ = char::from_u32(code).map(|c| self.0.send(Keystroke::Char(c.to_ascii_lowercase())));
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        let _ = self.0.send(Keystroke::Key(key, down));
    }
}

fn button(key: Key) -> Option<Button> {
    Some(match key {
        Key::Left => Button::Left,
        Key::Right => Button::Right,
        Key::Up => Button::Up,
        Key::Down => Button::Down,
        Key::Space | Key::Enter | Key::NumPadEnter => Button::Fire,
        Key::Escape => Button::Back,
        Key::F2 => Button::Option,
        Key::F3 | Key::Tab => Button::Select,
        Key::F4 => Button::Start,
        _ => return None,
    })
}

pub struct Window {
    window: minifb::Window,
    /// Windows keeps a pointer to the last buffer shown, so this is dropped after the window.
    television: Television,
    scale: u8,
    shown_at: Instant,
    keystrokes: Receiver<Keystroke>,
    held: Vec<Key>,
    mouse_at: Option<(f32, f32)>,
    mouse_buttons: [bool; 2],
}

impl Window {
    pub fn open(scale: u8) -> Result<Window> {
        let (width, height) = Television::window_for(scale.into());
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::Center, ..Default::default() };
        let mut window = minifb::Window::new("Mancuna", width, height, options).context(
            "cannot open a window. The game needs a display; train, memory, analyze and the other \
             text commands do not (see mancuna --help). The system said",
        )?;
        let [_, red, green, blue] = BORDER.rgb().to_be_bytes();
        window.set_background_color(red, green, blue);
        window.set_target_fps(0);
        // Until its first update minifb puts the mouse at 0,0, which would then seem to have moved.
        window.update();
        let (sender, keystrokes) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Ok(Window {
            window,
            television: Television::default(),
            scale,
            shown_at: Instant::now(),
            keystrokes,
            held: Vec::new(),
            mouse_at: None,
            mouse_buttons: [false; 2],
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// What the player has done since the last call.
    pub fn poll(&mut self) -> Vec<(Device, Input)> {
        // Showing a frame reads events too, and may have seen a click that is over by now.
        let mut mouse = self.read_mouse();
        self.window.update();
        mouse.extend(self.read_mouse());
        let keys = self.read_keys().into_iter().map(|input| (Device::Keyboard, input));
        keys.chain(mouse.into_iter().map(|input| (Device::Mouse, input))).collect()
    }

    fn read_keys(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        for keystroke in self.keystrokes.try_iter() {
            match keystroke {
                Keystroke::Char(c) if c.is_ascii_graphic() => inputs.push(Input::Char(c)),
                Keystroke::Key(key, true) if !self.held.contains(&key) => {
                    self.held.push(key);
                    inputs.extend(button(key).map(Input::Press));
                }
                Keystroke::Key(key, false) => {
                    self.held.retain(|&held| held != key);
                    inputs.extend(button(key).map(Input::Release));
                }
                // The system's own auto-repeat, and characters that are also buttons.
                Keystroke::Key(..) | Keystroke::Char(_) => {}
            }
        }
        // A key let go in another window sends no release here.
        if !self.window.is_active() {
            inputs.extend(self.held.drain(..).filter_map(button).map(Input::Release));
        }
        inputs
    }

    fn read_mouse(&mut self) -> Vec<Input> {
        let Some((x, y)) = self.window.get_unscaled_mouse_pos(MouseMode::Pass) else {
            return Vec::new();
        };
        let (point, (width, height)) = (self.television.point_at(x, y), self.window.get_size());
        let inside = (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y);
        let moved = self.mouse_at.replace((x, y)).is_some_and(|before| before != (x, y));
        let now = [MouseButton::Left, MouseButton::Right]
            .map(|button| self.window.get_mouse_down(button));
        let before = std::mem::replace(&mut self.mouse_buttons, now);
        [
            (moved && inside, Input::Hover(point)),
            (now[0] && !before[0], Input::Click(point)),
            (now[1] && !before[1], Input::Press(Button::Back)),
        ]
        .into_iter()
        .filter_map(|(happened, input)| happened.then_some(input))
        .collect()
    }

    /// Shows a frame, unless it is the same as the last, which is what keeps a still screen cool.
    pub fn show(&mut self, canvas: &Canvas, settings: &Settings) -> Result<()> {
        // minifb cannot resize a window, only open another.
        if settings.scale != self.scale || !self.is_open() {
            *self = Window::open(settings.scale)?;
        }
        let changed = self.television.show(canvas, self.window.get_size(), settings.scanlines);
        if changed || self.shown_at.elapsed() > REPAINT {
            let (width, height) = self.television.size();
            self.window.update_with_buffer(self.television.pixels(), width, height)?;
            self.shown_at = Instant::now();
        }
        Ok(())
    }
}
