//! The faces of people and of computers.

use super::theme::{DARK, GOLD, INK, SIDES};
use crate::app::saved::Face;
use crate::rules::Side;
use crate::video::{Canvas, Colour, Point, sprite};

const RED: Colour = Colour(0x46);

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Thinking,
    Glad,
    Sad,
}

impl Mood {
    pub fn after(winner: Option<Side>, side: Side) -> Mood {
        winner.map_or(Mood::Calm, |winner| if winner == side { Mood::Glad } else { Mood::Sad })
    }
}

pub fn draw_robot(canvas: &mut Canvas, body: Colour, mood: Mood, at: Point, scale: i32) {
    let name = match mood {
        Mood::Calm => "robot",
        Mood::Thinking => "robot-thinking",
        Mood::Glad => "robot-glad",
        Mood::Sad => "robot-sad",
    };
    canvas.sprite(sprite(name), at, scale, &[Colour(0x0A), body, DARK, GOLD, RED]);
}

pub fn draw_person(
    canvas: &mut Canvas,
    face: Face,
    shirt: Colour,
    mood: Mood,
    at: Point,
    scale: i32,
) {
    let head = match mood {
        Mood::Calm | Mood::Thinking => "human",
        Mood::Glad => "human-glad",
        Mood::Sad => "human-sad",
    };
    let (trimming, hair, skin) = match face {
        Face::Plain => (None, 0x32, 0x3A),
        Face::Bunches => (Some("bunches"), 0x2A, 0x3C),
        Face::Cap => (Some("cap"), 0x00, 0x36),
        Face::Glasses => (Some("glasses"), 0x26, 0x3A),
        Face::Bow => (Some("bow"), 0x00, 0x38),
        Face::Curls => (Some("curls"), 0x00, 0x34),
        Face::Crown => (Some("crown"), 0x44, 0x3C),
        Face::Cat => (Some("cat"), 0x06, 0x0A),
    };
    let inks = [Colour(hair), shirt, DARK, GOLD, RED, Colour(skin), INK];
    for name in [head].into_iter().chain(trimming) {
        canvas.sprite(sprite(name), at, scale, &inks);
    }
}

/// A player's face away from any board.
pub fn draw_player(canvas: &mut Canvas, face: Face, at: Point, scale: i32) {
    draw_person(canvas, face, SIDES[Side::Near].at(8), Mood::Calm, at, scale);
}
