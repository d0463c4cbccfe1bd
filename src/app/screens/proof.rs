//! One remembered position, played out to its forced end.

use crate::app::go::Go;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET};
use crate::app::widgets::{
    Control, MANCUNA_BOARD as BOARD, Players, Reel, bar, draw_seats, header, messages, panel,
    prompt, story,
};
use crate::app::world::World;
use crate::coach::solved;
use crate::learner::Fact;
use crate::rules::{Game, Side};
use crate::video::{Canvas, Rect};

const PLAYERS: Players = Players::computers("Bottom", "Top");

pub struct Proof {
    fact: Fact,
    taught_by: usize,
    reel: Reel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Hurry,
    Replay,
    Back,
}

impl Proof {
    pub fn new(fact: Fact, taught_by: usize) -> Proof {
        let game = Game::mancuna_from(fact.position, Side::Near);
        Proof { fact, taught_by, reel: Reel::new(game, solved::proof(fact.position), BOARD) }
    }
}

impl Screen for Proof {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let going = self.reel.table.ending().is_none();
        let hurry = going.then(|| Control::bare(Action::Hurry, "hurry", BOARD));
        let buttons =
            bar([Control::button(Action::Replay, "REPLAY"), Control::button(Action::Back, "BACK")]);
        hurry.into_iter().chain(buttons).collect()
    }

    fn home(&self, _: &World) -> Action {
        if self.reel.table.ending().is_none() { Action::Hurry } else { Action::Back }
    }

    fn act(&mut self, action: Action, _: &mut World) -> Go {
        match action {
            Action::Hurry => self.reel.hurry(),
            Action::Replay => self.reel.rewind(),
            Action::Back => return Go::Pop,
        }
        Go::Home
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        self.reel.tick(seconds, world);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        let (table, fact) = (&self.reel.table, self.fact);
        let (kind, fate) =
            if fact.is_trap() { ("A TRAP", "wins") } else { ("A DEAD END", "loses") };
        header(canvas, world, kind, &format!("Taught by loss {}", self.taught_by));
        draw_seats(canvas, table, &PLAYERS, None);
        self.reel.draw(canvas);
        table.draw_plaque(canvas, world, &PLAYERS);
        let side = Rect::new(225, BOARD.y, 94, BOARD.h);
        panel(canvas, side, None);
        let chooser = if fact.is_trap() { "Top" } else { "it" };
        let claim = format!("Bottom goes first, and {fate} whatever {chooser} tries.");
        canvas.centred(side.strip(6, 8), "WATCH", GOLD);
        canvas.paragraph(side.inset(3).strip(20, 0), &claim, INK);
        let proved = format!("All {} counters on one side. Proved!", table.board().in_play());
        let why = match table.waiting_for().map(|_| solved::fact(table.game.now().position())) {
            Some(Some(Fact { moves: 1, .. })) => "The last counters must go across.",
            Some(Some(fact)) if fact.is_trap() => "One square keeps the win.",
            Some(_) => "Every move loses: this lasts longest.",
            None if table.ending().is_some() => &proved,
            None => "",
        };
        let count = format!("Move {} of {}", table.game.moves().len(), fact.moves);
        let last = table.last().map_or_else(String::new, |_| story::latest(table, &PLAYERS));
        messages(canvas, [(count, QUIET), (last, INK), (why.into(), GOLD)]);
        if table.ending().is_none() {
            prompt(canvas, &format!("{} hurries", world.fire()));
        }
    }
}
