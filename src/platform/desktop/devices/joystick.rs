//! Joysticks and gamepads, through gilrs.

use gilrs::{Axis, EventType, GamepadId, Gilrs, GilrsBuilder};

use crate::app::{Button, Input};

/// A stick counts as pushed beyond the first and as let go within the second, so it cannot chatter.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.4;

pub struct Joystick {
    /// `None` where the system offers no joysticks at all.
    gilrs: Option<Gilrs>,
    held: Vec<(GamepadId, Button)>,
    plugged_in: usize,
}

impl Joystick {
    pub fn open() -> Joystick {
        // The bundled mappings lose "left" on Atari-style sticks whose axis is split in halves.
        let builder = GilrsBuilder::new().add_included_mappings(false).with_force_feedback(false);
        Joystick { gilrs: builder.build().ok(), held: Vec::new(), plugged_in: 0 }
    }

    /// What the sticks have done since the last call, and their number if it has changed.
    pub fn poll(&mut self) -> (Vec<Input>, Option<usize>) {
        let mut inputs = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) =
            self.gilrs.as_mut().and_then(Gilrs::next_event)
        {
            let changes: Vec<(Button, bool)> = match event {
                EventType::ButtonPressed(button, _) => vec![(meaning(button), true)],
                EventType::ButtonReleased(button, _) => vec![(meaning(button), false)],
                EventType::AxisChanged(Axis::LeftStickX | Axis::DPadX, tilt, _) => {
                    tilted([Button::Left, Button::Right], tilt)
                }
                EventType::AxisChanged(Axis::LeftStickY | Axis::DPadY, tilt, _) => {
                    tilted([Button::Down, Button::Up], tilt)
                }
                // Unplugging sends no release.
                EventType::Disconnected => {
                    self.held.iter().map(|&(_, button)| (button, false)).collect()
                }
                _ => Vec::new(),
            };
            for (button, down) in changes {
                let was_down = self.held.contains(&(id, button));
                if down && !was_down {
                    self.held.push((id, button));
                    inputs.push(Input::Press(button));
                } else if was_down && !down {
                    self.held.retain(|&held| held != (id, button));
                    inputs.push(Input::Release(button));
                }
            }
        }
        let sticks = self.gilrs.as_ref().map_or(0, |gilrs| gilrs.gamepads().count());
        (inputs, (std::mem::replace(&mut self.plugged_in, sticks) != sticks).then_some(sticks))
    }
}

/// Cheap sticks name their buttons at random or not at all, so every one fires.
fn meaning(button: gilrs::Button) -> Button {
    match button {
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::DPadDown => Button::Down,
        _ => Button::Fire,
    }
}

fn tilted([negative, positive]: [Button; 2], tilt: f32) -> Vec<(Button, bool)> {
    [(negative, -tilt), (positive, tilt)]
        .into_iter()
        .filter(|(_, lean)| !(LET_GO..PUSHED).contains(lean))
        .map(|(button, lean)| (button, lean >= PUSHED))
        .collect()
}
