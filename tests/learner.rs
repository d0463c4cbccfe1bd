mod common;

use std::collections::{BTreeSet, HashMap};

use common::{position, vectors};
use fastrand::Rng;
use mancuna::coach::{Partner, Sparring, solved};
use mancuna::learner::{Fact, Memory, Pace, Reason, Verdict};
use mancuna::rules::mancuna::{Position, Size};
use mancuna::rules::{Game, Side};

/// The vectors' verdict on every position, `None` being a draw.
fn truth() -> HashMap<Position, Option<Fact>> {
    let row = |[text, verdict, moves, ..]: [String; 5]| {
        let position = position(&text);
        let verdict = if verdict == "win" { Verdict::Win } else { Verdict::Loss };
        (position, moves.parse().ok().map(|moves| Fact { position, verdict, moves }))
    };
    vectors("mancuna").into_iter().map(row).collect()
}

fn fully_trained(pace: Pace, rng: &mut Rng) -> Sparring {
    let mut sparring = Sparring::new(Memory::default(), pace, Partner::Perfect);
    while sparring.memory.traps() < 16 {
        sparring.play_game(rng);
        assert!(sparring.tally.games() < 2000);
    }
    sparring
}

#[test]
fn the_solved_game_matches_the_vectors() {
    let truth = truth();
    assert_eq!(Size::CLASSIC.reachable(), truth.keys().copied().collect());
    for (position, fact) in truth {
        assert_eq!(solved::fact(position), fact);
    }
    assert_eq!((solved::traps().count(), solved::facts().count()), (16, 27));
}

#[test]
fn a_larger_board_needs_only_its_declaration() {
    let counts = |size: Size| {
        let facts = Vec::from_iter(solved::solve(size).into_values().filter(|fact| fact.moves > 0));
        let traps = facts.iter().filter(|fact| fact.is_trap()).count();
        (size.reachable().len(), traps, facts.len() - traps)
    };
    assert_eq!(counts(Size { squares: 3, counters: 1 }), (292, 90, 77));
    assert_eq!(counts(Size { squares: 4, counters: 1 }), (5098, 2647, 2076));
}

#[test]
fn every_learned_fact_is_true_and_each_classic_loss_teaches_one_trap() {
    let truth = truth();
    for seed in 0..100 {
        for partner in [Partner::Random, Partner::Perfect] {
            for pace in [Pace::Classic, Pace::Quick] {
                let mut rng = Rng::with_seed(seed);
                let mut sparring = Sparring::new(Memory::default(), pace, partner);
                for _ in 0..150 {
                    sparring.play_game(&mut rng);
                    let (traps, losses) = (sparring.memory.traps(), sparring.tally.losses as usize);
                    assert_eq!(sparring.memory.lessons().len(), losses);
                    assert!(traps == losses || (pace == Pace::Quick && traps > losses));
                }
                for (fact, _) in sparring.memory.facts() {
                    assert_eq!(truth[&fact.position], Some(fact));
                }
            }
        }
    }
}

#[test]
fn the_quick_pace_needs_9_to_13_losses() {
    for seed in 0..100 {
        let losses = fully_trained(Pace::Quick, &mut Rng::with_seed(seed)).tally.losses;
        assert!((9..=13).contains(&losses), "seed {seed} took {losses}");
    }
}

/// Follows every move of the opponent and every move that the learner's dice allow.
fn can_be_beaten(memory: &Memory, learner_first: bool, rng: &mut Rng) -> bool {
    let mut seen = BTreeSet::new();
    let mut open = vec![(Size::CLASSIC.start(), learner_first)];
    while let Some((position, learner_moves)) = open.pop() {
        if position.winner().is_some_and(|winner| (winner == Side::Near) != learner_moves) {
            return true;
        }
        for (mv, next) in position.moves() {
            let possible = !learner_moves || (0..64).any(|_| memory.choose(position, rng).mv == mv);
            if possible && seen.insert((next, !learner_moves)) {
                open.push((next, !learner_moves));
            }
        }
    }
    false
}

#[test]
fn after_16_losses_and_no_fewer_no_line_beats_it_from_either_seat() {
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let Sparring { memory, tally, .. } = fully_trained(Pace::Classic, rng);
        assert_eq!(tally.losses, 16);
        assert!(!can_be_beaten(&memory, true, rng) && !can_be_beaten(&memory, false, rng));
        let mut one_short = Memory::default();
        one_short.learn(&memory.lessons()[..15]);
        assert!(can_be_beaten(&one_short, true, rng) || can_be_beaten(&one_short, false, rng));
    }
}

#[test]
fn a_lesson_serves_in_the_other_seat() {
    let mut lost_as_near = Game::mancuna(Side::Near);
    for square in [1, 0, 0, 0, 1] {
        lost_as_near.play(square).unwrap();
    }
    let mut memory = Memory::default();
    let [dead_end, trap] = *memory.study(&lost_as_near, Pace::Classic).facts() else { panic!() };
    let rng = &mut Rng::with_seed(0);
    for _ in 0..50 {
        let as_far = Game::mancuna_from(position("3,1/0,4"), Side::Far);
        let choice = memory.choose(as_far.now().position(), rng);
        assert_eq!((choice.mv.hole(), choice.reason), (1, Some(Reason::Avoids(trap))));
        let choice = memory.choose(trap.position, rng);
        assert_eq!((choice.mv.hole(), choice.reason), (0, Some(Reason::Steers(dead_end))));
    }
}

#[test]
fn mistakes_agree_with_the_vectors() {
    let truth = truth();
    let worth = |position| truth[&position].map_or(0, |fact| if fact.is_trap() { 1 } else { -1 });
    let rng = &mut Rng::with_seed(0);
    let mut found = 0;
    for _ in 0..500 {
        let game = Sparring::new(Memory::default(), Pace::Classic, Partner::Random).play_game(rng);
        let states = game.history();
        for side in Side::BOTH {
            let expected: Vec<_> = (0..game.moves().len())
                .filter(|&ply| states[ply].mover == side)
                .filter(|&ply| -worth(states[ply + 1].position()) < worth(states[ply].position()))
                .collect();
            found += expected.len();
            assert_eq!(solved::mistakes(&game, side).collect::<Vec<_>>(), expected);
        }
    }
    assert!(found > 500);
}

#[test]
fn each_proof_is_legal_and_ends_as_claimed() {
    for fact in solved::facts() {
        let mut game = Game::mancuna_from(fact.position, Side::Near);
        for square in solved::proof(fact.position) {
            game.play(square).unwrap();
        }
        let winner = if fact.is_trap() { Side::Near } else { Side::Far };
        assert_eq!(game.ending().unwrap().winner, Some(winner));
        assert_eq!(game.moves().len(), usize::from(fact.moves));
    }
}
