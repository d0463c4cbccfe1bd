//! `mancuna review`: judges each move of a record.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use clap::Args;

use super::options;
use super::progress::Progress;
use super::{game_file, verdicts};
use crate::cli::interrupt::Interrupt;
use crate::coach::{Errand, Review};
use crate::engine::Engine;
use crate::rules::Game;

#[derive(Args)]
pub struct Judge {
    /// A file with a game's record or its link, or - for standard input
    file: PathBuf,
    /// Seconds in all; what is not proved by then is estimated
    #[arg(long, value_name = "S", default_value = "30", value_parser = options::seconds)]
    time: Duration,
}

impl Judge {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        let (_, game) = game_file::open(&self.file)?;
        let interrupt = Interrupt::watch()?;
        let review = judge(game, self.time, &interrupt.0);
        for line in if json { verdicts::json(&review) } else { verdicts::page(&review) } {
            writeln!(out, "{line}")?;
        }
        Ok(interrupt.check()?)
    }
}

/// Runs a review's errands until all is proved or the time is up. Every move gets at least a glance.
fn judge(game: Game, time: Duration, stop: &AtomicBool) -> Review {
    let (mut review, mut engine) = (Review::new(game), Engine::default());
    let (plies, mut progress) = (review.plies(), Progress::start());
    // With no move on view, there are errands only for verdicts.
    while let Some(Errand { game, mut scope }) = review.errand(plies) {
        let ((judged, proved), left) = (review.progress(), time.saturating_sub(progress.elapsed()));
        if judged == plies && (left.is_zero() || stop.load(Relaxed)) {
            break;
        }
        progress.report(|| format!("{proved} of {plies} moves proved"));
        let share = left / (plies - judged).max(1) as u32;
        scope.limit = Some(scope.limit.map_or(share, |limit| limit.min(share)));
        review.learn(plies, engine.analyze(&game, scope, stop, &mut |_| ()));
    }
    review
}
