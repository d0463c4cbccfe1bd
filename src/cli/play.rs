//! `mancuna play`: the window, opened straight into a game.

use std::path::PathBuf;

use clap::Args;

use super::interrupt::Interrupt;
use super::kalah::{game_file, options};
use super::named::one_of;
use crate::app::{Event, KalahStart, Launch, Name, Opening, Tempo};
use crate::rules::Rules;
use crate::rules::mancuna::Size;

#[derive(Args, Default)]
pub struct Play {
    /// The game; without one, the title screen
    #[arg(ignore_case = true, value_parser = one_of::<Opening>())]
    game: Option<Opening>,
    /// Who is playing, by default whoever played last; a new name adds a player
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
    /// The Mancuna board, by default classic
    #[arg(long, ignore_case = true, value_parser = one_of::<Size>())]
    board: Option<Size>,
    /// Start a game of Kalah from this position
    #[arg(long, num_args = 1.., conflicts_with = "shuffled")]
    position: Vec<String>,
    /// Open the game of Kalah in this record or link, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "rules", "shuffled", "swap"])]
    record: Option<PathBuf>,
    /// Start a game of Kalah under clockwise, standard, empty-capture or avalanche
    #[arg(long)]
    rules: Option<Rules>,
    /// Start a game of Kalah with the chips dealt unevenly
    #[arg(long)]
    shuffled: bool,
    /// Start a game of Kalah under the swap rule
    #[arg(long)]
    swap: bool,
    /// How fast counters travel, for this run
    #[arg(long, ignore_case = true, value_parser = one_of::<Tempo>())]
    speed: Option<Tempo>,
    /// No sound, for this run
    #[arg(long)]
    mute: bool,
    /// Makes the computer's choices repeatable
    #[arg(long)]
    seed: Option<u64>,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let Play { game: opening, player, board, speed: tempo, mute, rules, shuffled, .. } = self;
        let position = (!self.position.is_empty()).then(|| options::position(&self.position, None));
        let kalah =
            KalahStart { position: position.transpose()?, rules, shuffled, swap_rule: self.swap };
        let is_kalah = kalah != KalahStart::default() || self.record.is_some();
        if is_kalah && opening.is_some_and(|game| game != Opening::Kalah) {
            return Err(options::usage(
                "--position, --record, --rules, --shuffled and --swap are for `play kalah`",
            ));
        }
        let first = self.record.map(|file| game_file::open(&file)).transpose()?;
        let first = first.map(|(text, _)| Event::Pasted(text));
        let opening = opening.filter(|_| first.is_none());
        let launch =
            Launch { opening, player, board, kalah, tempo, mute, seed, ..Launch::default() };
        crate::platform::run(launch, first, &Interrupt::watch_with_hangup()?.0)
    }
}
