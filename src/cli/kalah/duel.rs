//! `mancuna match`: two players, each a skill level or an engine, play each other.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use fastrand::Rng;
use serde_json::json;

use super::options::{self, Start, usage};
use super::players::Players;
use super::progress::{Progress, note};
use super::records::Records;
use crate::cli::interrupt::Interrupt;
use crate::engine::{LONGEST_MOVE, Skill, Speed, paired, random_opening, time_per_move};
use crate::protocol::{Player, RULES, Referee, Score, USUAL_TIME};
use crate::rules::{Game, Rules, Tally};

#[derive(Args)]
pub struct Match {
    /// clockwise, standard, empty-capture or avalanche [default: clockwise, or standard with an engine]
    #[arg(long)]
    rules: Option<Rules>,
    #[command(flatten)]
    players: Players,
    /// Games to play, at most a million; each random opening is played from both seats
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    start: Start,
    /// Deals each pair of games an uneven start, in place of a random opening
    #[arg(long)]
    shuffled: bool,
    /// Lets the second player change sides after the first turn; there is no random opening
    #[arg(long, conflicts_with = "engine")]
    swap: bool,
    /// Seconds a move, in place of a level's own Time per Move or an engine's 5
    #[arg(long, value_name = "S", value_parser = options::seconds)]
    time: Option<Duration>,
    /// Makes the match repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// Writes each game's record to a new file in this folder
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
}

impl Match {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        let interrupt = Interrupt::watch()?;
        let (rules, (players, names)) = (self.rules()?, self.players.both()?);
        let (times, seed) = (self.times(&players)?, self.seed.unwrap_or_else(|| fastrand::u64(..)));
        let mut records = self.records.clone().map(Records::open).transpose()?;

        let mut referee = Referee::new(players, times, &interrupt.0);
        let play = |game, seat, rng: &mut Rng| referee.play(game, seat, rng).transpose();
        let (mut score, mut progress) = (Score::default(), Progress::start());
        let mut games = paired(|rng| self.opening(rules, rng), self.games, seed, play);
        let played = games.try_for_each(|outcome| {
            let outcome = outcome?;
            score.add(&outcome);
            let tally = score.tally;
            if let Some(why) = outcome.forfeit {
                let loser = &names[outcome.player(outcome.game.now().mover)];
                note(format_args!("game {}: {loser} forfeits: {why}", tally.games()));
            }
            progress.report(|| format!("{} games, {:.1}%", tally.games(), tally.percent()));
            records.as_mut().map_or(Ok(()), |records| records.add(&outcome.record(&names)))
        });

        // A failure does not cost the games before it.
        if played.is_ok() || score.tally.games() > 0 {
            match json {
                true => writeln!(out, "{}", self.object(rules, seed, &score))?,
                false => writeln!(out, "{}", self.summary(rules, &names, &score))?,
            }
        }
        played?;
        Ok(interrupt.check()?)
    }

    fn rules(&self) -> anyhow::Result<Rules> {
        match self.rules {
            rules if self.players.engines().is_empty() => Ok(rules.unwrap_or_default()),
            None | Some(RULES) => Ok(RULES),
            Some(_) => Err(usage(format_args!("an engine plays {RULES} rules alone"))),
        }
    }

    /// Each player's time for a move.
    fn times(&self, players: &[Player; 2]) -> anyhow::Result<[Duration; 2]> {
        if let Some(time) = self.time {
            return Ok([time; 2]);
        }
        let (holes, speed) = (self.start.board().holes(), Speed::measure());
        let times = players.each_ref().map(|player| match *player {
            Player::Level(skill) => time_per_move(skill, holes, speed),
            Player::Engine(_) => USUAL_TIME,
        });
        if times.iter().any(|&time| time > LONGEST_MOVE) {
            return Err(usage(
                "one move could take over 60 minutes: lower --skill or --holes, or give --time",
            ));
        }
        Ok(times)
    }

    fn opening(&self, rules: Rules, rng: &mut Rng) -> Game {
        let board = if self.shuffled { self.start.shuffled(rng) } else { self.start.board() };
        let game = Game::kalah(rules, board).with_swap_rule(self.swap);
        if self.shuffled || self.swap { game } else { random_opening(game, rng) }
    }

    fn object(&self, rules: Rules, seed: u64, score: &Score) -> serde_json::Value {
        let Tally { wins, draws, losses } = score.tally;
        let skill: Vec<_> = self.players.levels().map(Skill::level).collect();
        json!({
            "rules": rules, "skill": skill, "engines": self.players.engines(), "seed": seed,
            "games": score.tally.games(), "wins": wins, "draws": draws, "losses": losses,
            "percent": score.tally.percent(), "error": score.error(), "forfeits": score.forfeits,
            "shuffled": self.shuffled, "swap": self.swap,
        })
    }

    fn summary(&self, rules: Rules, [first, second]: &[String; 2], score: &Score) -> String {
        let mut title = format!("{first} against {second}, {rules} rules");
        // A command keeps its own spelling.
        if self.players.engines().is_empty() {
            title[..1].make_ascii_uppercase();
        }
        if score.tally.games() == 0 {
            return format!("{title}: no game was finished.");
        }
        let (Tally { wins, draws, losses }, percent) = (score.tally, score.tally.percent());
        let mut text = format!(
            "{title}: won {wins}, drew {draws}, lost {losses}, for {percent:.1}% of the points.\n\
             Margin of error: {:.1} points, at 95% confidence.",
            score.error()
        );
        if let [lost, won] = score.forfeits
            && lost + won > 0
        {
            text += &format!("\nBy forfeit: won {won}, lost {lost}.");
        }
        text
    }
}
