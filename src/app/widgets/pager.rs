//! A list that is shown a page at a time.

use std::ops::Range;

use super::control::Control;
use super::theme::INK;
use crate::video::{Canvas, Rect};

#[derive(Clone, Copy)]
pub struct Pager {
    page: usize,
    items: usize,
    a_page: usize,
    /// Where the page's number is written.
    number: Rect,
}

impl Pager {
    /// The list may have shrunk since the page was chosen.
    pub fn new(page: usize, items: usize, a_page: usize) -> Pager {
        let number = Rect::new(238, 163, 58, 13);
        Pager { page: page.min(items.saturating_sub(1) / a_page), items, a_page, number }
    }

    /// In the middle, with room for thousands of pages.
    pub fn long(self) -> Pager {
        Pager { number: Rect { x: 116, w: 88, ..self.number }, ..self }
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
        let back =
            self.arrow(turn(-1), "page back", "◄", self.number.x - 22).only_if(self.page > 0);
        let on = self
            .arrow(turn(1), "page on", "►", self.number.right())
            .only_if(self.page + 1 < self.pages());
        if self.pages() > 1 { vec![back, on] } else { Vec::new() }
    }

    /// The same, between two more that leap through a long list.
    pub fn leaping_controls<A: Copy + PartialEq>(
        self,
        turn: impl Fn(isize) -> A,
    ) -> Vec<Control<A>> {
        let mut controls = self.controls(&turn);
        let leap = self.pages().isqrt() as isize;
        if leap > 2 {
            let (back, on) = (controls[0].enabled, controls[1].enabled);
            controls.insert(
                0,
                self.arrow(turn(-leap), "leap back", "◄◄", self.number.x - 47).only_if(back),
            );
            controls.push(
                self.arrow(turn(leap), "leap on", "►►", self.number.right() + 25).only_if(on),
            );
        }
        controls
    }

    fn arrow<A: Copy + PartialEq>(
        self,
        action: A,
        name: &str,
        sign: &'static str,
        x: i32,
    ) -> Control<A> {
        Control::button(action, name).showing(sign).at(Rect { x, w: 22, ..self.number })
    }

    pub fn draw(self, canvas: &mut Canvas) {
        if self.pages() > 1 {
            canvas.centred(self.number, &format!("{}/{}", self.page + 1, self.pages()), INK);
        }
    }
}
