//! Mancuna's computer players, which start with the rules alone.
//!
//! [`Memory`] is the game's own, and learns from the games that it loses. [`Beads`] and [`Hunches`]
//! are there to be compared with it, and all three are a [`Learner`].
//!
//! ```
//! use mancuna::learner::{Memory, Pace};
//! use mancuna::rules::{Game, Side};
//!
//! // The near side opens with the right square, and pays for it.
//! let mut game = Game::mancuna(Side::Near);
//! for square in [1, 0, 0, 0, 1] {
//!     game.play(square)?;
//! }
//! let mut memory = Memory::default();
//! let lesson = memory.study(&game, Pace::Classic);
//! assert_eq!(lesson.traps().next().unwrap().position.to_string(), "1,5/0,2");
//! # Ok::<(), mancuna::rules::IllegalMove>(())
//! ```

mod audit;
mod beads;
mod choice;
mod fact;
mod hunches;
mod lesson;
mod memory;
mod mind;
mod way;

pub use beads::Beads;
pub use choice::{Choice, Reason};
pub use fact::{Fact, Verdict};
pub use hunches::Hunches;
pub use lesson::{Lesson, Pace};
pub use memory::{Chapter, Memory};
pub use mind::{Method, Mind};
pub use way::Learner;
