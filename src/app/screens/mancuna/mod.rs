//! Playing Mancuna: free play, two players, the challenge and the demonstration.

mod mode;
mod view;

pub use view::{BOARD, draw_seats, sowing};

use super::Dialog;
use super::finale::Finale;
use super::review::Review;
use crate::app::screen::{Go, Screen};
use crate::app::widgets::{ABOVE_BUTTONS, Control, Rewind, Table, bar};
use crate::app::world::World;
use crate::app::{Challenge, Input, Series, Tempo};
use crate::audio::Cue;
use crate::coach::{Partner, Tally};
use crate::learner::{Lesson, Memory, Reason};
use crate::rules::{Side, Variant};
use crate::video::Canvas;
use mode::Mode;

/// The demonstration's games, and the seconds for which each result stands.
const DEMO_GAMES: u32 = 6;
const DEMO_RESULT: f32 = 5.0;

/// One game.
pub struct Mancuna {
    mode: Mode,
    table: Table,
    earlier: Tally,
    /// The memory behind the computer's last move.
    reason: Option<Reason>,
    /// What this game has taught it.
    lesson: Option<Lesson>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Sow(usize),
    Hurry,
    Next,
    Review,
    Menu,
    Rewind(Rewind),
}

impl Mancuna {
    pub fn free_play(world: &World) -> Mancuna {
        Mancuna::new(Mode::FreePlay, world.saved.free_play.clone())
    }

    pub fn two_players(world: &World) -> Mancuna {
        Mancuna::new(Mode::TwoPlayers, world.saved.two_players.clone())
    }

    /// The challenge under way, or else a new one.
    pub fn challenge(world: &World) -> Mancuna {
        let saved = world.saved.challenge.clone();
        let challenge = saved.unwrap_or_else(|| Challenge::new(world.settings.pace));
        let series = challenge.series();
        Mancuna::new(Mode::Challenge(challenge), series)
    }

    pub fn demonstration() -> Mancuna {
        Mancuna::new(Mode::Demonstration(Memory::default()), Series::default())
    }

    fn new(mode: Mode, series: Series) -> Mancuna {
        let Series { earlier, game } = series.resumed();
        Mancuna { mode, table: Table::new(game, BOARD), earlier, reason: None, lesson: None }
    }

    fn series(&self) -> Series {
        Series { earlier: self.earlier, game: self.table.game.clone() }
    }

    fn persons_turn(&self) -> bool {
        self.table.awaits_person(&self.mode.players())
    }

    /// A lesson is learned and saved as the last move is made, not when its animation ends.
    fn play(&mut self, square: usize, world: &mut World) {
        self.table.play(square);
        self.lesson = self.mode.conclude(&self.table.game, world);
        self.mode.keep(self.series(), world);
    }

    fn move_for_computer(&mut self, side: Side, world: &mut World) {
        let (game, mut rng) = (&self.table.game, world.rng.fork());
        let square = match (side, self.mode.memory(world)) {
            (Side::Far, Some(memory)) => {
                let choice = memory.choose(game.now().position(), &mut rng);
                self.reason = choice.reason;
                choice.mv
            }
            _ => Partner::Perfect.choose(game, &mut rng),
        };
        self.play(square.hole(), world);
    }

    fn menu(&self) -> Dialog {
        let mode = self.mode.clone();
        let confirm_reset = move |_: &mut World| {
            let mode = mode.clone();
            let text = "The score goes back to 0-0. No lesson is forgotten.";
            Go::replace(Dialog::confirm("RESET THE SCORE?", text, "YES, RESET IT", move |world| {
                mode.keep(Series::default(), world);
                Go::root(Mancuna::new(mode.clone(), Series::default()))
            }))
        };
        Dialog::pause(Variant::Mancuna, |menu| match self.mode.is_friendly() {
            true => menu.choice("RESET THE SCORE", confirm_reset),
            false => menu,
        })
    }
}

