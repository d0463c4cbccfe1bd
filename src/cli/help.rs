//! Manual pages and shell completions, generated from the command definitions.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use super::Arguments;

#[derive(Subcommand)]
pub enum Command {
    /// Print a shell's completion script
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Write a manual page for each command
    Manual {
        /// The folder to write them in
        folder: PathBuf,
    },
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> anyhow::Result<()> {
        match self {
            Command::Completions { shell } => {
                // The generator panics if a write fails, as one to a closed pipe does.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut listed(), "mancuna", &mut script);
                Ok(out.write_all(&script)?)
            }
            Command::Manual { folder } => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(listed(), &folder))
                .with_context(|| folder.display().to_string()),
        }
    }
}

/// The program without its hidden commands, which the completion scripts would otherwise offer.
fn listed() -> clap::Command {
    let program = Arguments::command();
    clap::Command::new("mancuna")
        .version(env!("CARGO_PKG_VERSION"))
        .about(program.get_about().cloned().unwrap_or_default())
        .long_about(program.get_long_about().cloned().unwrap_or_default())
        .args(program.get_arguments())
        .subcommands(program.get_subcommands().filter(|command| !command.is_hide_set()))
}
