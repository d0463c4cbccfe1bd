//! Joysticks and gamepads, which a page has to poll.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::dom::{document, window};
use crate::app::{App, Button, Device, Event};
use crate::platform::held::{Control, Held};

/// The axis on which Chromium gives a hat's eight directions, from -1 for up round to 1.
const HAT: u32 = 9;
/// Axes are numbered from here among a pad's controls, past any button.
const FIRST_AXIS: u32 = 1000;

#[derive(Default)]
pub struct Pads {
    held: Held,
    plugged_in: Vec<usize>,
}

/// What a button of the standard layout means.
fn meaning(number: u32) -> Option<Button> {
    Some(match number {
        0 | 2 | 3 => Button::Fire,
        1 => Button::Back,
        9 => Button::Menu,
        12 => Button::Up,
        13 => Button::Down,
        14 => Button::Left,
        15 => Button::Right,
        _ => return None,
    })
}

impl Pads {
    pub fn any(&self) -> bool {
        !self.plugged_in.is_empty()
    }

    pub fn poll(&mut self, app: &mut App) {
        let pads = window().navigator().get_gamepads().unwrap_or_default();
        let pads = pads.iter().filter(|pad| pad.is_object()).map(JsCast::unchecked_into);
        let pads: Vec<Gamepad> = pads.collect();
        let now: Vec<_> = pads.iter().map(|pad| pad.index() as usize).collect();
        if now.len() != self.plugged_in.len() {
            app.hear(Event::Sticks(now.len()));
        }
        let heard = document().has_focus().unwrap_or(true);
        for pad in std::mem::replace(&mut self.plugged_in, now) {
            if !heard || !self.plugged_in.contains(&pad) {
                self.held.let_go(pad);
            }
        }
        if heard {
            pads.iter().for_each(|pad| self.read(pad));
        }
        self.held.inputs().into_iter().for_each(|input| app.input(Device::Stick, input));
    }

    fn read(&mut self, pad: &Gamepad) {
        let control = |code| Control { pad: pad.index() as usize, code };
        let standard = pad.mapping() == GamepadMappingType::Standard;
        for (state, number) in pad.buttons().iter().zip(0..) {
            // Cheap sticks number their buttons at random, so every one fires.
            if let Some(button) = if standard { meaning(number) } else { Some(Button::Fire) } {
                let down = state.unchecked_into::<GamepadButton>().pressed();
                self.held.set(control(number), button, down);
            }
        }
        let axis = |number| pad.axes().get(number).as_f64().unwrap_or(0.0) as f32;
        let mut tilt = |code, across, down| {
            self.held.tilt(control(FIRST_AXIS + code), [Button::Left, Button::Right], across);
            self.held.tilt(control(FIRST_AXIS + code), [Button::Up, Button::Down], down);
        };
        tilt(0, axis(0), axis(1));
        // At rest a hat reads above 1, or 0 until it is first used. Neither is a direction.
        let eighths = (axis(HAT) + 1.0) * 3.5;
        let (across, down) = match eighths.round() as i32 {
            _ if standard || (eighths - eighths.round()).abs() > 0.1 => (0.0, 0.0),
            0 => (0.0, -1.0),
            2 => (1.0, 0.0),
            4 => (0.0, 1.0),
            6 => (-1.0, 0.0),
            _ => (0.0, 0.0),
        };
        tilt(HAT, across, down);
    }
}
