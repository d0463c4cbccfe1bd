//! The system's clipboard, on a thread of its own because another program may be slow to answer.

use std::sync::mpsc::{self, Sender};
use std::thread;

use arboard::Error;

use crate::app::Event;

/// Text to copy, or `None` to paste.
pub struct Clipboard(Sender<Option<String>>);

impl Clipboard {
    pub fn start(news: Sender<Event>) -> Clipboard {
        let (jobs, inbox) = mpsc::channel();
        thread::spawn(move || {
            // On X11 it is this that holds what was copied.
            let mut system = None;
            for job in inbox {
                let event = serve(job, &mut system).unwrap_or_else(|error| {
                    Event::Remark(format!("The clipboard failed: {error}"))
                });
                let _ = news.send(event);
            }
        });
        Clipboard(jobs)
    }

    pub fn copy(&self, text: String) {
        let _ = self.0.send(Some(text));
    }

    pub fn paste(&self) {
        let _ = self.0.send(None);
    }
}

fn serve(job: Option<String>, system: &mut Option<arboard::Clipboard>) -> Result<Event, Error> {
    let system = match system {
        Some(system) => system,
        None => system.insert(arboard::Clipboard::new()?),
    };
    match job {
        Some(text) => system.set_text(text).map(|()| Event::Copied),
        None => match system.get_text() {
            Err(Error::ContentNotAvailable) => Ok(Event::Pasted(String::new())),
            text => text.map(Event::Pasted),
        },
    }
}
