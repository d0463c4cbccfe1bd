//! Playing Mancuna: free play, two players, the challenge and the demonstration.

mod view;

pub use view::{BOARD, draw_seats, sowing};

use super::Dialog;
use super::finale::Finale;
use super::review::Review;
use crate::app::screen::{Go, Screen};
use crate::app::widgets::{ABOVE_BUTTONS, Control, Players, Table, bar};
use crate::app::world::World;
use crate::app::{Challenge, Change, Input, Series, Tempo};
use crate::audio::Cue;
use crate::coach::{Partner, Tally};
use crate::learner::{Lesson, Memory, Pace, Reason};
use crate::rules::{Side, Variant};
use crate::video::Canvas;

/// The demonstration's games, and the seconds for which each result stands.
const DEMO_GAMES: u32 = 6;
const DEMO_RESULT: f32 = 5.0;

#[derive(Clone)]
enum Mode {
    FreePlay,
    TwoPlayers,
    Challenge(Challenge),
    /// A perfect player teaches a memory that is then thrown away.
    Demonstration(Memory),
}

/// One game. The learner, if it plays, sits far.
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
    GoTo(Rewind),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rewind {
    Undo,
    Redo,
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

    fn is_demonstration(&self) -> bool {
        matches!(self.mode, Mode::Demonstration(_))
    }

    fn players(&self) -> Players {
        match self.mode {
            Mode::TwoPlayers => Players::of([false, false]),
            Mode::Demonstration(_) => Players::computers("Expert", "Learner"),
            _ => Players::AGAINST_COMPUTER,
        }
    }

    fn memory<'a>(&'a self, world: &'a World) -> Option<&'a Memory> {
        match &self.mode {
            Mode::FreePlay => Some(&world.saved.memory),
            Mode::TwoPlayers => None,
            Mode::Challenge(Challenge { memory, .. }) | Mode::Demonstration(memory) => Some(memory),
        }
    }

    fn persons_turn(&self) -> bool {
        self.table.waiting_for().is_some_and(|side| !self.players()[side].computer)
    }

    /// A lesson is learned and saved as the last move is made, not when its animation ends.
    fn play(&mut self, square: usize, world: &mut World) {
        self.table.play(square);
        let game = &self.table.game;
        let lost = game.ending().is_some_and(|ending| ending.winner == Some(Side::Near));
        self.lesson = match &mut self.mode {
            Mode::FreePlay => lost.then(|| world.saved.memory.clone().study(game, Pace::Classic)),
            Mode::TwoPlayers => None,
            Mode::Challenge(challenge) => challenge.conclude(game),
            Mode::Demonstration(memory) => lost.then(|| memory.study(game, Pace::Classic)),
        };
        if let (Some(lesson), false) = (&self.lesson, self.is_demonstration()) {
            world.keep(Change::Learn(vec![lesson.clone()]));
        }
        self.keep(world);
    }

    fn keep(&self, world: &mut World) {
        match &self.mode {
            Mode::FreePlay => world.keep(Change::FreePlay(self.series())),
            Mode::TwoPlayers => world.keep(Change::TwoPlayers(self.series())),
            Mode::Challenge(Challenge { record, .. }) if record.winner().is_some() => {
                world.keep(Change::Record(record.clone()));
                world.keep(Change::Challenge(None));
            }
            Mode::Challenge(challenge) => {
                let game = self.table.game.clone();
                world.keep(Change::Challenge(Some(Challenge { game, ..challenge.clone() })));
            }
            Mode::Demonstration(_) => {}
        }
    }

    fn move_for_computer(&mut self, side: Side, world: &mut World) {
        let (game, mut rng) = (&self.table.game, world.rng.fork());
        let square = match (side, self.memory(world)) {
            (Side::Far, Some(memory)) => {
                let choice = memory.choose(game.now().position(), &mut rng);
                self.reason = choice.reason;
                choice.square
            }
            _ => Partner::Perfect.choose(game, &mut rng),
        };
        self.play(square, world);
    }

    fn target(&self, rewind: Rewind) -> Option<usize> {
        match rewind {
            Rewind::Undo => self.table.undo_target(&self.players()),
            Rewind::Redo => self.table.redo_target(&self.players()),
        }
    }

    fn challenge_is_over(&self) -> bool {
        matches!(&self.mode, Mode::Challenge(challenge) if challenge.record.winner().is_some())
    }

    fn menu(&self) -> Dialog {
        let mode = self.mode.clone();
        Dialog::pause(Variant::Mancuna, |menu| match mode {
            Mode::FreePlay | Mode::TwoPlayers => menu.choice("RESET THE SCORE", move |_| {
                let mode = mode.clone();
                let text = "The score goes back to 0-0. No lesson is forgotten.";
                Go::replace(Dialog::confirm(
                    "RESET THE SCORE?",
                    text,
                    "YES, RESET IT",
                    move |world| {
                        let fresh = Mancuna::new(mode.clone(), Series::default());
                        fresh.keep(world);
                        Go::root(fresh)
                    },
                ))
            }),
            _ => menu,
        })
    }
}

