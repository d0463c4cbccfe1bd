//! Little pictures: boards as on a card, and the cup.

use super::board::BoardView;
use super::layout::Layout;
use super::theme::{GOLD, INK, SIDES};
use crate::learner::Fact;
use crate::rules::{Game, Side};
use crate::video::{CELL, Canvas, Colour, Point, Rect, sprite};

fn view(room: Rect, game: &Game) -> BoardView<'static> {
    BoardView::plain(Layout::new(room, game), game.now().board)
}

/// A game as an ornament, with no numbers for a screen reader to stumble on.
pub fn draw_picture(canvas: &mut Canvas, room: Rect, game: &Game) {
    BoardView { numbered: false, ..view(room, game) }.draw(canvas);
}

pub fn draw_trophy(canvas: &mut Canvas, at: Point, scale: i32) {
    canvas.sprite(sprite("trophy"), at, scale, &[GOLD.at(8), GOLD, Colour(0x22), INK]);
}

/// Who is shown to move on a card. The person's show a trap as they met it, sprung from the top.
pub fn mover_of(fact: Fact, holder: Side) -> Side {
    if holder == Side::Near && fact.is_trap() { Side::Far } else { Side::Near }
}

/// A card's position, with a pointer at the row that is to move.
pub fn draw_fact(canvas: &mut Canvas, room: Rect, fact: Fact, holder: Side) {
    let mover = mover_of(fact, holder);
    let board = Rect { x: room.x + CELL, w: room.w - CELL, ..room };
    view(board, &Game::mancuna_from(fact.position, mover)).draw(canvas);
    let row = room.strip([room.h / 2, 0][mover], room.h / 2);
    canvas.centred(Rect { w: CELL, ..row }, "►", SIDES[mover].at(12));
}
