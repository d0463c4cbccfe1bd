//! The picture's words as text in the page, and what a screen reader is told as they change.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{after, document, element};
use crate::app::App;
use crate::video::Canvas;

/// How long an announcement stays in the page, which is long enough for a screen reader to take it.
const ANNOUNCEMENT_MILLISECONDS: i32 = 1000;

#[derive(Default)]
pub struct Reader {
    words: String,
    cursor: String,
    scene: Option<u64>,
}

pub fn announce(text: &str) -> Result<(), JsValue> {
    let (log, line) = (element::<Element>("log"), document().create_element("p")?);
    line.set_text_content(Some(text));
    log.append_child(&line)?;
    after(ANNOUNCEMENT_MILLISECONDS, &Closure::once_into_js(move || line.remove())).map(drop)
}

fn update(id: &str, shown: &mut String, text: String) {
    if *shown != text {
        element::<Element>(id).set_text_content(Some(&text));
        *shown = text;
    }
}

impl Reader {
    pub fn show(&mut self, canvas: &Canvas, app: &App) -> Result<(), JsValue> {
        let words: Vec<_> = canvas.words().iter().map(|(_, text)| text.as_str()).collect();
        if self.scene.replace(app.scene()) != Some(app.scene()) {
            // What was said of the last screen is no longer so.
            element::<Element>("log").set_text_content(None);
            // A board's numbers and arrows mean nothing read out in a row.
            let is_prose = |text: &&str| text.chars().filter(|c| c.is_alphabetic()).count() > 1;
            announce(&Vec::from_iter(words.iter().copied().filter(is_prose)).join(" "))?;
        }
        update("words", &mut self.words, words.join("\n"));
        update("cursor", &mut self.cursor, app.spoken_cursor());
        Ok(())
    }
}
