//! Sheets of pixel art, kept as text in `assets/`.
//!
//! A sheet is blocks parted by blank lines. A block's first line names its pictures and the rest
//! are their rows, side by side. `.` is clear, `#` is the first ink, and `1` to `9` are the next.

use std::collections::HashMap;
use std::sync::LazyLock;

/// A small picture whose inks are chosen when it is drawn.
#[derive(Default)]
pub struct Sprite(Vec<&'static str>);

impl Sprite {
    pub fn width(&self) -> i32 {
        self.0[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    /// The column, row and ink of each pixel that is not clear.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, usize)> {
        self.0.iter().zip(0..).flat_map(|(row, y)| {
            let inked = row.bytes().zip(0..).filter(|&(mark, _)| mark != b'.');
            inked.map(move |(mark, x)| (x, y, usize::from(mark.saturating_sub(b'0'))))
        })
    }
}

pub fn read_sheet(text: &'static str) -> HashMap<&'static str, Sprite> {
    let lines: Vec<_> = text.lines().collect();
    let mut sprites: HashMap<_, Sprite> = HashMap::new();
    for (names, rows) in lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first) {
        for (name, row) in rows.iter().flat_map(|row| names.split_whitespace().zip(row.split(' ')))
        {
            sprites.entry(name).or_default().0.push(row);
        }
    }
    sprites
}

pub fn sprite(name: &str) -> &'static Sprite {
    static SPRITES: LazyLock<HashMap<&str, Sprite>> =
        LazyLock::new(|| read_sheet(include_str!("../../assets/sprites.txt")));
    &SPRITES[name]
}
