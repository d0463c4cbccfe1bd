//! The pieces that screens are made of.

mod animation;
mod banner;
mod board;
mod chrome;
mod confetti;
mod control;
mod face;
mod layout;
mod pager;
mod picture;
mod pile;
mod plaque;
mod players;
mod reel;
mod seats;
pub mod story;
mod table;
pub mod theme;
mod tile;

pub use banner::Banner;
pub use board::{BoardView, hole_name, letter, turn_name};
pub use chrome::{counted, header, lapse, messages, panel, prompt, race_terms, unsaved_sign};
pub use confetti::confetti;
pub use control::{ABOVE_BUTTONS, Control, Form, bar, bar_at, next, steppers};
pub use face::{Mood, draw_player};
pub use layout::Layout;
pub use pager::Pager;
pub use picture::{draw_fact, draw_picture, draw_trophy, mover_of};
pub use players::Players;
pub use reel::Reel;
pub use seats::{KALAH_BOARD, MANCUNA_BOARD, SEATS, draw_kalah, draw_plates, draw_seats};
pub use table::{Rewind, Table};
pub use tile::{entry, meter, tile};
