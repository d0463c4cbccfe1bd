//! Games between two players, each a level or somebody's engine.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;

use super::guest::{Forfeit, Guest, Program};
use crate::engine::{Engine, Skill};
use crate::rules::{Game, Move, Scoresheet, Side, Tag};

/// One side of a match.
#[derive(Clone)]
pub enum Player {
    /// This program's own engine.
    Level(Skill),
    /// A program that speaks the protocol.
    Engine(Program),
}

/// How a game went.
pub struct Outcome {
    /// As far as it was played.
    pub game: Game,
    /// The side that the first player had.
    pub seat: Side,
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// What the side to move did, if that is what lost it.
    pub forfeit: Option<Forfeit>,
}

impl Outcome {
    /// Which player, 0 or 1, had a side.
    pub fn player(&self, side: Side) -> usize {
        usize::from(side != self.seat)
    }

    /// The game's record, given the players' names.
    pub fn record(&self, names: &[String; 2]) -> Scoresheet {
        let [near, far] = Side::BOTH.map(|side| names[self.player(side)].as_str());
        let result = self.winner.map_or("1/2-1/2", |side| ["1-0", "0-1"][side]);
        let mut tags = vec![("Near", near), ("Far", far), ("Result", result)];
        let forfeit = self.forfeit.map(|why| why.to_string());
        tags.extend(forfeit.as_deref().map(|why| ("Forfeit", why)));
        let mut sheet = Scoresheet::new(self.game.clone()).expect("a game of Kalah");
        sheet.tags.extend(tags.into_iter().filter_map(|(name, value)| Tag::new(name, value)));
        sheet
    }
}

/// Keeps the players of a match from one game to the next.
pub struct Referee<'a> {
    players: [Player; 2],
    times: [Duration; 2],
    stop: &'a AtomicBool,
    levels: Engine,
    guests: [Option<Guest>; 2],
}

impl<'a> Referee<'a> {
    /// A referee who gives each player its time for a move, until `stop` is set.
    pub fn new(players: [Player; 2], times: [Duration; 2], stop: &'a AtomicBool) -> Self {
        Referee { players, times, stop, levels: Engine::default(), guests: [None, None] }
    }

    /// Plays a game of Kalah on, with the first player in `seat`. It has no outcome if it is
    /// stopped, and fails if a program cannot be started.
    pub fn play(
        &mut self,
        mut game: Game,
        seat: Side,
        rng: &mut Rng,
    ) -> io::Result<Option<Outcome>> {
        let (winner, forfeit) = loop {
            if let Some(winner) = self.verdict(&game) {
                break (winner, None);
            }
            let mover = game.now().mover;
            let answer = self.ask(usize::from(mover != seat), &game, rng.u64(..))?;
            if self.stop.load(Relaxed) {
                return Ok(None);
            }
            match answer {
                Ok(mv) => game.make(mv),
                Err(forfeit) => break (Some(!mover), Some(forfeit)),
            };
        };
        Ok(Some(Outcome { game, seat, winner, forfeit }))
    }

    /// Who has won, if the game is over. For an engine it is once a store holds most of the chips,
    /// as on the server that it was written for.
    fn verdict(&self, game: &Game) -> Option<Option<Side>> {
        let board = game.now().board;
        let has_engine = self.players.iter().any(|player| matches!(player, Player::Engine(_)));
        let has_most =
            |&side: &Side| has_engine && board.lead(side) > board.in_play().cast_signed();
        Side::BOTH.into_iter().find(has_most).map(Some).or(game.ending().map(|end| end.winner))
    }

    fn ask(&mut self, player: usize, game: &Game, seed: u64) -> io::Result<Result<Move, Forfeit>> {
        let (time, stop) = (self.times[player], self.stop);
        let program = match &self.players[player] {
            Player::Engine(program) => program,
            &Player::Level(skill) => {
                let mv = self.levels.choose(game, skill, time, seed, stop);
                return Ok(Ok(mv.expect("the game is not over")));
            }
        };
        if let [only] = game.legal_moves()[..] {
            return Ok(Ok(only));
        }
        let mut guest = self.guests[player].take().map_or_else(|| Guest::start(program), Ok)?;
        let answer = guest.admit(program.startup, stop).and_then(|()| guest.ask(game, time, stop));
        // One that forfeits starts afresh, so that a fault costs it one game alone.
        self.guests[player] = answer.is_ok().then_some(guest);
        Ok(answer)
    }
}
