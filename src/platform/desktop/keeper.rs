//! Saving on a thread of its own, so that a slow disk drops no frame.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;

use crate::app::{Change, Event};
use crate::platform::files::Files;

enum Job {
    Save(Box<Change>),
    /// Try once more, and send back why anything is still unsaved.
    Report(Sender<Option<String>>),
}

pub struct Keeper(Sender<Job>);

impl Keeper {
    pub fn start(mut files: Files, news: Sender<Event>) -> Keeper {
        let (jobs, inbox) = mpsc::channel();
        thread::spawn(move || {
            loop {
                files.news().into_iter().for_each(|event| drop(news.send(event)));
                let first = match inbox.recv_timeout(Files::WATCH) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    job => job.ok(),
                };
                let (mut changes, mut waiting) = (Vec::new(), Vec::new());
                for job in first.into_iter().chain(inbox.try_iter()) {
                    match job {
                        Job::Save(change) => changes.push(*change),
                        Job::Report(reply) => waiting.push(reply),
                    }
                }
                files.save(changes);
                for reply in waiting {
                    let _ = reply.send(files.complaint().map(String::from));
                }
            }
        });
        Keeper(jobs)
    }

    pub fn save(&self, change: Change) {
        let _ = self.0.send(Job::Save(Box::new(change)));
    }

    /// Waits until every change has been tried, and gives the reason if one could not be saved.
    pub fn finish(&self) -> Result<(), String> {
        let (reply, answer) = mpsc::channel();
        let _ = self.0.send(Job::Report(reply));
        match answer.recv() {
            Ok(None) => Ok(()),
            Ok(Some(complaint)) => Err(complaint),
            Err(_) => Err("Saving has stopped working.".into()),
        }
    }
}
