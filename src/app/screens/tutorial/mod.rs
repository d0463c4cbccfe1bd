//! How to Play: a few animated pages, and then a move for the reader.

mod pages;

pub use pages::signature;

use super::Mancuna;
use super::kalah::SetupScreen;
use crate::app::screen::{Go, Screen};
use crate::app::widgets::theme::{GOLD, GOOD, INK};
use crate::app::widgets::{Control, Players, Reel, bar, header, prompt};
use crate::app::world::World;
use crate::rules::Variant;
use crate::video::{CELL, Canvas, Rect, WIDTH};
use pages::{Leaf, leaves};

const BOARD: Rect = Rect::new(1, 15, WIDTH - 2, 108);

pub struct Tutorial {
    variant: Variant,
    leaves: Vec<Leaf>,
    page: usize,
    reel: Reel,
    /// The reader's answer on the last page.
    answer: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Sow(usize),
    Turn(isize),
    Play,
    Back,
}

fn reel(leaf: &Leaf) -> Reel {
    Reel::new(leaf.game.clone(), leaf.holes.clone(), BOARD)
}

impl Tutorial {
    pub fn new(variant: Variant) -> Tutorial {
        let leaves = leaves(variant);
        Tutorial { variant, page: 0, reel: reel(&leaves[0]), leaves, answer: None }
    }

    fn is_exercise(&self) -> bool {
        self.page + 1 == self.leaves.len()
    }

    fn awaits_answer(&self) -> bool {
        self.is_exercise() && self.answer.is_none()
    }

    fn is_solved(&self) -> bool {
        self.answer == Some(self.leaves[self.page].holes[0])
    }
}

impl Screen for Tutorial {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let holes =
            if self.awaits_answer() { self.reel.table.holes(Action::Sow) } else { Vec::new() };
        let onward = match self.answer {
            Some(_) if self.is_solved() => Some(Control::button(Action::Play, "PLAY").on_start()),
            Some(_) => Some(Control::button(Action::Turn(0), "TRY AGAIN")),
            None => (!self.is_exercise()).then(|| Control::button(Action::Turn(1), "NEXT")),
        };
        let back = Control::button(Action::Turn(-1), "PREV").only_if(self.page > 0);
        let buttons =
            [back].into_iter().chain(onward).chain([Control::button(Action::Back, "CLOSE")]);
        holes.into_iter().chain(bar(buttons)).collect()
    }

    fn home(&self, _: &World) -> Action {
        match self.answer {
            // Starting away from the answer leaves it to be found.
            None if self.is_exercise() => Action::Sow(self.reel.table.hole_near(WIDTH)),
            None => Action::Turn(1),
            Some(_) if self.is_solved() => Action::Play,
            Some(_) => Action::Turn(0),
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Sow(hole) => {
                self.answer = Some(hole);
                if !self.is_solved() {
                    self.reel = Reel::new(self.leaves[self.page].game.clone(), vec![hole], BOARD);
                }
                self.reel.hurry();
            }
            Action::Turn(by) => {
                self.page = self.page.saturating_add_signed(by);
                (self.reel, self.answer) = (reel(&self.leaves[self.page]), None);
                if by < 0 {
                    return Go::Stay;
                }
            }
            Action::Play if self.variant == Variant::Mancuna => {
                return Go::root(Mancuna::free_play(world));
            }
            Action::Play => return Go::root(SetupScreen::new(world)),
            Action::Back => return Go::Pop,
        }
        Go::Home
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        if !self.awaits_answer() && self.reel.tick(seconds, world) && !self.is_exercise() {
            self.reel.rewind();
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let leaf = &self.leaves[self.page];
        let game = match self.variant {
            Variant::Mancuna => "MANCUNA".into(),
            Variant::Kalah(rules) => format!("{} KALAH", rules.title.to_uppercase()),
        };
        header(canvas, world, &game, &format!("Page {} of {}", self.page + 1, self.leaves.len()));
        match cursor {
            Action::Sow(hole) => self.reel.table.draw(canvas, Some(hole)),
            _ if self.awaits_answer() => self.reel.table.draw(canvas, None),
            _ => self.reel.draw(canvas),
        }
        self.reel.table.draw_plaque(canvas, &Players::AGAINST_COMPUTER);
        let (title, text, colour) = match self.answer.filter(|_| !self.reel.table.is_moving()) {
            Some(_) if self.is_solved() => {
                ("Well played!", "That is the move. You are ready for a real game.", GOOD)
            }
            Some(_) => ("Not that one", "See where that one went? Try another.", GOLD),
            None => (leaf.title, leaf.text, GOLD),
        };
        canvas.centred(Rect::new(0, 126, WIDTH, CELL), &title.to_uppercase(), colour);
        canvas.paragraph(Rect::new(4, 137, WIDTH - 8, 0), text, INK);
        if self.awaits_answer() {
            prompt(canvas, &world.prompt("sow"));
        }
    }
}
