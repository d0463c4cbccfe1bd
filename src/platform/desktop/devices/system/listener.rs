//! The keys on Windows and macOS, where minifb names each by its place on the keyboard.

use std::sync::mpsc::Sender;

use minifb::InputCallback;

use super::Report;
use crate::app::Button;
use crate::platform::keyboard::{Key, Keystroke};

/// minifb numbers its first keys in this order.
const LEGENDS: &str = "0123456789abcdefghijklmnopqrstuvwxyz";

pub struct Listener(pub Sender<Report>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code) {
            let _ = self.0.send(Report::Key(Keystroke::Typed(typed)));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        let legend =
            if key == minifb::Key::Space { Some(' ') } else { LEGENDS.chars().nth(key as usize) };
        let code = key as u32;
        let _ = self.0.send(Report::Key(match down {
            true => Keystroke::Down(Key { code, button: button(key), legend }),
            false => Keystroke::Up(code),
        }));
    }
}

fn button(key: minifb::Key) -> Option<Button> {
    use minifb::Key;
    Some(match key {
        Key::Left => Button::Left,
        Key::Right => Button::Right,
        Key::Up => Button::Up,
        Key::Down => Button::Down,
        Key::Space | Key::Enter | Key::NumPadEnter => Button::Fire,
        Key::Escape => Button::Back,
        Key::Backspace => Button::Erase,
        Key::F2 => Button::Option,
        Key::F3 | Key::Tab => Button::Select,
        Key::F4 => Button::Start,
        Key::F11 => Button::FullScreen,
        _ => return None,
    })
}

#[test]
fn a_key_has_the_legend_of_its_place() {
    use minifb::Key::{A, F1, Key0, Key9, Z};
    let (sender, reports) = std::sync::mpsc::channel();
    let mut listener = Listener(sender);
    let legends = [Key0, Key9, A, Z, F1].map(|key| {
        listener.set_key_state(key, true);
        let Ok(Report::Key(Keystroke::Down(key))) = reports.try_recv() else { panic!("no key") };
        key.legend
    });
    assert_eq!(legends, [Some('0'), Some('9'), Some('a'), Some('z'), None]);
}
