//! The screens.

mod dialog;
mod finale;
mod gallery;
mod kalah;
mod lobby;
mod mancuna;
mod options;
mod proof;
mod records;
mod review;
mod title;
mod training;
mod tutorial;

pub use dialog::Dialog;
pub use kalah::Kalah;
pub use mancuna::Mancuna;
pub use options::Options;
pub use title::Title;

/// The item after `current`, going round.
fn next<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    let at = all.iter().position(|&item| item == current).map_or(0, |at| at + 1);
    all[at % all.len()]
}
