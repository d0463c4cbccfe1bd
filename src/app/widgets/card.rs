//! Positions as a collection of cards, face down until they are learned.

use super::theme::{DARK, EDGE, FAINT, GOLD, HOLLOW, INK, PANEL, SIDES, WOOD};
use crate::learner::{Fact, Memory};
use crate::rules::Side;
use crate::video::{Canvas, Point, Rect};

pub struct Card {
    pub fact: Fact,
    pub area: Rect,
    /// The loss that turned it face up.
    pub taught_by: Option<usize>,
    newest: bool,
}

/// Deals a card for each fact, in rows that start with a card at `first`.
pub fn cards(
    facts: impl Iterator<Item = Fact>,
    memory: &Memory,
    first: Rect,
    columns: i32,
) -> Vec<Card> {
    let card = |(fact, nth): (Fact, i32)| {
        let (x, y) = (nth % columns * (first.w + 3), nth / columns * (first.h + 3));
        let taught_by = memory.taught_by(fact.position);
        let newest = taught_by == Some(memory.lessons().len());
        Card { fact, area: Rect { x: first.x + x, y: first.y + y, ..first }, taught_by, newest }
    };
    facts.zip(0..).map(card).collect()
}

impl Card {
    pub fn draw(&self, canvas: &mut Canvas, chosen: bool) {
        let area = self.area;
        if chosen {
            canvas.rounded(area.inset(-2), 4, INK);
        }
        if self.taught_by.is_none() {
            canvas.rounded(area, 2, EDGE);
            canvas.hatch(area.inset(2), PANEL, |p| (p.x + p.y) % 4 != 0 && (p.x - p.y) % 4 != 0);
            canvas.rounded(Rect::around(area.centre(), 12, 12), 3, PANEL);
            return canvas.centred(area, "?", FAINT);
        }
        canvas.rounded(area, 2, if self.newest { GOLD } else { WOOD.at(4) });
        let board = self.fact.position.board();
        let squares = board.holes() as i32;
        let (w, h) = ((area.w - 1) / squares - 1, (area.h - 3) / 2);
        for (side, row) in [(Side::Far, 0), (Side::Near, 1)] {
            for (counters, nth) in board.row(side).iter().zip(0..) {
                let column = [nth, squares - 1 - nth][side];
                let square =
                    Rect::new(area.x + 1 + column * (w + 1), area.y + 1 + row * (h + 1), w, h);
                canvas.fill(square, HOLLOW);
                canvas.centred(square, &counters.to_string(), SIDES[side].at(12));
            }
        }
        if self.newest {
            let corner = Point::new(area.centre().x, area.y - 2);
            canvas.sprite(crate::video::sprite("star"), corner, 1, &[DARK, GOLD]);
        }
    }
}
