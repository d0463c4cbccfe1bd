//! The watched learner's game, on the table.

use super::experiment::Experiment;
use super::plan::Company;
use crate::app::Tempo;
use crate::app::bout::{Bout, Deed, Seat, Voice};
use crate::app::widgets::theme::{DARK, SIDES};
use crate::app::widgets::{Mood, Players};
use crate::app::world::World;
use crate::audio::Cue;
use crate::coach::Sparring;
use crate::rules::{Game, Side, Tally};
use crate::video::{Canvas, Font, Point, Rect};

const BOARD: Rect = Rect::new(1, 52, 156, 88);
/// Seconds for which a result stands, so that the lesson can be read.
const RESULT: f32 = 2.5;

pub struct Stage {
    pub bout: Bout,
    /// The score of a person who is trying the learner out. Their games teach it nothing.
    pub visitor: Option<Tally>,
    /// The traps that the game taught, once it has been counted.
    pub taught: Option<usize>,
}

impl Stage {
    /// The next game, at its start.
    pub fn new(experiment: &Experiment, visitor: Option<Tally>, world: &mut World) -> Stage {
        let (run, plan) = (experiment.run(), experiment.plan);
        let game = match visitor {
            Some(score) => Game::mancuna_on(plan.size, score.next_to_start()),
            None => run.sparring.next_game(),
        };
        if visitor.is_some() || plan.company == Company::You {
            let seats = [Seat::Person, Seat::Outside];
            let bout = Bout::new(game, BOARD, Players::AGAINST_COMPUTER, seats, world);
            return Stage { bout, visitor, taught: None };
        }
        let players = Players::computers(plan.company.name(), run.entrant.name());
        let mut bout = Bout::new(game, BOARD, players, [Seat::Outside, Seat::Outside], world);
        (bout.voice, bout.tempo) = (Voice::Quiet, Some(Tempo::Fast));
        Stage { bout, visitor, taught: None }
    }

    pub fn has_person(&self) -> bool {
        !self.bout.players.all_computers()
    }

    pub fn is_over(&self) -> bool {
        self.taught.is_some()
    }

    /// Clears the table for the next game, which waits if this one was waiting.
    pub fn clear(&mut self, experiment: &Experiment, world: &mut World) {
        let paused = self.bout.paused;
        *self = Stage::new(experiment, self.visitor, world);
        self.bout.paused = !self.has_person() && (paused || experiment.games_left() == 0);
    }

    /// Lets the game go on, and says whether the picture has just finished showing a move.
    pub fn tick(&mut self, seconds: f32, experiment: &mut Experiment, world: &mut World) -> bool {
        let by_itself = !self.bout.paused && !self.has_person();
        if self.bout.awaits_outside() {
            let mv = experiment.run().sparring.choose(self.bout.game(), &mut world.rng);
            self.bout.supply(mv);
        }
        let settled = self.bout.tick(seconds, world).settled;
        if self.bout.table.ending().is_some() && !self.is_over() {
            self.conclude(experiment, world);
        }
        if by_itself && self.is_over() && self.bout.table.still_for() > RESULT {
            self.clear(experiment, world);
        }
        settled
    }

    /// Stops, and shows one more move.
    pub fn step_move(&mut self, experiment: &mut Experiment, world: &mut World) {
        self.bout.paused = true;
        if self.is_over() {
            self.clear(experiment, world);
        }
        self.bout.act(Deed::Hurry, world);
        self.tick(0.0, experiment, world);
        if !self.is_over() {
            let mv = experiment.run().sparring.choose(self.bout.game(), &mut world.rng);
            self.bout.act(Deed::Sow(mv), world);
        }
    }

    /// Stops, and shows the end of this game, or of the next if this one is over.
    pub fn step_game(&mut self, experiment: &mut Experiment, world: &mut World) {
        self.bout.paused = true;
        if self.is_over() {
            self.clear(experiment, world);
        }
        self.conclude(experiment, world);
    }

    /// Plays out whatever is left of the game, and counts it.
    fn conclude(&mut self, experiment: &mut Experiment, world: &mut World) {
        let table = &mut self.bout.table;
        let known = experiment.run().traps();
        match (&mut self.visitor, table.ending()) {
            (Some(score), Some(ending)) => *score = score.with(ending.winner, !Sparring::LEARNER),
            _ => experiment.finish(&mut table.game, &mut world.rng),
        }
        table.go_to(table.game.moves().len());
        let taught = experiment.run().traps() - known;
        if taught > 0 {
            world.sound(Cue::ExtraTurn);
        }
        self.taught = Some(taught);
    }

    pub fn draw(&self, canvas: &mut Canvas, experiment: &Experiment, chosen: Option<usize>) {
        let (table, players) = (&self.bout.table, &self.bout.players);
        table.draw(canvas, chosen);
        for (side, y) in [(Side::Far, BOARD.y - 8), (Side::Near, BOARD.bottom() + 8)] {
            let name = match side {
                Sparring::LEARNER => experiment.run().entrant.name(),
                _ => players[side].name,
            };
            let winner = table.ending().map(|ending| ending.winner);
            let to_move = table.turn() == Some(side);
            let news = match winner {
                Some(Some(winner)) if winner == side => " won!",
                Some(Some(_)) => " lost",
                Some(None) => " drew",
                None if to_move => " to move",
                None => "",
            };
            let mood = winner.map_or(Mood::Calm, |winner| Mood::after(winner, side));
            players.draw_face(canvas, side, mood, Point::new(BOARD.x + 10, y), 1);
            let text = format!("{name}{news}");
            let plate = Rect::new(BOARD.x + 21, y - 5, Font::Normal.width(&text) + 8, 11);
            if to_move {
                canvas.rounded(plate, 2, SIDES[side]);
            }
            canvas.centred(plate, &text, if to_move { DARK } else { SIDES[side].at(12) });
        }
    }
}
