//! A game as saved. Loading plays it through, so a file cannot hold an illegal game.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::game::{Game, Variant};
use super::mancuna::Position;
use super::moves::{IllegalMove, State};

/// Comes before the moves of a game under the swap rule. The first files knew no such rule, so it
/// is announced by a byte that no move can be.
const SWAP_RULE: u8 = 0xFE;

#[derive(Serialize, Deserialize)]
struct Transcript {
    variant: Variant,
    start: State,
    /// Those that were taken back included.
    moves: Vec<u8>,
    ply: u32,
}

impl Transcript {
    fn of(game: &Game) -> Transcript {
        let mut moves = Vec::from_iter(game.has_swap_rule().then_some(SWAP_RULE));
        moves.extend(game.at(usize::MAX).moves().iter().map(|&hole| hole as u8));
        let ply = game.moves().len() as u32;
        Transcript { variant: game.variant(), start: game.history()[0], moves, ply }
    }

    fn replay(self) -> Result<Game, IllegalMove> {
        let Transcript { variant, start, moves, ply } = self;
        let game = match variant {
            Variant::Kalah(rules) => Game::kalah_from(rules, start),
            Variant::Mancuna => {
                let position = Position::of(&start.board, start.mover);
                let position = position.filter(|position| position.is_reachable());
                Game::mancuna_from(position.ok_or(IllegalMove::NotMancuna)?, start.mover)
            }
        };
        let announced = moves.strip_prefix(&[SWAP_RULE]);
        let mut game = game.with_swap_rule(announced.is_some());
        for &hole in announced.unwrap_or(&moves) {
            game.play(hole.into())?;
        }
        game.go_to(ply as usize);
        Ok(game)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Transcript::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        Transcript::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}
