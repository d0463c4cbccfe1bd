//! The Kalah engine, on a thread of its own so that the window never waits for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use crate::app::{Answer, Event, Question};
use crate::engine::{Engine, Speed};

type Search = fn(&Question, &mut Engine, &AtomicBool, &mut dyn FnMut(Answer));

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
        Thinker::start_with(news, Question::answer)
    }

    fn start_with(news: Sender<Event>, search: Search) -> Thinker {
        let (jobs, inbox) = mpsc::channel();
        std::thread::spawn(move || {
            let tell = |event| drop(news.send(event));
            tell(Event::Speed(Speed::measure()));
            let mut engine = Engine::default();
            for job in inbox {
                match job {
                    Job::Answer(number, question, stop) => {
                        let reply = &mut |answer| tell(Event::Answer(number, answer));
                        let work =
                            AssertUnwindSafe(|| search(&question, &mut engine, &stop, reply));
                        if panic::catch_unwind(work).is_err() {
                            // Its tables may have been left half written.
                            engine = Engine::default();
                            tell(Event::EngineFailed(number));
                        }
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::app::{App, Launch, Opening, Request, Saved};

    #[test]
    fn a_search_that_panics_is_reported_and_the_next_is_still_taken() {
        let mut saved = Saved::default();
        saved.settings.setup.second_starts = true;
        let mut app =
            App::new(saved, Launch { opening: Some(Opening::Kalah), ..Launch::default() });
        app.tick(Duration::ZERO);
        let Some(Request::Think(_, question)) = app.requests().pop() else { panic!("no question") };

        let (news, events) = mpsc::channel();
        let mut thinker = Thinker::start_with(news, |_, _, _, _| panic!("a fault in the search"));
        for number in [7, 8] {
            thinker.ask(number, question.clone());
            let event = events.iter().find(|event| !matches!(event, Event::Speed(_)));
            assert!(matches!(event, Some(Event::EngineFailed(failed)) if failed == number));
        }
    }
}
