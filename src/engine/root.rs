//! The position being thought about, and what is known of each of its moves.

use std::cmp::Reverse;

use super::cache::MAX_DEPTH;
use super::limits::{Clock, Halt, STACK, on_threads};
use super::network::CHIP;
use super::position::{Bounds, Child, RowPair, UNBOUNDED};
use super::row::Row;
use super::search::{CALLERS_STACK, Crew, Search, Trail};
use super::tables::Tables;
use crate::rules::Game;

/// A smaller proof is over before a thread has paid for starting.
const WORTH_A_THREAD: u64 = 20_000;

/// A move, with what has been guessed and what has been proved.
#[derive(Clone, Copy)]
pub struct RootMove<R> {
    pub child: Child<R>,
    pub bounds: Bounds,
    /// In parts of a chip.
    estimate: i32,
    /// The move was only shown to be no better than another, so the estimate may be far too high.
    outdone: bool,
}

impl<R> RootMove<R> {
    /// What the move can be expected to bring, in parts of a chip.
    pub fn likely(&self) -> i32 {
        self.allowed(if self.outdone { -UNBOUNDED } else { self.estimate })
    }

    /// An estimate, as far as the proofs allow it.
    fn allowed(&self, estimate: i32) -> i32 {
        estimate.clamp(self.bounds.lower * CHIP, self.bounds.upper * CHIP)
    }
}

/// Whether a move gains at least `target` chips.
#[derive(Clone, Copy)]
pub struct Claim {
    pub choice: usize,
    pub target: i32,
}

pub struct Root<R> {
    pub position: RowPair<R>,
    pub trail: Trail<R>,
    /// The best by estimate first.
    pub choices: Vec<RootMove<R>>,
    /// Every move is to be valued, and not the best alone.
    pub every_hole: bool,
    /// The sowings that the estimates look ahead.
    pub depth: u8,
    /// The estimates saw every line that matters to its end.
    complete: bool,
    pub nodes: u64,
}

impl<R: Row> Root<R> {
    /// The present position of a game that is not over.
    pub fn new(tables: &Tables<R>, game: &Game) -> Self {
        Root::at(tables, RowPair::of(&game.now().view()), Trail::of(game))
    }

    /// The position at the end of `trail`, looked at one sowing deep.
    pub fn at(tables: &Tables<R>, position: RowPair<R>, trail: Trail<R>) -> Self {
        let mut search = Search::new(tables, &trail, Clock::endless());
        let choice = |child| {
            let (bounds, estimate) = (search.known(&child), search.glance(&child));
            RootMove { child, bounds, estimate, outdone: false }
        };
        let mut choices: Vec<_> = tables.moves.children(position).map(choice).collect();
        choices.sort_by_key(|choice| Reverse(choice.estimate));
        let (complete, nodes) = (search.guesses == 0, choices.len() as u64);
        Root { position, trail, choices, every_hole: false, depth: 1, complete, nodes }
    }

    /// What is proved about the position itself.
    pub fn bounds(&self) -> Bounds {
        let each = self.choices.iter().map(|choice| choice.bounds);
        each.fold(Bounds::exactly(-UNBOUNDED), Bounds::or)
    }

    /// The move to play: one proved to be best, or else the likeliest.
    pub fn best(&self) -> &RootMove<R> {
        let merit = |choice: &&RootMove<R>| Reverse((choice.likely(), choice.bounds.lower));
        self.choices.iter().min_by_key(merit).expect("a game that is not over has a move")
    }

    /// Whether there is more to be had from estimates of up to `depth` sowings.
    pub fn can_deepen(&self, depth: u8) -> bool {
        !self.complete && self.depth < depth.min(MAX_DEPTH)
    }

    /// Estimates the moves a sowing deeper. If it halts, what it had found by then stands.
    pub fn deepen(&mut self, tables: &Tables<R>, clock: Clock) -> Result<(), Halt> {
        let mut search = Search::new(tables, &self.trail, clock);
        let mut floor = -UNBOUNDED;
        let finished = (0..self.choices.len()).try_for_each(|tried| {
            let (choice, later) = self.choices[tried..].split_first_mut().expect("it is in range");
            let found =
                search.improve(&choice.child, self.depth, floor, UNBOUNDED, floor > -UNBOUNDED)?;
            choice.estimate = choice.allowed(found);
            choice.outdone = choice.estimate <= floor;
            if !self.every_hole {
                floor = floor.max(choice.estimate);
                // Should time run out, a shallower estimate must not beat this one.
                later.iter_mut().for_each(|choice| choice.outdone = true);
            }
            Ok(())
        });
        self.choices.sort_by_key(|choice| (Reverse(choice.estimate), choice.outdone));
        self.nodes += search.nodes;
        finished?;
        (self.depth, self.complete) = (self.depth + 1, search.guesses == 0);
        Ok(())
    }

    /// The next thing to prove, as in MTD(f): close in on the likeliest move's value from its
    /// estimate, then show that no other beats it, and only then value the others.
    pub fn question(&self) -> Option<Claim> {
        let above = |floor: i32| {
            let open = |next: &RootMove<R>| next.bounds.lower.max(floor) < next.bounds.upper;
            let choice = self.choices.iter().position(open)?;
            let RootMove { bounds, estimate, .. } = self.choices[choice];
            let guess = (estimate - 1).div_euclid(CHIP);
            Some(Claim { choice, target: guess.clamp(bounds.lower.max(floor) + 1, bounds.upper) })
        };
        above(self.bounds().lower).or_else(|| above(-UNBOUNDED).filter(|_| self.every_hole))
    }

    /// Tries to answer a question in `budget` nodes. The first thread to finish dismisses the rest.
    pub fn ask(
        &mut self,
        tables: &Tables<R>,
        question: Claim,
        budget: u64,
        clock: Clock,
    ) -> Result<(), Halt> {
        let RootMove { child, bounds, .. } = &mut self.choices[question.choice];
        let (threads, crew) = (tables.resources.threads, Crew::new());
        let attempt = |stack, threads: usize| {
            let mut search = Search::new(tables, &self.trail, clock);
            search.budget = budget / threads as u64;
            search.stack = stack;
            search.crew = (threads > 1).then_some(&crew);
            let answer = search.prove(child, question.target);
            crew.dismiss();
            (answer.ok(), search.nodes)
        };
        let workers = if budget < WORTH_A_THREAD { 0 } else { threads };
        let mut results = on_threads(workers, || attempt(STACK, workers));
        if results.is_empty() {
            results.push(attempt(CALLERS_STACK, 1));
        }
        self.nodes += results.iter().map(|(_, nodes)| nodes).sum::<u64>();
        let answer = results.iter().find_map(|&(answer, _)| answer).ok_or(Halt)?;
        *bounds = bounds.narrowed(question.target, answer);
        Ok(())
    }
}
