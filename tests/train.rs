//! The three learners against each other, and the commands for boards, learners and classes.

mod common;

use std::process::{Command, Output, Stdio};

use common::position;
use fastrand::Rng;
use mancuna::coach::{Partner, Progress, Sparring};
use mancuna::learner::{Beads, Hunches, Learner, Memory, Method, Mind, Pace};
use mancuna::rules::mancuna::Size;
use mancuna::rules::{Game, Side};
use serde_json::{Value, json};
use tempfile::TempDir;

const METHODS: [Method; 3] = [Method::Memory, Method::Beads, Method::Hunches];
const SEEDS: u64 = 8;

/// The games lost in each thousand of a run.
fn losses<const THOUSANDS: usize>(
    method: Method,
    size: Size,
    partner: Partner,
    seed: u64,
) -> [u32; THOUSANDS] {
    let mut sparring = Sparring::new(Mind::new(method, size), Pace::Classic, partner).on(size);
    let rng = &mut Rng::with_seed(seed);
    std::array::from_fn(|_| {
        let before = sparring.tally.losses;
        for _ in 0..1000 {
            sparring.play_game(rng);
        }
        sparring.tally.losses - before
    })
}

fn first_thousand(size: Size, partner: Partner, seed: u64) -> [u32; 3] {
    METHODS.map(|method| losses::<1>(method, size, partner, seed)[0])
}

#[test]
fn remembering_wins_in_a_small_world() {
    for seed in 0..SEEDS {
        for partner in [Partner::Random, Partner::Perfect] {
            let [memory, beads, hunches] = first_thousand(Size::Classic, partner, seed);
            assert!(2 * memory < beads.min(hunches), "{memory} {beads} {hunches}");
        }
    }
}

#[test]
fn generalising_wins_in_a_large_one() {
    for seed in 0..SEEDS {
        let [memory, beads, hunches] = first_thousand(Size::Grand, Partner::Random, seed);
        assert!(3 * hunches < memory.min(beads), "{memory} {beads} {hunches}");
    }
}

#[test]
fn a_hunch_is_never_a_proof() {
    for seed in 0..SEEDS {
        for size in [Size::Classic, Size::Wide] {
            let [_, _, memory] = losses(Method::Memory, size, Partner::Perfect, seed);
            let [_, _, hunches] = losses(Method::Hunches, size, Partner::Perfect, seed);
            assert!(memory == 0 && hunches > 300, "{size}: {memory} {hunches}");
        }
    }
}

#[test]
fn the_learners_come_near_an_independent_simulation() {
    for (size, partner, expected) in [
        (Size::Classic, Partner::Random, [13, 98, 71]),
        (Size::Classic, Partner::Perfect, [16, 102, 807]),
        (Size::Wide, Partner::Random, [58, 162, 69]),
        (Size::Wide, Partner::Perfect, [50, 259, 681]),
        (Size::Grand, Partner::Random, [271, 384, 22]),
        (Size::Grand, Partner::Perfect, [723, 1000, 1000]),
    ] {
        let runs = Vec::from_iter((0..SEEDS).map(|seed| first_thousand(size, partner, seed)));
        for (nth, expected) in expected.into_iter().enumerate() {
            let lost = || runs.iter().map(|run| f64::from(run[nth]));
            let mean = lost().sum::<f64>() / SEEDS as f64;
            let variance =
                lost().map(|lost| (lost - mean).powi(2)).sum::<f64>() / (SEEDS - 1) as f64;
            // Both figures are means of as many seeds, and beads differ widely from seed to seed.
            let error = (2.0 * variance / SEEDS as f64).sqrt();
            let case = format!("{size} {partner:?} {:?}: {mean}", METHODS[nth]);
            assert!((mean - f64::from(expected)).abs() <= 3.0 * error + 0.5, "{case}");
        }
    }
}

/// The near side opens with the right square, and loses.
fn lost_by_near() -> Game {
    let mut game = Game::mancuna(Side::Near);
    for square in [1, 0, 0, 0, 1] {
        game.play(square).unwrap();
    }
    game
}

