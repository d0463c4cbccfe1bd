//! Boxes of beads, with a heap for each square.

use crate::app::widgets::theme::{BACKDROP, EDGE, GOLD, GOOD, INK, WOOD};
use crate::learner::Beads;
use crate::rules::mancuna::{MAX_SQUARES, Position};
use crate::video::{CELL, Canvas, Colour, Rect};

/// Each square has beads of its own colour.
const COLOURS: [Colour; MAX_SQUARES] = [Colour(0x5A), INK, GOLD, GOOD];
/// From one box on the shelf to the next.
const SHELF_PITCH: (i32, i32) = (25, 18);

/// Beads `pitch` apart, in rows from the bottom, as many as there is room for.
fn draw_heap(canvas: &mut Canvas, room: Rect, count: u32, pitch: i32, colour: Colour) {
    let columns = (room.w + 1) / pitch;
    let left = room.x + (room.w + 1 - columns.min(count as i32) * pitch) / 2;
    for nth in 0..count.min(capacity(room, pitch)) as i32 {
        let (x, y) =
            (left + nth % columns * pitch, room.bottom() + 1 - (nth / columns + 1) * pitch);
        canvas.rounded(Rect::new(x, y, pitch - 1, pitch - 1), (pitch - 2) / 2, colour);
    }
}

fn capacity(room: Rect, pitch: i32) -> u32 {
    ((room.w + 1) / pitch * ((room.h + 1) / pitch)) as u32
}

/// A move's beads, which shrink as they crowd, and their number.
pub fn draw_move(canvas: &mut Canvas, tile: Rect, square: usize, count: u32) {
    let room = tile.inset(2).strip(0, tile.h - CELL - 5);
    let pitch = [7, 5, 4, 3].into_iter().find(|&pitch| capacity(room, pitch) >= count);
    draw_heap(canvas, room, count, pitch.unwrap_or(2), COLOURS[square]);
    canvas.number(tile.strip(tile.h - CELL - 1, CELL), &count.to_string(), INK);
}

/// The first boxes that it used, which are those that it uses most. The one in hand is framed.
pub fn draw_all(canvas: &mut Canvas, area: Rect, beads: &Beads, in_hand: Position) -> String {
    let (across, down) = SHELF_PITCH;
    let (columns, rows) = (area.w / across, (area.h + 1) / down);
    for nth in 0..columns * rows {
        let (x, y) = (area.x + 1 + nth % columns * across, area.y + nth / columns * down);
        let frame = Rect::new(x, y, across - 1, down - 1);
        match beads.opened().get(nth as usize) {
            Some(&position) => {
                canvas.fill(frame, if position == in_hand { INK } else { WOOD.at(4) });
                let counts = &beads.in_box(position)[..position.size().squares()];
                draw_box(canvas, frame.inset(1), counts);
            }
            None => canvas.fill(frame, EDGE),
        }
    }
    match beads.opened().len() {
        1 => "1 box of beads".into(),
        boxes => format!("{boxes} boxes of beads"),
    }
}

/// A box that overflows keeps its heaps in proportion.
fn draw_box(canvas: &mut Canvas, inside: Rect, counts: &[u32]) {
    const PITCH: i32 = 3;
    canvas.fill(inside, BACKDROP);
    let width = (inside.w + 2) / counts.len() as i32;
    for ((&count, colour), column) in counts.iter().zip(COLOURS).rev().zip(0..) {
        let room = Rect::new(inside.x + column * width, inside.y + 1, width - 1, inside.h - 1);
        let room = Rect { w: room.w.min(inside.right() - room.x), ..room };
        let fit = capacity(room, PITCH);
        let most = counts.iter().copied().fold(fit, u32::max);
        let shown = (u64::from(count) * u64::from(fit)).div_ceil(most.into()) as u32;
        draw_heap(canvas, room, shown, PITCH, colour);
    }
}
