//! The training room: two naive computers, one at each pace, spar with a partner.

mod graph;

use std::fmt::Debug;

use crate::app::Tempo;
use crate::app::bout::{Bout, Seat, Voice};
use crate::app::go::Go;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{
    Control, Mood, Players, bar, cards, counted, header, messages, next, panel,
};
use crate::app::world::World;
use crate::audio::Cue;
use crate::coach::{Partner, Sparring, Tally, solved};
use crate::learner::{Memory, Pace};
use crate::rules::Side;
use crate::video::{Canvas, Point, Rect};

const BOARD: Rect = Rect::new(21, 15, 80, 57);
const PLAYERS: Players = Players::computers("Partner", "Learner");
const PACES: [Pace; 2] = [Pace::Classic, Pace::Quick];
/// Games a second, where 0 shows each move.
const RATES: [u16; 4] = [0, 2, 20, 500];
const MOST_GAMES: u32 = 10_000;

/// One learner's progress.
struct Run {
    sparring: Sparring,
    /// The tally and the traps known, before any game and after each.
    history: Vec<(Tally, usize)>,
}

pub struct Training {
    runs: [Run; 2],
    partner: Partner,
    /// The learner whose board, cards and results are on show.
    watched: Pace,
    rate: u16,
    paused: bool,
    /// Games that the clock has earned but that are not yet played.
    owed: f32,
    bout: Bout,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Partner,
    Watch,
    Rate,
    Pause,
    Reset,
    Back,
}

impl Run {
    /// Its next game, to be shown move by move.
    fn bout(&self, partner: Partner, world: &mut World) -> Bout {
        let seats = [Seat::Partner(partner), Seat::Learner(self.sparring.memory.clone())];
        let mut bout = Bout::new(self.sparring.next_game(), BOARD, PLAYERS, seats, world);
        (bout.voice, bout.tempo) = (Voice::Quiet, Some(Tempo::Fast));
        bout
    }
}

impl Training {
    pub fn open(world: &mut World) -> Training {
        Training::new(Partner::Perfect, Pace::Classic, 0, world)
    }

    fn new(partner: Partner, watched: Pace, rate: u16, world: &mut World) -> Training {
        let runs = PACES.map(|pace| Run {
            sparring: Sparring::new(Memory::default(), pace, partner),
            history: vec![Default::default()],
        });
        let bout = runs[0].bout(partner, world);
        Training { runs, partner, watched, rate, paused: false, owed: 0.0, bout }
    }

    fn run(&self) -> &Run {
        &self.runs[self.watched as usize]
    }

    fn is_done(&self) -> bool {
        self.run().sparring.tally.games() >= MOST_GAMES
    }

    /// Finishes the game on the table, and plays the other learner's too.
    fn play_round(&mut self, world: &mut World) {
        let traps = self.run().sparring.memory.traps();
        let mut watched = self.bout.table.game.clone();
        for (run, pace) in self.runs.iter_mut().zip(PACES) {
            if pace == self.watched {
                run.sparring.finish(&mut watched, &mut world.rng);
            } else {
                run.sparring.play_game(&mut world.rng);
            }
            run.history.push((run.sparring.tally, run.sparring.memory.traps()));
        }
        if self.run().sparring.memory.traps() > traps {
            world.sound(Cue::ExtraTurn);
        }
        self.clear_table(world);
    }

    fn clear_table(&mut self, world: &mut World) {
        self.bout = self.run().bout(self.partner, world);
    }

    fn explain(&self, button: Action, world: &World) -> String {
        match (button, self.partner, self.watched) {
            (Action::Partner, Partner::Perfect, _) => "Its partner never makes a mistake.".into(),
            (Action::Partner, Partner::Random, _) => "Its partner moves at random.".into(),
            (Action::Watch, _, Pace::Classic) => "This learner takes one trap a loss.".into(),
            (Action::Watch, _, Pace::Quick) => "This learner takes all it can prove.".into(),
            (Action::Rate, ..) if self.rate == 0 => {
                format!("Move by move. {} to speed up.", world.fire())
            }
            (Action::Rate, ..) => format!("{} games a second.", self.rate),
            (Action::Pause, ..) => "The graphs show the learner's results.".into(),
            (Action::Reset, ..) => "Start again, knowing only the rules.".into(),
            (Action::Back, ..) => "Your own opponent learns nothing here.".into(),
        }
    }

