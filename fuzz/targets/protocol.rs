//! The Kalah Game Protocol: its lines, and a client that has to answer them.

#![no_main]

use std::time::Duration;

use mancuna::protocol::{Client, Command, RULES, messages};
use mancuna::rules::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let heard: Vec<_> = messages(bytes).flatten().flatten().collect();
    for message in &heard {
        assert_eq!(message.to_string().parse().as_ref(), Ok(message));
    }

    let client = Client { name: "fuzz".into(), token: None, time: Some(Duration::ZERO) };
    let mut said = Vec::new();
    // It may refuse the server's version.
    let _ = client.play(bytes, &mut said, &mut |_| ());
    for answer in messages(&said[..]).map(|line| line.unwrap().unwrap()) {
        if let Command::Move(hole) = answer.command {
            let mut asked = heard.iter().filter(|message| message.id == answer.to);
            assert!(asked.any(|message| matches!(message.command,
                Command::State(board) if Game::kalah(RULES, board).sowing(hole as usize - 1).is_ok())));
        }
    }
});
