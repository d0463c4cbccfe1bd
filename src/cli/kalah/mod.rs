//! The Kalah commands.

mod analyze;
mod answer;
mod batch;
mod bench;
mod duel;
mod options;
mod perft;
mod progress;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Subcommand, value_parser};

use crate::engine;

#[derive(Subcommand)]
pub enum Command {
    /// Find the best move and the value of a Kalah position
    Analyze(analyze::Analyze),
    /// Play two Kalah skill levels against each other
    Match(duel::Match),
    /// Count the sequences of sowings from a Kalah position
    Perft(perft::Perft),
    /// Time the Kalah engine
    Bench,
    /// Fit the Kalah engine's networks by self-play
    #[command(hide = true)]
    Fit {
        /// Where to write the weights; the program is built with assets/kalah-weights.bin
        file: PathBuf,
        /// How long each network learns
        #[arg(long, default_value_t = 10, value_parser = value_parser!(u8).range(1..=100))]
        generations: u8,
    },
}

impl Command {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        match self {
            Command::Analyze(analyze) => analyze.run(json, out),
            Command::Match(duel) => duel.run(json, out),
            Command::Perft(perft) => perft.run(out),
            Command::Bench => bench::run(json, out),
            Command::Fit { file, generations } => {
                let done =
                    |rules, holes| progress::note(format_args!("fitted {rules}, {holes} holes"));
                let weights = engine::fit(generations.into(), &done);
                std::fs::write(&file, weights)
                    .with_context(|| format!("cannot write {}", file.display()))
            }
        }
    }
}
