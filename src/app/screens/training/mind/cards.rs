//! A memory as cards, each a little board with the learner's row on top.

use crate::app::widgets::counted;
use crate::app::widgets::theme::{
    ALARM, BACKDROP, DARK, EDGE, FAINT, GOLD, GOOD, INK, QUIET, SIDES, WOOD,
};
use crate::coach::{Progress, solved};
use crate::learner::{Fact, Lesson, Memory};
use crate::rules::Side;
use crate::rules::mancuna::{Position, Size};
use crate::video::{CELL, Canvas, Colour, Font, Rect};

const HEIGHT: i32 = 2 * CELL + 2;

fn width(size: Size) -> i32 {
    size.squares() as i32 * CELL + 2
}

fn draw_card(canvas: &mut Canvas, card: Rect, position: Position, edge: Colour) {
    canvas.rounded(card, 1, edge);
    let board = position.board();
    for (side, row) in [(Side::Far, 0), (Side::Near, 1)] {
        for (counters, square) in board.row(side).iter().zip(0..) {
            let column = [square, board.holes() as i32 - 1 - square][side];
            let cell = Rect::new(card.x + 1 + column * CELL, card.y + 1 + row * CELL, CELL, CELL);
            // Chequered, or a row would read as one long number.
            canvas.fill(cell, if (row + column) % 2 == 0 { DARK } else { WOOD.at(2) });
            canvas.centred_in(Font::Narrow, cell, &counters.to_string(), SIDES[side].at(12));
        }
    }
}

/// What it remembers of the position that a move leads to.
pub fn draw_move(canvas: &mut Canvas, tile: Rect, known: Option<Fact>) {
    let Some(fact) = known else { return canvas.centred_in(Font::Headline, tile, "?", QUIET) };
    let (word, colour) = match fact.is_trap() {
        true if fact.moves == 0 => ("LOSE", ALARM),
        true => ("TRAP", ALARM),
        false => ("WIN", GOOD),
    };
    let card = Rect::around(tile.strip(2, HEIGHT).centre(), width(fact.position.size()), HEIGHT);
    draw_card(canvas, card, fact.position, colour);
    canvas.centred(tile.strip(tile.h - CELL - 2, CELL), word, colour);
}

/// As many of the newest trap cards as fit, and how near they bring it to unbeatable.
pub fn draw_all(canvas: &mut Canvas, area: Rect, memory: &Memory, size: Size) -> String {
    let known = memory.on(size);
    let pitch = width(size) + 1;
    let columns = area.w / pitch;
    let left = area.x + (area.w - columns * pitch + 1) / 2;
    let places = 0..2 * columns;
    let mut newest =
        Vec::from_iter(known.lessons().rev().flat_map(Lesson::traps).take(places.len()));
    for nth in places {
        let (x, y) = (left + nth % columns * pitch, area.y + nth / columns * (HEIGHT + 2));
        let card = Rect::new(x, y, width(size), HEIGHT);
        match newest.pop() {
            Some(trap) => {
                let latest = memory.taught_by(trap.position) == Some(known.lessons().len());
                draw_card(canvas, card, trap.position, if latest { GOLD } else { WOOD.at(4) });
            }
            None => canvas.rounded(card, 1, EDGE),
        }
    }
    draw_progress(canvas, area.strip(area.h - 11, 11), memory, size);
    counted(known.traps(), "trap card")
}

fn draw_progress(canvas: &mut Canvas, meter: Rect, memory: &Memory, size: Size) {
    let progress = Progress::of(memory, size);
    let filled = Rect { w: meter.w * i32::from(progress.percent()) / 100, ..meter };
    canvas.fill(meter, BACKDROP);
    if progress.is_finished() {
        canvas.fill(filled, GOOD.at(4));
        // No amount of learning saves the first mover from a start that is lost.
        let is_fair = solved::fact(size.start()).is_none();
        canvas.centred(
            meter,
            if is_fair { "Nobody can beat it" } else { "Safe going second" },
            INK,
        );
    } else {
        canvas.fill(filled, FAINT);
        canvas.centred(meter, &format!("{}% learned", progress.percent()), INK);
    }
}
