//! How fast the learners train, load and show: `cargo bench --bench training`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/pilot.rs"]
mod pilot;

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use mancuna::coach::{Partner, Progress, Sparring, solved};
use mancuna::learner::{Fact, Memory, Method, Mind, Pace};
use mancuna::rules::mancuna::Size;
use mancuna::storage::{Payload, pack};
use mancuna::video::Canvas;
use pilot::{FRAME, Pilot};

const GAMES: u32 = 20_000;

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The best of a few runs, which leaves out the machine's noise.
fn best(mut work: impl FnMut() -> Duration) -> f64 {
    (0..5).map(|_| work()).min().unwrap().as_secs_f64()
}

fn report(name: &str, work: impl FnMut() -> Duration) {
    println!("{name:<52}{:>8.2} ms", best(work) * 1e3);
}

fn training() {
    println!("thousands of games a second  random  perfect     self");
    for size in Size::ALL {
        for method in [Method::Memory, Method::Beads, Method::Hunches] {
            print!("{:<26}", format!("{size} {}", <&str>::from(method)));
            for partner in [Some(Partner::Random), Some(Partner::Perfect), None] {
                let seconds = best(|| {
                    let mut run =
                        Sparring::new(Mind::new(method, size), Pace::Classic, partner).on(size);
                    let rng = &mut Rng::with_seed(1);
                    timed(|| (0..GAMES).for_each(|_| drop(run.play_game(rng))))
                });
                print!("{:>9.0}", f64::from(GAMES) / seconds / 1e3);
            }
            println!();
        }
    }
}

fn loading() {
    let mut lessons =
        Vec::from_iter(solved::on(Size::Grand).facts().iter().map(|&fact| vec![fact]));
    let whole = pack(&lessons).unwrap();
    let last = &mut lessons.last_mut().unwrap()[0];
    *last = Fact { moves: u8::MAX - last.moves % 2, ..*last };
    let forged = pack(&lessons).unwrap();
    let load = |bytes| Payload(bytes).read::<Memory>();
    report("load and prove every grand fact", || timed(|| assert!(load(&whole).is_ok())));
    report("refuse the longest forged claim", || timed(|| assert!(load(&forged).is_err())));
    report("measure a naive memory's progress on grand", || {
        timed(|| assert!(!black_box(Progress::of(&Memory::default(), Size::Grand)).is_finished()))
    });
}

fn slowest_frame_of_the_lab() -> Duration {
    let (mut pilot, mut canvas) = (Pilot::title(), Canvas::default());
    for name in ["TRAINING ROOM", "SETUP", "Board", "Board", "Quick", "START", "+1000", "+1000"] {
        pilot.choose(name);
    }
    let frame = |_| {
        timed(|| {
            pilot.pass(FRAME);
            pilot.app.draw(&mut canvas);
        })
    };
    (0..250).map(frame).max().unwrap()
}

fn main() {
    training();
    loading();
    report("the lab's slowest frame, four learners on grand", slowest_frame_of_the_lab);
}
