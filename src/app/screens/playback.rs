//! Moves of Kalah to watch: a kept game from its start, or a better line from a review.

use crate::app::Request;
use crate::app::go::{Go, Showing};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET};
use crate::app::widgets::{
    Control, KALAH_BOARD, Players, Reel, bar, draw_kalah, header, messages, story,
};
use crate::app::world::World;
use crate::rules::{Move, Side};
use crate::video::Canvas;

pub struct Playback {
    title: &'static str,
    players: Players,
    reel: Reel,
    /// The moves made before the line, and the number in it.
    first: usize,
    length: usize,
    paused: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Earlier,
    Later,
    Pause,
    Back,
}

impl Playback {
    pub fn new(Showing { title, game, line, players }: Showing) -> Playback {
        let (first, holes) = (game.moves().len(), [game.moves(), &line].concat());
        let reel = Reel::new(game, holes, KALAH_BOARD);
        Playback { title, players, reel, first, length: line.len(), paused: false }
    }

    fn shown(&self) -> usize {
        self.reel.table.game.moves().len() - self.first
    }
}

impl Screen for Playback {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let pause = match self.paused {
            _ if self.reel.is_over() => "AGAIN",
            true => "GO ON",
            false => "PAUSE",
        };
        bar([
            Control::button(Action::Earlier, "EARLIER").only_if(self.shown() > 0),
            Control::button(Action::Later, "LATER").only_if(!self.reel.is_over()),
            Control::button(Action::Pause, pause).key('p'),
            Control::button(Action::Back, "BACK"),
        ])
    }

    fn home(&self, _: &World) -> Action {
        if self.reel.is_over() { Action::Back } else { Action::Pause }
    }

    fn act(&mut self, action: Action, _: &mut World) -> Go {
        match action {
            Action::Earlier => self.reel.table.go_to(self.first + self.shown() - 1),
            Action::Later => self.reel.hurry(),
            Action::Pause if self.reel.is_over() => self.reel.table.go_to(self.first),
            Action::Pause => {}
            Action::Back => return Go::Pop,
        }
        self.paused = action != Action::Pause || !self.paused;
        Go::Stay
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        let was_moving = self.reel.table.is_moving();
        if was_moving || !self.paused {
            self.reel.tick(seconds, world);
        }
        if was_moving && !self.reel.table.is_moving() {
            world.requests.push(Request::Announce(story::spoken(&self.reel.table, &self.players)));
        }
        self.paused |= self.reel.is_over();
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        let (table, players) = (&self.reel.table, &self.players);
        header(canvas, world, self.title, &format!("{} of {} moves", self.shown(), self.length));
        let next = self.reel.next().filter(|_| !table.is_moving()).map(Move::hole);
        draw_kalah(canvas, table, players, next);
        table.draw_plaque(canvas, world, players);
        let [near, far] = Side::BOTH.map(|side| table.board().store(side));
        let ahead = match next.and_then(|hole| table.game.preview(hole).ok()) {
            Some(played) => story::forecast(&played, players),
            None if table.is_moving() => String::new(),
            None if table.ending().is_some() => format!("It ends {near} to {far}."),
            None => "That is as far as it goes.".into(),
        };
        let latest = table.last().map_or_else(String::new, |_| story::latest(table, players));
        messages(canvas, [(latest, INK), (ahead, GOLD), (world.prompt("choose"), QUIET)]);
    }
}
