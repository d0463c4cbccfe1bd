//! Keystrokes into buttons and shortcuts, alike on every system and layout.

use crate::app::{Button, Input};

#[derive(Clone, Copy)]
pub struct Key {
    /// Tells this key from the others.
    pub code: u32,
    pub button: Option<Button>,
    /// The letter, digit or space at this place on an American keyboard.
    pub legend: Option<char>,
}

pub enum Keystroke {
    /// Whether Ctrl, Alt or Super is held for the keys that follow. AltGr is none of them.
    Chord(bool),
    /// A key went down, or the system repeated it.
    Down(Key),
    /// What the key that just went down types in the player's layout.
    Typed(char),
    Up(u32),
    /// The focus went to another window, and any releases will follow it there.
    Left,
}

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    chord: bool,
    /// The key that may yet type a shortcut: neither a repeat nor part of a chord.
    fresh: Option<Key>,
    /// Text is being typed, so Space is a gap in it and not the fire button.
    mid_text: bool,
}

impl Keyboard {
    /// While the game is `typing` a name, every character is itself and none is a shortcut.
    pub fn read(&mut self, keystroke: Keystroke, typing: bool) -> Vec<Input> {
        self.mid_text &= typing;
        match keystroke {
            Keystroke::Chord(chord) => {
                self.chord = chord;
                Vec::new()
            }
            Keystroke::Down(key) => self.press(key).into_iter().collect(),
            Keystroke::Typed(typed) => {
                let Some(key) = self.fresh.take() else { return Vec::new() };
                let meant = if typing { text(key, typed) } else { shortcut(key, typed) };
                self.mid_text |= typing && meant.is_some();
                meant.map(Input::Char).into_iter().collect()
            }
            Keystroke::Up(code) => self.release(|key| key.code == code),
            Keystroke::Left => self.release(|_| true),
        }
    }

    fn press(&mut self, key: Key) -> Option<Input> {
        let repeat = self.held.iter().any(|held| held.code == key.code);
        if !repeat {
            self.held.push(key);
        }
        self.fresh = (!repeat && !self.chord).then_some(key);
        if self.chord && !repeat && key.legend == Some('v') {
            return Some(Input::Press(Button::Paste));
        }
        let button = self.fresh?.button?;
        if self.mid_text && key.legend == Some(' ') {
            return Some(Input::Char(' '));
        }
        self.mid_text &= button == Button::Erase;
        Some(Input::Press(button))
    }

    fn release(&mut self, which: impl FnMut(&mut Key) -> bool) -> Vec<Input> {
        self.held.extract_if(.., which).filter_map(|key| key.button).map(Input::Release).collect()
    }
}

/// X11 gives the replacement character for a letter that it names in an older way than Unicode.
fn text(key: Key, typed: char) -> Option<char> {
    let writable = !typed.is_control() && typed != char::REPLACEMENT_CHARACTER;
    (key.button.is_none() && writable).then_some(typed)
}

fn shortcut(key: Key, typed: char) -> Option<char> {
    match typed {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '+' | '-' | ',' | '/' => {
            Some(typed.to_ascii_lowercase())
        }
        // Every script from Greek on, leaving out more accented Latin and the blocks of signs.
        '\u{370}'..'\u{1E00}' | '\u{2C00}'.. => key.legend,
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::Keystroke::{Chord, Down, Left, Typed, Up};
    use super::*;

    const Q: Key = Key { code: 1, button: None, legend: Some('q') };
    const F4: Key = Key { code: 2, button: Some(Button::Start), legend: None };

    fn read(keystrokes: impl IntoIterator<Item = Keystroke>) -> Vec<Input> {
        let mut keyboard = Keyboard::default();
        keystrokes.into_iter().flat_map(|keystroke| keyboard.read(keystroke, false)).collect()
    }

    #[test]
    fn a_shortcut_is_the_letter_if_that_is_latin_and_the_place_if_not() {
        for (typed, meant) in [('A', 'a'), ('7', '7'), ('й', 'q'), ('ض', 'q'), ('ๆ', 'q')] {
            assert_eq!(read([Down(Q), Typed(typed)]), [Input::Char(meant)]);
        }
        for typed in ['\'', 'ä', '€', '\u{11}'] {
            assert_eq!(read([Down(Q), Typed(typed)]), []);
        }
    }

    #[test]
    fn a_name_keeps_every_character_and_space_fires_only_outside_it() {
        let space = Key { code: 3, button: Some(Button::Fire), legend: Some(' ') };
        let left = Key { code: 4, button: Some(Button::Left), legend: None };
        let taps = [(space, ' '), (Q, 'Ë'), (space, ' '), (Q, '<'), (left, '\0'), (space, ' ')];
        let mut keyboard = Keyboard::default();
        let strokes = taps.into_iter().flat_map(|(key, c)| [Down(key), Typed(c), Up(key.code)]);
        let inputs = strokes.flat_map(|keystroke| keyboard.read(keystroke, true));
        let inputs = Vec::from_iter(inputs.filter(|input| !matches!(input, Input::Release(_))));
        let ([fire, left], [a, b, c]) =
            ([Button::Fire, Button::Left].map(Input::Press), ['Ë', ' ', '<'].map(Input::Char));
        assert_eq!(inputs, [fire, a, b, c, left, fire]);
    }

    #[test]
    fn a_key_acts_once_a_press() {
        let held = [Down(Q), Typed('q'), Down(Q), Typed('q'), Up(Q.code), Down(Q), Typed('q')];
        assert_eq!(read(held), [Input::Char('q'); 2]);
    }

    #[test]
    fn a_chord_does_nothing_even_when_its_key_outlasts_it() {
        let chord = [Chord(true), Down(F4), Down(Q), Typed('q'), Chord(false), Down(Q), Typed('q')];
        assert_eq!(read(chord), []);
    }

    #[test]
    fn losing_the_focus_lets_go() {
        let (press, release) = (Input::Press(Button::Start), Input::Release(Button::Start));
        assert_eq!(read([Down(F4), Left, Down(F4)]), [press, release, press]);
    }
}
