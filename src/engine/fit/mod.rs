//! Fits the judges by self-play, from nothing but the rules.

mod proofs;
mod school;
mod student;
mod values;

use school::School;
use student::Student;

use super::guide::{Guide, OUTPUTS};
use super::judge::games;
use super::network::Network;
use super::resources::Resources;
use super::row::Row;
use super::workers::Workers;
use crate::rules::Rules;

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
            6 => teach::<u64>(rules, holes, 16 * generations),
            ..=u64::HOLES => teach::<u64>(rules, holes, generations),
            _ => teach::<u128>(rules, holes, generations),
        };
        done(rules, holes);
        weights
    });
    judges.concat()
}

/// The weights of one judge. Its value network does not depend on how proofs are searched.
fn teach<R: Row>(rules: Rules, holes: usize, generations: usize) -> Vec<u8> {
    let mut school = School::<R>::new(rules, holes);
    let mut value = Student::new(Network::inputs(holes), 1, &mut school.rng);
    // The guide's inputs for the holes and the needs start as noise, and the rest blank.
    let mut guide = Student::new(4 * holes + 2, OUTPUTS, &mut school.rng);
    guide.fill_to(Guide::bytes(holes));
    values::teach(school, &mut value, generations);

    let (mut school, value) = (School::<R>::new(rules, holes), value.weights());
    school.tables.judge.value = Network::read(&value);
    proofs::teach(school, &mut guide, generations);
    [value, guide.weights()].concat()
}
