//! A learner's mind: above, what it makes of each square that it could play; below, all it knows.

mod beads;
mod cards;
mod weights;

use super::experiment::Run;
use super::thought::{Thought, When};
use crate::app::widgets::panel;
use crate::app::widgets::theme::{BACKDROP, INK, QUIET};
use crate::learner::Mind;
use crate::video::{CELL, Canvas, Rect};

const AREA: Rect = Rect::new(159, 37, 160, 118);
const CHOICE: Rect = Rect::new(AREA.x + 4, AREA.y + 15, AREA.w - 7, 33);
const KNOWLEDGE: Rect = Rect::new(AREA.x + 4, AREA.y + 62, AREA.w - 8, 53);

pub fn draw(canvas: &mut Canvas, run: &Run, thought: Thought) {
    panel(canvas, AREA, None);
    let heading = match thought.when {
        When::Opening => "If it goes first",
        When::Now => "Which square?",
        When::LastMove => "Its last move",
        When::LastChoice => "Its last choice",
        When::Slip => "Where it fell in",
    };
    canvas.centred(AREA.strip(4, CELL), heading, QUIET);
    draw_choice(canvas, run, thought);
    let (size, colour) = (thought.position.size(), run.entrant.colour());
    let heading = match run.mind() {
        Mind::Memory(memory) => cards::draw_all(canvas, KNOWLEDGE, memory, size),
        Mind::Beads(beads) => beads::draw_all(canvas, KNOWLEDGE, beads, thought.position),
        Mind::Hunches(hunches) => weights::draw_all(canvas, KNOWLEDGE, hunches, thought),
    };
    canvas.centred(KNOWLEDGE.strip(-10, CELL), &heading, colour);
}

/// A tile for each of the learner's squares, in the order that they have on the table.
fn draw_choice(canvas: &mut Canvas, run: &Run, thought: Thought) {
    let squares = thought.position.size().squares();
    let pitch = CHOICE.w / squares as i32;
    for square in 0..squares {
        let x = CHOICE.x + (squares - 1 - square) as i32 * pitch;
        let tile = Rect { x: x + 1, w: pitch - 2, ..CHOICE };
        if thought.chosen == Some(square) {
            canvas.rounded(tile.inset(-2), 4, INK);
        }
        canvas.rounded(tile, 2, BACKDROP);
        let Some((_, next)) = thought.position.moves().find(|(mv, _)| mv.hole() == square) else {
            continue;
        };
        match run.mind() {
            Mind::Memory(memory) => cards::draw_move(canvas, tile, memory.recall(next)),
            Mind::Beads(beads) => {
                let count = beads.in_box(thought.position)[square];
                beads::draw_move(canvas, tile, square, count);
            }
            Mind::Hunches(hunches) => weights::draw_move(canvas, tile, -hunches.worth(next)),
        }
    }
}
