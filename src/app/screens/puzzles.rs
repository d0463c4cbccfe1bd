//! The list of a board's trap puzzles, with a star on each that is solved.

use crate::app::course;
use crate::app::go::{Go, Place};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{DARK, GOLD, INK, QUIET};
use crate::app::widgets::{Control, bar, header, messages, next, prompt, tile};
use crate::app::world::World;
use crate::learner::Fact;
use crate::rules::mancuna::Size;
use crate::video::{Canvas, Rect, sprite};

const COLUMNS: usize = 6;

pub struct Puzzles {
    board: Size,
    course: Vec<Fact>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(usize),
    Board,
    Back,
}

fn area(nth: usize) -> Rect {
    let (column, row) = ((nth % COLUMNS) as i32, (nth / COLUMNS) as i32);
    Rect::new(2 + column * 53, 16 + row * 35, 51, 33)
}

impl Puzzles {
    pub fn new(board: Size) -> Puzzles {
        Puzzles { board, course: course::puzzles(board) }
    }

    fn is_solved(&self, nth: usize, world: &World) -> bool {
        world.saved.journal.solved.contains(&self.course[nth].position)
    }

    fn describe(&self, nth: usize, world: &World) -> String {
        let solved = if self.is_solved(nth, world) { " Solved!" } else { "" };
        format!("You can win in {} moves.{solved}", self.course[nth].moves)
    }
}

impl Screen for Puzzles {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let puzzle = |nth| {
            Control::bare(Action::Open(nth), format!("puzzle {}", nth + 1), area(nth))
                .detail(self.describe(nth, world))
        };
        let board = Control::button(Action::Board, format!("{:?} ►", self.board)).wide(80);
        let buttons = bar([board.detail("board"), Control::button(Action::Back, "BACK")]);
        (0..self.course.len()).map(puzzle).chain(buttons).collect()
    }

    fn home(&self, world: &World) -> Action {
        (0..self.course.len())
            .find(|&nth| !self.is_solved(nth, world))
            .map_or(Action::Board, Action::Open)
    }

    fn act(&mut self, action: Action, _: &mut World) -> Go {
        match action {
            Action::Open(nth) => Go::Push(Place::Puzzle(self.board, nth)),
            Action::Board => {
                *self = Puzzles::new(next(&Size::ALL, self.board));
                Go::Stay
            }
            Action::Back => Go::Pop,
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let all = self.course.len();
        let solved = (0..all).filter(|&nth| self.is_solved(nth, world)).count();
        header(canvas, world, "TRAP PUZZLES", &format!("{solved} of {all} solved"));
        for nth in 0..all {
            let room = tile(canvas, area(nth), &(nth + 1).to_string(), cursor == Action::Open(nth));
            match self.is_solved(nth, world) {
                true => canvas.sprite(sprite("star"), room.centre(), 2, &[DARK, GOLD]),
                false => canvas.centred(room, "?", QUIET),
            }
        }
        let line = match cursor {
            Action::Open(nth) => (self.describe(nth, world), INK),
            _ if solved == all => ("You solved them all! Try a new board.".into(), GOLD),
            _ => ("Each board has puzzles of its own.".into(), QUIET),
        };
        messages(canvas, [line, (String::new(), QUIET)]);
        prompt(canvas, &world.prompt("pick"));
    }
}