impl Screen for Mancuna {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let hurry = Control::bare(Action::Hurry, "hurry", ABOVE_BUTTONS);
        let menu = Control::button(Action::Menu, "MENU");
        if self.is_demonstration() {
            return vec![hurry];
        }
        if let Some(ending) = self.table.ending() {
            let name = if self.challenge_is_over() { "THE VERDICT" } else { "NEXT GAME" };
            let reviewable =
                matches!(self.mode, Mode::FreePlay) && ending.winner == Some(Side::Far);
            let review =
                reviewable.then(|| Control::button(Action::Review, "WHERE DID I GO WRONG?"));
            return bar([Control::button(Action::Next, name).on_start()]
                .into_iter()
                .chain(review)
                .chain([menu]));
        }
        let rewinds = [(Rewind::Undo, "UNDO", 'u'), (Rewind::Redo, "REDO", 'r')].map(
            |(rewind, name, key)| {
                let possible = self.persons_turn() && self.target(rewind).is_some();
                Control::button(Action::GoTo(rewind), name).key(key).enabled(possible)
            },
        );
        let rewinds = rewinds.into_iter().filter(|_| !matches!(self.mode, Mode::Challenge(_)));
        // An early nudge of the stick must not carry the cursor off into the buttons.
        let buttons =
            bar([menu].into_iter().chain(rewinds).map(|button| button.stop(self.persons_turn())));
        let board = if self.persons_turn() { self.table.holes(Action::Sow) } else { vec![hurry] };
        board.into_iter().chain(buttons).collect()
    }

    fn home(&self, _: &World) -> Action {
        match self.table.ending() {
            Some(_) if !self.is_demonstration() => Action::Next,
            _ if self.persons_turn() => Action::Sow(self.table.hole_near(0)),
            _ => Action::Hurry,
        }
    }

    fn intercept(&mut self, input: Input, _: Action, _: &mut World) -> Option<Go> {
        let wakes = matches!(input, Input::Press(_) | Input::Click(_) | Input::Char(_));
        (wakes && self.is_demonstration()).then_some(Go::Title)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Sow(square) => {
                self.reason = None;
                self.play(square, world);
            }
            Action::Hurry => self.table.hurry(),
            Action::Next => match &self.mode {
                Mode::Challenge(Challenge { record, .. }) if self.challenge_is_over() => {
                    world.sound(if record.winner() == Some(Side::Near) {
                        Cue::Tune
                    } else {
                        Cue::Loss
                    });
                    return Go::root(Finale::fresh(record.clone()));
                }
                mode => *self = Mancuna::new(mode.clone(), self.series()),
            },
            Action::Review => {
                return Go::push(Review::new(self.table.game.clone(), self.players()));
            }
            Action::Menu => return Go::push(self.menu()),
            Action::GoTo(rewind) => {
                if let Some(ply) = self.target(rewind) {
                    self.table.go_to(ply);
                    self.reason = None;
                    self.keep(world);
                }
                return Go::Stay;
            }
        }
        Go::Home
    }

    fn tick(&mut self, mut seconds: f32, world: &mut World) -> Go {
        let demonstration = self.is_demonstration();
        let tempo = if demonstration { Tempo::Normal } else { world.settings.tempo };
        let mut go = Go::Stay;
        loop {
            let (mut cues, settled) = self.table.tick(std::mem::take(&mut seconds), tempo);
            if settled {
                cues.extend(self.table.ending().map(|ending| self.players().cue(ending)));
                cues.extend(self.lesson.as_ref().map(|_| Cue::Lesson));
                go = Go::Home;
            }
            // Nobody asked for the demonstration, so it keeps quiet.
            cues.into_iter().filter(|_| !demonstration).for_each(|cue| world.sound(cue));
            match self.table.waiting_for() {
                Some(side) if self.players()[side].computer && self.table.has_paused(tempo) => {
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
