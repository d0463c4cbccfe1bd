use std::sync::atomic::AtomicBool;

use mancuna::app::{KalahGame, Opening, Saved, Setup};
use mancuna::coach::{Errand, Review};
use mancuna::engine::{Engine, Scope};
use mancuna::rules::{Board, Game, Rules};

use crate::common::pilot::{Pilot, Thinker};

/// Perfect play by both sides in `clockwise` 4x4.
const PERFECT: &str = "4,2,2,1,1,3,2,1,4,2,3,4,3,4,4,3,2,1,4,4,2,2,1,2,3,4,4,3";

#[test]
fn perfect_play_is_never_accused_and_is_proved_in_the_end() {
    let holes = Board::read_moves(PERFECT).unwrap();
    let (&last, earlier) = holes.split_last().unwrap();
    let mut game = Game::kalah(Rules::Clockwise, Board::start(4, 4).unwrap());
    earlier.iter().for_each(|&hole| drop(game.play(hole).unwrap()));
    let setup = Setup { holes: 4, computers: [false; 2], ..Setup::default() };
    let mut saved = Saved::default();
    saved.kalah = Some(KalahGame { setup, game }).into();
    let mut pilot = Pilot::open(saved, Some(Opening::Kalah), 1);
    pilot.choose(&format!("hole {}", char::from(b'A' + last as u8)));
    pilot.thinker = Thinker::Hasty;
    pilot.choose("REVIEW");
    pilot.wait_for("proved");
    pilot.thinker = Thinker::Thorough;
    while pilot.text().contains("proved") {
        assert!(!pilot.text().contains("worse"), "{}", pilot.text());
        pilot.wait(0.02);
    }
    pilot.thinker = Thinker::Hasty;
    for _ in 0..holes.len() {
        pilot.expect("No move was better.");
        pilot.choose("LATER");
    }
}

#[test]
fn a_finished_review_agrees_with_the_value_of_every_hole() {
    let (mut rng, never) = (fastrand::Rng::with_seed(1), AtomicBool::new(false));
    for rules in Rules::ALL.repeat(5) {
        let mut game = Game::kalah(rules, Board::start(4, 3).unwrap());
        game.play_out(|game| rng.choice(game.legal_moves()));
        let (mut review, mut engine) = (Review::new(game.clone()), Engine::default());
        // The first looks are cut short, so that the later rounds have work to do.
        let mut looks = 0;
        while let Some(Errand { game, scope }) = review.errand(0) {
            let stop = AtomicBool::new(looks < review.plies());
            review.learn(0, engine.analyze(&game, scope, &stop, &mut |_| ()));
            looks += 1;
        }
        for (ply, &hole) in game.moves().iter().enumerate() {
            let scope = Scope { every_hole: true, limit: None };
            let truth = engine.analyze(&game.at(ply), scope, &never, &mut |_| ());
            let verdict = review.judge(ply).unwrap();
            assert_eq!(truth.holes[verdict.best], Some(truth.value));
            let loss = truth.value.margin - truth.holes[hole].unwrap().margin;
            assert_eq!((verdict.loss, verdict.exact, verdict.mistake), (loss, true, loss > 0));
        }
    }
}
