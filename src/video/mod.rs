//! The picture: 320x192 pixels of the Atari palette, with a font and sprites of our own.

mod accents;
mod canvas;
mod palette;
mod rect;
mod sheet;
mod television;
mod text;

pub use canvas::{Canvas, HEIGHT, WIDTH};
pub use palette::Colour;
pub use rect::{Point, Rect};
pub(crate) use sheet::{Sprite, sprite};
pub use television::Television;
pub(crate) use text::{CELL, Font, LINE, wrap};
