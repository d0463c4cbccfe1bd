//! A winner's shower of confetti.

use fastrand::Rng;

use super::theme::rainbow;
use crate::app::world::World;
use crate::video::{Canvas, HEIGHT, Rect, WIDTH};

/// It falls once, so that the screen comes to rest. More pieces take longer.
pub fn confetti(canvas: &mut Canvas, world: &World, seconds: f32, pieces: i32) {
    if world.is_calm() {
        return;
    }
    let mut rng = Rng::with_seed(0);
    for piece in 0..pieces {
        let y = (seconds.min(60.0) * rng.i32(90..150) as f32) as i32 - 2 - 2 * piece;
        let x = rng.i32(0..WIDTH) + (4.0 * libm::sinf(seconds * 4.0 + piece as f32)) as i32;
        if y < HEIGHT {
            canvas.fill(Rect::new(x, y, 3, 2), rainbow(piece, 10));
        }
    }
}
