mod common;

use std::collections::{BTreeSet, HashMap};

use common::{position, vectors};
use fastrand::Rng;
use mancuna::coach::{Comparison, Hint, Partner, Progress, Sparring, Why, solved};
use mancuna::learner::{Fact, Memory, Pace, Reason, Verdict};
use mancuna::rules::mancuna::{Position, Size};
use mancuna::rules::{Game, Side};
use mancuna::storage::{Payload, decode, encode, pack};

/// A vector's verdict on a position, `None` being a draw.
fn verdict([text, verdict, moves]: [String; 3]) -> (Position, Option<Fact>) {
    let position = position(&text);
    let verdict = if verdict == "win" { Verdict::Win } else { Verdict::Loss };
    (position, moves.parse().ok().map(|moves| Fact { position, verdict, moves }))
}

fn truth() -> HashMap<Position, Option<Fact>> {
    let row = |[text, fate, moves, ..]: [String; 5]| verdict([text, fate, moves]);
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
    let wide = vectors("mancuna-wide").into_iter().map(verdict).collect();
    for (size, truth) in [(Size::Classic, truth()), (Size::Wide, wide)] {
        assert_eq!(*size.reachable(), truth.keys().copied().collect());
        for (position, fact) in truth {
            assert_eq!(solved::fact(position), fact);
        }
    }
    assert_eq!((solved::traps().count(), solved::facts().count()), (16, 27));
}

