//! The furniture round a screen's subject: header, panels, messages and prompt.

use std::time::Duration;

use super::theme::{ALARM, EDGE, GOLD, INK, PANEL, QUIET, rainbow};
use crate::app::saved::Terms;
use crate::app::world::World;
use crate::learner::Pace;
use crate::video::{CELL, Canvas, Colour, Font, LINE, Point, Rect, WIDTH, sprite};

const UNSAVED: Rect = Rect::new(WIDTH - 76, 0, 76, 11);

/// The screen's name, a word on how things stand, and a joystick if one is plugged in.
pub fn header(canvas: &mut Canvas, world: &World, title: &str, standing: &str) {
    canvas.fill(Rect::new(0, 0, WIDTH, 11), PANEL);
    for band in 0..16 {
        canvas.fill(Rect::new(band * 20, 11, 20, 1), rainbow(band, 8));
    }
    canvas.text(Point::new(2, 2), title, GOLD);
    let mut right = if world.unsaved { UNSAVED.x } else { WIDTH } - 2;
    if world.sticks > 0 {
        let inks = [QUIET, QUIET, QUIET, QUIET, Colour(0x46)];
        canvas.sprite(sprite("stick"), Point::new(right - 5, 5), 1, &inks);
        right -= 13;
    }
    let crowded_out =
        world.unsaved && Font::Normal.width(title) + Font::Normal.width(standing) + CELL > right;
    if !crowded_out {
        canvas.text_before(Point::new(right, 2), standing, QUIET);
    }
}

/// The sign that stays on every screen for as long as a save is failing.
pub fn unsaved_sign(canvas: &mut Canvas) {
    canvas.cover(UNSAVED, ALARM.at(4));
    canvas.centred(UNSAVED, "NOT SAVED", INK);
}

pub fn panel(canvas: &mut Canvas, area: Rect, edge: Option<Colour>) {
    canvas.rounded(area, 3, edge.unwrap_or(EDGE));
    canvas.rounded(area.inset(if edge.is_some() { 2 } else { 1 }), 2, PANEL);
}

/// Centred lines, the last of them just above the buttons.
pub fn messages<const N: usize>(canvas: &mut Canvas, lines: [(String, Colour); N]) {
    for ((text, colour), row) in lines.iter().zip((0..N as i32).rev()) {
        canvas.centred(Rect::new(0, 168 - row * LINE, WIDTH, CELL), text, *colour);
    }
}

/// What to press, to the left of the buttons.
pub fn prompt(canvas: &mut Canvas, text: &str) {
    canvas.text(Point::new(2, 182), text, QUIET);
}

/// "1 chip", "2 chips".
pub fn counted(count: impl Into<usize>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "Wide, with help, quick".
pub fn race_terms(Terms { pace, board, helped }: Terms) -> String {
    let help = if helped { "with help" } else { "no help" };
    format!("{board:?}, {help}{}", if pace == Pace::Quick { ", quick" } else { "" })
}

/// A length of time, rounded up so that it stays a promise.
pub fn lapse(time: Duration) -> String {
    match time.as_millis() {
        millis @ ..1000 => format!("{} sec", millis.div_ceil(10) as f32 / 100.0),
        millis @ ..120_000 => format!("{} sec", millis.div_ceil(1000)),
        millis => format!("{} min", millis.div_ceil(60_000)),
    }
}
