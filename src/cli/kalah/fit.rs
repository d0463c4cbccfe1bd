//! `mancuna fit`: makes the weights that the engine is built with.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, value_parser};

use super::progress::note;
use crate::engine;
use crate::rules::{MAX_HOLES, Rules};

#[derive(Args)]
pub struct Fit {
    /// Where to write the weights; the program is built with assets/kalah-weights.bin
    file: PathBuf,
    /// How long each network learns
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u8).range(1..=100))]
    generations: u8,
    /// With --holes, fits one game alone, as a trial
    #[arg(long, requires = "holes")]
    rules: Option<Rules>,
    /// The holes a side of that game
    #[arg(long, requires = "rules", value_parser = value_parser!(u8).range(1..=MAX_HOLES as i64))]
    holes: Option<u8>,
}

impl Fit {
    pub fn run(self) -> anyhow::Result<()> {
        let generations = self.generations.into();
        let done = |rules, holes| note(format_args!("fitted {rules}, {holes} holes"));
        let weights = match self.rules.zip(self.holes) {
            Some((rules, holes)) => engine::fit_only(&[(rules, holes.into())], generations, &done),
            None => engine::fit(generations, &done),
        };
        std::fs::write(&self.file, weights)
            .with_context(|| format!("cannot write {}", self.file.display()))
    }
}
