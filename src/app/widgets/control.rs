//! Things that the cursor can rest on, and the usual ways of laying them out.

use super::theme::{DARK, EDGE, FAINT, GOLD, INK, PANEL, QUIET};
use crate::app::{Button, Input};
use crate::video::{Canvas, Font, HEIGHT, Rect, WIDTH};

const BUTTON_HEIGHT: i32 = 13;
/// All of the picture but the bar of buttons.
pub const ABOVE_BUTTONS: Rect = Canvas::AREA.strip(0, HEIGHT - BUTTON_HEIGHT);

enum Face {
    /// The screen draws it.
    Bare,
    Button,
    /// A small button that shows a sign instead of its name.
    Arrow(&'static str),
    /// A setting's name, with this value beside it.
    Row(String),
}

pub struct Control<A> {
    /// `None` for a read-out.
    pub action: Option<A>,
    pub name: String,
    pub area: Rect,
    pub key: Option<Input>,
    /// Whether the cursor visits it.
    pub stop: bool,
    /// A disabled control still holds the cursor, so that one press too many does nothing.
    pub enabled: bool,
    face: Face,
}

impl<A: Copy + PartialEq> Control<A> {
    fn new(action: Option<A>, name: impl Into<String>, area: Rect, face: Face) -> Self {
        let (name, stop) = (name.into(), action.is_some());
        Control { action, name, area, key: None, stop, enabled: true, face }
    }

    pub fn bare(action: A, name: impl Into<String>, area: Rect) -> Self {
        Control::new(Some(action), name, area, Face::Bare)
    }

    /// A button as wide as its name, to be placed by [`bar`] or [`Control::at`].
    pub fn button(action: A, name: impl Into<String>) -> Self {
        let name = name.into();
        let area = Rect::new(0, 0, Font::Normal.width(&name) + 8, BUTTON_HEIGHT);
        Control::new(Some(action), name, area, Face::Button)
    }

    /// The button that opens a game's menu, which a pad's menu button presses too.
    pub fn menu(action: A) -> Self {
        Control { key: Some(Input::Press(Button::Menu)), ..Control::button(action, "MENU") }
    }

    pub fn at(self, area: Rect) -> Self {
        Control { area, ..self }
    }

    pub fn key(self, key: char) -> Self {
        Control { key: Some(Input::Char(key)), ..self }
    }

    /// Makes this what the START key does, wherever the cursor is.
    pub fn on_start(self) -> Self {
        Control { key: Some(Input::Press(Button::Start)), ..self }
    }

    pub fn only_if(self, possible: bool) -> Self {
        Control { enabled: self.enabled && possible, ..self }
    }

    pub fn stop(self, stop: bool) -> Self {
        Control { stop, ..self }
    }

    pub fn does(&self, action: A) -> bool {
        self.action == Some(action)
    }

    pub fn is_bare(&self) -> bool {
        matches!(self.face, Face::Bare)
    }

    /// The cursor shows as dark on light among light on dark, which needs no sense of colour.
    pub fn draw(&self, canvas: &mut Canvas, chosen: bool) {
        let (fill, ink) = match (chosen, self.enabled) {
            (true, true) => (GOLD, DARK),
            (true, false) => (QUIET, FAINT),
            (false, true) => (EDGE, INK),
            (false, false) => (PANEL, FAINT),
        };
        let mut button = |area: Rect, text: &str| {
            canvas.rounded(
                area,
                2,
                fill.at((fill.0 & 0x0F).saturating_sub(if chosen { 6 } else { 2 })),
            );
            canvas.rounded(area.strip(0, area.h - 1), 2, fill);
            canvas.centred(area.strip(0, area.h - 1), text, ink);
        };
        match &self.face {
            Face::Bare => {}
            Face::Button => button(self.area, &self.name),
            Face::Arrow(sign) => button(self.area, sign),
            Face::Row(value) => {
                let slot = value_slot(self.area);
                match self.action {
                    Some(_) => button(slot, value),
                    None => canvas.centred(slot.strip(0, slot.h - 1), value, INK),
                }
                canvas.text(
                    self.area.corner().moved(0, 1),
                    &self.name,
                    if chosen { GOLD } else { QUIET },
                );
            }
        }
    }
}

/// Lines buttons up along the bottom of the screen, against its right edge.
pub fn bar<A>(buttons: impl IntoIterator<Item = Control<A>>) -> Vec<Control<A>> {
    bar_at(ABOVE_BUTTONS.bottom(), buttons)
}

pub fn bar_at<A>(y: i32, buttons: impl IntoIterator<Item = Control<A>>) -> Vec<Control<A>> {
    let mut buttons: Vec<_> = buttons.into_iter().collect();
    let mut right = WIDTH - 1;
    for button in buttons.iter_mut().rev() {
        (button.area.x, button.area.y) = (right - button.area.w, y);
        right = button.area.x - 3;
    }
    buttons
}

fn value_slot(row: Rect) -> Rect {
    Rect::new(row.right() - 120, row.y, 120, row.h)
}

/// A column of settings.
pub struct Form<A> {
    pub controls: Vec<Control<A>>,
    next: Rect,
    pitch: i32,
}

impl<A: Copy + PartialEq> Form<A> {
    pub fn new(top: i32, pitch: i32) -> Self {
        Form { controls: Vec::new(), next: Rect::new(20, top, 280, 11), pitch }
    }

    fn row(&mut self, action: Option<A>, name: &str, value: impl ToString) -> Rect {
        let area = self.next;
        self.next.y += self.pitch;
        self.controls.push(Control::new(action, name, area, Face::Row(value.to_string())));
        area
    }

    pub fn read_out(&mut self, name: &str, value: impl ToString) {
        self.row(None, name, value);
    }

    /// A setting that fire or a click turns to its next value.
    pub fn word(&mut self, name: &str, value: impl ToString, next: A) {
        self.row(Some(next), name, value);
    }

    /// A number between a - and a + arrow, whose actions are `step(-1)` and `step(1)`.
    pub fn number(&mut self, name: &str, value: impl ToString, step: impl Fn(i8) -> A) {
        let slot = value_slot(self.row(None, name, value));
        for (by, sign, x) in [(-1, "◄-", slot.x), (1, "+►", slot.right() - 28)] {
            let name = format!("{name} {}", if by < 0 { '-' } else { '+' });
            let area = Rect::new(x, slot.y, 28, slot.h);
            self.controls.push(Control::new(Some(step(by)), name, area, Face::Arrow(sign)));
        }
    }
}
