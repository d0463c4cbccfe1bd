//! Typed positions and lists of moves.

#![no_main]

use mancuna::rules::{Board, Game, MAX_HOLES, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let columns = 1..=text.chars().count() + 1;
    for holes in [None, Some(1), Some(3), Some(MAX_HOLES)] {
        match Board::read(text, holes) {
            Ok(board) => {
                assert!(holes.is_none_or(|holes| holes == board.holes()));
                assert_eq!(board.to_string().parse(), Ok(board));
                for mut game in Rules::ALL.map(|rules| Game::kalah(rules, board)) {
                    game.legal_moves().pop().map(|mv| game.make(mv));
                }
            }
            Err(error) => assert!(columns.contains(&error.column), "{error}"),
        }
    }
    match Board::read_moves(text) {
        Ok(holes) => assert!(holes.iter().all(|&hole| hole < MAX_HOLES)),
        Err(error) => assert!(columns.contains(&error.column), "{error}"),
    }
});
