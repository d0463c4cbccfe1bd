//! A short list of choices over another screen.

use super::Options;
use super::tutorial::Tutorial;
use crate::app::screen::{Go, Screen};
use crate::app::widgets::theme::{GOLD, INK};
use crate::app::widgets::{Control, panel};
use crate::app::world::World;
use crate::rules::Variant;
use crate::video::{CELL, Canvas, LINE, Rect, wrap};

const TEXT_WIDTH: i32 = 288;
const CHOICE_PITCH: i32 = 16;

type Choice = (&'static str, Box<dyn Fn(&mut World) -> Go>);

/// The cursor starts on the first choice, so that one must be harmless.
pub struct Dialog {
    title: &'static str,
    text: String,
    choices: Vec<Choice>,
}

impl Dialog {
    pub fn new(title: &'static str, text: impl Into<String>) -> Dialog {
        Dialog { title, text: text.into(), choices: Vec::new() }
    }

    pub fn choice(
        mut self,
        name: &'static str,
        act: impl Fn(&mut World) -> Go + 'static,
    ) -> Dialog {
        self.choices.push((name, Box::new(act)));
        self
    }

    pub fn notice(text: String) -> Dialog {
        Dialog::new("ABOUT YOUR SAVED FILES", text).choice("OK", |_| Go::Pop)
    }

    /// Asks before something is thrown away.
    pub fn confirm(
        question: &'static str,
        text: impl Into<String>,
        yes: &'static str,
        act: impl Fn(&mut World) -> Go + 'static,
    ) -> Dialog {
        Dialog::new(question, text).choice("NO, KEEP IT", |_| Go::Pop).choice(yes, act)
    }

    /// The menu of a game in progress, with the choices that `more` adds for that game.
    pub fn pause(variant: Variant, more: impl FnOnce(Dialog) -> Dialog) -> Dialog {
        more(Dialog::new("MENU", "").choice("BACK TO THE GAME", |_| Go::Pop))
            .choice("HOW TO PLAY", move |_| Go::replace(Tutorial::new(variant)))
            .choice("OPTIONS", |_| Go::replace(Options))
            .choice("SAVE AND LEAVE", |_| Go::Title)
    }

    fn area(&self) -> Rect {
        let (width, text) = match self.text.is_empty() {
            true => (192, 0),
            false => (TEXT_WIDTH + 16, wrap(&self.text, TEXT_WIDTH).len() as i32 * LINE + 4),
        };
        let height = 26 + text + self.choices.len() as i32 * CHOICE_PITCH;
        Rect::around(Canvas::AREA.centre(), width, height)
    }
}

impl Screen for Dialog {
    type Action = usize;

    fn controls(&self, _: &World) -> Vec<Control<usize>> {
        let area = self.area();
        let place = |nth: usize| {
            let y = area.bottom() - 4 - (self.choices.len() - nth) as i32 * CHOICE_PITCH;
            Rect::new(area.centre().x - 84, y, 168, 13)
        };
        let choices = self.choices.iter().enumerate();
        choices.map(|(nth, (name, _))| Control::button(nth, *name).at(place(nth))).collect()
    }

    fn home(&self, _: &World) -> usize {
        0
    }

    fn act(&mut self, choice: usize, world: &mut World) -> Go {
        self.choices[choice].1(world)
    }

    fn draw(&self, canvas: &mut Canvas, _: &World, _: usize) {
        let area = self.area();
        panel(canvas, area, Some(GOLD));
        canvas.centred(area.strip(8, CELL), self.title, GOLD);
        canvas.paragraph(area.inset(8).strip(14, 0), &self.text, INK);
    }
}
