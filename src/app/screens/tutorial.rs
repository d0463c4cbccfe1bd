//! How to Play: a few pages, on each of which the reader makes the moves.

use crate::app::examples::{Leaf, Task, leaves};
use crate::app::go::{Go, Kind, Place};
use crate::app::messages::Request;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, GOOD, INK};
use crate::app::widgets::{ABOVE_BUTTONS, Control, Players, Reel, bar, header, prompt};
use crate::app::world::World;
use crate::rules::{Move, Side, Variant};
use crate::video::{CELL, Canvas, Colour, Rect, WIDTH};

const BOARD: Rect = Rect::new(1, 15, WIDTH - 2, 108);
/// The button between PREV and CLOSE has one width, so that neither moves under the mouse.
const ONWARD_WIDTH: i32 = 48;

pub struct Tutorial {
    variant: Variant,
    leaves: Vec<Leaf>,
    page: usize,
    reel: Reel,
    /// The reader has made a move other than the page's own.
    strayed: bool,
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
        Tutorial { variant, page: 0, reel: reel(&leaves[0]), leaves, strayed: false }
    }

    fn leaf(&self) -> &Leaf {
        &self.leaves[self.page]
    }

    fn is_last(&self) -> bool {
        self.page + 1 == self.leaves.len()
    }

    /// The page's next move, if it is for the reader to make now.
    fn awaited(&self) -> Option<Move> {
        self.reel.next().filter(|_| self.reel.table.waiting_for() == Some(Side::Near))
    }

    fn has_missed(&self) -> bool {
        self.strayed && self.leaf().task == Task::Find
    }

    /// A heading, its colour, and the words under it.
    fn words(&self) -> (&'static str, Colour, &'static str) {
        let Leaf { title, task, text: [before, after], .. } = *self.leaf();
        match task {
            _ if !self.reel.is_over() => (title, GOLD, before),
            Task::Find if self.strayed => ("Not that one", GOLD, "See where it went? Try again."),
            Task::Find => ("Well played!", GOOD, after),
            _ => (title, GOOD, after),
        }
    }
}

impl Screen for Tutorial {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let mut controls = Vec::new();
        if let Some(mv) = self.awaited() {
            controls = self.reel.table.holes(Action::Sow);
            controls.retain(|hole| self.leaf().task != Task::Follow || hole.does(Action::Sow(mv)));
        } else if !self.reel.is_over() {
            controls.push(Control::bare(Action::Hurry, "hurry", ABOVE_BUTTONS));
        }
        let onward = match self.is_last() && self.reel.is_over() {
            true if self.has_missed() => Control::button(Action::Turn(0), "RETRY"),
            true => Control::button(Action::Play, "PLAY").on_start(),
            false => Control::button(Action::Turn(1), "NEXT").only_if(!self.is_last()),
        };
        controls.extend(bar([
            Control::button(Action::Turn(-1), "PREV").only_if(self.page > 0),
            onward.wide(ONWARD_WIDTH),
            Control::button(Action::Back, "CLOSE"),
        ]));
        controls
    }

    fn home(&self, _: &World) -> Action {
        match self.awaited() {
            // Starting away from the answer leaves it to be found.
            Some(mv) if self.leaf().task == Task::Find => {
                Action::Sow(self.reel.table.move_near(WIDTH).unwrap_or(mv))
            }
            Some(mv) => Action::Sow(mv),
            None if !self.reel.is_over() => Action::Hurry,
            None if self.has_missed() => Action::Turn(0),
            None if self.is_last() => Action::Play,
            None => Action::Turn(1),
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Hurry => self.reel.hurry(),
            Action::Sow(mv) => {
                if self.awaited() != Some(mv) {
                    self.reel = Reel::new(self.leaf().game.clone(), vec![mv.hole()], BOARD);
                    self.strayed = true;
                }
                self.reel.hurry();
            }
            Action::Turn(by) => {
                self.page = self.page.saturating_add_signed(by);
                (self.reel, self.strayed) = (reel(self.leaf()), false);
                world.requests.push(Request::Announce(self.words().2.into()));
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
        let was_over = self.reel.is_over();
        if self.awaited().is_none() {
            self.reel.tick(seconds, world);
        }
        if self.reel.is_over() && !was_over {
            world.requests.push(Request::Announce(self.words().2.into()));
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let game = match self.variant {
            Variant::Mancuna => "MANCUNA".into(),
            Variant::Kalah(rules) => format!("{} KALAH", rules.title.to_uppercase()),
        };
        header(canvas, world, &game, &format!("Page {} of {}", self.page + 1, self.leaves.len()));
        match cursor {
            Action::Sow(mv) => self.reel.table.draw(canvas, Some(mv.hole())),
            _ if self.awaited().is_some() && self.leaf().task != Task::Follow => {
                self.reel.table.draw(canvas, None)
            }
            _ => self.reel.draw(canvas),
        }
        self.reel.table.draw_plaque(canvas, world, &Players::AGAINST_COMPUTER);
        let (title, colour, text) = self.words();
        canvas.centred(Rect::new(0, 126, WIDTH, CELL), &title.to_uppercase(), colour);
        canvas.paragraph(Rect::new(4, 137, WIDTH - 8, 0), text, INK);
        if self.awaited().is_some() {
            prompt(canvas, &world.prompt_to_sow());
        } else if !self.reel.is_over() {
            prompt(canvas, &format!("{} hurries", world.fire()));
        }
    }
}
