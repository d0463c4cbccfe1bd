//! The Kalah commands.

mod analyst;
mod analyze;
mod batch;
mod bench;
mod client;
mod duel;
mod endgames;
mod findings;
mod fit;
pub mod game_file;
mod input;
pub mod options;
mod perft;
mod players;
mod progress;
mod puzzles;
mod reach;
mod records;
mod resume;
mod review;
mod spare;
mod verdicts;

use std::io::Write;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Find the best move and the value of a Kalah position
    Analyze(analyze::Analyze),
    /// Judge each move of a Kalah game
    Review(review::Judge),
    /// Make Kalah puzzles, each with exactly one right move
    Puzzles(puzzles::Puzzles),
    /// Play two Kalah skill levels or engines against each other
    Match(duel::Match),
    /// Play Kalah by the Kalah Game Protocol, on standard input and output or on a server
    Engine(client::Speak),
    /// Count the sequences of sowings from a Kalah position
    Perft(perft::Perft),
    /// Time the Kalah engine
    Bench,
    /// Fit the Kalah engine's networks by self-play
    #[command(hide = true)]
    Fit(fit::Fit),
}

impl Command {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        match self {
            Command::Analyze(analyze) => analyze.run(json, out),
            Command::Review(review) => review.run(json, out),
            Command::Puzzles(puzzles) => puzzles.run(json, out),
            Command::Match(duel) => duel.run(json, out),
            Command::Engine(engine) => engine.run(),
            Command::Perft(perft) => perft.run(out),
            Command::Bench => bench::run(json, out),
            Command::Fit(fit) => fit.run(),
        }
    }
}
