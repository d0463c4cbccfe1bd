//! All that passes between the game and a front end, apart from input and pixels.

use super::question::{Answer, Question};
use super::saved::{Change, Saved};
use crate::audio::Cue;
use crate::engine::Speed;

/// Something that the game wants done.
#[derive(Debug)]
pub enum Request {
    /// Play a sound at a volume from 0 to 1.
    Sound(Cue, f32),
    /// Tell a screen reader.
    Announce(String),
    /// Make a change last.
    Save(Change),
    /// Give the player a file of this name with these bytes.
    Export(String, Vec<u8>),
    /// Let the player pick a file, for [`Event::Imported`].
    Import,
    /// Put this text on the clipboard, and send [`Event::Copied`].
    Copy(String),
    /// Fetch the clipboard's text, for [`Event::Pasted`].
    Paste,
    /// Drop any search, and answer this question under this number.
    Think(u64, Question),
    /// Finish the search now, with the best answer so far.
    StopThinking,
    /// The engine's tables will not be needed for a while.
    FreeEngine,
    /// Close the window once everything is saved, or else send [`Event::CannotQuit`].
    Quit,
    /// Close the window, saved or not.
    QuitAnyway,
}

/// News from outside, other than what the player does to the picture.
#[derive(Debug)]
pub enum Event {
    /// How many joysticks are plugged in now.
    Sticks(usize),
    /// The largest [`Settings::scale`](super::Settings::scale) whose window fits the screen.
    LargestScale(u8),
    /// The system took the game into or out of full screen.
    FullScreen(bool),
    /// The player has asked the system to close the window.
    Close,
    /// The saved files as they stand, which another program may have changed.
    Saved {
        /// Their contents.
        saved: Box<Saved>,
        /// How many of this game's own [`Request::Save`]s they include.
        changes: u64,
    },
    /// Why something cannot be saved, or `None` once everything is.
    Unsaved(Option<String>),
    /// Why quitting now would lose something.
    CannotQuit(String),
    /// The name and the bytes of a file that the player has brought.
    Imported(String, Vec<u8>),
    /// The clipboard has taken the text of a [`Request::Copy`].
    Copied,
    /// Text from the clipboard, or a link that was followed.
    Pasted(String),
    /// Where the page is hosted, which is where its links should lead.
    Address(String),
    /// The date in UTC, in days from 1 January 1970.
    Today(u32),
    /// How fast this machine searches.
    Speed(Speed),
    /// An answer to the [`Request::Think`] with this number.
    Answer(u64, Answer),
    /// The search for the [`Request::Think`] with this number broke down.
    EngineFailed(u64),
    /// Something to say without stopping play.
    Remark(String),
    /// Something that the player must acknowledge.
    Notice(String),
}
