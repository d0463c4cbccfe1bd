//! The end of a challenge: who won, and who learned quickest.

use crate::app::go::{Dialog, Go, Place};
use crate::app::input::{Button, Input};
use crate::app::saved::{Change, Record, Revision, Round};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{FAINT, GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{
    Control, Mood, Players, bar, confetti, counted, draw_trophy, header, messages, panel,
    race_terms,
};
use crate::app::world::World;
use crate::audio::Cue;
use crate::coach::Progress;
use crate::learner::Memory;
use crate::rules::{Side, Tally};
use crate::video::{CELL, Canvas, Colour, Font, Point, Rect, WIDTH};

const GRAPH: Rect = Rect::new(2, 54, WIDTH - 4, 90);

pub struct Finale {
    record: Record,
    /// Seconds since the challenge ended. `None` for an old one, opened from the records.
    age: Option<f32>,
    /// What its computer learned, which reaches the lasting opponent only if the player says so.
    learned: Memory,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Teach,
    Again,
    Records,
    Back,
}

impl Finale {
    pub fn new(record: Record, learned: Option<Memory>) -> Finale {
        let age = learned.is_some().then_some(0.0);
        Finale { record, age, learned: learned.unwrap_or_default() }
    }

    /// The traps that the lasting opponent would gain from this challenge.
    fn new_traps(&self, world: &World) -> usize {
        let traps = self.learned.lessons().iter().flat_map(|lesson| lesson.traps());
        traps.filter(|trap| world.saved.memory.recall(trap.position).is_none()).count()
    }

    /// Takes the challenge off the shelf, which ends the offer of its lessons.
    fn put_away(&self, world: &mut World) {
        let shelf = world.saved.challenge.games();
        if let Some(race) = shelf.iter().find(|race| race.record == self.record).cloned() {
            world.keep(Change::challenge(Revision::dropping(race)));
        }
    }

    fn offer_lessons(&self, world: &World) -> Dialog {
        let (lessons, board) = (self.learned.lessons().to_vec(), self.record.terms.board);
        let text = format!(
            "The computer that you meet in PLAY MANCUNA can learn {} from this race. It will be \
             harder to beat.",
            counted(self.new_traps(world), "new trap")
        );
        Dialog::new("KEEP ITS LESSONS?", text).offer("NO, LEAVE IT", |_| Go::Pop).offer(
            "YES, TEACH IT",
            move |world| {
                let finished =
                    |world: &World| Progress::of(&world.saved.memory, board).is_finished();
                let was_finished = finished(world);
                world.keep(Change::Learn(lessons.clone()));
                if finished(world) && !was_finished {
                    return Go::Replace(Place::Triumph);
                }
                world.sound(Cue::ExtraTurn);
                Go::Pop
            },
        )
    }

    /// Your mistakes rise from a line and the computer's hang below it.
    fn draw_graph(&self, canvas: &mut Canvas, players: Players) {
        panel(canvas, GRAPH, None);
        canvas.centred(GRAPH.strip(3, CELL), "Mistakes, game by game (★ won it)", QUIET);
        let plot = Rect::new(GRAPH.x + 38, GRAPH.y + 14, GRAPH.w - 44, GRAPH.h - 18);
        let (axis, reach) = (plot.centre().y, plot.h / 2 - 10);
        // A long run of draws puts several games in one bar.
        let share = self.record.rounds.len().div_ceil(plot.w as usize / 8).max(1);
        let bars: Vec<&[Round]> = self.record.rounds.chunks(share).collect();
        let sum =
            |games: &[Round], side| games.iter().map(|g| i32::from(g.mistakes[side])).sum::<i32>();
        let most =
            bars.iter().flat_map(|games| Side::BOTH.map(|side| sum(games, side))).fold(2, i32::max);
        let pitch = (plot.w / bars.len().max(1) as i32).min(24);
        for (side, way) in [(Side::Near, -1), (Side::Far, 1)] {
            let level = |height: i32| axis + way * height;
            players.draw_face(canvas, side, Mood::Calm, Point::new(GRAPH.x + 13, level(16)), 1);
            canvas.number(
                Rect::around(Point::new(plot.x - 8, level(reach)), 12, 5),
                &most.to_string(),
                QUIET,
            );
            canvas.hatch(Rect::new(plot.x, level(reach), plot.w, 1), FAINT, |p| p.x % 4 == 0);
            for (games, x) in bars.iter().zip((plot.x..).step_by(pitch as usize)) {
                let height = (sum(games, side) * reach + most - 1) / most;
                let bar = Rect::new(x + 1, level(height).min(axis + 1), pitch - 2, height);
                canvas.fill(bar, SIDES[side]);
                if games.iter().any(|game| game.winner == Some(side)) {
                    canvas.centred(
                        Rect::around(Point::new(x + pitch / 2, level(reach + 6)), 8, 8),
                        "★",
                        GOLD,
                    );
                }
            }
        }
        canvas.fill(Rect::new(plot.x, axis, plot.w, 1), INK);
    }

    fn verdict(&self) -> [(String, Colour); 3] {
        let [yours, its] = Side::BOTH.map(|side| self.record.mistakes(side));
        let verdict = match self.record.quicker_learner() {
            Some(Side::Near) => "You learned quickest!",
            Some(Side::Far) => "The computer learned quickest.",
            None => "You learned as fast as it did.",
        };
        [
            ("Mistakes, first half → second half:".into(), QUIET),
            (format!("You {} → {}    Computer {} → {}", yours[0], yours[1], its[0], its[1]), INK),
            (verdict.into(), GOLD),
        ]
    }
}

impl Screen for Finale {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        match self.age {
            None => bar([Control::button(Action::Back, "BACK")]),
            Some(_) => bar([
                Control::button(Action::Teach, "KEEP LESSONS").only_if(self.new_traps(world) > 0),
                Control::button(Action::Again, "PLAY AGAIN").on_start(),
                Control::button(Action::Records, "RECORDS"),
                Control::button(Action::Back, "BACK"),
            ]),
        }
    }

    fn home(&self, _: &World) -> Action {
        if self.age.is_some() { Action::Again } else { Action::Back }
    }

    fn intercept(&mut self, input: Input, _: Action, world: &mut World) -> Option<Go> {
        (input == Input::Press(Button::Back)).then(|| self.act(Action::Back, world))
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        if let (Action::Again | Action::Back, Some(_)) = (action, self.age) {
            self.put_away(world);
        }
        match action {
            Action::Teach => self.offer_lessons(world).show(),
            Action::Again => Go::Root(Place::NewChallenge(self.record.terms)),
            Action::Records => Go::Push(Place::Records),
            Action::Back => Go::Pop,
        }
    }

    fn tick(&mut self, seconds: f32, _: &mut World) -> Go {
        self.age = self.age.map(|age| age + seconds);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        let record = &self.record;
        let Tally { wins, draws, losses } = record.tally();
        header(canvas, world, "FIRST TO 10", &race_terms(record.terms));
        let players = Players::AGAINST_COMPUTER.with(world.player());
        let winner = record.winner().unwrap_or(Side::Far);
        let (headline, how) = match winner {
            Side::Near => {
                ("YOU WIN!", format!("{wins}-{losses}, with {}", counted(draws as usize, "draw")))
            }
            Side::Far if record.mastered => {
                ("UNBEATABLE!", format!("{} traps, at {wins}-{losses}", record.traps))
            }
            Side::Far => (
                "IT BEAT YOU",
                format!("{losses}-{wins}, with {}", counted(draws as usize, "draw")),
            ),
        };
        players.draw_face(canvas, winner, Mood::Glad, Point::new(36, 33), 2);
        draw_trophy(canvas, Point::new(WIDTH - 36, 33), 2);
        canvas.centred_in(
            Font::Headline,
            Rect::new(0, 19, WIDTH, 16),
            headline,
            SIDES[winner].at(12),
        );
        canvas.centred(Rect::new(0, 39, WIDTH, CELL), &how, INK);
        self.draw_graph(canvas, players);
        messages(canvas, self.verdict());
        if let (Some(age), Side::Near) = (self.age, winner) {
            confetti(canvas, world, age, 240);
        }
    }
}
