//! `mancuna puzzles`: makes puzzles, and prints each with its answer.

use std::io::Write;

use anyhow::Context;
use clap::{Args, value_parser};
use fastrand::Rng;
use serde_json::json;

use super::options::RuleSet;
use crate::cli::interrupt::Interrupt;
use crate::coach::{Commission, Puzzle};
use crate::engine::Engine;

#[derive(Args)]
pub struct Puzzles {
    #[command(flatten)]
    set: RuleSet,
    /// Puzzles to make, at most a million
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// A difficulty to aim for, on the scale of the levels' ratings
    #[arg(long, value_name = "RATING", value_parser = value_parser!(i32).range(0..=4000))]
    near: Option<i32>,
    /// Makes the same puzzles on every machine
    #[arg(long)]
    seed: Option<u64>,
}

impl Puzzles {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        let (interrupt, mut engine) = (Interrupt::watch()?, Engine::default());
        let (rules, mut rng) = (self.set.rules, self.seed.map_or_else(Rng::new, Rng::with_seed));
        for _ in 0..self.count {
            let commission = Commission::Fresh { rules, seed: rng.u64(..), near: self.near };
            let puzzle = commission.fulfil(&mut engine, &interrupt.0);
            interrupt.check()?;
            let puzzle = puzzle.context("no puzzle could be found under these rules")?;
            let Puzzle { board, best, goal, difficulty, .. } = puzzle;
            let hole = best + 1;
            if json {
                let object = json!({
                    "position": board.to_string(), "rules": rules, "best": hole,
                    "goal": goal.to_string(), "difficulty": difficulty,
                });
                writeln!(out, "{object}")?;
            } else {
                writeln!(
                    out,
                    "{board}  {rules}: only hole {hole} {goal}s, difficulty {difficulty}"
                )?;
            }
        }
        Ok(())
    }
}
