//! The front ends, and the main loop and the saving that they share. No rule of any game is here.

#[cfg(all(feature = "browser", target_family = "wasm"))]
mod browser;
#[cfg(feature = "desktop")]
mod desktop;
mod files;
mod frame;
#[cfg(any(feature = "browser", feature = "desktop"))]
mod held;
#[cfg(any(feature = "browser", feature = "desktop"))]
mod keyboard;

#[cfg(feature = "desktop")]
pub use desktop::{Disk, home, run};
pub use files::Files;
pub use frame::{FrontEnd, frame};
