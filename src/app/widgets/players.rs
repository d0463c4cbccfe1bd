//! Who is playing: their names, their faces, and the grammar that goes with them.

use std::ops::Index;

use super::theme::{DARK, GOLD, SIDES};
use crate::audio::Cue;
use crate::rules::{Ending, Side};
use crate::video::{Canvas, Colour, Point, sprite};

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

#[derive(Clone, Copy)]
pub struct Player {
    pub name: &'static str,
    pub computer: bool,
}

impl Player {
    const YOU: Player = Player { name: "You", computer: false };

    pub fn is_you(self) -> bool {
        self.name == Player::YOU.name
    }

    /// "Your", "Computer's".
    pub fn whose(self) -> String {
        if self.is_you() { "Your".into() } else { format!("{}'s", self.name) }
    }

    /// "You win", "Computer wins".
    pub fn does(self, verb: &str) -> String {
        format!("{} {verb}{}", self.name, if self.is_you() { "" } else { "s" })
    }
}

/// The near player and the far one.
#[derive(Clone, Copy)]
pub struct Players([Player; 2]);

impl Players {
    pub const AGAINST_COMPUTER: Players =
        Players([Player::YOU, Player { name: "Computer", computer: true }]);

    pub const fn computers(near: &'static str, far: &'static str) -> Players {
        Players([Player { name: near, computer: true }, Player { name: far, computer: true }])
    }

    /// Whether each of players 1 and 2 is a computer. A lone person sits near.
    pub fn of(computers: [bool; 2]) -> Players {
        match computers {
            [computer, same] if computer == same => {
                Players(["Player 1", "Player 2"].map(|name| Player { name, computer }))
            }
            _ => Players::AGAINST_COMPUTER,
        }
    }

    pub fn all_computers(&self) -> bool {
        self.0.iter().all(|player| player.computer)
    }

    /// Whether a side's moves are the ones that someone at the screen cares to revisit.
    pub fn stops_for(&self, side: Side) -> bool {
        !self[side].computer || self.all_computers()
    }

    pub fn result(&self, winner: Option<Side>) -> String {
        winner.map_or("A draw".into(), |side| format!("{}!", self[side].does("win")))
    }

    pub fn cue(&self, Ending { winner, .. }: Ending) -> Cue {
        winner.map_or(Cue::Draw, |side| if self.stops_for(side) { Cue::Win } else { Cue::Loss })
    }

    pub fn draw_face(&self, canvas: &mut Canvas, side: Side, mood: Mood, at: Point, scale: i32) {
        let name = match (self[side].computer, mood) {
            (true, Mood::Calm) => "robot",
            (true, Mood::Thinking) => "robot-thinking",
            (true, Mood::Glad) => "robot-glad",
            (true, Mood::Sad) => "robot-sad",
            (false, Mood::Calm | Mood::Thinking) => "human",
            (false, Mood::Glad) => "human-glad",
            (false, Mood::Sad) => "human-sad",
        };
        let outline = if self[side].computer { Colour(0x0A) } else { Colour(0x32) };
        let inks = [outline, SIDES[side].at(8), DARK, GOLD, Colour(0x46), Colour(0x3A)];
        canvas.sprite(sprite(name), at, scale, &inks);
    }
}

impl Index<Side> for Players {
    type Output = Player;

    fn index(&self, side: Side) -> &Player {
        &self.0[side]
    }
}
