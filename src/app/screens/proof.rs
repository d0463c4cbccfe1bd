//! One remembered position, played out to its forced end.

use crate::app::go::Go;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET};
use crate::app::widgets::{
    Control, MANCUNA_BOARD as BOARD, Players, Reel, bar, draw_seats, header, messages, mover_of,
    panel, prompt, story,
};
use crate::app::world::World;
use crate::coach::solved;
use crate::learner::Fact;
use crate::rules::{Game, Side};
use crate::video::{Canvas, Rect};

pub struct Proof {
    fact: Fact,
    taught_by: usize,
    /// The best play may be shorter than the proof that was learned.
    length: usize,
    players: Players,
    reel: Reel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Hurry,
    Replay,
    Back,
}

impl Proof {
    pub fn new(fact: Fact, taught_by: usize, holder: Side, world: &World) -> Proof {
        let game = Game::mancuna_from(fact.position, mover_of(fact, holder));
        let players = match holder {
            Side::Near => Players::AGAINST_COMPUTER.with(world.player()),
            Side::Far => Players::computers("Bottom", "Top"),
        };
        let line = solved::proof(fact.position);
        Proof { fact, taught_by, length: line.len(), players, reel: Reel::new(game, line, BOARD) }
    }

    fn claim(&self) -> String {
        let mover = self.reel.table.game.history()[0].mover;
        let (first, winner) =
            (self.players[mover], if self.fact.is_trap() { mover } else { !mover });
        format!(
            "{} first.\n\n{} can win, whatever the other side tries.",
            first.does("move"),
            self.players[winner].name
        )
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
        let kind = if fact.is_trap() { "A TRAP" } else { "A DEAD END" };
        header(canvas, world, kind, &format!("Taught by loss {}", self.taught_by));
        draw_seats(canvas, table, &self.players, None);
        self.reel.draw(canvas);
        table.draw_plaque(canvas, world, &self.players);
        let side = Rect::new(225, BOARD.y, 94, BOARD.h);
        panel(canvas, side, None);
        canvas.centred(side.strip(6, 8), "WATCH", GOLD);
        canvas.paragraph(side.inset(3).strip(20, 0), &self.claim(), INK);
        let proved = format!("All {} counters on one side. Proved!", table.board().in_play());
        let why = match table.waiting_for().map(|_| solved::fact(table.game.now().position())) {
            Some(Some(Fact { moves: 1, .. })) => "The last counters must go across.",
            Some(Some(fact)) if fact.is_trap() => "Only a good move keeps the win.",
            Some(_) => "Every move loses: this lasts longest.",
            None if table.ending().is_some() => &proved,
            None => "",
        };
        let count = format!("Move {} of {}", table.game.moves().len(), self.length);
        let last = table.last().map_or_else(String::new, |_| story::latest(table, &self.players));
        messages(canvas, [(count, QUIET), (last, INK), (why.into(), GOLD)]);
        if table.ending().is_none() {
            prompt(canvas, &format!("{} hurries", world.fire()));
        }
    }
}
