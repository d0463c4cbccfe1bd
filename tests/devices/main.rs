//! The real program against awkward keyboards, pads, sound cards and screens. `tests/all` runs these.
//!
//! As in `tests/window`, a windowless twin works out what the window must show. That something did
//! nothing is shown by the frame after a later input, which does something.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod keyboard;
mod pads;
mod sound;
#[path = "../window/stick.rs"]
mod stick;
mod window;

use common::pilot::Pilot;
use mancuna::app::{Opening, Saved};

const TITLE: &str = "play --speed instant --seed 1";
const MANCUNA: &str = "play mancuna --speed instant --seed 1";

fn mancuna() -> Pilot {
    Pilot::open(Saved::default(), Some(Opening::Mancuna), 1)
}
