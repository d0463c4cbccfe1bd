//! `mancuna games`: a player's games of Kalah, and their records.

use std::io::{BufWriter, Write};

use anyhow::{Context, Result};
use clap::{Args, Subcommand, value_parser};
use serde_json::{Value, json};

use super::player;
use crate::app::{KalahGame, Name, Occasion, Shelf, date};
use crate::platform;
use crate::rules::Side;
use crate::storage::SaveFile;

#[derive(Args)]
pub struct Command {
    #[command(subcommand)]
    task: Task,
    /// Whose games; without it, those of whoever played last
    #[arg(long, global = true, value_name = "NAME")]
    player: Option<Name>,
}

#[derive(Subcommand)]
enum Task {
    /// List the games, the most recently played first
    List,
    /// Print a game as a record
    Show {
        /// Its number in the list
        #[arg(value_parser = value_parser!(u32).range(1..))]
        number: u32,
    },
}

impl Command {
    pub fn run(self, json: bool, out: &mut dyn Write) -> Result<()> {
        let home = platform::home()?;
        let player = player::find(&player::roster(&home)?, self.player)?;
        let file = SaveFile::<Shelf<KalahGame>>::in_folder(&player::folder(&home, player));
        let (shelf, mut out) = (file.read()?.unwrap_or_default(), BufWriter::new(out));
        let (name, count) = (player.name, shelf.listed().count());
        match self.task {
            Task::List if count == 0 && !json => {
                writeln!(out, "{name} has no games of Kalah yet.")?
            }
            Task::List => {
                for (number, kept) in (1..).zip(shelf.listed()) {
                    match json {
                        true => writeln!(out, "{}", describe(number, kept))?,
                        false => {
                            let (day, [standing, game]) =
                                (kept.day.map(date).unwrap_or_default(), kept.summary());
                            writeln!(out, "{number:>5}  {day:10}  {game}: {standing}")?;
                        }
                    }
                }
            }
            Task::Show { number } => {
                let kept = (shelf.listed().nth(number as usize - 1))
                    .with_context(|| format!("there is no game {number}: {name} has {count}"))?;
                let (record, mut object) = (kept.sheet(name).to_string(), describe(number, kept));
                object["record"] = record.as_str().into();
                if json { writeln!(out, "{object}")? } else { write!(out, "{record}")? }
            }
        }
        Ok(out.flush()?)
    }
}

fn describe(number: u32, kept: &KalahGame) -> Value {
    let (game, setup) = (kept.game(), kept.setup);
    json!({
        "number": number,
        "rules": setup.rules,
        "start": game.history()[0].view().to_string(),
        "sowings": game.moves().len(),
        "finished": game.ending().is_some(),
        "stores": Side::BOTH.map(|side| game.now().board.store(side)),
        "skill": setup.computers.contains(&true).then_some(setup.skill),
        "rated": kept.occasion == Occasion::Rated,
        "by_link": kept.occasion == Occasion::ByLink,
        "date": kept.day.map(date),
    })
}
