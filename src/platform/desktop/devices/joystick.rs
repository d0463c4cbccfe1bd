//! Joysticks and gamepads, through gilrs.

use gilrs::Button as Name;
use gilrs::ev::Code;
use gilrs::{Axis, EventType, Gamepad, Gilrs, GilrsBuilder};

use crate::app::{Button, Input};
use crate::platform::held::{Control, Held};

/// Each direction's name, its opposite's, and what it means.
const D_PAD: [(Name, Name, Button); 4] = [
    (Name::DPadLeft, Name::DPadRight, Button::Left),
    (Name::DPadRight, Name::DPadLeft, Button::Right),
    (Name::DPadUp, Name::DPadDown, Button::Up),
    (Name::DPadDown, Name::DPadUp, Button::Down),
];

pub struct Joystick {
    /// `None` where the system offers no joysticks at all.
    gilrs: Option<Gilrs>,
    held: Held,
    plugged_in: usize,
}

impl Joystick {
    pub fn open() -> Joystick {
        // The dead-zone filter would shift the centre of an axis that is mapped as a button.
        let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
        Joystick { gilrs: builder.build().ok(), held: Held::default(), plugged_in: 0 }
    }

    /// What the sticks have done since the last call, and their number if it has changed.
    ///
    /// Every program hears every stick, so they count only while the window has the focus.
    pub fn poll(&mut self, has_focus: impl FnOnce() -> bool) -> (Vec<Input>, Option<usize>) {
        let Some(gilrs) = &mut self.gilrs else { return (Vec::new(), None) };
        let events: Vec<_> = std::iter::from_fn(|| gilrs.next_event()).collect();
        let sticks = gilrs.gamepads().count();
        let heard = sticks > 0 && has_focus();
        for gilrs::Event { id, event, .. } in events {
            match event {
                // Unplugging sends no release.
                EventType::Disconnected => self.held.let_go(id.into()),
                _ if heard => read(gilrs.gamepad(id), event, &mut self.held),
                _ => {}
            }
        }
        if !heard {
            gilrs.gamepads().for_each(|(id, _)| self.held.let_go(id.into()));
        }
        let changed = std::mem::replace(&mut self.plugged_in, sticks) != sticks;
        (self.held.inputs(), changed.then_some(sticks))
    }
}

fn read(pad: Gamepad, event: EventType, held: &mut Held) {
    let control = |code: Code| Control { pad: pad.id().into(), code: code.into_u32() };
    match event {
        EventType::AxisChanged(Axis::LeftStickX | Axis::DPadX, tilt, code) => {
            held.tilt(control(code), [Button::Left, Button::Right], tilt);
        }
        EventType::AxisChanged(Axis::LeftStickY | Axis::DPadY, tilt, code) => {
            held.tilt(control(code), [Button::Down, Button::Up], tilt);
        }
        EventType::ButtonChanged(name, value, code) if is_whole_axis(pad, name) => {
            let ends = match name {
                Name::DPadLeft | Name::DPadRight => [Button::Left, Button::Right],
                _ => [Button::Up, Button::Down],
            };
            held.tilt(control(code), ends, 2.0 * value - 1.0);
        }
        EventType::ButtonPressed(name, code) | EventType::ButtonReleased(name, code) => {
            if !is_whole_axis(pad, name)
                && let Some(button) = meaning(pad, name, code)
            {
                held.set(control(code), button, matches!(event, EventType::ButtonPressed(..)));
            }
        }
        _ => {}
    }
}

/// Where a mapping splits an axis between two directions, gilrs keeps one of them, and gives it
/// the whole axis as a value from 0 to 1.
fn is_whole_axis(pad: Gamepad, name: Name) -> bool {
    D_PAD.iter().any(|&(one, other, _)| one == name && pad.button_code(other).is_none())
}

/// Whether its owner expects each button to have a job of its own.
fn is_modern(pad: Gamepad) -> bool {
    let has = |name| pad.button_code(name).is_some();
    let two_sticks = pad.axis_code(Axis::RightStickX).is_some();
    has(Name::South) && has(Name::East) && has(Name::Start) && (two_sticks || has(Name::Mode))
}

fn meaning(pad: Gamepad, name: Name, code: Code) -> Option<Button> {
    // Mappings count buttons, and Linux 6.17 reordered the Xbox 360's. Its own codes are surer.
    let by_code =
        D_PAD.iter().find(|way| cfg!(target_os = "linux") && way.0.to_nec() == Some(code));
    if let Some(&(.., direction)) = by_code.or(D_PAD.iter().find(|way| way.0 == name)) {
        return Some(direction);
    }
    match name {
        // Cheap sticks name their buttons at random or not at all, so every one fires.
        _ if !is_modern(pad) => Some(Button::Fire),
        // An arcade stick built on a pad's circuit board may have its one button on any of these.
        Name::South | Name::West | Name::North => Some(Button::Fire),
        Name::East => Some(Button::Back),
        Name::Start => Some(Button::Menu),
        _ => None,
    }
}
