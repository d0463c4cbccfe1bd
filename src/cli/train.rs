//! `mancuna train`: the learner spars with a partner.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, value_parser};
use fastrand::Rng;
use serde_json::json;

use super::interrupt::Interrupt;
use super::named::one_of;
use crate::coach::{Partner, Sparring, Tally};
use crate::learner::Pace;
use crate::storage::SaveFile;

const MAX_GAMES: i64 = 1_000_000;

#[derive(Args)]
pub struct Train {
    /// The sparring partner
    #[arg(long, ignore_case = true, value_parser = one_of::<Partner>())]
    against: Partner,
    /// Games to play, at most a million; the first move alternates
    #[arg(long, value_parser = value_parser!(u32).range(..=MAX_GAMES))]
    games: u32,
    /// Stop early after this many losses
    #[arg(long)]
    losses: Option<u32>,
    /// How much it takes from each loss
    #[arg(long, ignore_case = true, default_value = "classic", value_parser = one_of::<Pace>())]
    pace: Pace,
    /// Makes the run repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// A memory file to start from and keep; without one it starts naive and saves nothing
    #[arg(long, value_name = "FILE")]
    memory: Option<PathBuf>,
}

impl Train {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        let file = self.memory.map(super::memory::named);
        let start = file.as_ref().map(SaveFile::read).transpose()?.flatten().unwrap_or_default();
        let already_known = start.lessons().len();
        let mut sparring = Sparring::new(start, self.pace, self.against);
        let mut rng = self.seed.map_or_else(Rng::new, Rng::with_seed);
        let interrupt = Interrupt::watch_with_hangup()?;
        while sparring.tally.games() < self.games
            && Some(sparring.tally.losses) != self.losses
            && interrupt.check().is_ok()
        {
            sparring.play_game(&mut rng);
        }
        let Sparring { memory, tally: tally @ Tally { wins, draws, losses }, .. } = sparring;
        if let Some(file) = file {
            file.update(|kept| kept.learn(&memory.lessons()[already_known..]))?;
        }
        let (games, traps) = (tally.games(), memory.traps());
        if json {
            let object = json!({
                "games": games, "wins": wins, "draws": draws, "losses": losses, "traps": traps,
            });
            writeln!(out, "{object}")?;
        } else {
            writeln!(out, "Played {games}: won {wins}, drew {draws}, lost {losses}.")?;
            writeln!(out, "{}", super::memory::knows(&memory))?;
        }
        Ok(interrupt.check()?)
    }
}
