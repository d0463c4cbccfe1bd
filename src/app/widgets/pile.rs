//! Chips in tidy rows, shrinking as they crowd so that every one can be seen.

use super::theme::{DARK, GOLD, HOLLOW, INK};
use crate::video::{Canvas, Point, Rect, Sprite, sprite};

/// Each size of chip, with the distance between two of them.
const SIZES: [(&str, i32); 8] = [
    ("chip-11", 12),
    ("chip-7", 8),
    ("chip-5", 6),
    ("chip-4", 5),
    ("chip-3", 4),
    ("chip-2", 3),
    ("chip-2", 2),
    ("chip-1", 1),
];

pub struct Pile {
    chip: &'static Sprite,
    centre: Point,
    count: i32,
    columns: i32,
    pitch: i32,
}

impl Pile {
    /// Places for `count` chips no wider than `largest`.
    pub fn new(room: Rect, count: impl Into<i32>, largest: i32) -> Pile {
        let count = count.into().max(1);
        let grid = |pitch: i32| (((room.w + 1) / pitch).max(1), ((room.h + 1) / pitch).max(1));
        let fits = |&(_, pitch): &(&str, i32)| {
            pitch <= largest + 1 && grid(pitch).0 * grid(pitch).1 >= count
        };
        let (name, pitch) = SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1]);
        let (across, down) = grid(pitch);
        let square = (count - 1).isqrt() + 1;
        let columns = square.max((count + down - 1) / down).min(across);
        Pile { chip: sprite(name), centre: room.centre(), count, columns, pitch }
    }

    /// The middle of the nth chip, counting along the rows from the bottom.
    pub fn place(&self, nth: impl Into<i32>) -> Point {
        let nth = nth.into();
        let (row, column) = (nth / self.columns, nth % self.columns);
        let rows = (self.count + self.columns - 1) / self.columns;
        let in_row = (self.count - row * self.columns).min(self.columns);
        let offset = |at: i32, of: i32| at * self.pitch - (of - 1) * self.pitch / 2;
        self.centre.moved(offset(column, in_row), offset(rows - 1 - row, rows))
    }

    pub fn draw(&self, canvas: &mut Canvas, chips: u16) {
        (0..chips).for_each(|nth| self.draw_chip(canvas, self.place(nth)));
    }

    pub fn draw_chip(&self, canvas: &mut Canvas, at: Point) {
        canvas.sprite(self.chip, at, 1, &[DARK, GOLD, GOLD.at(8), INK]);
    }

    /// The outline of a chip that is not there yet.
    pub fn draw_ghost(&self, canvas: &mut Canvas, at: Point) {
        let size = self.chip.width();
        let ring = Rect::around(at, size, size);
        canvas.rounded(ring, size / 2, INK);
        if size > 2 {
            canvas.rounded(ring.inset(1), size / 2 - 1, HOLLOW);
        }
    }
}
