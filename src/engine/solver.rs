//! Hides the width of a row, which everything below is generic over.

use fastrand::Rng;

use super::analysis::Analysis;
use super::cache::Cache;
use super::choose::choose;
use super::judge::Judge;
use super::limits::Clock;
use super::manner::Manner;
use super::report::analyze;
use super::resources::Resources;
use super::row::{Roomy, Row};
use super::tables::Tables;
#[cfg(not(target_family = "wasm"))]
use super::{
    checkpoint::Checkpoint,
    pursuit::{News, Pursuit, Standing, pursue},
};
use crate::rules::{Game, Rules};

type ShowHole<'a> = &'a mut dyn FnMut(usize);
type ShowAnalysis<'a> = &'a mut dyn FnMut(&Analysis);

/// An engine for one rule set and size.
pub trait Solver: Send {
    fn plays(&self, rules: Rules, holes: usize, chips: u16) -> bool;
    fn choose(
        &mut self,
        game: &Game,
        manner: Manner,
        rng: &mut Rng,
        clock: Clock,
        show: ShowHole,
    ) -> usize;
    fn analyze(
        &mut self,
        game: &Game,
        every_hole: bool,
        clock: Clock,
        show: ShowAnalysis,
    ) -> Analysis;
    #[cfg(not(target_family = "wasm"))]
    fn pursue(
        &mut self,
        from: &Checkpoint,
        terms: Pursuit,
        clock: Clock,
        tell: &mut dyn FnMut(News),
    ) -> Standing;
    fn prepare(&mut self, chips: u8) -> bool;
    /// Forgets its estimates, and from now on heeds only some eighths of the value network.
    fn reset(&mut self, insight: i16);
}

/// The solver in a `seat`. One that cannot play with `chips` in play makes way for a new one, with
/// the narrowest rows that fit.
pub fn seated(
    seat: &mut Option<Box<dyn Solver>>,
    rules: Rules,
    holes: usize,
    chips: u16,
    resources: Resources,
) -> &mut dyn Solver {
    seat.take_if(|solver| !solver.plays(rules, holes, chips));
    let new = || -> Box<dyn Solver> {
        let judge = Judge::fitted(rules, holes);
        match holes {
            _ if chips > u64::FULL => {
                Box::new(Tables::<Roomy>::new(rules, holes, judge, resources))
            }
            ..=u64::HOLES => Box::new(Tables::<u64>::new(rules, holes, judge, resources)),
            _ => Box::new(Tables::<u128>::new(rules, holes, judge, resources)),
        }
    };
    seat.get_or_insert_with(new).as_mut()
}

impl<R: Row> Solver for Tables<R> {
    fn plays(&self, rules: Rules, holes: usize, chips: u16) -> bool {
        (self.moves.rules, self.moves.holes) == (rules, holes) && chips <= R::FULL
    }

    fn choose(
        &mut self,
        game: &Game,
        manner: Manner,
        rng: &mut Rng,
        clock: Clock,
        show: ShowHole,
    ) -> usize {
        choose(self, game, manner, rng, clock, show)
    }

    fn analyze(
        &mut self,
        game: &Game,
        every_hole: bool,
        clock: Clock,
        show: ShowAnalysis,
    ) -> Analysis {
        analyze(self, game, every_hole, clock, show)
    }

    #[cfg(not(target_family = "wasm"))]
    fn pursue(
        &mut self,
        from: &Checkpoint,
        terms: Pursuit,
        clock: Clock,
        tell: &mut dyn FnMut(News),
    ) -> Standing {
        pursue(self, from, terms, clock, tell)
    }

    fn prepare(&mut self, chips: u8) -> bool {
        while self.endgames.reach() <= chips.into() {
            if self.add_layer(Clock::endless()).is_err() {
                return false;
            }
        }
        true
    }

    fn reset(&mut self, insight: i16) {
        self.estimates = Cache::smallest();
        self.judge.value.fade(insight);
    }
}
