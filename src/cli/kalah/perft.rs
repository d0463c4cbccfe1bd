//! `mancuna perft`: counts sequences of sowings, to check one program's rules against another's.

use std::io::Write;

use clap::{Args, value_parser};
use fastrand::Rng;

use super::options::{self, RuleSet, Size, usage};
use super::progress::note;
use crate::rules::{Board, Game, Rules};

/// Counts past this would take more than an hour or so.
const MOST_POSITIONS: f64 = 2e11;
/// Counts past this take long enough to deserve a warning.
const MANY_POSITIONS: f64 = 2e8;
const SAMPLES: u32 = 1000;

#[derive(Args)]
pub struct Perft {
    /// The mover's row, the opponent's row and the stores, as in 4,4,4/4,4,4/0,0
    #[arg(required = true)]
    position: Vec<String>,
    #[command(flatten)]
    set: RuleSet,
    #[command(flatten)]
    size: Size,
    /// Sowings in each sequence
    #[arg(long, value_parser = value_parser!(u32).range(..=100))]
    depth: u32,
}

impl Perft {
    pub fn run(self, out: &mut dyn Write) -> anyhow::Result<()> {
        let board = options::position(&self.position, self.size.holes())?;
        let (rules, depth) = (self.set.rules, self.depth);
        let size = tree_size(rules, board, depth);
        if size > MOST_POSITIONS {
            return Err(usage(format_args!(
                "depth {depth} means about {size:.0e} positions, and the most is {MOST_POSITIONS:e}"
            )));
        } else if size > MANY_POSITIONS {
            note(format_args!("counting about {size:.0e} positions"));
        }
        Ok(writeln!(out, "{}", rules.perft(&board, depth))?)
    }
}

/// Knuth's estimate of the positions within `depth` sowings, from a few random games.
fn tree_size(rules: Rules, board: Board, depth: u32) -> f64 {
    let (mut rng, mut positions) = (Rng::with_seed(0), 0.0);
    for _ in 0..SAMPLES {
        let (mut game, mut width) = (Game::kalah(rules, board), 1.0);
        for _ in 0..depth {
            let moves = game.legal_moves();
            width *= moves.len() as f64;
            positions += width;
            let Some(mv) = rng.choice(moves) else { break };
            game.make(mv);
        }
    }
    positions / f64::from(SAMPLES)
}
