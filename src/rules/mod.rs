//! The sowing core, the two games on it, their notation, records and links.
//!
//! ```
//! use mancuna::rules::{Game, Rules, Then};
//!
//! let mut game = Game::kalah(Rules::Standard, "4,4,4,4,4,4/4,4,4,4,4,4".parse()?);
//! // Holes count from 0 here and from 1 in everything that people read.
//! assert_eq!(game.play(2)?.then, Then::Again);
//! assert_eq!(game.now().view().to_string(), "4,4,0,5,5,5/4,4,4,4,4,4/1,0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod bytes;
pub mod chance;
mod game;
mod kalah;
mod link;
pub mod mancuna;
mod moves;
mod notation;
mod played;
mod scoresheet;
mod sowing;
mod tally;
mod transcript;

pub use board::{Board, BoardError, MAX_CHIPS, MAX_HOLES, MAX_START_CHIPS, Pit, Side};
pub use game::{Ending, Game, Variant};
pub use kalah::{Capture, End, Rules};
pub use link::{Link, LinkError};
pub use moves::{IllegalMove, Move, SWAP, State};
pub use notation::NotationError;
pub use played::Played;
pub use scoresheet::{MAX_MOVES, MAX_RECORD_BYTES, RecordError, Scoresheet, Tag, move_name};
pub use sowing::{Path, Step, Then, sow};
pub use tally::Tally;
pub use transcript::Transcript;
