//! Mancuna: a ring of squares with no stores, on which whoever has every counter wins.
//!
//! ```
//! use mancuna::rules::mancuna::Size;
//! use mancuna::rules::{Game, Side};
//!
//! let game = Game::mancuna_on("wide".parse()?, Side::Near);
//! let position = game.now().position();
//! assert_eq!(position.to_string(), "1,1,1/1,1,1");
//! assert_eq!(position.size().next(), Some(Size::Grand));
//! # Ok::<(), strum::ParseError>(())
//! ```

mod chart;
mod position;
mod saving;
mod size;

pub use chart::Chart;
pub(super) use position::RULES;
pub use position::{Position, winner};
pub use size::{MAX_SQUARES, Size};
