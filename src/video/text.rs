//! Lettering.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::accents::Accented;
use super::sheet::read_sheet;
use super::{Canvas, Colour, Point, Rect, Sprite};

/// The width and height of a character.
pub const CELL: i32 = 8;
/// From one line of text to the next.
pub const LINE: i32 = 10;

type Glyphs = LazyLock<HashMap<&'static str, Sprite>>;
static GLYPHS: Glyphs = LazyLock::new(|| read_sheet(include_str!("../../assets/font.txt")));
static NARROW: Glyphs = LazyLock::new(|| read_sheet(include_str!("../../assets/narrow-font.txt")));

#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    /// Numerals, and the few signs and capitals that graphs need, 4x5.
    Narrow,
    Normal,
    Headline,
}

impl Font {
    fn cell(self) -> (i32, i32) {
        match self {
            Font::Narrow => (4, 5),
            Font::Normal => (CELL, CELL),
            Font::Headline => (2 * CELL, 2 * CELL),
        }
    }

    pub fn height(self) -> i32 {
        self.cell().1
    }

    pub fn width(self, text: &str) -> i32 {
        self.cell().0 * text.chars().count() as i32
    }
}

/// Breaks text into lines no wider than `width` pixels.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let options = textwrap::Options::new((width / CELL) as usize)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

impl Canvas {
    fn letter(&mut self, font: Font, corner: Point, text: &str, colour: Colour) {
        let (w, h) = font.cell();
        let glyphs = if font == Font::Narrow { &NARROW } else { &GLYPHS };
        for (c, column) in text.chars().zip(0..).filter(|&(c, _)| c != ' ') {
            let accented =
                (!c.is_ascii() && font != Font::Narrow).then(|| Accented::of(c)).flatten();
            let c = accented.as_ref().map_or(c, |accented| accented.plain);
            let glyph = glyphs.get(&*c.encode_utf8(&mut [0; 4])).unwrap_or_else(|| &glyphs["?"]);
            let (top, scale) = (corner.moved(column * w + w / 2, 0), w / glyph.width());
            self.sprite(glyph, top.moved(0, h / 2), scale, &[colour]);
            if let Some(Accented { mark, drop, .. }) = accented {
                self.sprite(&glyphs[mark], top.moved(0, (drop + 1) * scale), scale, &[colour]);
            }
        }
        if !text.is_empty() {
            self.words.push((Rect::new(corner.x, corner.y, font.width(text), h), text.into()));
        }
    }

    pub(crate) fn text(&mut self, corner: Point, text: &str, colour: Colour) {
        self.letter(Font::Normal, corner, text, colour);
    }

    /// Text that ends at `corner`, its top right.
    pub(crate) fn text_before(&mut self, corner: Point, text: &str, colour: Colour) {
        self.text(corner.moved(-Font::Normal.width(text), 0), text, colour);
    }

    pub(crate) fn centred_in(&mut self, font: Font, area: Rect, text: &str, colour: Colour) {
        let (w, h) = (font.width(text), font.height());
        let corner = area.corner().moved((area.w - w + 1) / 2, (area.h - h + 1) / 2);
        self.letter(font, corner, text, colour);
    }

    pub(crate) fn centred(&mut self, area: Rect, text: &str, colour: Colour) {
        self.centred_in(Font::Normal, area, text, colour);
    }

    /// A number in the largest font that fits.
    pub(crate) fn number(&mut self, area: Rect, text: &str, colour: Colour) {
        let fits = |font: &Font| font.width(text) <= area.w && font.height() <= area.h;
        let font = [Font::Headline, Font::Normal].into_iter().find(fits).unwrap_or(Font::Narrow);
        self.centred_in(font, area, text, colour);
    }

    /// Wrapped text from the top of an area, each line centred.
    pub(crate) fn paragraph(&mut self, area: Rect, text: &str, colour: Colour) {
        for (line, row) in wrap(text, area.w).iter().zip(0..) {
            self.centred(area.strip(row * LINE, CELL), line, colour);
        }
    }
}
