//! The exact value of every position with few chips, built a layer of one more chip at a time.
//!
//! A position's cell holds its value plus its chips: twice the mover's *share* of them. A move
//! that passes the turn leaves the mover whatever the opponent does not get, so the builder never
//! has to count what a move stored or captured.

mod block;
mod build;
mod changes;
mod ranks;
mod retrace;
mod table;

pub use ranks::arrangements;
pub use table::Endgames;
