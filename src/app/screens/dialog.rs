//! A short list of choices over another screen.

use crate::app::go::{Dialog, Go};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK};
use crate::app::widgets::{Control, panel};
use crate::app::world::World;
use crate::video::{CELL, Canvas, LINE, Rect, wrap};

const TEXT_WIDTH: i32 = 288;
const CHOICE_PITCH: i32 = 16;

impl Dialog {
    fn area(&self) -> Rect {
        let (width, text) = match self.text.is_empty() {
            true => (192, 0),
            false => (TEXT_WIDTH + 16, wrap(&self.text, TEXT_WIDTH).len() as i32 * LINE + 4),
        };
        let height = 26 + text + self.offers.len() as i32 * CHOICE_PITCH;
        Rect::around(Canvas::AREA.centre(), width, height)
    }
}

impl Screen for Dialog {
    type Action = usize;

    fn controls(&self, _: &World) -> Vec<Control<usize>> {
        let area = self.area();
        let place = |nth: usize| {
            let y = area.bottom() - 4 - (self.offers.len() - nth) as i32 * CHOICE_PITCH;
            Rect::new(area.centre().x - 84, y, 168, 13)
        };
        let choices = self.offers.iter().enumerate();
        choices.map(|(nth, (name, _))| Control::button(nth, *name).at(place(nth))).collect()
    }

    fn home(&self, _: &World) -> usize {
        0
    }

    fn act(&mut self, choice: usize, world: &mut World) -> Go {
        self.offers[choice].1(world)
    }

    fn draw(&self, canvas: &mut Canvas, _: &World, _: usize) {
        let area = self.area();
        panel(canvas, area, Some(GOLD));
        canvas.centred(area.strip(8, CELL), self.title, GOLD);
        canvas.paragraph(area.inset(8).strip(14, 0), &self.text, INK);
    }
}
