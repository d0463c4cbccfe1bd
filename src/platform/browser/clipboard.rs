//! The clipboard. Where the browser keeps it from the page, the player gets a box to use it with.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::ClipboardEvent;

use super::dom::{listen, window};
use super::inbox::{Message, post};
use crate::app::Event;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = readText)]
    fn read_text() -> Result<Promise, JsValue>;
}

fn hand_over(text: Option<String>) {
    if let Some(text) = text {
        post(Message::Event(Event::Pasted(text)));
    }
}

pub fn copy(text: String) {
    let written = write_text(&text);
    let by_hand = move || drop(window().prompt_with_message_and_default("Copy this:", &text));
    settle(written, |_| post(Message::Event(Event::Copied)), by_hand);
}

pub fn paste() {
    let by_hand = || hand_over(window().prompt_with_message("Paste here:").ok().flatten());
    settle(read_text(), |text| hand_over(text.as_string()), by_hand);
}

fn settle(
    call: Result<Promise, JsValue>,
    done: impl FnOnce(JsValue) + 'static,
    refused: impl FnOnce() + 'static,
) {
    let (done, refused) = (Closure::once(done), Closure::once(|_: JsValue| refused()));
    let _ = call.unwrap_or_else(|error| Promise::reject(&error)).then2(&done, &refused);
    done.forget();
    refused.forget();
}

pub fn watch() {
    listen(&window(), "paste", |event: ClipboardEvent| {
        hand_over(event.clipboard_data().and_then(|data| data.get_data("text").ok()));
    });
}
