//! Who is playing: their names, their faces, and the grammar that goes with them.

use std::ops::Index;

use super::face::{Mood, draw_person, draw_robot};
use super::theme::SIDES;
use crate::app::saved::{self, Face, KalahGame, Name, Occasion};
use crate::audio::Cue;
use crate::rules::{Ending, Side};
use crate::video::{Canvas, Point};

#[derive(Clone, Copy)]
pub struct Player {
    pub name: &'static str,
    pub computer: bool,
    face: Face,
    /// What "You" is called, once they have said.
    called: Option<Name>,
}

impl Player {
    const YOU: Player = Player::new("You", false);

    const FRIEND: Player = Player::new("Friend", false);

    const fn new(name: &'static str, computer: bool) -> Player {
        Player { name, computer, face: Face::Plain, called: None }
    }

    /// What to write over their face, in so many characters.
    pub fn label(self, room: usize) -> String {
        self.called.as_ref().map_or(self.name, Name::as_str).chars().take(room).collect()
    }

    pub fn is_you(self) -> bool {
        self.name == Player::YOU.name
    }

    /// Whether they are a person at this screen.
    pub fn is_here(self) -> bool {
        !self.computer && self.name != Player::FRIEND.name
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
    pub const AGAINST_COMPUTER: Players = Players([Player::YOU, Player::new("Computer", true)]);

    pub const fn computers(near: &'static str, far: &'static str) -> Players {
        Players([Player::new(near, true), Player::new(far, true)])
    }

    /// Whether each of players 1 and 2 is a computer. A lone person sits near.
    pub fn of(computers: [bool; 2]) -> Players {
        match computers {
            [computer, same] if computer == same => {
                Players(["Player 1", "Player 2"].map(|name| Player::new(name, computer)))
            }
            _ => Players::AGAINST_COMPUTER,
        }
    }

    pub fn of_game(kept: &KalahGame) -> Players {
        match kept.occasion {
            Occasion::ByLink => Players([Player::YOU, Player::FRIEND]),
            _ => Players::of(kept.setup.computers),
        }
    }

    /// The same, with "You" given a player's name and face.
    pub fn with(mut self, player: saved::Player) -> Players {
        for you in self.0.iter_mut().filter(|seated| seated.is_you()) {
            (you.face, you.called) = (player.face, player.is_named().then_some(player.name));
        }
        self
    }

    pub fn all_computers(&self) -> bool {
        self.0.iter().all(|player| player.computer)
    }

    /// Whether a side's moves are the ones that someone at the screen cares to revisit.
    pub fn stops_for(&self, side: Side) -> bool {
        self[side].is_here() || self.all_computers()
    }

    pub fn result(&self, winner: Option<Side>) -> String {
        winner.map_or("A draw".into(), |side| format!("{}!", self[side].does("win")))
    }

    pub fn cue(&self, Ending { winner, .. }: Ending) -> Cue {
        winner.map_or(Cue::Draw, |side| if self.stops_for(side) { Cue::Win } else { Cue::Loss })
    }

    pub fn draw_face(&self, canvas: &mut Canvas, side: Side, mood: Mood, at: Point, scale: i32) {
        let shirt = SIDES[side].at(8);
        match self[side].computer {
            true => draw_robot(canvas, shirt, mood, at, scale),
            false => draw_person(canvas, self[side].face, shirt, mood, at, scale),
        }
    }
}

impl Index<Side> for Players {
    type Output = Player;

    fn index(&self, side: Side) -> &Player {
        &self.0[side]
    }
}
