//! Judging play: the solved Mancuna, sparring and review. The learner cannot import it.
//!
//! ```
//! use mancuna::coach::{Partner, Sparring, solved};
//! use mancuna::learner::{Memory, Pace};
//!
//! let mut rng = fastrand::Rng::with_seed(1);
//! let mut sparring = Sparring::new(Memory::default(), Pace::Classic, Partner::Perfect);
//! while sparring.memory.traps() < solved::traps().count() {
//!     sparring.play_game(&mut rng);
//! }
//! assert_eq!(sparring.tally.losses, 16);
//! ```

mod cause;
mod compare;
mod hint;
mod inquest;
mod judgement;
mod logbook;
mod progress;
mod puzzle;
mod rating;
mod review;
pub mod solved;
mod sparring;

pub use crate::rules::Tally;
pub use cause::Cause;
pub use compare::{Comparison, Standing};
pub use hint::{Hint, Why};
pub use inquest::Errand;
pub use judgement::{Judgement, Mark, TRUSTED_DEPTH, doubt};
pub use logbook::{Logbook, Row};
pub use progress::Progress;
pub use puzzle::{Commission, Goal, Puzzle, Response};
pub use rating::Rating;
pub use review::Review;
pub use sparring::{Partner, Sparring};
