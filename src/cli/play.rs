//! `mancuna play`: the window, opened straight into a game.

use clap::Args;

use super::interrupt::Interrupt;
use super::named::one_of;
use crate::app::{Launch, Opening, Tempo};

#[derive(Args, Default)]
pub struct Play {
    /// The game; without one, the title screen
    #[arg(ignore_case = true, value_parser = one_of::<Opening>())]
    game: Option<Opening>,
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
        let (opening, tempo, mute) = (self.game, self.speed, self.mute);
        let launch = Launch { opening, tempo, mute, seed, ..Launch::default() };
        crate::platform::run(launch, &Interrupt::watch_with_hangup()?.0)
    }
}
