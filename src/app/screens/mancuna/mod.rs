//! Playing Mancuna: free play, two players, the challenge and the demonstration.

mod controls;
mod help;
mod menu;
mod mind;
mod mode;
mod view;

use crate::app::bout::{Bout, Deed, Voice};
use crate::app::go::{Go, Kind, Place};
use crate::app::input::Input;
use crate::app::messages::Request;
use crate::app::saved::{Challenge, Series, Tempo, Terms};
use crate::app::screen::Screen;
use crate::app::widgets::{Control, MANCUNA_BOARD};
use crate::app::world::World;
use crate::audio::Cue;
use crate::coach::{Hint, Progress};
use crate::learner::{Lesson, Memory};
use crate::rules::mancuna::Size;
use crate::rules::{Side, Tally};
use crate::video::Canvas;
use mode::Mode;

/// The demonstration's games, and the seconds for which each result stands.
const DEMO_GAMES: u32 = 6;
const DEMO_RESULT: f32 = 5.0;

/// One game.
pub struct Mancuna {
    mode: Mode,
    bout: Bout,
    earlier: Tally,
    /// What this game has taught its loser.
    lesson: Option<Lesson>,
    /// The computer's progress as far as the picture has got, and whether it began unbeatable.
    progress: Progress,
    was_finished: bool,
    hint: Option<Hint>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bout(Deed),
    Hint,
    Next,
    Review,
    SeeWhy,
    Boards,
    Menu,
}

impl Mancuna {
    pub fn free_play(world: &mut World) -> Mancuna {
        let saved = world.saved.free_play.on(world.board).next().cloned();
        let series = saved.clone().unwrap_or_else(|| Series::on(world.board));
        Mancuna::new(Mode::FreePlay(saved), series, world)
    }

    pub fn two_players(world: &mut World) -> Mancuna {
        let saved = world.saved.two_players.on(world.board).next().cloned();
        let series = saved.clone().unwrap_or_else(|| Series::on(world.board));
        Mancuna::new(Mode::TwoPlayers(saved), series, world)
    }

    /// The challenge under way, or else a new one with no help, as in 1986.
    pub fn latest_challenge(world: &mut World) -> Mancuna {
        let terms = Terms { pace: world.settings.pace, board: world.board, helped: false };
        let saved = world.saved.challenge.on(world.board).next().cloned();
        match saved {
            Some(saved) => Mancuna::challenge(saved.clone(), Some(saved), world),
            None => Mancuna::challenge(Challenge::new(terms), None, world),
        }
    }

    pub fn challenge(now: Challenge, saved: Option<Challenge>, world: &mut World) -> Mancuna {
        let series = now.series();
        Mancuna::new(Mode::Challenge { now: now.into(), saved: saved.into() }, series, world)
    }

    pub fn demonstration(world: &mut World) -> Mancuna {
        Mancuna::new(Mode::Demonstration(Memory::default()), Series::default(), world)
    }

    fn new(mode: Mode, series: Series, world: &mut World) -> Mancuna {
        let progress =
            Progress::of(mode.memory(world).unwrap_or(&Memory::default()), series.board());
        let (Series { earlier, game }, (players, seats)) = (series.resumed(), mode.seats());
        let mut bout = Bout::new(game, MANCUNA_BOARD, players, seats, world);
        if mode.is_demonstration() {
            // Nobody asked for it, so it keeps quiet.
            (bout.voice, bout.tempo) = (Voice::Silent, Some(Tempo::Normal));
        }
        let was_finished = progress.is_finished();
        Mancuna { mode, bout, earlier, lesson: None, progress, was_finished, hint: None }
    }

    fn board(&self) -> Size {
        self.bout.game().now().position().size()
    }

    fn series(&self) -> Series {
        Series { earlier: self.earlier, game: self.bout.game().clone() }
    }

    /// Whether the lasting opponent has become unbeatable during this game.
    fn has_triumphed(&self) -> bool {
        self.mode.is_free_play() && self.progress.is_finished() && !self.was_finished
    }

    fn go_on(&mut self, world: &mut World) -> Go {
        if let Some(Challenge { record, memory, .. }) = self.mode.decided() {
            world.sound(if record.winner() == Some(Side::Near) { Cue::Tune } else { Cue::Loss });
            return Go::Root(Place::Finale(record.clone(), Some(memory.clone())));
        }
        if self.has_triumphed() {
            return Go::Root(Place::Triumph);
        }
        *self = Mancuna::new(self.mode.clone(), self.series(), world);
        Go::Home
    }
}

impl Screen for Mancuna {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        match self.bout.table.ending() {
            _ if self.mode.is_demonstration() => self.bout.controls(Action::Bout),
            Some(ending) => self.controls_after(ending, world),
            None => self.controls_in_play(world),
        }
    }

    fn home(&self, _: &World) -> Action {
        match (self.bout.table.ending(), self.hint) {
            (Some(_), _) if !self.mode.is_demonstration() => Action::Next,
            (_, Some(hint)) => Action::Bout(Deed::Sow(hint.mv)),
            _ => Action::Bout(self.bout.home(0)),
        }
    }

    fn intercept(&mut self, input: Input, _: Action, _: &mut World) -> Option<Go> {
        let wakes = matches!(input, Input::Press(_) | Input::Click(_) | Input::Char(_));
        (wakes && self.mode.is_demonstration()).then_some(Go::Title)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Bout(deed) => {
                self.hint = None;
                self.bout.act(deed, world);
                if let Deed::Rewind(_) = deed { Go::Stay } else { Go::Home }
            }
            Action::Hint => {
                self.hint = Hint::of(self.bout.game().now().position());
                let advice = self.hint.map(|hint| self.advice(hint).join(" "));
                world.requests.extend(advice.map(Request::Announce));
                Go::Home
            }
            Action::Next => self.go_on(world),
            Action::Review => Go::Push(Place::Review(Box::new((
                self.bout.game().clone(),
                self.bout.players,
                None,
            )))),
            Action::SeeWhy => match self.card(world) {
                Some((trap, loss)) => Go::Push(Place::Proof(trap, loss, Side::Near)),
                None => Go::Stay,
            },
            Action::Boards => Go::Push(Place::Boards(Kind::FreePlay)),
            Action::Menu => match self.mode.kind() {
                Some(kind) => menu::menu(&self.mode, kind, world).show(),
                None => Go::Stay,
            },
        }
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        let news = self.bout.tick(seconds, world);
        // A lesson is learned and saved as the last move is made, not when its animation ends.
        if news.changed {
            self.lesson = self.mode.conclude(self.bout.game(), world);
            self.mode.keep(self.series(), world);
        }
        if let Some(memory) = self.mode.memory(world).filter(|_| !self.bout.table.is_moving())
            && memory.on(self.board()).traps() != self.progress.known
        {
            self.progress = Progress::of(memory, self.board());
        }
        if news.settled && self.new_trap(Side::Far).is_some() && self.bout.voice == Voice::Full {
            world.sound(Cue::Lesson);
        }
        if self.mode.is_demonstration() && self.bout.table.still_for() > DEMO_RESULT {
            let last = self.earlier.games() + 1 == DEMO_GAMES;
            return if last { Go::Title } else { self.go_on(world) };
        }
        if news.settled { Go::Home } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let chosen = if let Action::Bout(Deed::Sow(mv)) = cursor { Some(mv.hole()) } else { None };
        self.view(canvas, world, chosen);
    }
}