impl Screen for Mancuna {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let hurry = Control::bare(Action::Hurry, "hurry", ABOVE_BUTTONS);
        let menu = Control::menu(Action::Menu);
        if self.mode.is_demonstration() {
            return vec![hurry];
        }
        if let Some(ending) = self.table.ending() {
            let name = if self.mode.decided().is_some() { "THE VERDICT" } else { "NEXT GAME" };
            let reviewable =
                matches!(self.mode, Mode::FreePlay) && ending.winner == Some(Side::Far);
            let review =
                reviewable.then(|| Control::button(Action::Review, "WHERE DID I GO WRONG?"));
            return bar([Control::button(Action::Next, name).on_start()]
                .into_iter()
                .chain(review)
                .chain([menu]));
        }
        // The last move's result and lesson are saved before it has been shown, so no undo then.
        let rewinds = (self.table.rewinds(&self.mode.players(), Action::Rewind).into_iter())
            .filter(|_| self.mode.is_friendly())
            .map(|button| button.only_if(self.persons_turn()));
        // An early nudge of the stick must not carry the cursor off into the buttons.
        let buttons =
            bar([menu].into_iter().chain(rewinds).map(|button| button.stop(self.persons_turn())));
        let board = if self.persons_turn() { self.table.holes(Action::Sow) } else { vec![hurry] };
        board.into_iter().chain(buttons).collect()
    }

    fn home(&self, _: &World) -> Action {
        match self.table.ending() {
            Some(_) if !self.mode.is_demonstration() => Action::Next,
            _ if self.persons_turn() => Action::Sow(self.table.hole_near(0)),
            _ => Action::Hurry,
        }
    }

    fn intercept(&mut self, input: Input, _: Action, _: &mut World) -> Option<Go> {
        let wakes = matches!(input, Input::Press(_) | Input::Click(_) | Input::Char(_));
        (wakes && self.mode.is_demonstration()).then_some(Go::Title)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Sow(square) => {
                self.reason = None;
                self.play(square, world);
            }
            Action::Hurry => self.table.hurry(),
            Action::Next if let Some(record) = self.mode.decided() => {
                world.sound(if record.winner() == Some(Side::Near) {
                    Cue::Tune
                } else {
                    Cue::Loss
                });
                return Go::root(Finale::fresh(record.clone()));
            }
            Action::Next => *self = Mancuna::new(self.mode.clone(), self.series()),
            Action::Review => {
                return Go::push(Review::new(self.table.game.clone(), self.mode.players()));
            }
            Action::Menu => return Go::push(self.menu()),
            Action::Rewind(rewind) => {
                self.table.rewind(rewind, &self.mode.players());
                self.reason = None;
                self.mode.keep(self.series(), world);
                return Go::Stay;
            }
        }
        Go::Home
    }

    fn tick(&mut self, mut seconds: f32, world: &mut World) -> Go {
        let demonstration = self.mode.is_demonstration();
        let tempo = if demonstration { Tempo::Normal } else { world.settings.tempo };
        let mut go = Go::Stay;
        loop {
            let (mut cues, settled) = self.table.tick(std::mem::take(&mut seconds), tempo);
            if settled {
                cues.extend(self.table.ending().map(|ending| self.mode.players().cue(ending)));
                cues.extend(self.lesson.as_ref().map(|_| Cue::Lesson));
                go = Go::Home;
            }
            // Nobody asked for the demonstration, so it keeps quiet.
            cues.into_iter().filter(|_| !demonstration).for_each(|cue| world.sound(cue));
            match self.table.waiting_for() {
                Some(side)
                    if self.mode.players()[side].computer && self.table.has_paused(tempo) =>
                {
                    self.move_for_computer(side, world);
                }
                _ => break,
            }
        }
        match demonstration && self.table.still_for() > DEMO_RESULT {
            true if self.earlier.games() + 1 == DEMO_GAMES => Go::Title,
            true => self.act(Action::Next, world),
            false => go,
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        self.view(
            canvas,
            world,
            if let Action::Sow(square) = cursor { Some(square) } else { None },
        );
    }
}
