//! The Kalah engine, on a thread of its own so that the window never waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use crate::app::{Event, Question};
use crate::engine::{Engine, Speed};

enum Job {
    Answer(u64, Question, Arc<AtomicBool>),
    FreeEngine,
}

/// The thread is never joined, so quitting does not wait for a search either.
pub struct Thinker {
    jobs: Sender<Job>,
    /// Each question has its own flag, so stopping one cannot stop the next.
    stop: Arc<AtomicBool>,
}

impl Thinker {
    pub fn start(news: Sender<Event>) -> Thinker {
        let (jobs, inbox) = mpsc::channel();
        std::thread::spawn(move || {
            let tell = |event| drop(news.send(event));
            tell(Event::Speed(Speed::measure()));
            let mut engine = Engine::default();
            for job in inbox {
                match job {
                    Job::Answer(number, question, stop) => {
                        question.answer(&mut engine, &stop, &mut |answer| {
                            tell(Event::Answer(number, answer))
                        });
                    }
                    Job::FreeEngine => engine = Engine::default(),
                }
            }
        });
        Thinker { jobs, stop: Arc::default() }
    }

    pub fn ask(&mut self, number: u64, question: Question) {
        self.stop();
        self.stop = Arc::default();
        let _ = self.jobs.send(Job::Answer(number, question, Arc::clone(&self.stop)));
    }

    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    pub fn free_engine(&self) {
        let _ = self.jobs.send(Job::FreeEngine);
    }
}
