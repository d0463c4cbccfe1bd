//! Files of positions, as `analyze` reads them.

#![no_main]

// The reader is private to the command line, and needs nothing of it.
#[path = "../../src/cli/kalah/batch/mod.rs"]
mod batch;

use mancuna::rules;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for holes in [None, Some(2)] {
        let (mut batch, mut last) = (batch::Batch::new(bytes, holes), 0);
        while let Ok(Some((line, board))) = batch.read() {
            assert!(last < line && line <= bytes.len());
            last = line;
            match board {
                Ok(board) => assert!(holes.is_none_or(|holes| holes == board.holes())),
                Err(error) => assert!(!error.to_string().contains('\u{1b}'), "{error:?}"),
            }
        }
    }
});
