//! X11's key codes and symbols. minifb drops any key whose first symbol is not an American one.

use x11rb::protocol::xproto::KeyButMask;

use crate::app::Button;
use crate::platform::keyboard::{Key, Keystroke};

const ALT: KeyButMask = KeyButMask::MOD1;
const NUM_LOCK: KeyButMask = KeyButMask::MOD2;
const SUPER: KeyButMask = KeyButMask::MOD4;
const ALT_GR: KeyButMask = KeyButMask::MOD5;

/// The code of the first key of each row, and the row on an American keyboard.
const ROWS: [(u8, &str); 5] =
    [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"), (65, " ")];

/// What a press means, given the key's symbols at each level of the layout.
pub fn press(code: u8, state: KeyButMask, symbols: &[u32]) -> Vec<Keystroke> {
    let at = |level: usize| symbols.get(level).copied().filter(|&symbol| symbol != 0);
    let keypad = matches!(at(1), Some(0xFFAA..=0xFFB9));
    let shifted = state.contains(KeyButMask::SHIFT) != (keypad && state.contains(NUM_LOCK));
    let level = usize::from(shifted) + 2 * usize::from(state.contains(ALT_GR));
    let symbol = at(level).or(at(level % 2)).or(at(0)).unwrap_or(0);
    let legend =
        ROWS.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)?.into()));
    let mut keystrokes = vec![
        Keystroke::Chord(state.intersects(KeyButMask::CONTROL | ALT | SUPER)),
        Keystroke::Down(Key { code: code.into(), button: button(symbol), legend }),
    ];
    keystrokes.extend(typed(symbol).map(Keystroke::Typed));
    keystrokes
}

fn button(symbol: u32) -> Option<Button> {
    Some(match symbol {
        0xFF51 | 0xFF96 => Button::Left,
        0xFF52 | 0xFF97 => Button::Up,
        0xFF53 | 0xFF98 => Button::Right,
        0xFF54 | 0xFF99 => Button::Down,
        0x20 | 0xFF0D | 0xFF8D => Button::Fire, // Space and both Enters
        0xFF1B => Button::Back,                 // Escape
        0xFF08 => Button::Erase,                // Backspace
        0xFFBF => Button::Option,               // F2
        0xFFC0 | 0xFF09 | 0xFE20 => Button::Select, // F3, and Tab with or without Shift
        0xFFC1 => Button::Start,                // F4
        0xFFC8 => Button::FullScreen,           // F11
        _ => return None,
    })
}

fn typed(symbol: u32) -> Option<char> {
    match symbol {
        0x20..0x7F | 0xA0..=0xFF => char::from_u32(symbol),
        // The keypad's signs and digits.
        0xFFAA..=0xFFB9 => char::from_u32(symbol & 0x7F),
        0x100_0000.. => char::from_u32(symbol - 0x100_0000),
        // Kana, Arabic, Cyrillic, Greek, Hebrew, Thai and Korean. Which letter does not matter.
        0x400..0x800 | 0xC00..0xF00 => Some(char::REPLACEMENT_CHARACTER),
        _ => None,
    }
}
