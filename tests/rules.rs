mod common;

use common::{position, vectors};
use mancuna::rules::{Board, Ending, Game, IllegalMove, Pit, Rules, Side, Step, Then};

#[test]
fn mancuna_moves_match_the_vectors() {
    for [from, _, _, left, right] in vectors("mancuna") {
        let mut after = ["-".to_string(), "-".to_string()];
        for (mv, next) in position(&from).moves() {
            after[mv.hole()] = next.to_string();
        }
        assert_eq!(after, [left, right], "{from}");
    }
}

#[test]
fn the_quickest_mancuna_draw_takes_nine_moves() {
    let mut game = Game::mancuna(Side::Near);
    for square in [0, 0, 1, 1, 0, 0, 1, 1, 0] {
        game.play(square).unwrap();
    }
    assert_eq!(game.ending(), Some(Ending { winner: None, by_repetition: true }));
    assert_eq!(game.play(0), Err(IllegalMove::Over));
}

#[test]
fn kalah_moves_match_the_vectors() {
    for [rules, from, hole, after, then, stores, note] in vectors("moves") {
        let mut game = Game::kalah(rules.parse().unwrap(), from.parse().unwrap());
        let played = game.play(hole.parse::<usize>().unwrap() - 1).unwrap();
        let mut board = played.before.board;
        for step in played.steps.iter().filter(|step| !matches!(step, Step::Sweep(_))) {
            step.apply(&mut board);
        }
        assert_eq!(board.to_string(), after, "{rules}: {note}");
        assert_eq!(format!("{:?}", played.then).to_lowercase(), then, "{rules}: {note}");
        if played.then == Then::Over {
            let [near, far] = Side::BOTH.map(|side| game.now().board.store(side));
            assert_eq!(format!("{near},{far}"), stores, "{rules}: {note}");
        }
    }
}

#[test]
fn perft_matches_the_vectors() {
    for [rules, from, depth, count] in vectors("perft") {
        let found =
            (rules.parse::<Rules>().unwrap()).perft(&from.parse().unwrap(), depth.parse().unwrap());
        assert_eq!(found.to_string(), count, "{rules} {from}");
    }
}

#[test]
fn a_clockwise_loop_ends_with_the_holes_counting_for_nobody() {
    let mut game = Game::kalah(Rules::Clockwise, "0,2/0,1/0,1".parse().unwrap());
    for hole in [1, 1, 0, 0, 1, 1, 0, 0] {
        game.play(hole).unwrap();
    }
    assert_eq!(game.ending(), Some(Ending { winner: Some(Side::Far), by_repetition: true }));
    assert_eq!(game.now().board.in_play(), 3);
}

#[test]
fn every_size_keeps_its_chips_ends_and_undoes() {
    let mut rng = fastrand::Rng::with_seed(1);
    let sizes = (1..=12).flat_map(|holes| (1..=12).map(move |chips| (holes, chips)));
    for ((holes, chips), rules) in sizes.flat_map(|size| Rules::ALL.map(|rules| (size, rules))) {
        let mut game = Game::kalah(rules, Board::start(holes, chips).unwrap());
        while game.ending().is_none() {
            let before = game.now();
            let played = game.make(rng.choice(game.legal_moves()).unwrap());
            let mut board = before.board;
            played.steps.iter().for_each(|step| step.apply(&mut board));
            assert_eq!(board, game.now().board);
            assert_eq!(
                board.pits().map(|pit| board[pit]).sum::<u16>(),
                2 * holes as u16 * u16::from(chips)
            );
            assert!(!played.steps.contains(&Step::Drop(Pit::Store(!before.mover))));
            assert!(game.undo());
            assert_eq!(game.now(), before);
            assert_eq!(game.redo(), Some(played));
            assert!(game.moves().len() < 5000, "{rules} {holes}x{chips} does not end");
        }
    }
}
