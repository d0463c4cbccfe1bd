//! Keeps the engine at work on whatever the screens want to know, and on nothing else.

use super::messages::Request;
use super::question::Question;
use super::world::World;

#[derive(Default)]
pub struct Inquiry {
    question: Option<Question>,
    /// Answers to any earlier number are late.
    number: u64,
    retried: bool,
}

impl Inquiry {
    /// Starts or stops a search, if what is wanted has changed.
    pub fn want(&mut self, question: Option<Question>, world: &mut World) {
        if question != self.question {
            (self.question, self.retried) = (question, false);
            self.ask(world);
        }
    }

    pub fn awaits(&self, number: u64) -> bool {
        number == self.number && self.question.is_some()
    }

    /// Asks again after a search has broken down, unless this was already its second try.
    pub fn retry(&mut self, world: &mut World) -> bool {
        let first_failure = !std::mem::replace(&mut self.retried, true);
        if first_failure {
            self.ask(world);
        }
        first_failure
    }

    fn ask(&mut self, world: &mut World) {
        self.number += 1;
        world.thinking_for = 0.0;
        world.requests.push(match &self.question {
            Some(question) => Request::Think(self.number, question.clone()),
            None => Request::StopThinking,
        });
    }
}