#[test]
fn a_win_adds_beads_a_loss_takes_one_and_an_empty_box_is_refilled() {
    let (mut beads, game) = (Beads::default(), lost_by_near());
    let [start, reply, last] = [0, 1, 4].map(|ply| game.history()[ply].position());
    beads.reflect(&game, &[Side::Near], Pace::Classic);
    assert_eq!((beads.in_box(start), beads.in_box(reply)), ([3, 2, 0, 0], [3, 3, 0, 0]));
    for _ in 0..2 {
        beads.reflect(&game, &Side::BOTH, Pace::Classic);
    }
    assert_eq!(
        [start, reply, last].map(|at| beads.in_box(at)[..2].to_vec()),
        [[3, 0], [9, 3], [0, 1]]
    );
    let rng = &mut Rng::with_seed(1);
    assert!((0..100).all(|_| beads.pick(start, rng).hole() == 0));
    let lefts = (0..1000).filter(|_| beads.pick(reply, rng).hole() == 0).count();
    assert!((700..800).contains(&lefts), "{lefts}");
}

#[test]
fn a_hunch_carries_over_to_a_position_that_it_has_never_seen() {
    let (mut hunches, unseen) = (Hunches::new(Size::Classic), position("0,1/1,6"));
    assert!(lost_by_near().history().iter().all(|state| state.position() != unseen));
    assert_eq!(hunches.worth(unseen), 0.0);
    hunches.reflect(&lost_by_near(), &[Side::Near], Pace::Classic);
    assert!(hunches.worth(unseen) < 0.0);
}

#[test]
fn playing_itself_it_learns_from_either_side_s_loss() {
    let mut sparring = Sparring::new(Memory::default(), Pace::Classic, None);
    let rng = &mut Rng::with_seed(1);
    while sparring.tally.wins == 0 || sparring.tally.losses == 0 {
        sparring.play_game(rng);
    }
    assert_eq!(sparring.memory.traps() as u32, sparring.tally.wins + sparring.tally.losses);
}

#[test]
fn progress_counts_the_classic_traps_and_seldom_falls_on_any_board() {
    for size in Size::ALL {
        let mut sparring =
            Sparring::new(Memory::default(), Pace::Classic, Partner::Perfect).on(size);
        let (rng, mut best) = (&mut Rng::with_seed(1), 0);
        for _ in 0..1000 {
            sparring.play_game(rng);
            let progress = Progress::of(&sparring.memory, size);
            best = best.max(progress.percent());
            assert!(progress.percent() + 2 >= best, "{size}: {progress:?} after {best}%");
            assert!(size != Size::Classic || progress.known + progress.open == 16);
        }
    }
}

struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mancuna"));
        command.env("MANCUNA_HOME", self.0.path()).current_dir(self.0.path());
        command.args(words.split_whitespace());
        command
    }

    fn text(&self, words: &str) -> String {
        let Output { status, stdout, stderr } = self.command(words).output().unwrap();
        assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{words} --json"))).unwrap()
    }

    #[track_caller]
    fn fails(&self, words: &str, status: i32, message: &str) {
        let output = self.command(words).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && errors.contains(message), "{errors}");
    }
}

