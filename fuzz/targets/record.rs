//! Games as text, and whatever else is pasted into the game.

#![no_main]

use mancuna::app::Arrival;
use mancuna::rules::Scoresheet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Arrival::read(bytes);
    // With its one needed tag, far more of what follows is read.
    for bytes in [bytes, &[b"[Rules clockwise]", bytes].concat()] {
        match Scoresheet::read(bytes) {
            Ok(sheet) => assert_eq!(sheet.to_string().parse(), Ok(sheet)),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});
