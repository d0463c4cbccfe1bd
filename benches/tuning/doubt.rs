//! Compares short searches with proofs, in the positions of games between middling levels.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;
use mancuna::coach::{TRUSTED_DEPTH, doubt};
use mancuna::engine::{Analysis, Engine, Resources, Scope, Skill};
use mancuna::rules::{Board, Game, Rules};

const GAMES: u64 = 30;
const DEPTHS: [u8; 6] = [2, 4, 6, 8, 10, 12];
/// A game is followed back from its end until a position takes longer than this to prove.
const PROOF_TIME: Duration = Duration::from_millis(400);
/// Positions are grouped by their chips in play, so many to a band.
const BAND: u16 = 8;

static NEVER: AtomicBool = AtomicBool::new(false);

/// How wrong one estimate of one move was, in chips.
struct Error {
    /// How much it overstated the move's loss.
    loss: i16,
    /// How far it was from the move's value.
    value: i16,
    doubt: i16,
}

pub fn measure(rules: Rules) {
    let resources = Resources { threads: 1, ..Resources::default() };
    let (mut prover, mut errors) = (Engine::new(resources), BTreeMap::<_, Vec<_>>::new());
    for seed in 0..GAMES {
        let (mut game, mut rng) = (Game::kalah(rules, Board::usual()), Rng::with_seed(seed));
        let skill = Skill::new(3 + seed as u8 % 5).expect("a level");
        game.play_out(|game| prover.choose(game, skill, Duration::MAX, rng.u64(..), &NEVER));
        while game.undo() {
            let scope = Scope { every_hole: true, limit: Some(PROOF_TIME) };
            let truth = prover.analyze(&game, scope, &NEVER, &mut |_| ());
            if truth.holes.iter().flatten().any(|value| !value.exact) {
                break;
            }
            let board = game.now().board;
            for guess in guesses(&game, resources) {
                let group = errors.entry((guess.depth, board.in_play() / BAND)).or_default();
                group.extend(compare(&guess, &truth, doubt(&rules, &board)));
            }
        }
    }
    report(rules, errors);
}

/// What a new engine would answer if it were stopped on reaching each of [`DEPTHS`].
fn guesses(game: &Game, resources: Resources) -> Vec<Analysis> {
    let (stop, mut guesses) = (AtomicBool::new(false), Vec::<Analysis>::new());
    let scope = Scope { every_hole: true, limit: Some(PROOF_TIME) };
    Engine::new(resources).analyze(game, scope, &stop, &mut |so_far| {
        if DEPTHS.get(guesses.len()) == Some(&so_far.depth) {
            guesses.push(so_far.clone());
        }
        stop.store(guesses.len() == DEPTHS.len(), Relaxed);
    });
    guesses
}

fn compare(guess: &Analysis, truth: &Analysis, doubt: i16) -> Vec<Error> {
    let mut errors = Vec::new();
    for (guessed, proved) in guess.holes.iter().flatten().zip(truth.holes.iter().flatten()) {
        if !(guess.value.exact && guessed.exact) {
            let loss = (guess.value.margin - guessed.margin) - (truth.value.margin - proved.margin);
            errors.push(Error { loss, value: (guessed.margin - proved.margin).abs(), doubt });
        }
    }
    errors
}

fn report(rules: Rules, errors: BTreeMap<(u8, u16), Vec<Error>>) {
    println!("{rules}: the error that 99% of estimates keep within, and the largest");
    println!("depth  chips  moves     loss    value");
    for ((depth, band), errors) in &errors {
        let spread = |part: fn(&Error) -> i16| {
            let mut sizes = Vec::from_iter(errors.iter().map(part));
            sizes.sort_unstable();
            let at = |percent| sizes.get(sizes.len().saturating_sub(1) * percent / 100).copied();
            format!("{:4} {:3}", at(99).unwrap_or(0), at(100).unwrap_or(0))
        };
        let (loss, value) = (spread(|error| error.loss), spread(|error| error.value));
        println!("{depth:5}  {:4}+  {:5} {loss} {value}", band * BAND, errors.len());
    }
    let trusted = errors.iter().filter(|((depth, _), _)| *depth >= TRUSTED_DEPTH);
    let trusted = Vec::from_iter(trusted.flat_map(|(_, errors)| errors));
    let losses = trusted.iter().filter(|error| error.loss > error.doubt).count();
    let values = trusted.iter().filter(|error| error.value > error.doubt).count();
    println!(
        "Of {} trusted estimates, {losses} losses and {values} values exceed the doubt.\n",
        trusted.len()
    );
}
