//! One trap puzzle: a won position, against the best defence.

use crate::app::bout::{Bout, Deed, Seat};
use crate::app::course;
use crate::app::go::Go;
use crate::app::messages::Request;
use crate::app::saved::Change;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{ALARM, GOLD, GOOD, INK, QUIET, SIDES};
use crate::app::widgets::{
    Control, MANCUNA_BOARD, Players, bar, counted, draw_seats, header, messages, panel, story,
};
use crate::app::world::World;
use crate::audio::Cue;
use crate::coach::{Partner, solved};
use crate::learner::Fact;
use crate::rules::mancuna::Size;
use crate::rules::{Game, Side};
use crate::video::{CELL, Canvas, Colour, Rect};

const ASIDE: Rect = Rect::new(225, MANCUNA_BOARD.y, 94, MANCUNA_BOARD.h);

pub struct Puzzle {
    board: Size,
    course: Vec<Fact>,
    nth: usize,
    bout: Bout,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bout(Deed),
    Again,
    Next,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Going,
    Solved,
    Spoiled,
}

impl Puzzle {
    pub fn new(board: Size, nth: usize, world: &mut World) -> Puzzle {
        let course = course::puzzles(board);
        let game = Game::mancuna_from(course[nth].position, Side::Near);
        let seats = [Seat::Person, Seat::Partner(Partner::Perfect)];
        let bout = Bout::new(game, MANCUNA_BOARD, Players::AGAINST_COMPUTER, seats, world);
        Puzzle { board, course, nth, bout }
    }

    /// How it stands, which the picture may not have reached yet.
    fn stage(&self) -> Stage {
        match self.bout.game().ending() {
            Some(ending) if ending.winner == Some(Side::Near) => Stage::Solved,
            None if solved::prospect(self.bout.game().now(), Side::Near) > 0 => Stage::Going,
            _ => Stage::Spoiled,
        }
    }

    fn shown(&self) -> Stage {
        if self.bout.table.is_moving() { Stage::Going } else { self.stage() }
    }

    fn has_next(&self) -> bool {
        self.nth + 1 < self.course.len()
    }

    fn comment(&self) -> (&'static str, Colour) {
        let game = self.bout.game();
        match self.shown() {
            Stage::Solved => ("Solved! You get a star.", GOLD),
            Stage::Spoiled if game.ending().is_some() => ("That went round in circles.", ALARM),
            Stage::Spoiled if solved::prospect(game.now(), Side::Near) < 0 => {
                ("Oh no! Now it could beat you.", ALARM)
            }
            Stage::Spoiled => ("Oh no! Now it can get away.", ALARM),
            Stage::Going if game.moves().is_empty() => ("You can win from here. How?", GOLD),
            Stage::Going if self.bout.table.is_moving() => ("", GOOD),
            Stage::Going => ("Good! It is still in your trap.", GOOD),
        }
    }
}

impl Screen for Puzzle {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let going = self.shown() == Stage::Going;
        let mut buttons = Vec::new();
        if self.shown() == Stage::Solved && self.has_next() {
            buttons.push(Control::button(Action::Next, "NEXT PUZZLE").on_start());
        }
        buttons.push(Control::button(Action::Again, "TRY AGAIN"));
        buttons.push(Control::button(Action::Back, "BACK"));
        let stop = !going || self.bout.persons_turn();
        let mut controls = if going { self.bout.controls(Action::Bout) } else { Vec::new() };
        controls.extend(bar(buttons.into_iter().map(|button| button.stop(stop))));
        controls
    }

    fn home(&self, _: &World) -> Action {
        match self.shown() {
            Stage::Going => Action::Bout(self.bout.home(0)),
            Stage::Solved if self.has_next() => Action::Next,
            Stage::Solved => Action::Back,
            Stage::Spoiled => Action::Again,
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Bout(deed) => {
                self.bout.act(deed, world);
                self.bout.paused = self.stage() == Stage::Spoiled;
            }
            Action::Again => *self = Puzzle::new(self.board, self.nth, world),
            Action::Next => *self = Puzzle::new(self.board, self.nth + 1, world),
            Action::Back => return Go::Pop,
        }
        Go::Home
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        let news = self.bout.tick(seconds, world);
        if news.changed && self.stage() == Stage::Solved {
            world.keep(Change::Solve(self.course[self.nth].position));
        }
        if news.settled && self.shown() == Stage::Spoiled {
            world.sound(Cue::Refusal);
            world.requests.push(Request::Announce(self.comment().0.into()));
        }
        if news.settled { Go::Home } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let (table, players) = (&self.bout.table, self.bout.players);
        let standing = format!("{} of {}", self.nth + 1, self.course.len());
        header(canvas, world, "TRAP PUZZLE", &standing);
        draw_seats(canvas, table, &players, None);
        let chosen = if let Action::Bout(Deed::Sow(mv)) = cursor { Some(mv.hole()) } else { None };
        table.draw(canvas, chosen);
        table.draw_plaque(canvas, world, &players);

        panel(canvas, ASIDE, None);
        canvas.centred(ASIDE.strip(6, CELL), "YOUR TASK", GOLD);
        let task = format!(
            "Make it hand over its last counters.\n\nIt can be done in {}. Its moves count too.",
            counted(self.course[self.nth].moves, "move")
        );
        canvas.paragraph(ASIDE.inset(3).strip(18, 0), &task, QUIET);

        let last = table.last().map_or_else(String::new, |_| story::latest(table, &players));
        let what_to_do = match self.shown() {
            Stage::Going if self.bout.persons_turn() => {
                format!("Your turn: {}", world.prompt_to_sow())
            }
            Stage::Going => format!("{} hurries", world.fire()),
            _ => String::new(),
        };
        let (comment, colour) = self.comment();
        let yours = SIDES[Side::Near].at(12);
        messages(canvas, [(last, INK), (comment.into(), colour), (what_to_do, yours)]);
    }
}
