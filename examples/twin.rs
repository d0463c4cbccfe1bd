//! Beats the computer by touch with no browser, and prints each tap and each frame's checksum as
//! JSON, so that the browser tests can do the same in the real page: `twin 'play=mancuna&seed=1'`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/pilot.rs"]
mod pilot;

use mancuna::app::{Host, Launch, Saved};
use mancuna::coach::Partner;
use mancuna::video::Point;
use pilot::{FRAME, Pilot};
use serde_json::{Value, json};

/// Frames of the result, with its confetti.
const CELEBRATION: usize = 100;

struct Twin {
    pilot: Pilot,
    steps: Vec<Value>,
}

impl Twin {
    fn checksum(&self) -> u32 {
        let frame = self.pilot.frame();
        let rgb =
            frame.pixels().iter().flat_map(|colour| colour.rgb().to_be_bytes().into_iter().skip(1));
        crc32fast::hash(&Vec::from_iter(rgb))
    }

    fn tap(&mut self, point: Point) {
        self.pilot.tap(point);
        self.steps.push(json!({ "tap": [point.x, point.y], "checksum": self.checksum() }));
    }

    fn wait(&mut self) {
        self.pilot.pass(FRAME);
        self.steps.push(json!({ "wait": FRAME.as_millis(), "checksum": self.checksum() }));
    }

    /// Where the best move's square is, found on a copy so that this game's cursor stays put.
    fn best_square(&mut self) -> Point {
        let square = Partner::Perfect.choose(&self.pilot.game(), &mut self.pilot.rng).hole();
        let launch = Launch::default().with_choices("play=mancuna");
        let mut copy = Pilot::launch(self.pilot.saved.clone(), launch);
        copy.point_at(["bottom left", "bottom right"][square]);
        copy.app.cursor().0.centre()
    }
}

fn main() {
    let choices = std::env::args().nth(1).unwrap_or_default();
    let launch = Launch { host: Host::Page, ..Launch::default() }.with_choices(&choices);
    let mut twin = Twin { pilot: Pilot::launch(Saved::default(), launch), steps: Vec::new() };
    while twin.pilot.saved.memory.traps() == 0 || twin.pilot.cursor() == "hurry" {
        match twin.pilot.app.cursor() {
            (_, name) if name == "hurry" => twin.wait(),
            (area, name) if name == "NEXT GAME" => twin.tap(area.centre()),
            _ => {
                let square = twin.best_square();
                twin.tap(square);
                twin.tap(square);
            }
        }
    }
    (0..CELEBRATION).for_each(|_| twin.wait());
    println!("{}", Value::from(twin.steps));
}
