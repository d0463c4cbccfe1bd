//! Everything that outlives the window. Changing a type here changes a file format.

mod backup;
mod belongings;
mod career;
mod challenge;
mod change;
mod drafts;
mod journal;
mod kalah;
mod merge;
mod name;
mod record;
mod roster;
mod series;
mod settings;
mod setup;
mod sheet;
mod shelf;
mod whole;

pub use backup::Backup;
pub use belongings::Belongings;
pub use career::{Career, Ladder, Milestone};
pub use challenge::Challenge;
pub use change::Change;
pub use drafts::Drafts;
pub use journal::{Journal, Kind};
pub use kalah::{KalahGame, Occasion};
pub use name::{Name, NotAName};
pub use record::{Record, Round, Terms};
pub use roster::{Enrolment, Face, Player, PlayerId, Roster};
pub use series::Series;
pub use settings::{Settings, Tempo};
pub use setup::Setup;
pub use sheet::date;
pub use shelf::{Revision, Shelf};
pub use whole::{EachFile, Saved};