#[test]
fn a_larger_board_needs_only_its_declaration() {
    let counts = |size: Size| {
        let (facts, traps) = (solved::on(size).facts(), solved::on(size).traps().len());
        (size.reachable().len(), traps, facts.len() - traps)
    };
    assert_eq!(counts(Size::Wide), (292, 90, 77));
    assert_eq!(counts(Size::Grand), (5098, 2647, 2076));
    let start = solved::fact(Size::Grand.start()).unwrap();
    assert_eq!((start.verdict, start.moves), (Verdict::Loss, 35));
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
fn can_be_beaten(memory: &Memory, size: Size, learner_first: bool, rng: &mut Rng) -> bool {
    let mut seen = BTreeSet::new();
    let mut open = vec![(size.start(), learner_first)];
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
        assert!(
            !can_be_beaten(&memory, Size::Classic, true, rng)
                && !can_be_beaten(&memory, Size::Classic, false, rng)
        );
        let mut one_short = Memory::default();
        one_short.learn(&memory.lessons()[..15]);
        assert!(
            can_be_beaten(&one_short, Size::Classic, true, rng)
                || can_be_beaten(&one_short, Size::Classic, false, rng)
        );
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
    for fact in Size::ALL.into_iter().flat_map(|size| solved::on(size).facts()) {
        let mut game = Game::mancuna_from(fact.position, Side::Near);
        for square in solved::proof(fact.position) {
            game.play(square).unwrap();
        }
        let winner = if fact.is_trap() { Side::Near } else { Side::Far };
        assert_eq!(game.ending().unwrap().winner, Some(winner));
        assert_eq!(game.moves().len(), usize::from(fact.moves));
    }
}

fn trained(size: Size, partner: Partner, games: u32, seed: u64) -> Memory {
    let mut sparring = Sparring::new(Memory::default(), Pace::Quick, partner).on(size);
    let rng = &mut Rng::with_seed(seed);
    for _ in 0..games {
        sparring.play_game(rng);
    }
    sparring.memory
}

/// Loads claims as a file would hold them, one to a lesson.
fn load(claims: impl IntoIterator<Item = Fact>) -> Option<Memory> {
    let lessons: Vec<_> = claims.into_iter().map(|fact| vec![fact]).collect();
    Payload(&pack(&lessons).unwrap()).read().ok()
}

#[test]
fn on_every_board_each_learned_fact_is_true_and_survives_saving_and_pooling() {
    let (mut pool, mut roundabout) = (Memory::default(), 0);
    for size in Size::ALL {
        for (seed, partner) in (0..6).zip([Partner::Random, Partner::Perfect].repeat(3)) {
            let memory = trained(size, partner, 2000, seed);
            for (fact, _) in memory.facts() {
                let truth = solved::fact(fact.position).unwrap();
                assert!(fact.verdict == truth.verdict && fact.moves >= truth.moves);
                roundabout += usize::from(fact != truth);
            }
            pool.learn(memory.lessons());
            for memory in [&memory, &pool] {
                assert_eq!(decode::<Memory>(&encode(memory).unwrap()).unwrap(), *memory);
            }
        }
    }
    assert!(roundabout > 0, "no proof was longer than the shortest");
}

#[test]
fn every_true_fact_loads_and_no_false_one() {
    for size in Size::ALL {
        let facts = solved::on(size).facts();
        let whole = load(facts.iter().copied()).unwrap();
        assert_eq!(whole.on(size).facts().count(), facts.len());
        assert!(Progress::of(&whole, size).is_finished());
        for &fact in facts.iter().step_by(facts.len() / 20) {
            let verdict = if fact.is_trap() { Verdict::Loss } else { Verdict::Win };
            assert_eq!(load([Fact { verdict, ..fact }]), None);
            assert_eq!(load([Fact { moves: fact.moves.saturating_sub(2), ..fact }]), None);
            assert_eq!(load([fact, fact]), None);
        }
        let draw = size.reachable().iter().find(|&&position| solved::fact(position).is_none());
        for (verdict, moves) in [(Verdict::Win, 254), (Verdict::Loss, 255)] {
            assert_eq!(load([Fact { position: *draw.unwrap(), verdict, moves }]), None);
        }
    }
}

#[test]
fn progress_reaches_100_exactly_when_no_line_beats_it() {
    let rng = &mut Rng::with_seed(1);
    for size in Size::ALL {
        // Whoever moves first on the grand board has already lost.
        let seats: &[bool] = if size == Size::Grand { &[false] } else { &[false, true] };
        let mut sparring =
            Sparring::new(Memory::default(), Pace::Classic, Partner::Perfect).on(size);
        let mut memory = Memory::default();
        assert_eq!(Progress::of(&memory, size).percent(), 0);
        for _ in 0..500 {
            sparring.play_game(rng);
        }
        let rest = load(solved::on(size).facts().iter().copied()).unwrap();
        let mut lessons = sparring.memory.lessons().iter().chain(rest.lessons());
        let mut before = memory.clone();
        while !Progress::of(&memory, size).is_finished() {
            before = memory.clone();
            memory.learn(lessons.by_ref().take(1 + rest.traps() / 100));
        }
        for (memory, finished) in [(before, false), (memory, true)] {
            assert_eq!(Progress::of(&memory, size).percent() == 100, finished);
            let beaten = seats.iter().any(|&first| can_be_beaten(&memory, size, first, rng));
            assert_eq!(beaten, !finished);
        }
    }
}

#[test]
fn each_board_has_its_own_lessons_and_is_forgotten_alone() {
    let apart = Size::ALL.map(|size| trained(size, Partner::Perfect, 20, 1));
    let mut memory = Memory::default();
    memory.learn(apart.iter().flat_map(Memory::lessons));
    for (size, own) in Size::ALL.into_iter().zip(apart) {
        assert!(memory.on(size).facts().eq(own.facts()));
        assert!(own.facts().all(|(fact, loss)| memory.taught_by(fact.position) == Some(loss)));
        assert_eq!(memory.on(size).traps(), own.traps());
        assert_eq!(memory.forget(size), own);
    }
    assert_eq!(memory, Memory::default());
}

#[test]
fn a_game_on_any_board_is_saved_whole() {
    for size in Size::ALL {
        let mut sparring =
            Sparring::new(Memory::default(), Pace::Classic, Partner::Random).on(size);
        let game = sparring.play_game(&mut Rng::with_seed(1));
        assert_eq!(Payload(&pack(&game).unwrap()).read::<Game>().unwrap(), game);
        assert_eq!(size.name().parse(), Ok(game.now().position().size()));
    }
}

#[test]
fn a_hint_gives_up_nothing_and_says_why() {
    for &position in Size::ALL.into_iter().flat_map(Size::reachable) {
        let Some(Hint { mv, why }) = Hint::of(position) else {
            assert!(position.winner().is_some());
            continue;
        };
        let after = |mv| solved::fact(position.moves().find(|option| option.0 == mv).unwrap().1);
        let fate = after(mv).map(|fact| (fact.verdict, fact.moves + 1));
        match why {
            Why::Wins(moves) => assert_eq!(fate, Some((Verdict::Loss, moves))),
            Why::HoldsOut(moves) => assert_eq!(fate, Some((Verdict::Win, moves))),
            Why::Avoids(other, trap) => assert_eq!((fate, after(other)), (None, Some(trap))),
            Why::Safe => assert!(position.moves().all(|(mv, _)| after(mv).is_none())),
        }
    }
}

#[test]
fn a_pool_knows_what_any_of_its_memories_knows() {
    let traps = solved::on(Size::Wide).traps();
    let memories = [&traps[..5], &traps[3..9]].map(|some| load(some.iter().copied()).unwrap());
    let Comparison { each, pooled, pool } = Comparison::of(Size::Wide, &memories);
    let counts = [each[0], each[1], pooled].map(|standing| (standing.traps, standing.unique));
    assert_eq!((counts, pool.traps()), ([(5, 3), (6, 4), (9, 7)], 9));
}
