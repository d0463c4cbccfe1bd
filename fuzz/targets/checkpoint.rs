//! Checkpoints of proofs. `tests/vectors/checkpoint.bin` is a sample to start from.

#![no_main]

mod sealing;

use std::sync::atomic::AtomicBool;

use mancuna::engine::{Checkpoint, Engine, Pursuit, Resources, Scope};
use mancuna::storage::{decode, encode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(checkpoint) = decode::<Checkpoint>(&sealing::resealed(bytes)) else { return };
    decode::<Checkpoint>(&encode(&checkpoint).unwrap()).unwrap();

    // No reader can tell a forged bound from a true one, but the search must survive it.
    let scope = Scope { every_hole: true, limit: Some(std::time::Duration::from_millis(5)) };
    let terms = Pursuit { scope, nodes: Some(2000), ..Pursuit::default() };
    let resources = Resources { threads: 1, hash_bytes: 1 << 16, endgame_bytes: 1 << 12 };
    Engine::new(resources).pursue(&checkpoint, terms, &AtomicBool::new(false), &mut |_| ());
});
