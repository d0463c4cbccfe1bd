//! Rebuilds the pictures in `docs/` by playing the real game: `cargo run --example pictures`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/pilot.rs"]
mod pilot;

use std::fs::File;

use anyhow::{Context, Result};
use mancuna::app::{BORDER, Button, Launch, Opening, Saved};
use mancuna::coach::Partner;
use mancuna::rules::Rules;
use mancuna::video::{Canvas, Colour, HEIGHT, WIDTH};
use pilot::Pilot;

const SCALE: i32 = 2;
const MARGIN: i32 = 10;
/// Hundredths of a second from one frame of a film to the next.
const TICK: u16 = 4;

struct Film {
    pilot: Pilot,
    /// Each different frame, and how long it stands.
    frames: Vec<(Canvas, u16)>,
}

impl Film {
    fn roll(&mut self, seconds: f32) {
        for _ in 0..(seconds * 100.0 / f32::from(TICK)).ceil() as u32 {
            let frame = self.pilot.frame();
            match self.frames.last_mut() {
                Some((last, stands)) if last.pixels() == frame.pixels() => *stands += TICK,
                _ => self.frames.push((frame, TICK)),
            }
            self.pilot.wait(f32::from(TICK) / 100.0 + 0.001);
        }
    }

    /// Plays well until the screen says something, or gives up when the game ends.
    fn play_until(&mut self, text: &str) -> Option<()> {
        while !self.pilot.text().contains(text) {
            match self.pilot.cursor().as_str() {
                "NEXT GAME" => return None,
                "hurry" => self.roll(0.01),
                _ => {
                    let square =
                        Partner::Perfect.choose(&self.pilot.game(), &mut self.pilot.rng).hole();
                    self.pilot.point_at(&Pilot::square(&self.pilot.game(), square));
                    self.roll(0.7);
                    self.pilot.press(Button::Fire);
                }
            }
        }
        Some(())
    }
}

/// A game that the computer loses, then one in which the lesson decides its move, if both happen.
fn learning(seed: u64) -> Option<Vec<(Canvas, u16)>> {
    let launch = Launch { opening: Some(Opening::Mancuna), seed, ..Launch::default() };
    let mut film = Film { pilot: Pilot::launch(Saved::default(), launch), frames: Vec::new() };
    film.play_until("NEW LESSON")?;
    film.roll(4.0);
    film.pilot.press(Button::Fire);
    film.play_until("kept out of a trap")?;
    film.roll(5.0);
    Some(film.frames)
}

fn kalah() -> Canvas {
    let mut saved = Saved::default();
    saved.settings.setup.rules = Rules::Standard;
    let mut pilot = Pilot::open(saved, Some(Opening::Kalah), 1);
    for hole in ["hole C", "hole F", "hole A"] {
        pilot.choose(hole);
        pilot.wait_for("You to move");
    }
    pilot.wait(2.0);
    pilot.choose("VALUES");
    pilot.point_at("hole");
    pilot.frame()
}

/// Writes frames as a GIF, in which a pixel that has not changed is left clear.
fn write(name: &str, frames: &[(Canvas, u16)]) -> Result<()> {
    // No Atari colour is odd.
    const CLEAR: u8 = 1;
    let palette: Vec<u8> =
        (0..=255).flat_map(|c| Colour(c).rgb().to_be_bytes().into_iter().skip(1)).collect();
    let [width, height] = [WIDTH, HEIGHT].map(|side| (side + 2 * MARGIN) * SCALE);
    let file = File::create(format!("{}/docs/{name}.gif", env!("CARGO_MANIFEST_DIR")))?;
    let mut encoder = gif::Encoder::new(file, width as u16, height as u16, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = vec![CLEAR; (width * height) as usize];
    for (canvas, delay) in frames {
        let pixel = |(old, at): (&mut u8, i32)| {
            let (x, y) = (at % width / SCALE - MARGIN, at / width / SCALE - MARGIN);
            let inside = (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y);
            let Colour(new) =
                if inside { canvas.pixels()[(y * WIDTH + x) as usize] } else { BORDER };
            if std::mem::replace(old, new) == new { CLEAR } else { new }
        };
        let pixels: Vec<u8> = shown.iter_mut().zip(0..).map(pixel).collect();
        let frame =
            gif::Frame::from_indexed_pixels(width as u16, height as u16, pixels, Some(CLEAR));
        encoder.write_frame(&gif::Frame { delay: *delay, ..frame })?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let shortest = (0..40).filter_map(learning).min_by_key(Vec::len);
    write("learning", &shortest.context("no seed shows a lesson being used")?)?;
    write("kalah", &[(kalah(), 0)])
}
