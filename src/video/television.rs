//! The picture blown up by a whole number to suit a window.

use super::{Canvas, HEIGHT, Point, WIDTH};

/// A new window's border, in picture pixels: left and right together, then top and bottom.
const BORDERS: (usize, usize) = (32, 24);
const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;

/// A window's view of the picture: centred, sharp, and with optional scanlines.
#[derive(Default)]
pub struct Television {
    window: (usize, usize),
    scanlines: bool,
    /// What `pixels` shows, so that only the rows that change are scaled again.
    shown: Option<Canvas>,
    pixels: Vec<u32>,
}

impl Television {
    /// The window that shows the picture at `scale`, with a handsome border.
    pub fn window_for(scale: usize) -> (usize, usize) {
        // Any wider, and the picture would grow into it.
        let border = scale.min((COLUMNS - 1) / BORDERS.0);
        (COLUMNS * scale + BORDERS.0 * border, ROWS * scale + BORDERS.1 * border)
    }

    fn scale(&self) -> usize {
        (self.window.0 / COLUMNS).min(self.window.1 / ROWS).max(1)
    }

    /// The width and height of [`Television::pixels`].
    pub fn size(&self) -> (usize, usize) {
        (COLUMNS * self.scale(), ROWS * self.scale())
    }

    /// The scaled picture as `0x00RRGGBB`, without its border.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The picture's pixel under a pixel of the window.
    pub fn point_at(&self, x: f32, y: f32) -> Point {
        let along = |at: f32, window: usize, picture: usize| {
            ((at - (window as f32 - picture as f32) / 2.0) / self.scale() as f32).floor() as i32
        };
        Point::new(along(x, self.window.0, self.size().0), along(y, self.window.1, self.size().1))
    }

    /// Scales a frame for a window of the given size, and says whether anything changed.
    pub fn show(&mut self, canvas: &Canvas, window: (usize, usize), scanlines: bool) -> bool {
        let same_view = (self.window, self.scanlines) == (window, scanlines);
        if same_view && self.shown.as_ref().is_some_and(|old| old.pixels() == canvas.pixels()) {
            return false;
        }
        let old = self.shown.replace(canvas.clone()).filter(|_| same_view);
        (self.window, self.scanlines) = (window, scanlines);
        let (scale, (width, height)) = (self.scale(), self.size());
        self.pixels.resize(width * height, 0);
        let bands = self.pixels.chunks_mut(width * scale);
        for (y, (row, band)) in canvas.pixels().chunks(COLUMNS).zip(bands).enumerate() {
            if old.as_ref().is_some_and(|old| old.pixels()[y * COLUMNS..][..COLUMNS] == *row) {
                continue;
            }
            let (first, rest) = band.split_at_mut(width);
            for (colour, run) in row.iter().zip(first.chunks_mut(scale)) {
                run.fill(colour.rgb());
            }
            for (below, line) in rest.chunks_mut(width).rev().enumerate() {
                line.copy_from_slice(first);
                if scanlines && below < scale.div_ceil(4) {
                    line.iter_mut().for_each(|rgb| *rgb -= *rgb >> 2 & 0x3F3F3F);
                }
            }
        }
        true
    }
}

#[test]
fn the_picture_is_as_large_as_even_pixels_allow() {
    let scale = |window| Television { window, ..Television::default() }.scale();
    assert_eq!([(1366, 768), (1280, 767), (1920, 1200), (0, 0)].map(scale), [4, 3, 6, 1]);
    for wanted in 1..=10 {
        assert_eq!(scale(Television::window_for(wanted)), wanted);
    }
}
