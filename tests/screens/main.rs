//! The screens, played with no window and, unless a test says otherwise, with the stick alone.

mod boards;
mod class;
#[path = "../common/mod.rs"]
mod common;
mod editor;
mod kalah;
mod kept;
mod learning;
mod links;
mod mancuna;
mod navigation;
mod players;
mod puzzles;
mod race;
mod ratings;
mod review;
mod saving;

use ::mancuna::app::{Belongings, Saved};
use ::mancuna::coach::Partner;
use ::mancuna::learner::{Memory, Pace};
use ::mancuna::rules::mancuna::Size;
use ::mancuna::rules::{Game, Side};
use ::mancuna::storage::decode;

/// Saved data whose lasting opponent has lost 5, 10 or 16 games.
fn after_losses(losses: u8) -> Saved {
    let path = format!("{}/memory/after-{losses}-losses.bin", env!("CARGO_MANIFEST_DIR"));
    remembering(decode(&std::fs::read(path).unwrap()).unwrap())
}

fn remembering(memory: Memory) -> Saved {
    Belongings { memory, ..Belongings::default() }.into()
}

/// A memory that has played a perfect partner on a board until it knows `enough`, and the game
/// that taught it the last of that.
fn taught(board: Size, seed: u64, enough: impl Fn(&Memory) -> bool) -> (Memory, Game) {
    let (mut memory, rng) = (Memory::default(), &mut fastrand::Rng::with_seed(seed));
    for first in Side::BOTH.into_iter().cycle().take(20_000) {
        let mut game = Game::mancuna_on(board, first);
        let ending = game.play_out(|game| match game.now().mover {
            Side::Near => Some(Partner::Perfect.choose(game, rng)),
            Side::Far => Some(memory.choose(game.now().position(), rng).mv),
        });
        if ending.unwrap().winner == Some(Side::Near) {
            memory.study(&game, Pace::Classic);
            if enough(&memory) {
                return (memory, game);
            }
        }
    }
    panic!("it never knows enough");
}
