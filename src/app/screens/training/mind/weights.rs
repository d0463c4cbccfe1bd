//! Hunches as bars: up and green for what it likes, down and red for what it does not.

use crate::app::screens::training::thought::Thought;
use crate::app::widgets::theme::{ALARM, EDGE, GOOD, HOLLOW, INK, QUIET, WOOD};
use crate::learner::Hunches;
use crate::rules::Side;
use crate::video::{CELL, Canvas, Font, Rect};

/// A bar from the middle line of its room, for a liking from -1 to 1.
fn draw_bar(canvas: &mut Canvas, room: Rect, liking: f64) {
    let (middle, reach) = (room.centre().y, (room.h - 1) / 2);
    let length = (liking.abs() * f64::from(reach)).ceil() as i32;
    canvas.fill(Rect { y: middle, h: 1, ..room }, QUIET);
    if liking > 0.0 {
        canvas.fill(Rect { y: middle - length, h: length, ..room }, GOOD);
    } else {
        canvas.fill(Rect { y: middle + 1, h: length, ..room }, ALARM.at(8));
    }
}

/// How much it likes the position that a move leads to.
pub fn draw_move(canvas: &mut Canvas, tile: Rect, liking: f64) {
    let room = tile.strip(2, tile.h - CELL - 4);
    draw_bar(canvas, Rect::around(room.centre(), 20, room.h), liking);
    let text = match (liking * 100.0).round() as i32 {
        0 => "0".into(),
        points => format!("{points:+}"),
    };
    canvas.centred(tile.strip(tile.h - CELL - 1, CELL), &text, INK);
}

/// The board as the learner leaves it to its partner. Each square has a bar for each number of
/// counters, and those of its last move are lit.
pub fn draw_all(canvas: &mut Canvas, area: Rect, hunches: &Hunches, thought: Thought) -> String {
    let squares = thought.position.size().squares();
    let counters = thought.outcome().map(|position| Vec::from_iter(position.squares()));
    let (across, down) = (area.w / squares as i32, area.h / 2);
    canvas.rounded(area, 2, WOOD.at(4));
    for (side, row) in [(Side::Far, 0), (Side::Near, 1)] {
        for square in 0..squares {
            let column = [square, squares - 1 - square][side] as i32;
            let room = Rect::new(
                area.x + 1 + column * across,
                area.y + 1 + row * down,
                across - 2,
                down - 1,
            );
            let nth = [square, squares + square][side];
            let lit = counters.as_ref().map(|counters| usize::from(counters[nth]));
            draw_square(canvas, room, hunches.weights(nth), lit);
        }
    }
    "What it likes".into()
}

fn draw_square(canvas: &mut Canvas, room: Rect, weights: &[f64], lit: Option<usize>) {
    canvas.fill(room, HOLLOW);
    let pitch = room.w / weights.len() as i32;
    let left = room.x + (room.w - pitch * weights.len() as i32 + 1) / 2;
    for (counters, weight) in weights.iter().enumerate() {
        let slot = Rect { x: left + counters as i32 * pitch, w: pitch, ..room };
        let is_lit = lit == Some(counters);
        if is_lit {
            canvas.fill(slot, EDGE);
        }
        // The weights are the partner's, who is to move. Small ones are stretched, to be seen.
        let bar = Rect { w: pitch - 1, h: room.h - 6, ..slot };
        draw_bar(canvas, bar, libm::tanh(-3.0 * weight));
        let number = slot.strip(slot.h - 6, 5);
        canvas.centred_in(
            Font::Narrow,
            number,
            &counters.to_string(),
            if is_lit { INK } else { QUIET },
        );
    }
}
