//! Large choices with a picture on them, rows of a list, and a bar that fills.

use super::theme::{DARK, EDGE, GOLD, INK, PANEL, QUIET};
use crate::video::{Canvas, Rect};

const LABEL: i32 = 14;

/// Draws a large choice with its name along the bottom, and returns the room above the name.
pub fn tile(canvas: &mut Canvas, area: Rect, name: &str, chosen: bool) -> Rect {
    let (frame, ink) = if chosen { (GOLD, DARK) } else { (EDGE, INK) };
    canvas.rounded(area, 4, frame);
    let room = Rect { h: area.h - LABEL - 2, ..area.inset(2) };
    canvas.rounded(room, 3, PANEL);
    canvas.centred(area.strip(area.h - LABEL, LABEL), name, ink);
    room
}

/// A row of a list, in two lines.
pub fn entry(canvas: &mut Canvas, area: Rect, [first, second]: &[String; 2], chosen: bool) {
    let (fill, ink, faint) = if chosen { (GOLD, DARK, DARK) } else { (PANEL, INK, QUIET) };
    canvas.rounded(area, 2, fill);
    canvas.text(area.corner().moved(4, 3), first, ink);
    canvas.text(area.corner().moved(4, 13), second, faint);
}

/// Any progress at all shows, and only the whole fills it.
pub fn meter(canvas: &mut Canvas, area: Rect, percent: u8) {
    canvas.fill(area, DARK);
    let inside = area.inset(1);
    let filled = (inside.w * i32::from(percent) / 100).max(i32::from(percent > 0));
    canvas.fill(Rect { w: filled, ..inside }, GOLD);
}
