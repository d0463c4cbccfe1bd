//! A game as saved. It is played through before it is used, so no file can bring an illegal game.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::game::{Game, Variant};
use super::mancuna::Position;
use super::moves::{IllegalMove, State};

/// Comes before the moves of a game under the swap rule. The first files knew no such rule, so it
/// is announced by a byte that no move can be.
const SWAP_RULE: u8 = 0xFE;

/// A game's start and moves, small and quick enough to keep by the thousand.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Transcript {
    variant: Variant,
    start: State,
    /// Those that were taken back included.
    moves: Vec<u8>,
    ply: u32,
}

impl Transcript {
    /// The transcript of a game.
    pub fn of(game: &Game) -> Transcript {
        let mut moves = Vec::from_iter(game.has_swap_rule().then_some(SWAP_RULE));
        moves.extend(game.at(usize::MAX).moves().iter().map(|&hole| hole as u8));
        let ply = game.moves().len() as u32;
        Transcript { variant: game.variant(), start: game.history()[0], moves, ply }
    }

    /// Which game it is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The state that it starts from.
    pub fn start(&self) -> State {
        self.start
    }

    /// Whether it has the start and all the moves of an `earlier` one.
    pub fn continues(&self, earlier: &Transcript) -> bool {
        (self.variant, self.start) == (earlier.variant, earlier.start)
            && self.moves.starts_with(&earlier.moves)
    }

    /// The game, as far as its moves are legal, and what is wrong with the first that is not.
    pub fn replay(&self) -> (Game, Result<(), IllegalMove>) {
        let Transcript { variant, start, ref moves, ply } = *self;
        let game = match variant {
            Variant::Kalah(rules) => Game::kalah_from(rules, start),
            Variant::Mancuna => match Position::of(&start.board, start.mover) {
                Some(position) if position.is_reachable() => {
                    Game::mancuna_from(position, start.mover)
                }
                _ => return (Game::mancuna(start.mover), Err(IllegalMove::NotMancuna)),
            },
        };
        let announced = moves.strip_prefix(&[SWAP_RULE]);
        let mut game = game.with_swap_rule(announced.is_some());
        let mut holes = announced.unwrap_or(moves).iter();
        let legality = holes.try_for_each(|&hole| game.play(hole.into()).map(drop));
        game.go_to(ply as usize);
        (game, legality)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Transcript::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let (game, legality) = Transcript::deserialize(deserializer)?.replay();
        legality.map(|()| game).map_err(de::Error::custom)
    }
}
