//! `mancuna match`: two skill levels play each other.

use std::io::Write;
use std::time::Duration;

use clap::{Args, value_parser};
use fastrand::Rng;
use serde_json::json;

use super::options::{self, RuleSet, Start, usage};
use super::progress::Progress;
use crate::cli::interrupt::Interrupt;
use crate::engine::{Engine, LONGEST_MOVE, Skill, Speed, duel, duel_from, time_per_move};
use crate::rules::{Game, Tally};

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    set: RuleSet,
    /// The two levels, each from 0 to 20; the score is the first one's
    #[arg(long, value_name = "A,B", value_parser = two_skills)]
    skill: [Skill; 2],
    /// Games to play, at most a million; each random opening is played from both seats
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    start: Start,
    /// Deals each pair of games an uneven start, in place of a random opening
    #[arg(long)]
    shuffled: bool,
    /// Lets the second player change sides after the first turn; there is no random opening
    #[arg(long)]
    swap: bool,
    /// Seconds a move, in place of each level's own Time per Move
    #[arg(long, value_name = "S", value_parser = options::seconds)]
    time: Option<Duration>,
    /// Makes the match repeatable
    #[arg(long)]
    seed: Option<u64>,
}

fn two_skills(text: &str) -> Result<[Skill; 2], &'static str> {
    let skills: Option<Vec<_>> =
        text.split(',').map(|level| Skill::new(level.trim().parse().ok()?)).collect();
    skills
        .and_then(|skills| skills.try_into().ok())
        .ok_or("give two levels from 0 to 20, as in 4,3")
}

impl Match {
    fn fair_start(&self, rng: &mut Rng) -> Game {
        let board = if self.shuffled { self.start.shuffled(rng) } else { self.start.board() };
        Game::kalah(self.set.rules, board).with_swap_rule(self.swap)
    }

    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        let interrupt = Interrupt::watch()?;
        let (rules, board, speed) = (self.set.rules, self.start.board(), Speed::measure());
        let limits =
            self.skill.map(|skill| self.time.unwrap_or(time_per_move(skill, board.holes(), speed)));
        if self.time.is_none() && limits.iter().any(|&limit| limit > LONGEST_MOVE) {
            return Err(usage(
                "one move could take over 60 minutes: lower --skill or --holes, or give --time",
            ));
        }

        let mut engine = Engine::default();
        let choose = |player: usize, game: &Game, seed| {
            engine.choose(game, self.skill[player], limits[player], seed, &interrupt.0)
        };
        let (seed, mut progress) =
            (self.seed.unwrap_or_else(|| fastrand::u64(..)), Progress::start());
        let mut score = Tally::default();
        let scores: Box<dyn Iterator<Item = Tally>> = if self.shuffled || self.swap {
            Box::new(duel_from(|rng| self.fair_start(rng), self.games, seed, choose))
        } else {
            Box::new(duel(rules, board, self.games, seed, choose))
        };
        for so_far in scores {
            // An interrupted game is rushed to its end, and so does not count.
            if interrupt.check().is_err() {
                break;
            }
            score = so_far;
            progress.report(|| format!("{} games, {:.1}%", score.games(), score.percent()));
        }

        let Tally { wins, draws, losses } = score;
        let [a, b] = self.skill.map(Skill::level);
        if json {
            let object = json!({
                "rules": rules, "skill": [a, b], "games": score.games(), "seed": seed,
                "wins": wins, "draws": draws, "losses": losses,
                "shuffled": self.shuffled, "swap": self.swap,
            });
            writeln!(out, "{object}")?;
        } else if score.games() == 0 {
            writeln!(out, "Level {a} against level {b}, {rules} rules: no game was finished.")?;
        } else {
            let percent = score.percent();
            writeln!(
                out,
                "Level {a} against level {b}, {rules} rules: won {wins}, drew {draws}, lost {losses}, for {percent:.1}% of the points."
            )?;
        }
        Ok(interrupt.check()?)
    }
}
