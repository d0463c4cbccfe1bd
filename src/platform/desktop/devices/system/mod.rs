//! What minifb leaves out or gets wrong, asked of each window system directly.
//!
//! Each has a `System` with the same methods, which takes over a window that minifb has opened.

#[cfg(any(test, not(target_os = "linux")))]
mod listener;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "macos")]
pub use macos::System;
#[cfg(windows)]
pub use windows::System;
#[cfg(target_os = "linux")]
pub use x11::System;

use crate::platform::keyboard::Keystroke;

/// A width and a height, in the window's pixels.
pub type Size = (usize, usize);

/// Something that happened to the window. These queue up, so none falls between two frames.
pub enum Report {
    Key(Keystroke),
    Hover(f32, f32),
    Click(f32, f32),
    RightClick,
    #[cfg_attr(windows, expect(dead_code, reason = "there, only the game itself can change it"))]
    FullScreen(bool),
    Close,
}
