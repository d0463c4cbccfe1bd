//! The window's icon: the computer's face, as in `packaging/mancuna.svg`.

use crate::video::sprite;

const GROUND: u32 = 0x102E78;
const INKS: [u32; 5] = [0xA2A2A2, 0xB06CC4, 0x101010, 0xE4C470, 0xA84C44];
const MARGIN: i32 = 2;

/// The width, the height and then the pixels, as `_NET_WM_ICON` wants them.
pub fn argb(scale: i32) -> Vec<u32> {
    let face = sprite("robot");
    let side = (face.width() + 2 * MARGIN) * scale;
    let mut colours = vec![GROUND; (side * side) as usize];
    for (x, y, ink) in face.pixels() {
        for row in (MARGIN + y) * scale..(MARGIN + y + 1) * scale {
            let start = row * side + (MARGIN + x) * scale;
            colours[start as usize..][..scale as usize].fill(INKS[ink]);
        }
    }
    [side as u32; 2].into_iter().chain(colours.iter().map(|rgb| 0xFF00_0000 | rgb)).collect()
}
