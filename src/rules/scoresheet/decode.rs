//! Text from bytes, as editors save it.

/// The text of a file, with every line ending in a line feed. A byte-order mark is left in.
pub fn text(bytes: &[u8]) -> String {
    let text = match bytes {
        // Without a mark, UTF-16 shows by the zero half of a plain first character.
        [0xFF, 0xFE, ..] | [(1..), 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, (1..), ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().map(|&byte| windows(byte)).collect(),
        },
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}

/// A character of Windows-1252, which is Latin-1 but for one stretch.
fn windows(byte: u8) -> char {
    const STRETCH: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    let special = byte.checked_sub(0x80).and_then(|place| STRETCH.chars().nth(place.into()));
    special.unwrap_or(byte.into())
}
