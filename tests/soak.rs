//! Random input on every screen. It is a program of its own so that it can count its allocations.

mod common;

use std::alloc::System;
use std::collections::BTreeSet;
use std::time::Duration;

use common::pilot::{Pilot, Thinker};
use fastrand::Rng;
use mancuna::app::{Button, Device, Event, Input, Saved};
use mancuna::video::{Point, Television};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const BUTTONS: [Button; 9] = {
    use Button::*;
    [Left, Right, Up, Down, Fire, Back, Option, Select, Start]
};

fn fidget(pilot: &mut Pilot, rng: &mut Rng) {
    let point = Point::new(rng.i32(-20..340), rng.i32(-20..210));
    match rng.u8(..200) {
        0..2 => pilot.input(Device::Keyboard, Input::Press(rng.choice(BUTTONS).unwrap())),
        2..8 => pilot.input(Device::Keyboard, Input::Release(rng.choice(BUTTONS).unwrap())),
        8..18 => pilot
            .input(Device::Keyboard, Input::Char(*rng.choice(b"0159+-hmnpruvx").unwrap() as char)),
        18..26 => pilot.input(Device::Mouse, Input::Hover(point)),
        26..38 => pilot.click(point),
        38 => pilot.app.hear(Event::Sticks(rng.usize(..3))),
        39..75 => pilot.pass(Duration::from_millis(rng.u64(..400))),
        75..140 => pilot.press(rng.choice(&BUTTONS[..4]).copied().unwrap()),
        _ => pilot.press(Button::Fire),
    }
}

/// Gets back to the title screen with left, right and fire, as someone lost might.
fn find_the_way_out(pilot: &mut Pilot) {
    for attempt in 0..2000 {
        if pilot.text().contains("The mancala machine that learns") {
            return;
        }
        let exits = ["SAVE AND LEAVE", "CLOSE", "MENU", "OK", "NO, KEEP IT", "BACK"];
        let at_exit = exits.contains(&pilot.cursor().as_str());
        // Fire also lets go of a pit in the editor, and ends the demonstration.
        pilot.press(if at_exit || attempt % 97 == 96 { Button::Fire } else { Button::Right });
        if pilot.cursor() == "REDO" {
            (0..3).for_each(|_| {
                pilot.press(if pilot.text().contains("HINT") || pilot.text().contains("VALUES") {
                    Button::Right
                } else {
                    Button::Left
                })
            });
        }
        pilot.pass(Duration::from_millis(100));
    }
    panic!("a dead end: {:?}", pilot.text());
}

fn soak(inputs: u32) {
    let (mut pilot, mut rng) = (Pilot::open(Saved::default(), None, 1), Rng::with_seed(1));
    pilot.thinker = Thinker::Hasty;
    let mut television = Television::default();
    let (mut screens, mut heap_sizes) = (BTreeSet::new(), Vec::new());
    for input in 1..=inputs {
        fidget(&mut pilot, &mut rng);
        let frame = pilot.frame();
        pilot.app.cursor();
        let heading = frame
            .words()
            .first()
            .map(|(_, text)| text.split([' ', ',']).next().unwrap().to_string());
        screens.extend(heading);
        if input % 100 == 0 {
            television.show(&frame, (rng.usize(..700), rng.usize(..450)), rng.bool());
            television.point_at(rng.f32() * 700.0, rng.f32() * 450.0);
        }
        if input % 500 == 0 {
            find_the_way_out(&mut pilot);
            (pilot.sounds, pilot.pressed) = Default::default();
            let heap = HEAP.stats();
            heap_sizes.push(heap.bytes_allocated - heap.bytes_deallocated);
        }
    }
    for screen in [
        "MANCUNA", "KALAH", "TWO", "FIRST", "ITS", "TRAINING", "RECORDS", "OPTIONS", "BOARD",
        "REVIEW", "MENU",
    ] {
        assert!(screens.contains(screen), "never saw {screen} in {screens:?}");
    }
    let (early, late) = heap_sizes.split_at(heap_sizes.len() / 2);
    let growth = late.iter().max().unwrap().saturating_sub(*early.iter().max().unwrap());
    println!("{inputs} inputs; the heap's peak grew by {growth} bytes between the halves");
    assert!(growth < 100_000);
}

#[test]
fn random_input_meets_no_panic_no_dead_end_and_no_growth() {
    soak(common::effort(40_000, 1_000_000));
}
