//! `mancuna play`: the window, opened straight into a game.

use clap::Args;

use super::interrupt::Interrupt;
use super::named::one_of;
use crate::app::{Launch, Name, Opening, Tempo};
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
        let Play { game: opening, player, board, speed: tempo, mute, .. } = self;
        let launch = Launch { opening, player, board, tempo, mute, seed, ..Launch::default() };
        crate::platform::run(launch, &Interrupt::watch_with_hangup()?.0)
    }
}
