//! The colours that every screen shares.

use crate::video::Colour;

/// The colour round the picture.
pub const BORDER: Colour = Colour(0x00);
pub const BACKDROP: Colour = Colour(0x90);
pub const PANEL: Colour = Colour(0x92);
pub const EDGE: Colour = Colour(0x94);
pub const FAINT: Colour = Colour(0x96);
pub const QUIET: Colour = Colour(0x9A);
pub const INK: Colour = Colour(0x0E);
pub const DARK: Colour = Colour(0x00);
pub const GOLD: Colour = Colour(0x2C);
pub const GOOD: Colour = Colour(0xCA);
pub const ALARM: Colour = Colour(0x4A);
pub const WOOD: Colour = Colour(0x36);
pub const HOLLOW: Colour = Colour(0x30);
/// The near side's colour and the far side's.
pub const SIDES: [Colour; 2] = [Colour(0xCA), Colour(0x6A)];

/// One band of the rainbow that an Atari draws by changing a register between scan lines.
pub fn rainbow(band: i32, luminance: u8) -> Colour {
    Colour((band.rem_euclid(15) as u8 + 1) << 4).at(luminance)
}
