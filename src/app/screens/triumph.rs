//! The celebration of a finished board, and the offer of the next.

use crate::app::go::{Go, Kind, Place};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET};
use crate::app::widgets::{Control, Mood, Players, bar, confetti, draw_trophy, header, messages};
use crate::app::world::World;
use crate::audio::Cue;
use crate::coach::solved;
use crate::rules::Side;
use crate::rules::mancuna::Size;
use crate::video::{Canvas, Font, Point, Rect, WIDTH};

pub struct Triumph {
    /// Seconds since it opened.
    age: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(Size),
    Puzzles,
    Back,
}

impl Triumph {
    pub fn open(world: &mut World) -> Triumph {
        world.sound(Cue::Tune);
        Triumph { age: 0.0 }
    }
}

impl Screen for Triumph {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let onward = match world.board.next() {
            Some(next) => Control::button(Action::Play(next), format!("TRY {next}").to_uppercase()),
            None => Control::button(Action::Puzzles, "TRAP PUZZLES"),
        };
        bar([
            onward.on_start(),
            Control::button(Action::Play(world.board), "PLAY ON"),
            Control::button(Action::Back, "BACK"),
        ])
    }

    fn home(&self, world: &World) -> Action {
        world.board.next().map_or(Action::Puzzles, Action::Play)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Play(board) => {
                world.board = board;
                Go::Root(Kind::FreePlay.entrance(world))
            }
            Action::Puzzles => Go::Root(Place::Puzzles),
            Action::Back => Go::Pop,
        }
    }

    fn tick(&mut self, seconds: f32, _: &mut World) -> Go {
        self.age += seconds;
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        let board = world.board;
        header(canvas, world, &format!("THE {board} BOARD").to_uppercase(), "");
        canvas.centred_in(Font::Headline, Rect::new(0, 22, WIDTH, 16), "YOU FINISHED IT!", GOLD);
        draw_trophy(canvas, Point::new(WIDTH / 2, 80), 4);
        let players = Players::AGAINST_COMPUTER.with(world.player());
        for (side, x) in [(Side::Near, 70), (Side::Far, WIDTH - 70)] {
            players.draw_face(canvas, side, Mood::Glad, Point::new(x, 88), 3);
        }
        let taught = format!("You taught it {} traps.", world.saved.memory.on(board).traps());
        let unbeatable = match solved::fact(board.start()) {
            Some(_) => "When it goes second, nobody can beat it.",
            None => "Now nobody in the world can beat it.",
        };
        let next = match board.next() {
            Some(next) => format!("The {next} board has {} squares a side.", next.squares()),
            None => "That was the biggest board of all!".into(),
        };
        let gap = || (String::new(), INK);
        messages(canvas, [(taught, INK), (unbeatable.into(), GOLD), gap(), (next, QUIET), gap()]);
        confetti(canvas, world, self.age, 300);
    }
}
