//! The front ends, and the main loop and the saving that they share. No rule of any game is here.

#[cfg(feature = "desktop")]
mod desktop;
mod files;
mod frame;

#[cfg(feature = "desktop")]
pub use desktop::{Disk, home, run};
pub use files::Files;
pub use frame::{FrontEnd, frame};
