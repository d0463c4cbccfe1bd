//! Things that the cursor can rest on, and the usual ways of laying them out.

use super::theme::{DARK, EDGE, FAINT, GOLD, INK, PANEL, QUIET};
use crate::app::input::{Button, Input};
use crate::video::{Canvas, Font, HEIGHT, Rect, WIDTH};

const BUTTON_HEIGHT: i32 = 13;
/// All of the picture but the bar of buttons.
pub const ABOVE_BUTTONS: Rect = Canvas::AREA.strip(0, HEIGHT - BUTTON_HEIGHT);

enum Face {
    /// The screen draws it.
    Bare,
    Button,
    /// The tab that is open.
    Lit,
    /// A small button that shows a sign instead of its name.
    Arrow(&'static str),
    /// A setting's name, with its detail beside it as its value.
    Row,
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
    /// The cursor on it shows what it would do, which a finger needs a first tap to see.
    pub previews: bool,
    /// What a screen reader says after its name.
    detail: String,
    face: Face,
}

impl<A: Copy + PartialEq> Control<A> {
    fn new(action: Option<A>, name: impl Into<String>, area: Rect, face: Face) -> Self {
        let (name, stop) = (name.into(), action.is_some());
        Control {
            action,
            name,
            area,
            key: None,
            stop,
            enabled: true,
            previews: false,
            detail: String::new(),
            face,
        }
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

    /// The whole picture, as a way to skip the move that is being shown.
    pub fn hurry(action: A) -> Self {
        Control::bare(action, "hurry", ABOVE_BUTTONS)
    }

    pub fn at(self, area: Rect) -> Self {
        Control { area, ..self }
    }

    /// A button that keeps one width whatever its name, so that its neighbours stay put.
    pub fn wide(self, w: i32) -> Self {
        Control { area: Rect { w, ..self.area }, ..self }
    }

    pub fn previewing(self) -> Self {
        Control { previews: true, ..self }
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Control { detail: detail.to_string(), ..self }
    }

    /// Adds to what a screen reader says of it.
    pub fn noting(self, note: &str) -> Self {
        Control { detail: format!("{}, {note}", self.detail), ..self }
    }

    /// Marks a button as the tab that is open.
    pub fn lit(self, open: bool) -> Self {
        if open { Control { face: Face::Lit, ..self.detail("open") } } else { self }
    }

    /// A button that shows a sign in place of its name.
    pub fn showing(self, sign: &'static str) -> Self {
        Control { face: Face::Arrow(sign), ..self.wide(Font::Normal.width(sign) + 10) }
    }

    pub fn spoken(&self) -> String {
        let parts = [self.name.trim(), &self.detail, if self.enabled { "" } else { "unavailable" }];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", ")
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
            (false, true) if matches!(self.face, Face::Lit) => (INK, DARK),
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
            Face::Button | Face::Lit => button(self.area, &self.name),
            Face::Arrow(sign) => button(self.area, sign),
            Face::Row => {
                let (slot, value) = (value_slot(self.area), &self.detail);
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
        self.controls.push(Control::new(action, name, area, Face::Row).detail(value));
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
        let value = value.to_string();
        let slot = value_slot(self.row(None, name, &value));
        self.controls.extend(steppers(slot, name, &value, step));
    }
}

/// A - and a + arrow at the ends of the slot that a number is written in.
pub fn steppers<A: Copy + PartialEq>(
    slot: Rect,
    name: &str,
    value: &str,
    step: impl Fn(i8) -> A,
) -> [Control<A>; 2] {
    [(-1, "◄-", slot.x), (1, "+►", slot.right() - 28)].map(|(by, sign, x)| {
        let name = format!("{name} {}", if by < 0 { '-' } else { '+' });
        let area = Rect::new(x, slot.y, 28, slot.h);
        Control::new(Some(step(by)), name, area, Face::Arrow(sign)).detail(value)
    })
}

/// The item after `current`, going round.
pub fn next<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    let at = all.iter().position(|&item| item == current).map_or(0, |at| at + 1);
    all[at % all.len()]
}
