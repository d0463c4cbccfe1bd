//! Who plays in a match: levels, engines or one of each.

use std::time::Duration;

use clap::Args;

use super::options::{self, usage};
use crate::engine::Skill;
use crate::protocol::{Player, Program};

#[derive(Args)]
pub struct Players {
    /// Two levels, each from 0 to 20, or one to play an engine; the score is the first one's
    #[arg(long, value_name = "A,B", value_parser = levels, required_unless_present = "engine")]
    skill: Option<Levels>,
    /// A program that speaks the Kalah Game Protocol; give one or two, and the score is the first one's
    #[arg(long, value_name = "COMMAND")]
    engine: Vec<String>,
    /// Seconds that an engine has to start
    #[arg(long, value_name = "S", value_parser = options::seconds, default_value = "10")]
    startup: Duration,
    /// The port of this machine at which an engine may call [default: any that is free]
    #[arg(long)]
    port: Option<u16>,
}

#[derive(Clone)]
struct Levels(Vec<Skill>);

fn levels(text: &str) -> Result<Levels, &'static str> {
    let skills: Option<_> =
        text.split(',').map(|level| Skill::new(level.trim().parse().ok()?)).collect();
    skills.map(Levels).ok_or("give two levels from 0 to 20, as in 4,3, or one to play an engine")
}

impl Players {
    pub fn engines(&self) -> &[String] {
        &self.engine
    }

    pub fn levels(&self) -> impl Iterator<Item = Skill> {
        self.skill.iter().flat_map(|levels| levels.0.iter().copied())
    }

    /// The two players, engines first, and their names.
    pub fn both(&self) -> anyhow::Result<([Player; 2], [String; 2])> {
        let (mut players, mut names) = (Vec::new(), self.engine.clone());
        for command in &self.engine {
            players.push(Player::Engine(self.program(command)?));
        }
        for skill in self.levels() {
            players.push(Player::Level(skill));
            names.push(format!("level {}", skill.level()));
        }
        players.try_into().ok().zip(names.try_into().ok()).ok_or_else(|| {
            usage("give two levels, as in --skill 4,3, or a level and an --engine, or two engines")
        })
    }

    fn program(&self, command: &str) -> anyhow::Result<Program> {
        let mut words = shlex::split(command).unwrap_or_default().into_iter();
        let no_command =
            || usage(format_args!("--engine {command:?} is empty or has an open quote"));
        let file = words.next().ok_or_else(no_command)?;
        let (port, startup) = (self.port.unwrap_or(0), self.startup);
        Ok(Program { file, arguments: words.collect(), port, startup })
    }
}
