//! The Atari 8-bit's 128 colours.

use std::sync::LazyLock;

/// 16 x hue + an even luminance, as an Atari colour register holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8);

static PALETTE: LazyLock<[u32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|register| {
        let (hue, luminance) = (register >> 4, register & 0x0E);
        let y = (16.0 + 219.0 * luminance as f32 / 15.0) / 255.0;
        let amplitude = if hue == 0 { 0.0 } else { 0.175 };
        let (sin, cos) = libm::sincosf((303.0 + 26.8 * (hue as f32 - 1.0)).to_radians());
        let (i, q) = (amplitude * cos, amplitude * sin);
        let rgb = [y + 0.956 * i + 0.621 * q, y - 0.272 * i - 0.647 * q, y - 1.106 * i + 1.703 * q];
        let [red, green, blue] = rgb.map(|level| (level * 255.0) as u8);
        u32::from_be_bytes([0, red, green, blue])
    })
});

impl Colour {
    /// As `0x00RRGGBB`.
    pub fn rgb(self) -> u32 {
        PALETTE[usize::from(self.0)]
    }

    /// The same hue at another luminance, from 0 to 14.
    pub(crate) const fn at(self, luminance: u8) -> Colour {
        Colour(self.0 & 0xF0 | luminance)
    }
}
