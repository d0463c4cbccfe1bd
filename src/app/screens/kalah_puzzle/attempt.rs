//! One Kalah puzzle being played out: each sowing is proved right or wrong before it is answered.

use crate::app::Question;
use crate::app::bout::{Bout, Deed, Seat};
use crate::app::widgets::{KALAH_BOARD, Players};
use crate::app::world::World;
use crate::coach::{Puzzle, Response};
use crate::engine::{Analysis, Scope};
use crate::rules::Game;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Going,
    Checking,
    Solved,
    /// Best play from the wrong sowing is being shown, and ends with this margin.
    Refuted(i16),
}

pub struct Attempt {
    pub puzzle: Puzzle,
    pub bout: Bout,
    pub stage: Stage,
    /// Whether every sowing so far has been right.
    pub flawless: bool,
    /// The game before the solver's latest sowing, and a right hole there.
    before: Game,
    right: Option<usize>,
    revealed: bool,
}

fn seat(game: Game, world: &mut World) -> Bout {
    Bout::new(game, KALAH_BOARD, Players::AGAINST_COMPUTER, [Seat::Person, Seat::Outside], world)
}

impl Attempt {
    pub fn new(puzzle: Puzzle, world: &mut World) -> Attempt {
        let (bout, before, right) = (seat(puzzle.game(), world), puzzle.game(), Some(puzzle.best));
        Attempt {
            puzzle,
            bout,
            stage: Stage::Going,
            flawless: true,
            before,
            right,
            revealed: false,
        }
    }

    pub fn awaits_solver(&self) -> bool {
        self.stage == Stage::Going && self.bout.persons_turn()
    }

    /// Whether the sowing being judged is the puzzle's first.
    pub fn is_at_the_start(&self) -> bool {
        self.before.moves().is_empty()
    }

    /// The right hole, if the solver has asked for it.
    pub fn revealed(&self) -> Option<usize> {
        self.right.filter(|_| self.revealed && self.awaits_solver())
    }

    pub fn act(&mut self, deed: Deed, world: &mut World) {
        if let Deed::Sow(_) = deed {
            (self.before, self.stage, self.revealed) =
                (self.bout.game().clone(), Stage::Checking, false);
        }
        self.bout.act(deed, world);
    }

    /// Takes back the latest sowing and whatever has been shown since.
    pub fn take_back(&mut self, reveal: bool, world: &mut World) {
        (self.bout, self.stage, self.revealed) =
            (seat(self.before.clone(), world), Stage::Going, reveal);
    }

    pub fn question(&self) -> Option<Question> {
        let proof = || Question::analysis(self.bout.game().clone(), Scope::default());
        (self.stage == Stage::Checking).then(proof)
    }

    /// Takes the answer to [`Attempt::question`], and says whether the sowing was right.
    pub fn judge(&mut self, analysis: &Analysis) -> Option<bool> {
        match self.puzzle.respond(self.bout.game(), analysis)? {
            Response::Defence(holes) => {
                (self.stage, self.right) = (Stage::Going, analysis.line.get(holes.len()).copied());
                if !self.puzzle.is_played_out(self.bout.game()) {
                    self.bout.recite(&holes);
                }
            }
            Response::Refutation { line, margin } => {
                (self.stage, self.flawless) = (Stage::Refuted(margin), false);
                self.bout.recite(&line);
            }
        }
        Some(self.stage == Stage::Going)
    }

    /// Says whether it has just been played out to its goal.
    pub fn finish(&mut self) -> bool {
        let is_over = self.bout.is_at_rest() && self.puzzle.is_played_out(self.bout.game());
        let solved = self.stage == Stage::Going && is_over;
        if solved {
            self.stage = Stage::Solved;
        }
        solved
    }
}
