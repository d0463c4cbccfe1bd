//! Fits the judges by self-play, from nothing but the rules.
//!
//! The value network learns what a short search with it would find. The work networks then learn
//! the sizes of real proofs, which shrink as they get better at choosing them.

mod student;

use fastrand::Rng;
use student::{Sample, Student};

use super::judge::{Judge, games};
use super::limits::Clock;
use super::network::CHIP;
use super::position::RowPair;
use super::resources::Resources;
use super::root::Root;
use super::row::Row;
use super::search::{Search, Trail};
use super::tables::Tables;
use super::workers::Workers;
use crate::rules::Rules;
use crate::rules::chance::{below, shuffle};

/// The positions that a generation plays before it learns from them.
const GAME_POSITIONS: usize = 50_000;
/// The positions that a generation tries to prove, and the nodes and sowings that each may take.
const PROOFS: usize = 150;
const PROOF_BUDGET: u64 = 50_000;
const PROOF_PLIES: usize = 128;
/// The most chips a hole that a game starts with.
const FULLEST_START: u8 = 10;
/// The sowings that the teaching search looks ahead.
const DEPTH: u8 = 4;
/// How often a move is random. Most of what a search sees follows somebody's blunder.
const BLUNDERS: f32 = 0.25;
/// The first size of step, which falls to nothing.
const RATE: f32 = 0.0012;
/// A game that has gone on this long is going round in circles.
const LONGEST_GAME: usize = 400;

/// Weights for `assets/kalah-weights.bin`, which are the same on every run.
///
/// Each network learns for `generations`, and those for the usual six holes for many times that.
/// `done` is told of each rule set and size as it is finished.
pub fn fit(generations: usize, done: &(dyn Fn(Rules, usize) + Sync)) -> Vec<u8> {
    fit_only(&games().collect::<Vec<_>>(), generations, done)
}

/// The parts of [`fit`]'s result for some rule sets and numbers of holes, in the order given.
pub fn fit_only(
    games: &[(Rules, usize)],
    generations: usize,
    done: &(dyn Fn(Rules, usize) + Sync),
) -> Vec<u8> {
    let workers = Workers::new(Resources::default().threads);
    let judges = workers.map(games.iter(), |&(rules, holes)| {
        let weights = match holes {
            6 => School::<u64>::teach(rules, holes, 16 * generations),
            ..=u64::HOLES => School::<u64>::teach(rules, holes, generations),
            _ => School::<u128>::teach(rules, holes, generations),
        };
        done(rules, holes);
        weights
    });
    judges.concat()
}

struct School<R> {
    tables: Tables<R>,
    rng: Rng,
}

impl<R: Row> School<R> {
    /// The weights of one judge.
    fn teach(rules: Rules, holes: usize, generations: usize) -> Vec<u8> {
        let mut school = School::<R> {
            tables: Tables::new(
                rules,
                holes,
                Judge::blank(),
                Resources { threads: 1, ..Resources::default() },
            ),
            rng: Rng::with_seed(1986),
        };
        let mut students = [(); 3].map(|()| Student::new(holes, &mut school.rng));
        let [value, work @ ..] = &mut students;
        let rates = (0..generations).map(|done| RATE * (1.0 - done as f32 / generations as f32));

        // True values at the end of the game anchor the rest.
        school.build_endgames(1 << 20);
        for rate in rates.clone() {
            value.study(&mut school.play(GAME_POSITIONS), rate, &mut school.rng);
            school.tables.judge.value = value.network();
        }

        // Proofs should end as they will in use, in a table of some size.
        school.build_endgames(generations * 400_000);
        school.tables.proofs.cache.grow(1 << 19);
        for rate in rates {
            for (student, mut samples) in work.iter_mut().zip(school.prove()) {
                student.study(&mut samples, rate, &mut school.rng);
            }
            school.tables.judge.work = work.each_ref().map(Student::network);
        }
        students.map(|student| student.weights()).concat()
    }

    fn build_endgames(&mut self, endgame_bytes: usize) {
        self.tables.resources.endgame_bytes = endgame_bytes;
        while self.tables.add_layer(Clock::endless()).is_ok() {}
    }

    /// At least `count` positions from whole games, each with its searched value in chips.
    fn play(&mut self, count: usize) -> Vec<Sample<R>> {
        let School { tables, rng } = self;
        let mut samples = Vec::new();
        while samples.len() < count {
            // Small starts come up most, as small positions do in a search.
            let most = rng.u8(5..=FULLEST_START);
            let row = R::of(&vec![rng.u8(2..=most).into(); tables.moves.holes]);
            let (mut position, end) =
                (RowPair { mover: row, waiter: row }, samples.len() + LONGEST_GAME);
            tables.estimates.clear();
            while tables.moves.result(position).is_none() && samples.len() < end {
                let mut root = Root::at(tables, position, Trail::new());
                while root.can_deepen(DEPTH) && root.deepen(tables, Clock::endless()).is_ok() {}
                samples.push(Sample {
                    position,
                    extra: 0,
                    answer: root.best().likely() as f32 / CHIP as f32,
                });
                let choice = if rng.f32() < BLUNDERS { below(rng, root.moves.len()) } else { 0 };
                position = root.moves[choice].child.position;
            }
        }
        samples
    }

    /// The sizes of proofs for the waiter, and for the mover, from all through some searches.
    fn prove(&mut self) -> [Vec<Sample<R>>; 2] {
        let mut starts = self.play(10 * PROOFS);
        let School { tables, rng } = self;
        starts.retain(|start| start.position.chips() > tables.endgames.reach());
        shuffle(rng, &mut starts);
        let mut samples = [Vec::new(), Vec::new()];
        for Sample { position, answer: value, .. } in starts.into_iter().take(PROOFS) {
            let target = value as i32 + rng.i32(-14..=14);
            let mut witness = |position: RowPair<R>, target, answer, nodes: u64| {
                // Tiny proofs are by far the commonest, and matter least.
                if rng.u64(..256) < nodes {
                    let reached = answer >= target;
                    let extra = position.need(if reached { target } else { 1 - target });
                    let answer = (nodes * nodes).ilog2() as f32 - 12.0;
                    samples[usize::from(reached)].push(Sample { position, extra, answer });
                }
            };
            tables.proofs.cache.clear();
            tables.forecasts.clear();
            let mut search = Search::new(tables, &Trail::new(), Clock::endless());
            search.budget = PROOF_BUDGET;
            search.plies = PROOF_PLIES;
            search.witness = Some(&mut witness);
            // A search that runs out of nodes has still finished many smaller proofs.
            let _ = search.prove(&position.as_child(), target);
        }
        samples
    }
}
