//! Arguments that more than one command takes.

use std::fmt::Display;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, value_parser};
use fastrand::Rng;

use crate::rules::{Board, MAX_HOLES, MAX_START_CHIPS, NotationError, Rules};

/// A week.
const MOST_SECONDS: f64 = 604_800.0;

#[derive(Args, Clone, Copy)]
pub struct RuleSet {
    /// clockwise, standard, empty-capture or avalanche
    #[arg(long, default_value_t)]
    pub rules: Rules,
}

#[derive(Args, Clone, Copy)]
pub struct Size {
    /// Holes a side [default: a position's own, or 6]
    #[arg(long, value_parser = value_parser!(u8).range(1..=MAX_HOLES as i64))]
    holes: Option<u8>,
}

impl Size {
    pub fn holes(self) -> Option<usize> {
        self.holes.map(usize::from)
    }
}

#[derive(Args)]
pub struct Start {
    #[command(flatten)]
    pub size: Size,
    /// Chips a hole at the start [default: 4]
    #[arg(long, value_parser = value_parser!(u8).range(1..=MAX_START_CHIPS.into()))]
    pub chips: Option<u8>,
}

impl Start {
    pub fn board(&self) -> Board {
        Board::start(self.holes(), self.chips()).expect("the arguments were checked")
    }

    pub fn shuffled(&self, rng: &mut Rng) -> Board {
        Board::shuffled(self.holes(), self.chips(), rng).expect("the arguments were checked")
    }

    fn holes(&self) -> usize {
        self.size.holes().unwrap_or(Board::USUAL_HOLES)
    }

    fn chips(&self) -> u8 {
        self.chips.unwrap_or(Board::USUAL_CHIPS)
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    (text.parse().ok())
        .filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS)
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("give a number of seconds above 0 and at most {MOST_SECONDS}"))
}

/// An error that ends the program with the status for wrong usage.
pub fn usage(message: impl Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n")).into()
}

/// Reads a position from the command line, where the shell may have split it at its spaces.
pub fn position(words: &[String], holes: Option<usize>) -> anyhow::Result<Board> {
    let text = words.join(" ");
    Board::read(&text, holes).map_err(|error| usage(pointed(&text, &error)))
}

/// An error, and under it a pointer into the text unless that is too long to show.
pub fn pointed(text: &str, error: &NotationError) -> String {
    match text.chars().count() {
        ..200 => format!("{error}\n  {text}\n  {:>1$}", '^', error.column),
        _ => error.to_string(),
    }
}
