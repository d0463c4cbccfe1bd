//! Saving on a thread of its own, so that a slow disk drops no frame.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Files;
use crate::app::{Change, Event};

/// How often an idle window looks for another program's change to the memory.
const WATCH: Duration = Duration::from_millis(500);

/// Dropping it waits for the last save.
pub struct Keeper(Option<(Sender<Change>, JoinHandle<()>)>);

impl Keeper {
    pub fn start(mut files: Files, news: Sender<Event>) -> Keeper {
        let (changes, inbox) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            loop {
                files.news().into_iter().for_each(|event| drop(news.send(event)));
                match inbox.recv_timeout(WATCH) {
                    Ok(first) => files.save([first].into_iter().chain(inbox.try_iter())),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return files.save([]),
                }
                let _ = files.memory().map(|memory| news.send(Event::Memory(memory)));
            }
        });
        Keeper(Some((changes, thread)))
    }

    pub fn save(&self, change: Change) {
        if let Some((changes, _)) = &self.0 {
            let _ = changes.send(change);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((changes, thread)) = self.0.take() {
            drop(changes);
            let _ = thread.join();
        }
    }
}
