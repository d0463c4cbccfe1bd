//! Random input on every screen. It is a program of its own so that it can count its allocations.

mod common;

use std::alloc::System;
use std::time::Duration;

use common::pilot::{Pilot, Thinker};
use fastrand::Rng;
use mancuna::app::{Button, Device, Event, Input};
use mancuna::coach::Partner;
use mancuna::video::{Point, Television};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const INPUTS_A_ROUND: u32 = 500;
const BUTTONS: [Button; 13] = {
    use Button::*;
    [Left, Right, Up, Down, Fire, Back, Option, Select, Start, Menu, FullScreen, Erase, Paste]
};

fn fidget(pilot: &mut Pilot, rng: &mut Rng) {
    let point = Point::new(rng.i32(-20..340), rng.i32(-20..210));
    match rng.u8(..200) {
        0..2 => pilot.input(Device::Keyboard, Input::Press(rng.choice(BUTTONS).unwrap())),
        2..8 => pilot.input(Device::Keyboard, Input::Release(rng.choice(BUTTONS).unwrap())),
        8..18 => pilot.input(
            Device::Keyboard,
            Input::Char(*rng.choice(b"0159+-,chmnprsuvx").unwrap() as char),
        ),
        18..26 => pilot.input(Device::Mouse, Input::Hover(point)),
        26..33 => pilot.click(point),
        33..38 => pilot.tap(point),
        38 => pilot.app.hear(Event::Sticks(rng.usize(..3))),
        39..75 => pilot.pass(Duration::from_millis(rng.u64(..400))),
        75..140 => pilot.press(rng.choice(&BUTTONS[..4]).copied().unwrap()),
        _ => pilot.press(Button::Fire),
    }
}

/// Gets back to the title screen with left, right and fire alone.
fn find_the_way_out(pilot: &mut Pilot) {
    const EXITS: [&str; 8] = [
        "NO, LEAVE IT",
        "LEAVE IT",
        "SAVE AND LEAVE",
        "CLOSE",
        "MENU",
        "OK",
        "NO, KEEP IT",
        "BACK",
    ];
    for _ in 0..200 {
        if pilot.text().contains("The mancala machine that learns") {
            return;
        }
        // Where there is no exit, fire hurries a move, lets go of a pit or ends the demonstration.
        pilot.seek(|name| EXITS.contains(&name));
        pilot.press(Button::Fire);
        pilot.pass(Duration::from_millis(100));
    }
    panic!("a dead end: {:?}", pilot.text());
}

/// Goes from the title to a different screen each round, since chance seldom finishes a game.
fn set_out(pilot: &mut Pilot, round: u32) {
    let mut take = |names: &[&str]| names.iter().for_each(|name| pilot.choose(name));
    match round % 23 {
        0 => take(&["PLAY MANCUNA"]),
        1 => take(&["MORE", "TWO PLAYERS"]),
        2 => take(&["MORE", "ITS MEMORY"]),
        3 => take(&["TRAINING ROOM"]),
        4 => take(&["MORE", "RECORDS"]),
        5 => take(&["HOW TO PLAY"]),
        6 => take(&["PLAY KALAH"]),
        7 => take(&["PLAY KALAH", "EDIT BOARD"]),
        8 => take(&["PLAY KALAH", "START GAME"]),
        9 => {
            take(&["PLAY KALAH", "START GAME"]);
            pilot.play_kalah();
            pilot.choose("REVIEW");
        }
        10 => {
            take(&["FIRST TO 10"]);
            pilot.press(Button::Fire);
            pilot.play_challenge(Partner::Perfect);
        }
        11 => take(&["MORE", "BIGGER BOARDS"]),
        12 => take(&["MORE", "TRAP PUZZLES", "puzzle"]),
        13 => take(&["MORE", "YOUR CARDS"]),
        14 => take(&["MORE", "FOR A CLASS", "ADD PLAYERS"]),
        15 => take(&["PLAYERS"]),
        16 => take(&["PLAYERS", "NEW"]),
        17 => take(&["PLAY KALAH", "GAMES"]),
        18 => take(&["PLAY KALAH", "MORE"]),
        19 => take(&["PLAY KALAH", "MORE", "PLAY A FRIEND"]),
        20 => take(&["PLAY KALAH", "PUZZLES"]),
        21 => {
            pilot.thinker = Thinker::Thorough;
            pilot.choose_each(&["PLAY KALAH", "PUZZLES", "AT MY LEVEL"]);
            pilot.thinker = Thinker::Hasty;
        }
        _ => pilot.wait(31.0),
    }
}

fn heap() -> usize {
    let stats = HEAP.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

/// Players, lessons, records and unfinished games rightly pile up, in the game and in the pilot.
/// Each gets a fresh copy, so that both are of a known size.
fn heap_besides_saves(pilot: &mut Pilot) -> usize {
    let before = heap();
    let copy = pilot.saved.clone();
    let saves = heap() - before;
    pilot.saved = copy;
    pilot.reread();
    heap() - 2 * saves
}

#[test]
fn random_input_meets_no_panic_no_dead_end_and_no_growth() {
    let (mut pilot, mut rng) = (Pilot::title(), Rng::with_seed(1));
    pilot.thinker = Thinker::Hasty;
    let mut television = Television::default();
    let mut heap_sizes = Vec::new();
    for round in 0..common::effort(40_000, 1_000_000) / INPUTS_A_ROUND {
        set_out(&mut pilot, round);
        for input in 0..INPUTS_A_ROUND {
            fidget(&mut pilot, &mut rng);
            let frame = pilot.frame();
            if input % 100 == 0 {
                let side = |rng: &mut Rng| rng.usize(..1000).saturating_sub(200);
                television.show(&frame, (side(&mut rng), side(&mut rng)), rng.bool());
                television.point_at(rng.f32() * 800.0, rng.f32() * 800.0);
            }
        }
        find_the_way_out(&mut pilot);
        (pilot.sounds, pilot.pressed, pilot.announced, pilot.exported, television) =
            Default::default();
        heap_sizes.push(heap_besides_saves(&mut pilot));
    }
    let (early, late) = heap_sizes.split_at(heap_sizes.len() / 2);
    let growth = late.iter().max().unwrap().saturating_sub(*early.iter().max().unwrap());
    println!("the heap grew by {growth} bytes, with {} players", pilot.saved.roster.ids().len());
    assert!(growth < 100_000);
}
