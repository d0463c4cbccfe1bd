//! Words and values across the middle of a board.

use super::Layout;
use super::theme::{ALARM, DARK, GOLD, INK};
use crate::engine::{Analysis, Value};
use crate::rules::{Pit, Side, Variant};
use crate::video::{Canvas, Colour, Font, Rect};

impl Layout {
    /// Names an event.
    pub fn announce(&self, canvas: &mut Canvas, text: &str, colour: Colour) {
        self.plaque(canvas, Font::Normal, text, colour);
    }

    /// Gives a result, as large as the board has room for.
    pub fn declare(&self, canvas: &mut Canvas, text: &str, colour: Colour) {
        let fits = Font::Headline.width(text) + 10 <= self.middle().map_or(0, |middle| middle.w);
        self.plaque(canvas, if fits { Font::Headline } else { Font::Normal }, text, colour);
    }

    fn plaque(&self, canvas: &mut Canvas, font: Font, text: &str, colour: Colour) {
        // On a little diagram it would hide the very chips that it is about.
        if self.middle().is_none() {
            return;
        }
        // No narrower than this, or the tips of Mancuna's arrows would show at its ends.
        let arrows = match (self.variant, self.middle()) {
            (Variant::Mancuna, Some(middle)) => middle.w - self.pitch() + 12,
            _ => 0,
        };
        let width = (font.width(text) + 10).max(arrows).max(92);
        let plaque = Rect::around(self.area.centre(), width, font.height() + 4);
        canvas.cover(plaque.inset(1), colour);
        canvas.rounded(plaque, 2, colour);
        canvas.centred_in(font, plaque.strip(1, plaque.h), text, DARK);
    }

    /// A label between the rows, in line with a hole.
    pub fn tag(&self, canvas: &mut Canvas, hole: Pit, text: &str, best: bool) {
        let (fill, ink) = if best { (GOLD, DARK) } else { (DARK, INK) };
        self.tag_in(canvas, hole, text, fill, ink);
    }

    /// Marks a square that leads into a trap.
    pub fn warn(&self, canvas: &mut Canvas, hole: Pit) {
        self.tag_in(canvas, hole, "TRAP", ALARM.at(4), INK);
    }

    fn tag_in(&self, canvas: &mut Canvas, hole: Pit, text: &str, fill: Colour, ink: Colour) {
        let Some(tag) = self.beside(hole) else { return };
        canvas.cover(tag.inset(1), fill);
        canvas.rounded(tag, 2, fill);
        // A row of tags keeps to one font, whatever the length of each.
        let narrow = tag.w < 32 && text.is_ascii();
        canvas.number(if narrow { tag.strip(2, 6) } else { tag }, text, ink);
    }

    /// Tags each hole with its value, the best picked out.
    pub fn draw_values(&self, canvas: &mut Canvas, mover: Side, analysis: &Analysis) {
        for (hole, value) in analysis.holes.iter().enumerate() {
            let Some(Value { margin, exact }) = *value else { continue };
            let text = match self.variant {
                Variant::Mancuna => ["LOSES", "DRAWS", "WINS"][(margin + 1) as usize].into(),
                Variant::Kalah(_) => format!("{margin:+}{}", if exact { "" } else { "?" }),
            };
            self.tag(canvas, Pit::Hole(mover, hole), &text, analysis.best == Some(hole));
        }
    }
}
