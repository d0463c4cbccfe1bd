//! The page's end of the engine's worker.
//!
//! A busy worker reads no messages. So it reports as it goes, and a search is stopped by taking
//! its last report and ending the worker.

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::inbox::{Message, post};
use super::worker::{Job, Reply, from_message, to_message};
use crate::app::{Answer, App, Event, Question};

struct Search {
    number: u64,
    question: Question,
    latest: Option<Answer>,
    /// It is to stop as soon as it has anything to say.
    stopping: bool,
}

pub struct Courier {
    /// The address of the worker's script, and this program for it to run.
    script: String,
    module: JsValue,
    /// Started when it is needed.
    worker: Option<Worker>,
    search: Option<Search>,
    handlers: [JsValue; 2],
}

impl Courier {
    pub fn start(script: String, module: JsValue) -> Courier {
        let heard =
            Closure::<dyn Fn(_)>::new(|message: MessageEvent| match from_message(&message) {
                Reply::Speed(speed) => post(Message::Event(Event::Speed(speed))),
                Reply::Answer(number, answer) => post(Message::Answer(number, answer)),
            });
        let failed = Closure::<dyn Fn()>::new(|| post(Message::WorkerFailed));
        let handlers = [heard.into_js_value(), failed.into_js_value()];
        let mut courier = Courier { script, module, worker: None, search: None, handlers };
        // If it cannot start, that is reported when there is a question for it.
        let _ = courier.send(Job::MeasureSpeed);
        courier
    }

    fn send(&mut self, job: Job) -> Result<(), JsValue> {
        let worker = match self.worker.take() {
            Some(worker) => worker,
            None => {
                let worker = Worker::new(&self.script)?;
                worker.set_onmessage(Some(self.handlers[0].unchecked_ref()));
                worker.set_onerror(Some(self.handlers[1].unchecked_ref()));
                worker.post_message(&self.module)?;
                worker
            }
        };
        self.worker.insert(worker).post_message(&to_message(&job))
    }

    pub fn ask(&mut self, number: u64, question: Question, app: &mut App) {
        if self.search.is_some() {
            self.free_engine();
        }
        let sent = self.send(Job::Answer(number, question.clone()));
        self.search = Some(Search { number, question, latest: None, stopping: false });
        if sent.is_err() {
            self.fail(app);
        }
    }

    pub fn hear(&mut self, number: u64, answer: Answer, app: &mut App) {
        let Some(search) = self.search.as_mut().filter(|search| search.number == number) else {
            return;
        };
        search.latest = Some(answer.clone());
        if answer.is_final() {
            self.search = None;
        } else if search.stopping {
            return self.stop(app);
        }
        app.hear(Event::Answer(number, answer));
    }

    pub fn stop(&mut self, app: &mut App) {
        let Some(search) = &mut self.search else { return };
        search.stopping = true;
        if let Some(answer) = search.latest.take() {
            app.hear(Event::Answer(search.number, answer.settled()));
            self.dismiss();
        }
    }

    pub fn fail(&mut self, app: &mut App) {
        self.free_engine();
        if let Some(search) = self.search.take() {
            app.hear(Event::EngineFailed(search.number));
        }
    }

    /// A worker's memory never shrinks, so freeing it is ending it.
    fn free_engine(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }

    /// Advice that nobody can see is not worth a battery, so it waits for the page to come back.
    pub fn hide(&mut self) {
        if self.search.as_ref().is_some_and(|search| !search.question.is_for_a_move()) {
            self.free_engine();
        }
    }

    /// Ends the worker and whatever it is doing.
    pub fn dismiss(&mut self) {
        self.search = None;
        self.free_engine();
    }

    pub fn reveal(&mut self, app: &mut App) {
        if let Some(Search { number, question, .. }) =
            self.search.take_if(|_| self.worker.is_none())
        {
            self.ask(number, question, app);
        }
    }
}
