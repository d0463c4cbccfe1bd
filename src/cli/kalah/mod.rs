//! The Kalah commands.

use std::io::Write;

use clap::Subcommand;

use crate::rules::{Board, Rules};

#[derive(Subcommand)]
pub enum Command {
    /// Count the sequences of sowings from a Kalah position
    Perft {
        /// The mover's row, the opponent's row and the stores, as in 4,4,4/4,4,4/0,0
        position: Board,
        /// clockwise, standard, empty-capture or avalanche
        #[arg(long, default_value_t)]
        rules: Rules,
        /// Sowings in each sequence
        #[arg(long)]
        depth: u32,
    },
}

impl Command {
    pub fn run(self, _json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        let Command::Perft { position, rules, depth } = self;
        Ok(writeln!(out, "{}", rules.perft(&position, depth))?)
    }
}
