//! The devices, the files and the main loop. No rule of any game lives here.

mod files;
mod joystick;
mod keeper;
mod speaker;
mod thinker;
mod window;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Result;

pub use files::Files;

use crate::app::{App, Device, Event, Launch, Request};
use crate::storage;
use crate::video::Canvas;
use joystick::Joystick;
use keeper::Keeper;
use speaker::Speaker;
use thinker::Thinker;
use window::Window;

const FRAME: Duration = Duration::from_micros(16_667);
/// A longer gap means that the machine slept, and the game should not leap ahead.
const LONGEST_TICK: Duration = Duration::from_millis(100);

/// Opens the window and runs the game until it is closed.
pub fn run(launch: Launch) -> Result<()> {
    let mut files = Files::new(&storage::home()?);
    // The window comes before any repair, which must be told on screen or not made at all.
    let mut window = Window::open(files.settings().scale)?;
    let mut app = App::new(files.load(), launch);
    let (news, events) = mpsc::channel::<Event>();
    let (keeper, mut thinker) = (Keeper::start(files, news.clone()), Thinker::start(news));
    let (speaker, mut joystick) = (Speaker::start(), Joystick::open());
    let mut canvas = Canvas::default();
    let (mut last_tick, mut due) = (Instant::now(), Instant::now());
    while window.is_open() {
        let (pushes, sticks) = joystick.poll();
        sticks
            .map(Event::Sticks)
            .into_iter()
            .chain(events.try_iter())
            .for_each(|event| app.hear(event));
        let pushes = pushes.into_iter().map(|input| (Device::Stick, input));
        window
            .poll()
            .into_iter()
            .chain(pushes)
            .for_each(|(device, input)| app.input(device, input));
        let elapsed = last_tick.elapsed();
        last_tick += elapsed;
        app.tick(elapsed.min(LONGEST_TICK));
        for request in app.requests() {
            match request {
                Request::Sound(cue, volume) => speaker.play(cue, volume),
                Request::Save(change) => keeper.save(change),
                Request::Think(number, question) => thinker.ask(number, question),
                Request::StopThinking => thinker.stop(),
                Request::FreeEngine => thinker.free_engine(),
                Request::Quit => return Ok(()),
            }
        }
        app.draw(&mut canvas);
        window.show(&canvas, app.settings())?;
        due = (due + FRAME).max(Instant::now());
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
