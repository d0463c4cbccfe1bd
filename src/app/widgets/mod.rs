//! The pieces that screens are made of.

mod animation;
mod banner;
mod board;
mod card;
mod chrome;
mod confetti;
mod control;
mod layout;
mod pile;
mod plaque;
mod players;
mod reel;
mod seats;
pub mod story;
mod table;
pub mod theme;

pub use banner::Banner;
pub use board::{BoardView, hole_name, letter};
pub use card::{Card, cards};
pub use chrome::{counted, header, lapse, messages, panel, prompt, unsaved_sign};
pub use confetti::confetti;
pub use control::{ABOVE_BUTTONS, Control, Form, bar, bar_at, next};
pub use layout::Layout;
pub use players::{Mood, Players};
pub use reel::Reel;
pub use seats::{KALAH_BOARD, MANCUNA_BOARD, SEATS, draw_plates, draw_seats};
pub use table::{Rewind, Table};
