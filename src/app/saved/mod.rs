//! Everything that outlives the window. Changing a type here changes a file format.

mod backup;
mod challenge;
mod drafts;
mod series;
mod settings;
mod setup;
mod shelf;
mod whole;

pub use backup::Backup;
pub use challenge::{Challenge, Record, Round};
pub use drafts::Drafts;
pub use series::Series;
pub use settings::{Settings, Tempo};
pub use setup::{KalahGame, Setup};
pub use shelf::{Revision, Shelf};
pub use whole::{Change, EachFile, Saved};