#[test]
fn every_board_learner_and_partner_gives_rows_that_add_up_to_its_summary() {
    let home = Home::new();
    for board in ["classic", "wide", "grand"] {
        for learner in ["memory", "beads", "hunches"] {
            for against in ["random", "perfect", "self"] {
                let choices = format!("--board {board} --learner {learner} --against {against}");
                let words = format!("train {choices} --games 40 --seed 1");
                let (summary, text) = (home.json(&words), home.text(&format!("{words} --csv")));
                let mut reader = csv::Reader::from_reader(text.as_bytes());
                let heading = reader.headers().unwrap().clone();
                let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
                let column = |name| heading.iter().position(|column| column == name).unwrap();
                let last = |name| rows[39][column(name)].to_string();
                assert_eq!(
                    ["board", "learner", "against", "game"].map(last),
                    [board, learner, against, "40"]
                );
                for key in ["wins", "draws", "losses", "traps"] {
                    assert_eq!(last(key), summary[key].to_string());
                }
                let lost = rows.iter().filter(|row| &row[column("result")] == "loss");
                assert_eq!(summary["losses"], lost.count());
            }
        }
    }
    assert_eq!(home.text("train --against self --games 0 --csv").lines().count(), 1);
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    let (home, train) = (Home::new(), "train --against random --games 1");
    home.fails(&format!("{train} --learner beads --memory a.bin"), 2, "beads cannot be saved");
    home.fails(&format!("{train} --learner hunches --pace quick"), 2, "--pace is for");
    home.fails(&format!("{train} --csv --json"), 2, "either --csv or --json");
    home.fails(&format!("{train} --board huge"), 2, "classic, wide, grand");
    home.fails("memory compare", 2, "<FILES>");
    home.fails("memory compare nowhere.bin", 1, "nowhere.bin: no such file");
}

#[test]
fn a_reader_that_stops_early_costs_no_lesson() {
    let home = Home::new();
    let mut train = home.command("train --against perfect --games 1000000 --csv --memory a.bin");
    let mut run = train.stdout(Stdio::piped()).spawn().unwrap();
    drop(run.stdout.take());
    assert!(run.wait().unwrap().success());
    assert!(home.json("memory show a.bin")["traps"].as_u64() > Some(0));
}

#[test]
fn each_board_is_shown_imported_and_forgotten_by_itself() {
    let home = Home::new();
    let known = || {
        ["classic", "wide", "grand"]
            .map(|board| home.json(&format!("memory show --board {board}"))["traps"].clone())
    };
    for (board, losses) in [("classic", 3), ("wide", 4), ("grand", 5)] {
        let run = format!("--board {board} --games 99 --losses {losses} --seed 1");
        assert_eq!(
            home.json(&format!("train --against perfect {run} --memory a.bin"))["traps"],
            losses
        );
    }
    assert_eq!(home.json("memory import a.bin --board wide"), json!({ "added": 4, "traps": 4 }));
    assert_eq!(known(), [0, 4, 0]);
    assert!(home.text("memory show").contains("add --board wide"));
    assert_eq!(home.json("memory forget")["copy"], Value::Null);
    assert_eq!(home.json("memory import a.bin"), json!({ "added": 8, "traps": 12 }));
    let copy = home.json("memory --board grand forget")["copy"].as_str().unwrap().to_string();
    assert_eq!(known(), [3, 4, 0]);
    home.fails(&format!("memory import {copy} --board wide"), 1, "knows the grand board");
    home.json(&format!("memory import {copy}"));
    assert_eq!(known(), [3, 4, 5]);
    assert!(home.text("memory show --board wide").contains("4 traps, and is 4% of the way"));
}

#[test]
fn a_class_compares_its_memories_and_pools_them() {
    let home = Home::new();
    for (name, seed) in [("ann.bin", 1), ("Zoë.bin", 2)] {
        home.json(&format!(
            "train --against random --games 999 --losses 6 --seed {seed} --memory {name}"
        ));
    }
    let text = home.text("memory compare ann.bin Zoë.bin --pool class.bin --json");
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let pooled = home.json("memory show class.bin")["traps"].as_u64().unwrap();
    assert!(lines.len() == 2 && pooled > 6);
    for (line, name) in lines.iter().zip(["ann.bin", "Zoë.bin"]) {
        assert_eq!([&line["name"], &line["traps"]], [&json!(name), &json!(6)]);
        assert_eq!([&line["pooled"], &line["unique"]], [pooled, pooled - 6]);
    }
    assert!(home.text("memory compare ann.bin Zoë.bin").ends_with("all of them pooled\n"));
}
