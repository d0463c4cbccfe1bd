//! How to Play: a few animated pages, and then a move for the reader.

use crate::app::examples::{Leaf, leaves};
use crate::app::go::{Go, Kind, Place};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, GOOD, INK};
use crate::app::widgets::{ABOVE_BUTTONS, Control, Players, Reel, bar, header, prompt};
use crate::app::world::World;
use crate::rules::{Move, Variant};
use crate::video::{CELL, Canvas, Rect, WIDTH};

const BOARD: Rect = Rect::new(1, 15, WIDTH - 2, 108);
/// The button between PREV and CLOSE has one width, so that neither moves under the mouse.
const ONWARD_WIDTH: i32 = 48;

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
    Sow(Move),
    Hurry,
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

    /// Whether the reader's move, or what follows from it, is still being shown.
    fn is_playing_answer(&self) -> bool {
        self.answer.is_some() && !self.reel.is_over()
    }

    fn is_solved(&self) -> bool {
        self.answer == Some(self.leaves[self.page].holes[0])
    }
}

impl Screen for Tutorial {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let mut controls = Vec::new();
        if self.awaits_answer() {
            controls = self.reel.table.holes(Action::Sow);
        } else if self.is_playing_answer() {
            controls.push(Control::bare(Action::Hurry, "hurry", ABOVE_BUTTONS));
        }
        let onward = match self.answer {
            Some(_) if self.is_solved() => Control::button(Action::Play, "PLAY").on_start(),
            Some(_) => Control::button(Action::Turn(0), "RETRY"),
            None => Control::button(Action::Turn(1), "NEXT").only_if(!self.is_exercise()),
        };
        controls.extend(bar([
            Control::button(Action::Turn(-1), "PREV").only_if(self.page > 0),
            onward.wide(ONWARD_WIDTH),
            Control::button(Action::Back, "CLOSE"),
        ]));
        controls
    }

    fn home(&self, _: &World) -> Action {
        // Starting away from the answer leaves it to be found.
        match (self.answer, self.reel.table.move_near(WIDTH)) {
            (None, Some(mv)) if self.is_exercise() => Action::Sow(mv),
            (None, _) => Action::Turn(1),
            _ if self.is_playing_answer() => Action::Hurry,
            _ if self.is_solved() => Action::Play,
            _ => Action::Turn(0),
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Hurry => self.reel.hurry(),
            Action::Sow(mv) => {
                let hole = mv.hole();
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
                return Go::Root(Kind::FreePlay.entrance(world));
            }
            Action::Play => return Go::Root(Place::KalahSetup),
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
            Action::Sow(mv) => self.reel.table.draw(canvas, Some(mv.hole())),
            _ if self.awaits_answer() => self.reel.table.draw(canvas, None),
            _ => self.reel.draw(canvas),
        }
        self.reel.table.draw_plaque(canvas, world, &Players::AGAINST_COMPUTER);
        let table = &self.reel.table;
        let seen = !table.is_moving() || table.game.moves().len() > 1;
        let (title, text, colour) = match self.answer.filter(|_| seen) {
            Some(_) if self.is_solved() => {
                ("Well played!", "That is the move. You are ready for a real game.", GOOD)
            }
            Some(_) => ("Not that one", "See where that one went? Try another.", GOLD),
            None => (leaf.title, leaf.text, GOLD),
        };
        canvas.centred(Rect::new(0, 126, WIDTH, CELL), &title.to_uppercase(), colour);
        canvas.paragraph(Rect::new(4, 137, WIDTH - 8, 0), text, INK);
        if self.awaits_answer() {
            prompt(canvas, &world.prompt_to_sow());
        } else if self.is_playing_answer() {
            prompt(canvas, &format!("{} hurries", world.fire()));
        }
    }
}
