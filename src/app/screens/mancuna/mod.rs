//! Playing Mancuna: free play, two players, the challenge and the demonstration.

mod mode;
mod view;

use crate::app::bout::{Bout, Deed, Voice};
use crate::app::go::{Dialog, Go, Kind, Place};
use crate::app::screen::Screen;
use crate::app::widgets::{Control, MANCUNA_BOARD, bar};
use crate::app::world::World;
use crate::app::{Challenge, Input, Series, Tempo};
use crate::audio::Cue;
use crate::learner::{Lesson, Memory};
use crate::rules::{Side, Tally, Variant};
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
    /// What this game has taught the computer.
    lesson: Option<Lesson>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bout(Deed),
    Next,
    Review,
    Menu,
}

impl Mancuna {
    pub fn free_play(world: &mut World) -> Mancuna {
        let saved = world.saved.free_play.latest().cloned();
        Mancuna::new(Mode::FreePlay(saved.clone()), saved.unwrap_or_default(), world)
    }

    pub fn two_players(world: &mut World) -> Mancuna {
        let saved = world.saved.two_players.latest().cloned();
        Mancuna::new(Mode::TwoPlayers(saved.clone()), saved.unwrap_or_default(), world)
    }

    /// A challenge under way, or else a new one.
    pub fn challenge(saved: Option<Challenge>, world: &mut World) -> Mancuna {
        let now = Box::new(saved.clone().unwrap_or_else(|| Challenge::new(world.settings.pace)));
        let series = now.series();
        Mancuna::new(Mode::Challenge { now, saved }, series, world)
    }

    pub fn demonstration(world: &mut World) -> Mancuna {
        Mancuna::new(Mode::Demonstration(Memory::default()), Series::default(), world)
    }

    fn new(mode: Mode, series: Series, world: &mut World) -> Mancuna {
        let (Series { earlier, game }, (players, seats)) = (series.resumed(), mode.seats());
        let mut bout = Bout::new(game, MANCUNA_BOARD, players, seats, world);
        if mode.is_demonstration() {
            // Nobody asked for it, so it keeps quiet.
            (bout.voice, bout.tempo) = (Voice::Silent, Some(Tempo::Normal));
        }
        Mancuna { mode, bout, earlier, lesson: None }
    }

    fn series(&self) -> Series {
        Series { earlier: self.earlier, game: self.bout.game().clone() }
    }

    fn menu(&self, kind: Kind, world: &World) -> Dialog {
        let mode = self.mode.clone();
        let confirm_reset = move |_: &mut World| {
            let mode = mode.clone();
            let reset = move |world: &mut World| {
                mode.clone().keep(Series::default(), world);
                Go::Root(Place::Latest(kind))
            };
            let text = "The score goes back to 0-0. No lesson is forgotten.";
            Go::Replace(Place::Dialog(Dialog::confirm(
                "RESET THE SCORE?",
                text,
                "YES, RESET IT",
                reset,
            )))
        };
        Dialog::pause(Variant::Mancuna, kind, world, |menu| match self.mode.is_friendly() {
            true => menu.offer("RESET THE SCORE", confirm_reset),
            false => menu,
        })
    }
}

impl Screen for Mancuna {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let (bout, menu) = (&self.bout, Control::menu(Action::Menu));
        if self.mode.is_demonstration() {
            return bout.controls(Action::Bout);
        }
        if let Some(ending) = bout.table.ending() {
            let name = if self.mode.decided().is_some() { "THE VERDICT" } else { "NEXT GAME" };
            let mut buttons = vec![Control::button(Action::Next, name).on_start()];
            if matches!(self.mode, Mode::FreePlay(_)) && ending.winner == Some(Side::Far) {
                buttons.push(Control::button(Action::Review, "WHERE DID I GO WRONG?"));
            }
            buttons.push(menu);
            return bar(buttons);
        }
        let mut buttons = vec![menu];
        if self.mode.is_friendly() {
            // The last move's result and lesson are saved before it has been shown, so no undo then.
            buttons.extend(bout.rewinds(Action::Bout).map(|b| b.only_if(bout.persons_turn())));
        }
        // An early nudge of the stick must not carry the cursor off into the buttons.
        let buttons = bar(buttons.into_iter().map(|button| button.stop(bout.persons_turn())));
        bout.controls(Action::Bout).into_iter().chain(buttons).collect()
    }

    fn home(&self, _: &World) -> Action {
        match self.bout.table.ending() {
            Some(_) if !self.mode.is_demonstration() => Action::Next,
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
                self.bout.act(deed, world);
                if let Deed::Rewind(_) = deed { Go::Stay } else { Go::Home }
            }
            Action::Next if let Some(Challenge { record, memory, .. }) = self.mode.decided() => {
                let won = record.winner() == Some(Side::Near);
                world.sound(if won { Cue::Tune } else { Cue::Loss });
                Go::Root(Place::Finale(record.clone(), Some(memory.clone())))
            }
            Action::Next => {
                *self = Mancuna::new(self.mode.clone(), self.series(), world);
                Go::Home
            }
            Action::Review => {
                Go::Push(Place::Review(Box::new((self.bout.game().clone(), self.bout.players))))
            }
            Action::Menu => self.mode.kind().map_or(Go::Stay, |kind| self.menu(kind, world).show()),
        }
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        let progress = self.bout.tick(seconds, world);
        // A lesson is learned and saved as the last move is made, not when its animation ends.
        if progress.changed {
            self.lesson = self.mode.conclude(self.bout.game(), world);
            self.mode.keep(self.series(), world);
        }
        let result_shown = progress.settled && self.bout.table.ending().is_some();
        if result_shown && self.lesson.is_some() && self.bout.voice == Voice::Full {
            world.sound(Cue::Lesson);
        }
        if self.mode.is_demonstration() && self.bout.table.still_for() > DEMO_RESULT {
            let last = self.earlier.games() + 1 == DEMO_GAMES;
            return if last { Go::Title } else { self.act(Action::Next, world) };
        }
        if progress.settled { Go::Home } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let chosen = if let Action::Bout(Deed::Sow(mv)) = cursor { Some(mv.hole()) } else { None };
        self.view(canvas, world, chosen);
    }
}
