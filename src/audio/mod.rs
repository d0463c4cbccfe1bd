//! Sound as the Atari's POKEY chip made it: square waves and noise on four voices.

mod cue;
mod synth;

pub use cue::Cue;
pub use synth::Synth;
