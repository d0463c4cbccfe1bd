//! The framebuffer, and shapes drawn on it. Whatever falls outside is cut off.

use super::{Colour, Point, Rect, Sprite};

/// The picture's width in pixels.
pub const WIDTH: i32 = 320;
/// The picture's height in pixels.
pub const HEIGHT: i32 = 192;

/// One frame.
#[derive(Clone)]
pub struct Canvas {
    pixels: Vec<Colour>,
    pub(super) words: Vec<(Rect, String)>,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas { pixels: vec![Colour(0); (WIDTH * HEIGHT) as usize], words: Vec::new() }
    }
}

impl Canvas {
    /// The whole picture.
    pub const AREA: Rect = Rect::new(0, 0, WIDTH, HEIGHT);

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    /// Each piece of text on show and where it lies, so that a program can read the screen.
    pub fn words(&self) -> &[(Rect, String)] {
        &self.words
    }

    /// Paints over an area, and over any text that reaches into it.
    pub(crate) fn cover(&mut self, area: Rect, colour: Colour) {
        self.words.retain(|(place, _)| place.overlap(area).is_none());
        self.fill(area, colour);
    }

    /// Pushes everything drawn so far into the background.
    pub(crate) fn dim(&mut self) {
        self.words.clear();
        self.pixels.iter_mut().for_each(|pixel| *pixel = Colour(0x90).at((pixel.0 & 0x0F) / 8 * 2));
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) {
        let Some(area) = area.overlap(Canvas::AREA) else { return };
        for y in area.y..area.bottom() {
            self.pixels[(y * WIDTH + area.x) as usize..][..area.w as usize].fill(colour);
        }
    }

    pub(crate) fn plot(&mut self, point: Point, colour: Colour) {
        if Canvas::AREA.contains(point) {
            self.pixels[(point.y * WIDTH + point.x) as usize] = colour;
        }
    }

    /// Inks the pixels of an area that `pattern` picks.
    pub(crate) fn hatch(&mut self, area: Rect, colour: Colour, pattern: impl Fn(Point) -> bool) {
        for y in area.y..area.bottom() {
            for point in (area.x..area.right()).map(|x| Point::new(x, y)).filter(|&p| pattern(p)) {
                self.plot(point, colour);
            }
        }
    }

    pub(crate) fn rounded(&mut self, area: Rect, radius: i32, colour: Colour) {
        let radius = radius.min(area.w / 2).min(area.h / 2);
        for down in 0..area.h {
            let rise = (radius - down.min(area.h - 1 - down)).max(0);
            let cut = radius - (radius * radius - rise * rise + rise).isqrt().min(radius);
            let cut = cut.max(i32::from(rise == radius && radius > 0));
            self.fill(Rect::new(area.x + cut, area.y + down, area.w - 2 * cut, 1), colour);
        }
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        for step in 0..=steps {
            self.plot(from.towards(to, step as f32 / steps as f32), colour);
        }
    }

    /// Draws a sprite about `centre`, each of its pixels `scale` wide.
    pub(crate) fn sprite(&mut self, sprite: &Sprite, centre: Point, scale: i32, inks: &[Colour]) {
        let area = Rect::around(centre, sprite.width() * scale, sprite.height() * scale);
        for (x, y, ink) in sprite.pixels() {
            match scale {
                1 => self.plot(area.corner().moved(x, y), inks[ink]),
                _ => self.fill(
                    Rect::new(area.x + x * scale, area.y + y * scale, scale, scale),
                    inks[ink],
                ),
            }
        }
    }
}
