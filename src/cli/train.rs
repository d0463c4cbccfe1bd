//! `mancuna train`: a learner spars with a partner.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, ValueEnum, value_parser};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::interrupt::Interrupt;
use super::named::one_of;
use crate::coach::{Logbook, Partner, Progress, Row, Sparring, Tally};
use crate::learner::{Method, Mind, Pace};
use crate::rules::mancuna::Size;
use crate::storage::SaveFile;

const MAX_GAMES: i64 = 1_000_000;
/// A run that is done sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// The games between two looks at the clock.
const GLANCE: u32 = 256;

#[derive(Clone, Copy, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Against {
    /// Plays any square
    Random,
    /// Takes the shortest win, else a draw, else the longest loss
    Perfect,
    /// The learner plays both sides and learns from both; the results are one side's
    #[value(name = "self")]
    #[strum(serialize = "self")]
    Itself,
}

#[derive(Args)]
pub struct Train {
    /// The sparring partner
    #[arg(long, ignore_case = true)]
    against: Against,
    /// Games to play, at most a million; the first move alternates
    #[arg(long, value_parser = value_parser!(u32).range(..=MAX_GAMES))]
    games: u32,
    /// The way to learn
    #[arg(long, ignore_case = true, default_value = "memory", value_parser = one_of::<Method>())]
    learner: Method,
    /// The board
    #[arg(long, ignore_case = true, default_value = "classic", value_parser = one_of::<Size>())]
    board: Size,
    /// Stop early after this many losses
    #[arg(long)]
    losses: Option<u32>,
    /// How much the memory learner takes from each loss; classic unless given
    #[arg(long, ignore_case = true, value_parser = one_of::<Pace>())]
    pace: Option<Pace>,
    /// Makes the run repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// A memory file to start from and keep; without one it starts naive and saves nothing
    #[arg(long, value_name = "FILE")]
    memory: Option<PathBuf>,
    /// Print a row of CSV for each game, in place of the summary
    #[arg(long)]
    csv: bool,
}

impl Train {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        if let Some(conflict) = self.conflict(json) {
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, conflict + "\n").into());
        }
        let file = self.memory.clone().map(super::memory::named);
        let start = file.as_ref().map(SaveFile::read).transpose()?.flatten();
        let already_known = start.as_ref().map_or(0, |memory| memory.lessons().len());
        let mind = start.map_or_else(|| Mind::new(self.learner, self.board), Mind::Memory);
        let partner = match self.against {
            Against::Random => Some(Partner::Random),
            Against::Perfect => Some(Partner::Perfect),
            Against::Itself => None,
        };
        let mut sparring =
            Sparring::new(mind, self.pace.unwrap_or_default(), partner).on(self.board);
        let interrupt = Interrupt::watch_with_hangup()?;
        // What was learned is kept even if the rows can no longer be written.
        let written = self.spar(&mut sparring, &interrupt, out);
        if let (Some(file), Some(memory)) = (file, sparring.memory.memory()) {
            file.update(|kept| kept.learn(&memory.lessons()[already_known..]))?;
        }
        written?;
        if !self.csv {
            self.summarise(&sparring, json, out)?;
        }
        Ok(interrupt.check()?)
    }

    fn conflict(&self, json: bool) -> Option<String> {
        let learner: &str = self.learner.into();
        match self.learner {
            _ if self.csv && json => Some("choose either --csv or --json".into()),
            Method::Memory => None,
            _ if self.memory.is_some() => {
                Some(format!("--memory is for --learner memory; {learner} cannot be saved"))
            }
            _ => self.pace.map(|_| format!("--pace is for --learner memory, not {learner}")),
        }
    }

    fn spar(
        &self,
        sparring: &mut Sparring<Mind>,
        interrupt: &Interrupt,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut rng = self.seed.map_or_else(Rng::new, Rng::with_seed);
        let mut logbook = self.csv.then(|| Logbook::open(out)).transpose()?;
        let bar = self.progress_bar();
        while sparring.tally.games() < self.games
            && Some(sparring.tally.losses) != self.losses
            && interrupt.check().is_ok()
        {
            let game = sparring.play_game(&mut rng);
            if let Some(logbook) = &mut logbook {
                logbook.write(&Row::new(sparring, &game, self.against.into()))?;
            }
            if sparring.tally.games().is_multiple_of(GLANCE) && bar.elapsed() > PATIENCE {
                bar.set_position(sparring.tally.games().into());
            }
        }
        logbook.map_or(Ok(()), |logbook| logbook.close().map(drop))
    }

    /// It shows only on a terminal, and clears itself away when it is dropped.
    fn progress_bar(&self) -> ProgressBar {
        // Rows that scroll past would tear it, and are progress enough.
        if self.csv && io::stdout().is_terminal() {
            return ProgressBar::hidden();
        }
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
        ProgressBar::new(self.games.into()).with_style(style.expect("a sound template"))
    }

    fn summarise(
        &self,
        sparring: &Sparring<Mind>,
        json: bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Tally { wins, draws, losses } = sparring.tally;
        let (games, memory) = (sparring.tally.games(), sparring.memory.memory());
        if json {
            let progress = memory.map(|memory| Progress::of(memory, self.board));
            let object = json!({
                "games": games, "wins": wins, "draws": draws, "losses": losses,
                "traps": progress.map_or(0, |progress| progress.known),
                "progress": progress.map(Progress::percent),
            });
            return writeln!(out, "{object}");
        }
        writeln!(out, "Played {games}: won {wins}, drew {draws}, lost {losses}.")?;
        match memory {
            Some(memory) => writeln!(out, "{}", super::memory::knows(memory, self.board)),
            None => Ok(()),
        }
    }
}
