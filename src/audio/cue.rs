//! The game's sounds, as notes.

/// Something to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The cursor moved.
    Click,
    /// That cannot be done.
    Refusal,
    /// A counter landed.
    Tick,
    /// Chips were captured or swept.
    Capture,
    /// The mover goes again.
    ExtraTurn,
    /// The computer learned something.
    Lesson,
    /// A person won.
    Win,
    /// A person lost to the computer.
    Loss,
    /// Nobody won.
    Draw,
    /// The title tune.
    Tune,
}

/// What a voice does for a while. The number is POKEY's divider: the larger, the lower.
#[derive(Clone, Copy)]
pub enum Tone {
    Square(u8),
    Noise(u8),
    Rest,
}

use Tone::{Noise, Rest, Square};

/// A tone and its length in milliseconds.
pub type Note = (Tone, u32);

const C3: Tone = Square(243);
const F3: Tone = Square(182);
const G3: Tone = Square(162);
const A3: Tone = Square(144);
const C4: Tone = Square(121);
const D4: Tone = Square(108);
const E4: Tone = Square(96);
const G4: Tone = Square(81);
const A4: Tone = Square(72);
const C5: Tone = Square(60);
const D5: Tone = Square(53);
const E5: Tone = Square(47);
const G5: Tone = Square(40);

impl Cue {
    /// The notes for each voice that it uses.
    #[rustfmt::skip]
    pub(super) fn voices(self) -> &'static [&'static [Note]] {
        match self {
            Cue::Click => &[&[(Square(32), 12)]],
            Cue::Refusal => &[&[(C3, 120)]],
            Cue::Tick => &[&[(C5, 40)]],
            Cue::Capture => &[&[(Noise(6), 90), (Noise(18), 160)], &[(G4, 70), (E4, 70), (C5, 140)]],
            Cue::ExtraTurn => &[&[(Rest, 60), (E5, 80), (G5, 160)]],
            // It waits for the winner's fanfare to finish.
            Cue::Lesson => &[&[(Rest, 900), (A4, 60), (E5, 60), (D5, 60), (G5, 60), (Square(31), 220)]],
            Cue::Win => &[
                &[(C4, 100), (E4, 100), (G4, 100), (C5, 180), (G4, 90), (C5, 300)],
                &[(Rest, 300), (E4, 270), (E4, 300)],
            ],
            Cue::Loss => &[&[(E4, 170), (D4, 170), (C4, 170), (A3, 420)]],
            Cue::Draw => &[&[(G4, 150), (D4, 150), (G4, 260)]],
            Cue::Tune => &[
                &[
                    (E4, 150), (G4, 150), (A4, 150), (C5, 300), (A4, 150), (G4, 300),
                    (A4, 150), (C5, 150), (D5, 150), (E5, 300), (D5, 150), (A4, 150), (G4, 150),
                    (C5, 600),
                ],
                &[
                    (C3, 300), (G3, 300), (A3, 300), (G3, 300),
                    (F3, 300), (A3, 300), (G3, 300), (G3, 300), (C3, 600),
                ],
            ],
        }
    }
}
