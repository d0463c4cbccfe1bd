//! The desktop front end: a window, a folder of files, and threads that save and search.

mod devices;
mod files;
mod keeper;
mod thinker;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Result;

pub use files::Files;

use crate::app::{App, Event, Launch, Request};
use crate::storage;
use crate::video::Canvas;
use devices::Devices;
use keeper::Keeper;
use thinker::Thinker;

const FRAME: Duration = Duration::from_micros(16_667);
/// A longer gap means that the machine slept, and the game should not leap ahead.
const LONGEST_TICK: Duration = Duration::from_millis(100);

/// Opens the window and runs the game until it is closed.
pub fn run(launch: Launch) -> Result<()> {
    let mut files = Files::new(&storage::home()?);
    // The window comes before any repair, which must be told on screen or not made at all.
    let mut devices = Devices::open(&files.settings())?;
    let mut app = App::new(files.load(), launch);
    let (news, events) = mpsc::channel::<Event>();
    let (keeper, mut thinker) = (Keeper::start(files, news.clone()), Thinker::start(news));
    let mut canvas = Canvas::default();
    let (mut last_tick, mut due) = (Instant::now(), Instant::now());
    while !devices.asked_to_close() {
        events.try_iter().for_each(|event| app.hear(event));
        devices.poll(&mut app);
        let elapsed = last_tick.elapsed();
        last_tick += elapsed;
        app.tick(elapsed.min(LONGEST_TICK));
        for request in app.requests() {
            match request {
                Request::Sound(cue, volume) => devices.play(cue, volume),
                Request::Save(change) => keeper.save(change),
                Request::Think(number, question) => thinker.ask(number, question),
                Request::StopThinking => thinker.stop(),
                Request::FreeEngine => thinker.free_engine(),
                Request::Quit => return Ok(()),
            }
        }
        app.draw(&mut canvas);
        devices.show(&canvas, app.settings())?;
        due = (due + FRAME).max(Instant::now());
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
