//! The command line: arguments in, text out.

mod games;
mod help;
mod interrupt;
mod kalah;
mod memory;
mod named;
mod play;
mod player;
mod train;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A mancala game with a computer that learns from its losses, and a Kalah solver.
///
/// With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "mancuna", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print results as JSON, one object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight into a game
    Play(play::Play),
    /// Show, find, merge, compare or forget what the computer has learned
    Memory(memory::Command),
    /// Let the Mancuna learner spar with a partner
    Train(train::Train),
    /// List a player's games of Kalah, or print one as a record
    Games(games::Command),
    #[command(flatten)]
    Kalah(kalah::Command),
    #[command(flatten)]
    Help(help::Command),
}

/// Runs the program: status 0 when done, 1 on failure, 2 for wrong usage and 130 if interrupted.
pub fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let out = &mut io::stdout();
    let result = match command.unwrap_or_else(|| Command::Play(Default::default())) {
        Command::Play(play) => play.run(),
        Command::Memory(command) => command.run(json, out),
        Command::Train(train) => train.run(json, out),
        Command::Games(command) => command.run(json, out),
        Command::Kalah(command) => command.run(json, out),
        Command::Help(command) => command.run(out),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    if error.is::<interrupt::Interrupted>() {
        return ExitCode::from(interrupt::STATUS);
    }
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // Nothing more can be done if standard error is closed too.
    let _ = writeln!(io::stderr(), "mancuna: {error:#}");
    ExitCode::FAILURE
}
