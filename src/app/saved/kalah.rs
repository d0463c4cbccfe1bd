//! A game of Kalah as it is kept.

use std::collections::HashMap;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::setup::{FirstSetup, Setup};
use super::shelf::Shelf;
use crate::rules::{Board, Game, State, Transcript, Variant};
use crate::storage::{Fault, Kept, Payload};

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    /// For its own sake.
    Casual,
    /// For the player's rating, until they take a hint or a move back.
    Rated,
    /// Against a distant friend, who has the far side.
    ByLink,
    /// To do better than in another game, from one of its positions.
    SecondTry,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    /// It has only been dealt, and is no loss if another takes its place.
    Dealt,
    UnderWay,
    Over,
}

/// A game of Kalah with all that is known about it. Only one that is looked at is played through,
/// so that a list of thousands loads at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KalahGame {
    /// Tells it from another with the same moves, and is in each of its links.
    pub id: u64,
    /// Who plays, and how well.
    pub setup: Setup,
    /// What it is played for.
    pub occasion: Occasion,
    /// When it was last played, in days from 1 January 1970.
    pub day: Option<u32>,
    /// The names and values of the tags that its record came with.
    pub tags: Vec<(String, String)>,
    stage: Stage,
    transcript: Transcript,
}

impl KalahGame {
    /// A casual game that stands as `game` does, between a setup's players.
    pub fn of(id: u64, setup: Setup, game: &Game) -> KalahGame {
        let (rules, holes) = (*game.variant().rules(), game.now().board.holes() as u8);
        KalahGame {
            id,
            setup: Setup {
                rules,
                holes,
                swap_rule: game.has_swap_rule(),
                shuffled: false,
                ..setup
            },
            occasion: Occasion::Casual,
            day: None,
            tags: Vec::new(),
            stage: if game.ending().is_some() { Stage::Over } else { Stage::UnderWay },
            transcript: Transcript::of(game),
        }
    }

    /// A new game as a setup says.
    pub fn deal(setup: Setup, rng: &mut Rng) -> KalahGame {
        let mut start = setup.start();
        if setup.shuffled {
            let board = Board::shuffled(setup.holes.into(), setup.chips, rng);
            start.board = board.expect("setups are checked when made or loaded");
        }
        KalahGame::dealt(rng.u64(..), setup, start)
    }

    fn dealt(id: u64, setup: Setup, start: State) -> KalahGame {
        let game = Game::kalah_from(setup.rules, start).with_swap_rule(setup.swap_rule);
        let mut dealt = KalahGame { setup, ..KalahGame::of(id, setup, &game) };
        if setup.shuffled || start == setup.start() {
            dealt.stage = Stage::Dealt;
            // The levels' ratings were measured on the usual board.
            if setup.is_solo() && setup.board() == Ok(Board::usual()) {
                dealt.occasion = Occasion::Rated;
            }
        }
        dealt
    }

    /// Another game from the same start.
    pub fn rematch(&self, rng: &mut Rng) -> KalahGame {
        KalahGame::dealt(rng.u64(..), self.setup, self.transcript.start())
    }

    /// The game, finished or not.
    pub fn game(&self) -> Game {
        self.transcript.replay().0
    }

    /// The same, now that it stands as `game` does.
    pub fn moved_on(&self, game: &Game, day: Option<u32>) -> KalahGame {
        let KalahGame { stage, transcript, .. } = KalahGame::of(self.id, self.setup, game);
        KalahGame { stage, transcript, day, ..self.clone() }
    }

    /// Whether its result is still to move the player's rating.
    pub fn is_at_stake(&self) -> bool {
        self.occasion == Occasion::Rated && !self.is_over()
    }

    /// The same, out of the ratings.
    pub fn unrated(self) -> KalahGame {
        KalahGame { occasion: Occasion::Casual, ..self }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// Whether it is worth keeping: it has moves, undone or not, or a board that someone set up.
    pub fn is_begun(&self) -> bool {
        self.stage != Stage::Dealt
    }

    /// Whether there is anything to carry on with.
    pub fn is_under_way(&self) -> bool {
        self.stage == Stage::UnderWay
    }

    /// Whether it has all the moves of an `earlier` game, from the same start.
    pub fn continues(&self, earlier: &KalahGame) -> bool {
        self.transcript.continues(&earlier.transcript)
    }

    /// Whether the near side is the player's own, and the far side someone else's.
    pub fn is_own(&self) -> bool {
        self.setup.is_solo() || self.occasion == Occasion::ByLink
    }

    /// Whether every near move is the player's own. A second try starts with another game's.
    pub fn shows_own_play(&self) -> bool {
        self.is_own() && self.occasion != Occasion::SecondTry
    }
}

impl Shelf<KalahGame> {
    /// The games that a player's list shows, the most recently played first.
    pub fn listed(&self) -> impl Iterator<Item = &KalahGame> {
        self.games().iter().rev().filter(|game| game.is_begun())
    }

    /// Those of some games that are not here, as they stand or further on.
    pub(super) fn lacking(&self, games: Vec<KalahGame>) -> Vec<KalahGame> {
        self.unmatched(games, KalahGame::continues)
    }

    pub(super) fn shelve(&mut self, place: usize, games: Vec<KalahGame>) {
        let new = self.unmatched(games, KalahGame::eq);
        self.insert(place, new);
    }

    /// Those of some games that no listed game with the same id `matches`.
    fn unmatched(
        &self,
        mut games: Vec<KalahGame>,
        matches: fn(&KalahGame, &KalahGame) -> bool,
    ) -> Vec<KalahGame> {
        let mut by_id: HashMap<_, Vec<_>> = HashMap::new();
        for own in self.listed() {
            by_id.entry(own.id).or_default().push(own);
        }
        let is_here = |game: &KalahGame| {
            by_id.get(&game.id).is_some_and(|twins| twins.iter().any(|own| matches(own, game)))
        };
        games.retain(|game| game.is_begun() && !is_here(game));
        games
    }
}

/// A game from when only its setup was kept with it.
#[derive(Deserialize)]
struct FirstGame(FirstSetup, Game);

impl From<FirstGame> for KalahGame {
    fn from(FirstGame(setup, game): FirstGame) -> KalahGame {
        let setup = Setup::from(setup);
        let old = KalahGame { setup, ..KalahGame::of(0, setup, &game) };
        let untouched =
            setup.board().is_ok() && game == Game::kalah_from(setup.rules, setup.start());
        if untouched { KalahGame { stage: Stage::Dealt, ..old } } else { old }
    }
}

impl Kept for Shelf<KalahGame> {
    const NAME: &str = "kalah";
    const KIND: u8 = b'K';
    const VERSION: u16 = 3;

    fn migrate(version: u16, payload: Payload) -> Result<Self, Fault> {
        let old: Vec<FirstGame> = match version {
            1 => Vec::from_iter(payload.read::<Option<_>>()?),
            _ => payload.read()?,
        };
        Ok(old.into_iter().map(KalahGame::from).collect())
    }

    fn is_sound(&self) -> bool {
        self.games().iter().all(|KalahGame { setup, transcript, .. }| {
            transcript.variant() == Variant::Kalah(setup.rules)
                && setup.board().is_ok_and(|even| even.holes() == transcript.start().board.holes())
        })
    }
}
