//! Links, both as pasted text and as the bytes behind a checksum that is right.

#![no_main]

// A fuzzer would never hit on a checksum, so it needs to spell codes of its own.
#[allow(dead_code)]
#[path = "../../src/rules/link/letters.rs"]
mod letters;

use mancuna::rules::Link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let signed = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    let forged = format!("kalah={}", letters::spell(&signed));
    for text in [&*String::from_utf8_lossy(bytes), &forged] {
        if let Ok(link) = text.parse::<Link>() {
            assert_eq!(link.code().unwrap().parse(), Ok(link));
        }
    }
});
