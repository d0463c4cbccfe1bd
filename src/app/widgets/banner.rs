//! A passing message over the top of any screen.

use std::collections::VecDeque;

use super::theme::{DARK, GOLD};
use crate::video::{Canvas, LINE, Rect, WIDTH, wrap};

#[derive(Default)]
pub struct Banner {
    waiting: VecDeque<String>,
    shown_for: f32,
}

impl Banner {
    /// A one-line message is stale once there is another. A longer one is left to be read.
    pub fn show(&mut self, text: &str) {
        let is_brief = |text: &String| wrap(text, WIDTH).len() == 1;
        if self.waiting.front().is_some_and(is_brief) {
            self.shown_for = 0.0;
        }
        self.waiting.retain(|old| !is_brief(old));
        if !self.waiting.iter().any(|old| old == text) {
            self.waiting.push_back(text.into());
        }
    }

    pub fn tick(&mut self, seconds: f32) {
        let Some(text) = self.waiting.front() else { return };
        self.shown_for += seconds;
        if self.shown_for > 1.0 + 0.07 * text.len() as f32 {
            self.waiting.pop_front();
            self.shown_for = 0.0;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(text) = self.waiting.front() else { return };
        let area = Rect::new(0, 0, WIDTH, wrap(text, WIDTH).len() as i32 * LINE + 2);
        canvas.cover(area, GOLD);
        canvas.paragraph(area.strip(2, area.h), text, DARK);
    }
}
