//! The position being thought about, and what is known of each of its moves.

use std::cmp::Reverse;

use super::cache::MAX_DEPTH;
use super::limits::{Clock, Halt};
use super::network::CHIP;
use super::position::{Bounds, Child, RowPair, UNBOUNDED};
use super::row::Row;
use super::search::{Crew, Search, Trail};
use super::tables::Tables;
use crate::rules::{Game, Side};

/// A smaller proof is over before a thread has paid for waking.
pub const WORTH_A_THREAD: u64 = 5000;
/// An attempt that small gives up after this many sowings, to wait for better tables.
const SHORT_LINE: usize = 127;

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
        estimate.max(self.bounds.lower * CHIP).min(self.bounds.upper * CHIP)
    }

    /// The next target to try, if the move's value is unknown and might be above `floor`.
    fn target_above(&self, floor: i32) -> Option<i32> {
        let (lowest, highest) = (self.bounds.lower.max(floor) + 1, self.bounds.upper);
        // The whole number of chips just below the estimate.
        let guess = (self.estimate - 1).div_euclid(CHIP);
        (lowest <= highest).then(|| guess.clamp(lowest, highest))
    }
}

/// That a move gains at least `target` chips, which is to be proved or disproved.
#[derive(Clone, Copy)]
pub struct Claim {
    /// The move's place in [`Root::moves`]. With none, the proof chooses the move.
    pub index: Option<usize>,
    pub target: i32,
}

pub struct Root<R> {
    pub position: RowPair<R>,
    pub trail: Trail<R>,
    /// The best by estimate first.
    pub moves: Vec<RootMove<R>>,
    /// Every move is to be valued, and not the best alone.
    pub every_hole: bool,
    /// The sowings that the estimates look ahead.
    pub depth: u8,
    /// The estimates saw every line that matters to its end.
    complete: bool,
    pub nodes: u64,
    /// The nodes spent on proofs, those before a checkpoint included.
    pub effort: u64,
    /// A proof is worth working on even if it cannot be finished this time.
    pub resumable: bool,
    /// Nothing is to be proved, and the estimates are to stop at this depth.
    pub deepest: Option<u8>,
    /// The nodes after which to halt.
    pub most_nodes: u64,
}

impl<R: Row> Root<R> {
    /// The present position of a game that is not over.
    pub fn new(tables: &Tables<R>, game: &Game) -> Self {
        Root::at(tables, RowPair::of(&game.now().view()), Trail::of(game))
    }

    /// The position at the end of `trail`, looked at one sowing deep.
    pub fn at(tables: &Tables<R>, position: RowPair<R>, trail: Trail<R>) -> Self {
        let mut search = Search::new(tables, &trail, Clock::endless());
        let mut moves = Vec::new();
        for child in tables.moves.children(position) {
            let (bounds, estimate) = (search.known(&child), search.glance(&child));
            moves.push(RootMove { child, bounds, estimate, outdone: false });
        }
        moves.sort_by_key(|next| Reverse(next.estimate));
        let (complete, nodes) = (search.guesses == 0, moves.len() as u64);
        Root {
            position,
            trail,
            moves,
            every_hole: false,
            depth: 1,
            complete,
            nodes,
            effort: 0,
            resumable: false,
            deepest: None,
            most_nodes: u64::MAX,
        }
    }

    /// What is proved about the position itself.
    pub fn bounds(&self) -> Bounds {
        let each = self.moves.iter().map(|next| next.bounds);
        each.fold(Bounds::exactly(-UNBOUNDED), Bounds::or)
    }

    /// The move to play: one proved to be best, or else the likeliest.
    pub fn best(&self) -> &RootMove<R> {
        // Unlike `max_by_key`, this takes the first among equals.
        let best = self.moves.iter().min_by_key(|next| Reverse((next.likely(), next.bounds.lower)));
        best.expect("a game that is not over has a move")
    }

    /// The final margin that the mover of `game` can expect by sowing, in parts of a chip.
    pub fn margin(&self, game: &Game) -> i32 {
        i32::from(game.now().view().lead(Side::Near)) * CHIP + self.best().likely()
    }

