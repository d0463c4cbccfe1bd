//! Learners that start from nothing and keep in step, game for game.

use std::io;

use fastrand::Rng;

use super::entrant::Entrant;
use super::plan::{Company, Plan};
use crate::coach::{Logbook, Row, Sparring};
use crate::learner::Mind;
use crate::rules::Game;
use crate::rules::mancuna::Position;

/// Every game is kept for the graph and the logbook, so there has to be an end.
const MOST_GAMES: u32 = 10_000;

/// One learner's part in an experiment.
pub struct Run {
    pub entrant: Entrant,
    pub sparring: Sparring<Mind>,
    rows: Vec<Row>,
}

impl Run {
    pub fn mind(&self) -> &Mind {
        &self.sparring.memory
    }

    pub fn games(&self) -> u32 {
        self.sparring.tally.games()
    }

    pub fn losses(&self) -> u32 {
        self.sparring.tally.losses
    }

    /// How many of its first so many games it lost.
    pub fn losses_after(&self, games: u32) -> u32 {
        self.rows[..games as usize].last().map_or(0, |row| row.tally.losses)
    }

    pub fn traps(&self) -> usize {
        self.mind().memory().map_or(0, |memory| memory.traps())
    }

    pub fn newest_trap(&self) -> Option<Position> {
        Some(self.mind().memory()?.lessons().last()?.traps().last()?.position)
    }

    fn finish(&mut self, game: &mut Game, company: Company, rng: &mut Rng) {
        self.sparring.finish(game, rng);
        self.rows.push(Row::new(&self.sparring, game, company.key()));
    }
}

pub struct Experiment {
    pub plan: Plan,
    pub runs: Vec<Run>,
    /// The run whose game and mind are on show.
    pub watched: usize,
}

impl Experiment {
    pub fn new(plan: Plan) -> Experiment {
        let run = |entrant: Entrant| {
            let mind = Mind::new(entrant.method(), plan.size);
            let sparring =
                Sparring::new(mind, entrant.pace(), plan.company.partner()).on(plan.size);
            Run { entrant, sparring, rows: Vec::new() }
        };
        Experiment { plan, runs: plan.entrants().map(run).collect(), watched: 0 }
    }

    pub fn run(&self) -> &Run {
        &self.runs[self.watched]
    }

    /// The games that can still be played with nobody's help.
    pub fn games_left(&self) -> u32 {
        if self.plan.company == Company::You {
            0
        } else {
            MOST_GAMES.saturating_sub(self.run().games())
        }
    }

    /// Finishes the watched learner's game. The others play one each, unless that needs a person.
    pub fn finish(&mut self, game: &mut Game, rng: &mut Rng) {
        let company = self.plan.company;
        for (nth, run) in self.runs.iter_mut().enumerate() {
            if nth == self.watched {
                run.finish(game, company, rng);
            } else if company != Company::You {
                run.finish(&mut run.sparring.next_game(), company, rng);
            }
        }
    }

    /// Every learner plays a game out of sight.
    pub fn play_round(&mut self, rng: &mut Rng) {
        self.finish(&mut self.run().sparring.next_game(), rng);
    }

    pub fn csv(&self) -> io::Result<Vec<u8>> {
        let mut logbook = Logbook::open(Vec::new())?;
        for row in self.runs.iter().flat_map(|run| &run.rows) {
            logbook.write(row)?;
        }
        logbook.close()
    }
}
