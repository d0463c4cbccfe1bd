//! The browser front end: a canvas, local storage, and a worker that searches.

mod clipboard;
mod courier;
mod dom;
mod front_end;
mod inbox;
mod keeper;
mod keys;
mod pads;
mod picture;
mod pointer;
mod reader;
mod speaker;
mod store;
mod tab;
mod transfer;
mod worker;

use std::cell::RefCell;
use std::mem::take;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::Element;
use web_time::Instant;

use super::frame::frame;
use crate::app::{App, Event, Host, KalahStart, Launch, Opening};
use crate::video::Canvas;
use courier::Courier;
use dom::{after, document, element, listen, matches, window};
use front_end::Browser;
use inbox::{Message, post};
use keeper::Keeper;
use tab::Tab;

/// A picture that has stood this long is looked at only every [`DOZE_MILLISECONDS`].
const STILL: Duration = Duration::from_millis(1500);
const DOZE_MILLISECONDS: i32 = 90;

struct Running {
    app: App,
    browser: Browser,
    canvas: Canvas,
    last_frame: Instant,
    last_moved: Instant,
    /// The calls to [`step`] that have been booked: with the display, or on a timer.
    booked: (Option<i32>, Option<i32>),
    step: JsValue,
}

thread_local! {
    static GAME: RefCell<Option<Running>> = const { RefCell::new(None) };
}

/// Starts the game in the page. The engine's worker is made from `worker_script` and `module`.
#[wasm_bindgen]
pub fn play(worker_script: String, module: JsValue) -> Result<(), JsValue> {
    std::panic::set_hook(Box::new(|panic| {
        let text = format!("Mancuna has stopped. Reload the page to carry on. ({panic})");
        element::<Element>("notice").set_text_content(Some(&text));
    }));
    let launch = Launch {
        seed: js_sys::Math::random().to_bits(),
        host: Host::Page,
        device: pointer::watch(),
        calm: matches("(prefers-reduced-motion: reduce)"),
        ..Launch::default()
    };
    let (keeper, saved) = Keeper::open();
    let (location, choices) = (window().location(), window().location().hash()?);
    let mut launch = launch.with_choices(&choices);
    if let Some(player) = Tab::player().and_then(|name| saved.roster.named(name)) {
        launch.player = (player.id != saved.player).then_some(player.name);
    }
    // A reload must not begin again what the address began.
    let reloaded = Tab::player().is_some();
    if reloaded && take(&mut launch.kalah) != KalahStart::default() {
        launch.opening = Some(Opening::Kalah);
    }
    let mut app = App::new(saved, launch);
    // A page may not open in full screen, whatever it was last time.
    app.hear(Event::FullScreen(false));
    if location.protocol()?.starts_with("http") {
        let address = location.origin()? + &location.pathname()? + &location.search()?;
        app.hear(Event::Address(address));
    }
    if !reloaded {
        app.follow(&choices);
    }
    GAME.set(Some(Running {
        app,
        browser: Browser::new(keeper, Courier::start(worker_script, module))?,
        canvas: Canvas::default(),
        last_frame: Instant::now(),
        last_moved: Instant::now(),
        booked: (None, None),
        step: Closure::<dyn Fn()>::new(step).into_js_value(),
    }));
    keys::watch();
    clipboard::watch();
    transfer::watch();
    watch_page();
    inbox::set_reader(step);
    step();
    Ok(())
}

fn watch_page() {
    let on = |target: &web_sys::EventTarget, name, message: fn() -> Message| {
        listen(target, name, move |_: web_sys::Event| post(message()));
    };
    let full_screen =
        || Message::Event(Event::FullScreen(document().fullscreen_element().is_some()));
    on(&document(), "visibilitychange", || Message::Visibility);
    on(&document(), "fullscreenchange", full_screen);
    on(&document(), "fullscreenerror", full_screen);
    on(&window(), "storage", || Message::StoreChanged);
    on(&window(), "pagehide", || Message::TurnToSave);
    for name in ["resize", "gamepadconnected"] {
        listen(&window(), name, |_: web_sys::Event| inbox::wake());
    }
    listen(&window(), "hashchange", |_: web_sys::Event| drop(window().location().reload()));
    listen(&window(), "beforeunload", |event: web_sys::Event| {
        post(Message::TurnToSave);
        if GAME.with_borrow(|game| game.as_ref().is_some_and(|g| g.browser.keeper.has_failed())) {
            event.prevent_default();
        }
    });
}

/// Runs a frame, and books the next.
fn step() {
    GAME.with(|game| {
        // A frame can raise an event, whose message then waits for the next.
        if let Ok(mut game) = game.try_borrow_mut()
            && let Some(game) = game.as_mut()
        {
            game.step().expect("the page can be drawn on");
        }
    });
}

impl Running {
    fn step(&mut self) -> Result<(), JsValue> {
        let (now, hidden) = (Instant::now(), document().hidden());
        // No time passes in a game that nobody can see.
        let elapsed = if hidden { Duration::ZERO } else { now - self.last_frame };
        self.last_frame = now;
        frame(&mut self.app, &mut self.browser, &mut self.canvas, elapsed)?;
        if self.browser.moved {
            self.last_moved = now;
        }

        let (display, timer) = take(&mut self.booked);
        if let Some(display) = display {
            window().cancel_animation_frame(display)?;
        }
        if let Some(timer) = timer {
            window().clear_timeout_with_handle(timer);
        }
        if hidden {
            return Ok(());
        }
        if now - self.last_moved < STILL || self.browser.pads.any() {
            self.booked.0 = Some(window().request_animation_frame(self.step.unchecked_ref())?);
        } else {
            self.booked.1 = Some(after(DOZE_MILLISECONDS, &self.step)?);
        }
        Ok(())
    }
}
