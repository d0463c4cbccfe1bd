//! The keyboard. Tab, F3, F11 and every chord are left to the browser.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::dom::{listen, window};
use super::inbox::{Message, post};
use crate::app::Button;
use crate::platform::keyboard::{Key, Keystroke};

fn button(name: &str) -> Option<Button> {
    Some(match name {
        "ArrowLeft" => Button::Left,
        "ArrowRight" => Button::Right,
        "ArrowUp" => Button::Up,
        "ArrowDown" => Button::Down,
        " " | "Enter" => Button::Fire,
        "Escape" => Button::Back,
        "Backspace" => Button::Erase,
        "F2" => Button::Option,
        "F4" => Button::Start,
        _ => return None,
    })
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

fn keystrokes(event: &KeyboardEvent) -> Vec<Keystroke> {
    let (name, place) = (event.key(), event.code());
    let legend = place.strip_prefix("Key").or(place.strip_prefix("Digit")).and_then(only_char);
    let legend =
        if name == " " { Some(' ') } else { legend.map(|letter| letter.to_ascii_lowercase()) };
    let key = Key { code: event.key_code(), button: button(&name), legend };
    let chord = (event.ctrl_key() || event.alt_key() || event.meta_key())
        && !event.get_modifier_state("AltGraph");
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let on_a_button = target.is_some_and(|target| target.tag_name() == "BUTTON");
    if on_a_button && key.button == Some(Button::Fire) {
        return Vec::new();
    }
    if key.button.is_some() && !chord && !name.starts_with('F') {
        event.prevent_default();
    }
    // Firefox would start a search of the page.
    if !chord && matches!(name.as_str(), "/" | "'") {
        event.prevent_default();
    }
    let mut strokes = Vec::new();
    // A key let go during a chord sends no release on a Mac.
    if !event.repeat() {
        strokes.push(Keystroke::Up(key.code));
    }
    strokes.extend([Keystroke::Chord(chord), Keystroke::Down(key)]);
    strokes.extend(only_char(&name).map(Keystroke::Typed));
    strokes
}

pub fn watch() {
    let read = |keystroke| post(Message::Key(keystroke));
    listen(&window(), "keydown", move |event| keystrokes(&event).into_iter().for_each(read));
    listen(&window(), "keyup", move |event: KeyboardEvent| read(Keystroke::Up(event.key_code())));
    listen(&window(), "blur", move |_: web_sys::Event| read(Keystroke::Left));
}