    /// Whether the mover of `game` may change sides, and would do better to.
    pub fn favours_swap(&self, game: &Game) -> bool {
        game.swap().is_ok() && self.margin(game) < -CHIP / 2
    }

    pub fn nodes_left(&self) -> u64 {
        self.most_nodes.saturating_sub(self.nodes)
    }

    /// Whether there is more to be had from estimates of up to `depth` sowings.
    pub fn can_deepen(&self, depth: u8) -> bool {
        !self.complete && self.depth < depth.min(MAX_DEPTH)
    }

    /// Estimates the moves a sowing deeper. If it halts, what it had found by then stands.
    pub fn deepen(&mut self, tables: &Tables<R>, clock: Clock) -> Result<(), Halt> {
        let mut search = Search::new(tables, &self.trail, clock);
        search.budget = self.nodes_left();
        let finished = self.estimate_each(&mut search);
        self.moves.sort_by_key(|next| (Reverse(next.estimate), next.outdone));
        self.nodes += search.nodes;
        finished?;
        self.depth += 1;
        self.complete = search.guesses == 0;
        Ok(())
    }

    /// Unless every hole is to be valued, a move is only looked at to see if it beats those before.
    fn estimate_each(&mut self, search: &mut Search<R>) -> Result<(), Halt> {
        let mut floor = -UNBOUNDED;
        for tried in 0..self.moves.len() {
            let (next, doubted) = (&mut self.moves[tried], floor > -UNBOUNDED);
            let found = search.improve(&next.child, self.depth, floor, UNBOUNDED, doubted)?;
            next.estimate = next.allowed(found);
            next.outdone = next.estimate <= floor;
            if !self.every_hole {
                floor = floor.max(next.estimate);
                // Should time run out, a shallower estimate must not beat this one.
                for later in &mut self.moves[tried + 1..] {
                    later.outdone = true;
                }
            }
        }
        Ok(())
    }

    /// The next thing to prove, as in MTD(f): close in on the position's value from its likeliest
    /// move's estimate, and only then value the other moves.
    pub fn next_claim(&self) -> Option<Claim> {
        match self.claim_above(self.bounds().lower) {
            Some(claim) => Some(Claim { index: None, ..claim }),
            None => self.claim_above(-UNBOUNDED).filter(|_| self.every_hole),
        }
    }

    /// A claim about the likeliest move that might be worth more than `floor`.
    fn claim_above(&self, floor: i32) -> Option<Claim> {
        let mut moves = self.moves.iter().zip((0..).map(Some));
        moves.find_map(|(next, index)| Some(Claim { index, target: next.target_above(floor)? }))
    }

    /// Finds whether a claim is true of one more of its moves, if that can be done in `budget` nodes.
    pub fn settle(
        &mut self,
        tables: &Tables<R>,
        Claim { index, target }: Claim,
        budget: u64,
        clock: Clock,
    ) -> Result<(), Halt> {
        let places = index.map_or(0..self.moves.len(), |index| index..index + 1);
        let open = Vec::from_iter(
            places.filter(|&place| self.moves[place].bounds.answer(target).is_none()),
        );
        if open.is_empty() {
            return Ok(());
        }
        let children = Vec::from_iter(open.iter().map(|&place| self.moves[place].child));

        // Step 1. Every thread makes the same attempt, and the first to finish dismisses the rest.
        let crew = Crew::new();
        let attempt = |threads: usize| {
            let mut search = Search::new(tables, &self.trail, clock);
            search.budget = budget / threads as u64;
            if budget < WORTH_A_THREAD {
                search.plies = SHORT_LINE;
            }
            search.crew = (threads > 1).then_some(&crew);
            let settled = search.prove(&children, target);
            crew.dismiss();
            (settled.ok(), search.nodes)
        };
        let attempts = match budget {
            ..WORTH_A_THREAD => vec![attempt(1)],
            _ => tables.workers.broadcast(attempt),
        };

        // Step 2. All of the work counts, and any answer will do.
        self.nodes += attempts.iter().map(|(_, nodes)| nodes).sum::<u64>();
        let (place, bound) = attempts.iter().find_map(|&(settled, _)| settled).ok_or(Halt)?;
        let bounds = &mut self.moves[open[place]].bounds;
        *bounds = bounds.narrowed(target, bound);
        Ok(())
    }
}
