//! Saving in a page, which other tabs may be doing too and which may be closed at any moment.

use std::mem::take;
use std::path::Path;
use std::sync::Arc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::dom::after;
use super::inbox::{Message, post};
use super::store::LocalStorage;
use crate::app::{App, Change, Saved};
use crate::platform::files::Files;

/// Each tab has its own copy of the storage. This is long enough for a write to reach the others.
const SETTLING_MILLISECONDS: i32 = 50;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, holder: &JsValue) -> Result<Promise, JsValue>;
}

pub struct Keeper {
    files: Files,
    /// Changes that are waiting for this tab's turn.
    waiting: Vec<Change>,
    last_try: Instant,
}

impl Keeper {
    pub fn open() -> (Keeper, Saved) {
        let mut files = Files::in_store(Arc::new(LocalStorage), Path::new("mancuna"));
        let saved = files.load();
        (Keeper { files, waiting: Vec::new(), last_try: Instant::now() }, saved)
    }

    /// Saves a change as soon as no other tab is writing.
    pub fn save(&mut self, change: Change) {
        self.waiting.push(change);
        if self.waiting.len() > 1 {
            return;
        }
        self.last_try = Instant::now();
        let holder = Closure::once_into_js(|| {
            post(Message::TurnToSave);
            Promise::new(&mut |release, _| drop(after(SETTLING_MILLISECONDS, &release)))
        });
        // A page from a plain http address has no locks, and saves without.
        if request_lock("mancuna", &holder).is_err() {
            self.flush();
        }
    }

    /// Saves now, and reads what other tabs have saved.
    pub fn flush(&mut self) {
        self.files.save(take(&mut self.waiting));
        self.last_try = Instant::now();
    }

    /// Reads what another tab has saved.
    pub fn look(&mut self) {
        self.files.save([]);
    }

    pub fn has_failed(&self) -> bool {
        self.files.complaint().is_some()
    }

    /// Tries again whatever is unsaved, and passes on the news.
    pub fn poll(&mut self, app: &mut App) {
        let unsaved = self.has_failed() || !self.waiting.is_empty();
        if unsaved && self.last_try.elapsed() > Files::WATCH {
            self.flush();
        }
        self.files.news().into_iter().for_each(|event| app.hear(event));
    }
}
