//! Mancuna, a 2x2 mancala game with a computer that learns, and Kalah with a solver.

#![warn(missing_docs)]

pub mod app;
pub mod audio;
#[cfg(feature = "desktop")]
pub mod cli;
pub mod coach;
pub mod engine;
pub mod learner;
pub mod platform;
#[cfg(feature = "protocol")]
pub mod protocol;
pub mod rules;
pub mod storage;
pub mod video;
