//! The devices, the files and the main loop. No rule of any game lives here.

#[cfg(feature = "desktop")]
mod desktop;

#[cfg(feature = "desktop")]
pub use desktop::{Files, run};
