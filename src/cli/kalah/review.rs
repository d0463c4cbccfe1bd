//! `mancuna review`: judges each move of a record.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;

use super::options;
use super::progress::Progress;
use super::verdicts;
use crate::cli::interrupt::Interrupt;
use crate::coach::{Errand, Review};
use crate::engine::Engine;
use crate::rules::{Game, Link, LinkError, MAX_RECORD_BYTES, Scoresheet};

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
        let game = match self.file.to_str() {
            Some("-") => read(io::stdin()).context("standard input")?,
            _ => (File::open(&self.file).map_err(Into::into).and_then(read))
                .with_context(|| self.file.display().to_string())?,
        };
        let interrupt = Interrupt::watch()?;
        let review = judge(game, self.time, &interrupt.0);
        for line in if json { verdicts::json(&review) } else { verdicts::page(&review) } {
            writeln!(out, "{line}")?;
        }
        Ok(interrupt.check()?)
    }
}

fn read(source: impl Read) -> anyhow::Result<Game> {
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let fault = match Scoresheet::read(&bytes) {
        Ok(sheet) => return Ok(sheet.game().clone()),
        // A record with a fault in it may quote a link to some earlier part of the game.
        Err(fault) if bytes.contains(&b'[') => return Err(fault.into()),
        Err(fault) => fault,
    };
    match String::from_utf8_lossy(&bytes).parse() {
        Ok(Link::Game { game, .. }) => Ok(game),
        Ok(_) => bail!("the link is to a position, and has no moves to review"),
        Err(LinkError::Absent) => Err(fault.into()),
        Err(damage) => Err(damage.into()),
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
