//! The Kalah Game Protocol, from both ends: as a client that plays, and as a referee of others.
//!
//! ```
//! use std::time::Duration;
//! use mancuna::protocol::Client;
//!
//! let client = Client { name: "Mancuna".into(), token: None, time: Some(Duration::from_secs(60)) };
//! let mut said = Vec::new();
//! client.play(&b"4 state <2,0,0,0,1,1,1>\n"[..], &mut said, &mut |_| ())?;
//! assert_eq!(said, b"@4 move 2\r\n@4 yield\r\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod client;
mod desk;
mod guest;
mod lines;
mod message;
mod referee;
mod score;
mod wire;

use std::time::Duration;

pub use client::Client;
pub use guest::{Forfeit, Program};
pub use lines::{MAX_LINE, messages};
pub use message::{Command, Malformed, Message};
pub use referee::{Outcome, Player, Referee};
pub use score::Score;

use crate::rules::Rules;

/// The only rules that the protocol knows.
pub const RULES: Rules = Rules::Standard;
/// The time for a move where nobody names another, as on the protocol's own server.
pub const USUAL_TIME: Duration = Duration::from_secs(5);
/// The version spoken: major, minor and patch.
const VERSION: [u32; 3] = [1, 1, 0];
/// The only mode spoken.
const FREEPLAY: &str = "freeplay";