    fn show_moves(&mut self, seconds: f32, world: &mut World) {
        self.bout.tick(seconds, world);
        if self.bout.table.still_for() > 1.5 {
            self.play_round(world);
        }
    }
}

impl Screen for Training {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let word = |word: &dyn Debug| format!("{:^7}", format!("{word:?}"));
        let rate = if self.rate == 0 { "Moves".into() } else { format!("{:>3}/s", self.rate) };
        bar([
            Control::button(Action::Partner, word(&self.partner)),
            Control::button(Action::Watch, word(&self.watched)),
            Control::button(Action::Rate, rate),
            Control::button(Action::Pause, if self.paused { "GO ON" } else { "PAUSE" })
                .key('p')
                .only_if(!self.is_done()),
            Control::button(Action::Reset, "NEW"),
            Control::button(Action::Back, "BACK"),
        ])
    }

    fn home(&self, _: &World) -> Action {
        Action::Rate
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Partner => {
                *self = Training::new(
                    next(&[Partner::Perfect, Partner::Random], self.partner),
                    self.watched,
                    self.rate,
                    world,
                );
            }
            Action::Watch => {
                self.watched = next(&PACES, self.watched);
                self.clear_table(world);
            }
            Action::Rate => self.rate = next(&RATES, self.rate),
            Action::Pause => self.paused = !self.paused,
            Action::Reset => *self = Training::new(self.partner, self.watched, self.rate, world),
            Action::Back => return Go::Pop,
        }
        Go::Stay
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        if self.paused || self.is_done() {
            return Go::Stay;
        }
        if self.rate == 0 {
            self.show_moves(seconds, world);
        }
        self.owed += seconds * f32::from(self.rate);
        while self.owed >= 1.0 && !self.is_done() {
            self.owed -= 1.0;
            self.play_round(world);
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let Sparring { memory, tally, .. } = &self.run().sparring;
        header(
            canvas,
            world,
            "TRAINING ROOM",
            &format!("{} played", counted(tally.games() as usize, "game")),
        );
        // Boards at twenty a second would only flash.
        if self.rate == 0 {
            self.bout.table.draw(canvas, None);
            for (side, y) in [(Side::Far, 30), (Side::Near, 57)] {
                let mood = self
                    .bout
                    .table
                    .ending()
                    .map_or(Mood::Calm, |ending| Mood::after(ending.winner, side));
                PLAYERS.draw_face(canvas, side, mood, Point::new(10, y), 1);
            }
        } else {
            panel(canvas, Rect { x: 1, w: BOARD.right() - 1, ..BOARD }, None);
            let mood =
                if memory.traps() == solved::trap_count() { Mood::Glad } else { Mood::Thinking };
            PLAYERS.draw_face(canvas, Side::Far, mood, Point::new(51, BOARD.centre().y), 3);
        }
        let (status, colour) = match (self.bout.table.turn(), self.bout.table.ending()) {
            _ if self.rate > 0 || self.is_done() => (counted(memory.traps(), "trap"), GOLD),
            (Some(side), _) => (PLAYERS[side].does("move"), SIDES[side].at(12)),
            (_, ending) => (PLAYERS.result(ending.and_then(|ending| ending.winner)), INK),
        };
        canvas.centred(Rect::new(0, 74, 104, 8), &status, colour);
        for card in cards(solved::traps(), memory, Rect::new(105, 17, 24, 26), 8) {
            card.draw(canvas, false);
        }
        canvas.centred(Rect::new(106, 74, 212, 8), "Traps: bottom row to move", QUIET);
        graph::draw_results(canvas, self.run());
        graph::draw_traps(canvas, &self.runs);
        messages(canvas, [(self.explain(cursor, world), INK)]);
    }
}
