//! Arguments that more than one command takes.

use std::fmt::Display;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, value_parser};

use crate::rules::{Board, MAX_HOLES, MAX_START_CHIPS, NotationError, Rules};

/// A week.
const MOST_SECONDS: f64 = 604_800.0;

#[derive(Args, Clone, Copy)]
pub struct RuleSet {
    /// clockwise, standard, empty-capture or avalanche
    #[arg(long, default_value_t)]
    pub rules: Rules,
}

#[derive(Args)]
pub struct Start {
    /// Holes a side at the start
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u8).range(1..=MAX_HOLES as i64))]
    holes: u8,
    /// Chips a hole at the start
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(1..=MAX_START_CHIPS.into()))]
    chips: u8,
}

impl Start {
    pub fn board(&self) -> Board {
        Board::start(self.holes.into(), self.chips).expect("the arguments were checked")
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
pub fn position(words: &[String]) -> anyhow::Result<Board> {
    let text = words.join(" ");
    text.parse().map_err(|error: NotationError| match text.chars().count() {
        ..200 => usage(format_args!("{error}\n  {text}\n  {:>1$}", '^', error.column)),
        _ => usage(error),
    })
}
