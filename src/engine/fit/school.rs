//! Where a judge is taught: the tables that it searches with, and games against itself.

use fastrand::Rng;

use crate::engine::judge::Judge;
use crate::engine::limits::Clock;
use crate::engine::network::CHIP;
use crate::engine::position::RowPair;
use crate::engine::resources::Resources;
use crate::engine::root::Root;
use crate::engine::row::Row;
use crate::engine::search::Trail;
use crate::engine::tables::Tables;
use crate::rules::Rules;
use crate::rules::chance::below;

/// The sowings that a teaching search looks ahead.
pub const DEPTH: u8 = 4;
/// How often a move is random. Most of what a search sees follows somebody's blunder.
const BLUNDERS: f32 = 0.25;
/// A game that has gone on this long is going round in circles.
const LONGEST_GAME: usize = 400;

pub struct School<R> {
    pub tables: Tables<R>,
    pub rng: Rng,
}

impl<R: Row> School<R> {
    /// A school whose judge knows nothing.
    pub fn new(rules: Rules, holes: usize) -> Self {
        let resources = Resources { threads: 1, ..Resources::default() };
        let tables = Tables::new(rules, holes, Judge::blank(holes), resources);
        School { tables, rng: Rng::with_seed(1986) }
    }

    pub fn build_endgames(&mut self, endgame_bytes: usize) {
        self.tables.resources.endgame_bytes = endgame_bytes;
        while self.tables.add_layer(Clock::endless()).is_ok() {}
    }

    /// At least `count` positions from whole games, each with its searched value in chips. `deal`
    /// picks the chips a hole that a game starts with.
    pub fn play(&mut self, count: usize, deal: impl Fn(&mut Rng) -> u8) -> Vec<(RowPair<R>, f32)> {
        let School { tables, rng } = self;
        let mut samples = Vec::new();
        while samples.len() < count {
            let row = R::of(&vec![deal(rng).into(); tables.moves.holes]);
            let (mut position, end) =
                (RowPair { mover: row, waiter: row }, samples.len() + LONGEST_GAME);
            tables.estimates.clear();
            while tables.moves.result(position).is_none() && samples.len() < end {
                let mut root = Root::at(tables, position, Trail::new());
                while root.can_deepen(DEPTH) && root.deepen(tables, Clock::endless()).is_ok() {}
                samples.push((position, root.best().likely() as f32 / CHIP as f32));
                let choice = if rng.f32() < BLUNDERS { below(rng, root.moves.len()) } else { 0 };
                position = root.moves[choice].child.position;
            }
        }
        samples
    }
}
