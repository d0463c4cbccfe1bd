//! Files going out as downloads, and coming in by the picker or by being dropped.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DragEvent, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use super::dom::{after, document, element, listen, window};
use super::inbox::{Message, post};
use crate::app::Event;
use crate::storage::MAX_SIZE;

/// How long a download's bytes are kept for the browser to fetch them.
const DOWNLOAD_MILLISECONDS: i32 = 60_000;

pub fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    let free = Closure::once_into_js(move || drop(Url::revoke_object_url(&address)));
    after(DOWNLOAD_MILLISECONDS, &free).map(drop)
}

pub fn pick() {
    element::<HtmlInputElement>("picker").click();
}

pub fn watch() {
    listen(&element::<HtmlInputElement>("picker"), "change", |_: web_sys::Event| {
        let picker: HtmlInputElement = element("picker");
        read(picker.files());
        // Or the same file could not be picked twice running.
        picker.set_value("");
    });
    listen(&window(), "dragover", |event: DragEvent| event.prevent_default());
    listen(&window(), "drop", |event: DragEvent| {
        event.prevent_default();
        read(event.data_transfer().and_then(|dropped| dropped.files()));
    });
}

fn read(files: Option<FileList>) {
    let Some(files) = files else { return };
    for file in (0..files.length()).filter_map(|nth| files.get(nth)) {
        let Ok(start) = file.slice_with_i32_and_i32(0, MAX_SIZE as i32 + 1) else { continue };
        let (name, same) = (file.name(), file.name());
        let arrived = Closure::once(move |buffer: JsValue| {
            post(Message::Event(Event::Imported(name, Uint8Array::new(&buffer).to_vec())));
        });
        let failed = Closure::once(move |_: JsValue| {
            post(Message::Event(Event::Notice(format!("Cannot read {same}."))));
        });
        let _ = start.array_buffer().then2(&arrived, &failed);
        arrived.forget();
        failed.forget();
    }
}
