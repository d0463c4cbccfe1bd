//! Where the page's events wait for the next frame.

use std::cell::{Cell, RefCell};

use crate::app::{Answer, Device, Event, Input};
use crate::platform::keyboard::Keystroke;

pub enum Message {
    Input(Device, Input),
    Key(Keystroke),
    Event(Event),
    /// From the worker, about the question with this number.
    Answer(u64, Answer),
    WorkerFailed,
    ToggleFullScreen,
    /// The page has gone out of sight, or come back.
    Visibility,
    /// No other tab is writing now.
    TurnToSave,
    /// Another tab has written.
    StoreChanged,
}

thread_local! {
    static WAITING: RefCell<Vec<Message>> = const { RefCell::new(Vec::new()) };
    static READER: Cell<fn()> = const { Cell::new(|| ()) };
}

/// Names what is to be called whenever there is something to read.
pub fn set_reader(reader: fn()) {
    READER.set(reader);
}

/// Has a message read before the event that caused it is over. A browser allows sound, full screen
/// and the file picker only then.
pub fn post(message: Message) {
    WAITING.with_borrow_mut(|waiting| waiting.push(message));
    wake();
}

pub fn wake() {
    READER.get()();
}

pub fn take() -> Vec<Message> {
    WAITING.take()
}
