//! Everything that the title screen has no room for.

use crate::app::go::{Go, Kind, Place};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{INK, QUIET};
use crate::app::widgets::{Control, bar, header, prompt};
use crate::app::world::World;
use crate::rules::Side;
use crate::video::{Canvas, Point, Rect};

type Door = (&'static str, &'static str, fn(&World) -> Place);

const DOORS: [Door; 9] = [
    ("TRAP PUZZLES", "You can win. But how?", |_| Place::Puzzles),
    ("BIGGER BOARDS", "More squares, more traps", |_| Place::Boards(Kind::FreePlay)),
    ("TWO PLAYERS", "Play with a friend", |world| Kind::TwoPlayers.entrance(world)),
    ("ITS MEMORY", "The traps that it knows", |_| Place::Gallery(Side::Far)),
    ("YOUR CARDS", "The traps that you know", |_| Place::Gallery(Side::Near)),
    ("RECORDS", "Your races to 10", |_| Place::Records),
    ("KALAH PUZZLES", "A new one every day", |_| Place::KalahPuzzles),
    ("KALAH GAMES", "Replay and review", |_| Place::KeptGames),
    ("FOR A CLASS", "Compare and pool", |_| Place::Class),
];

pub struct More;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(usize),
    Back,
}

fn place(nth: usize) -> Rect {
    Rect::new(2, 15 + nth as i32 * 18, 116, 16)
}

impl Screen for More {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let button = |(nth, (name, blurb, _)): (usize, Door)| {
            Control::button(Action::Open(nth), name).at(place(nth)).detail(blurb)
        };
        let doors = DOORS.into_iter().enumerate().map(button);
        doors.chain(bar([Control::button(Action::Back, "BACK")])).collect()
    }

    fn home(&self, _: &World) -> Action {
        Action::Open(0)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Open(nth) => Go::Push(DOORS[nth].2(world)),
            Action::Back => Go::Pop,
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        header(canvas, world, "MORE", "");
        for (nth, (_, blurb, _)) in DOORS.into_iter().enumerate() {
            let ink = if cursor == Action::Open(nth) { INK } else { QUIET };
            canvas.text(Point::new(place(nth).right() + 7, place(nth).y + 4), blurb, ink);
        }
        prompt(canvas, &world.prompt("choose"));
    }
}
