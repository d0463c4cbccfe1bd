//! Teaches the value network what a short search with it would find.

use fastrand::Rng;

use super::school::School;
use super::student::{Student, pick};
use crate::engine::network::Network;
use crate::engine::row::Row;
use crate::rules::chance::shuffle;

/// The positions that a generation plays, and the times that it goes through them.
const POSITIONS: usize = 50_000;
const PASSES: usize = 2;
/// The first size of step, which falls to nothing.
const RATE: f32 = 0.0012;
/// The most chips a hole that a game starts with.
const FULLEST_START: u8 = 10;
/// The size of the endgame table, whose true values anchor the rest.
const ENDGAME_BYTES: usize = 1 << 20;

pub fn teach<R: Row>(mut school: School<R>, student: &mut Student, generations: usize) {
    let (holes, mut picks) = (school.tables.moves.holes, Vec::new());
    school.build_endgames(ENDGAME_BYTES);
    for done in 0..generations {
        let rate = RATE * (1.0 - done as f32 / generations as f32);
        let mut samples = school.play(POSITIONS, deal);
        for _ in 0..PASSES {
            shuffle(&mut school.rng, &mut samples);
            for &(position, value) in &samples {
                picks.clear();
                picks.extend(Network::counts(position, holes).enumerate().map(pick));
                student.learn(&picks, 0, rate, |answer| value - answer);
            }
        }
        school.tables.judge.value = Network::read(&student.weights());
    }
}

/// Small starts come up most, as small positions do in a search.
fn deal(rng: &mut Rng) -> u8 {
    let most = rng.u8(5..=FULLEST_START);
    rng.u8(2..=most)
}
