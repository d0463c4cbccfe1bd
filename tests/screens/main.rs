//! The screens, played with no window and, unless a test says otherwise, with the stick alone.

#[path = "../common/mod.rs"]
mod common;
mod kalah;
mod learning;
mod mancuna;
mod navigation;
mod review;
mod saving;

use ::mancuna::app::Saved;
use ::mancuna::storage::decode;

/// Saved data whose lasting opponent has lost 5, 10 or 16 games.
fn after_losses(losses: u8) -> Saved {
    let path = format!("{}/memory/after-{losses}-losses.bin", env!("CARGO_MANIFEST_DIR"));
    Saved { memory: decode(&std::fs::read(path).unwrap()).unwrap(), ..Saved::default() }
}
