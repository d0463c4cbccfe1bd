//! What runs in the worker: the engine, answering questions that come and go as bytes.

use std::sync::atomic::AtomicBool;

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::app::{Answer, Question};
use crate::engine::{Engine, Resources, Speed};
use crate::storage::{Payload, pack};

#[derive(Serialize, Deserialize)]
pub enum Job {
    MeasureSpeed,
    Answer(u64, Question),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Speed(Speed),
    Answer(u64, Answer),
}

pub fn to_message(value: &impl Serialize) -> JsValue {
    Uint8Array::from(&*pack(value).expect("a question or an answer encodes")).into()
}

pub fn from_message<T: for<'a> Deserialize<'a>>(message: &MessageEvent) -> T {
    Payload(&Uint8Array::new(&message.data()).to_vec()).read().expect("both ends are this program")
}

/// Makes this worker the engine.
#[wasm_bindgen]
pub fn think() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let send = move |reply| drop(scope().post_message(&to_message(&reply)));
    let mut engine = Engine::new(Resources::PHONE);
    let work = move |message: MessageEvent| match from_message(&message) {
        Job::MeasureSpeed => send(Reply::Speed(Speed::measure())),
        Job::Answer(number, question) => {
            let reply = &mut |answer| send(Reply::Answer(number, answer));
            question.answer(&mut engine, &AtomicBool::new(false), reply);
        }
    };
    let work = Closure::<dyn FnMut(MessageEvent)>::new(work).into_js_value();
    scope().set_onmessage(Some(work.unchecked_ref()));
}
