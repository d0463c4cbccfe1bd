//! Keystrokes into buttons and shortcuts, alike on every system and layout.

use crate::app::{Button, Input};

#[derive(Clone, Copy)]
pub struct Key {
    /// Tells this key from the others.
    pub code: u32,
    pub button: Option<Button>,
    /// The letter or digit at this place on an American keyboard.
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
}

impl Keyboard {
    pub fn read(&mut self, keystroke: Keystroke) -> Vec<Input> {
        match keystroke {
            Keystroke::Chord(chord) => {
                self.chord = chord;
                Vec::new()
            }
            Keystroke::Down(key) => self.press(key).into_iter().collect(),
            Keystroke::Typed(typed) => {
                let shortcut = self.fresh.take().and_then(|key| shortcut(key, typed));
                shortcut.map(Input::Char).into_iter().collect()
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
        self.fresh?.button.map(Input::Press)
    }

    fn release(&mut self, which: impl FnMut(&mut Key) -> bool) -> Vec<Input> {
        self.held.extract_if(.., which).filter_map(|key| key.button).map(Input::Release).collect()
    }
}

fn shortcut(key: Key, typed: char) -> Option<char> {
    match typed {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '+' | '-' => Some(typed.to_ascii_lowercase()),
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
        keystrokes.into_iter().flat_map(|keystroke| keyboard.read(keystroke)).collect()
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
