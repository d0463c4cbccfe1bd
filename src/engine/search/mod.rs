//! The two searches, and what they share.
//!
//! [`Search::estimate`] looks a fixed way ahead and guesses. [`Search::prove`] looks to the end of
//! the game and answers one yes-or-no question exactly.

mod crew;
mod estimate;
mod expand;
mod node;
mod plan;
mod prove;
mod stack;
mod state;
mod trail;

pub use crew::Crew;
pub use state::Search;
pub use trail::Trail;
