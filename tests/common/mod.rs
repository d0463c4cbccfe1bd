//! What the test programs share.

#![allow(dead_code, reason = "each test program uses a different part")]

#[cfg(target_os = "linux")]
pub mod desktop;
pub mod pilot;

use mancuna::rules::mancuna::Position;
use mancuna::rules::{Board, Side};
use proptest::test_runner::{Config, RngSeed};

/// The rows of a file in `tests/vectors`, without its header.
pub fn vectors<const COLUMNS: usize>(name: &str) -> Vec<[String; COLUMNS]> {
    let path = format!("{}/tests/vectors/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let row = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>().try_into();
    let rows: Vec<_> = text.lines().skip(1).map(|line| row(line).unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

/// A property test's settings: the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1986), failure_persistence: None, ..Config::default() }
}

pub fn position(text: &str) -> Position {
    Position::of(&text.parse::<Board>().unwrap(), Side::Near).unwrap()
}

/// How hard a seeded test tries: `quick`, or `thorough` when `MANCUNA_THOROUGH` is set.
pub fn effort(quick: u32, thorough: u32) -> u32 {
    if std::env::var_os("MANCUNA_THOROUGH").is_some() { thorough } else { quick }
}
