//! Mancuna's computer player. It starts with the rules alone and learns from the games it loses.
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
mod choice;
mod fact;
mod lesson;
mod memory;

pub use choice::{Choice, Reason};
pub use fact::{Fact, Verdict};
pub use lesson::{Lesson, Pace};
pub use memory::{Chapter, Memory};
