//! A list that is shown a page at a time.

use std::ops::Range;

use super::control::Control;
use super::theme::INK;
use crate::video::{Canvas, Rect};

const NUMBER: Rect = Rect::new(238, 163, 58, 13);

#[derive(Clone, Copy)]
pub struct Pager {
    page: usize,
    items: usize,
    a_page: usize,
}

impl Pager {
    /// The list may have shrunk since the page was chosen.
    pub fn new(page: usize, items: usize, a_page: usize) -> Pager {
        Pager { page: page.min(items.saturating_sub(1) / a_page), items, a_page }
    }

    fn pages(self) -> usize {
        self.items.div_ceil(self.a_page)
    }

    /// The items on the page.
    pub fn range(self) -> Range<usize> {
        self.page * self.a_page..self.items.min((self.page + 1) * self.a_page)
    }

    pub fn turned(self, by: isize) -> usize {
        self.page.saturating_add_signed(by)
    }

    /// An arrow each side of the page's number, unless there is only one page.
    pub fn controls<A: Copy + PartialEq>(self, turn: impl Fn(isize) -> A) -> Vec<Control<A>> {
        let arrow = |by, name: &str, sign, x| {
            Control::button(turn(by), name).showing(sign).at(Rect { x, w: 22, ..NUMBER })
        };
        let back = arrow(-1, "page back", "◄", NUMBER.x - 22).only_if(self.page > 0);
        let on = arrow(1, "page on", "►", NUMBER.right()).only_if(self.page + 1 < self.pages());
        if self.pages() > 1 { vec![back, on] } else { Vec::new() }
    }

    pub fn draw(self, canvas: &mut Canvas) {
        if self.pages() > 1 {
            canvas.centred(NUMBER, &format!("{}/{}", self.page + 1, self.pages()), INK);
        }
    }
}
