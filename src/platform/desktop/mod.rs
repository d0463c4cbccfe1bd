//! The desktop front end: a window, a folder of files, and threads that save and search.

mod chooser;
mod clipboard;
mod devices;
mod disk;
mod keeper;
mod thinker;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

pub use disk::{Disk, home};

use super::files::Files;
use super::frame::{FrontEnd, frame};
use crate::app::{App, Event, Launch, Request};
use crate::video::Canvas;
use clipboard::Clipboard;
use devices::Devices;
use keeper::Keeper;
use thinker::Thinker;

const FRAME: Duration = Duration::from_micros(16_667);

impl Files {
    /// The files in a folder on disk, which need not exist yet.
    pub fn new(folder: &Path) -> Files {
        Files::in_store(Arc::new(Disk), folder)
    }
}

struct Desktop {
    devices: Devices,
    clipboard: Clipboard,
    keeper: Keeper,
    thinker: Thinker,
    news: Sender<Event>,
    events: Receiver<Event>,
    done: bool,
}

impl FrontEnd for Desktop {
    type Error = anyhow::Error;

    fn poll(&mut self, app: &mut App) {
        self.events.try_iter().for_each(|event| app.hear(event));
        self.devices.poll(app);
        if self.devices.asked_to_close() {
            app.hear(Event::Close);
        }
    }

    fn serve(&mut self, request: Request, app: &mut App) {
        match request {
            Request::Sound(cue, volume) => self.devices.play(cue, volume),
            Request::Save(change) => self.keeper.save(change),
            Request::Think(number, question) => self.thinker.ask(number, question),
            Request::StopThinking => self.thinker.stop(),
            Request::FreeEngine => self.thinker.free_engine(),
            Request::Export(name, bytes) => chooser::export(&name, bytes, self.news.clone()),
            Request::Import => chooser::import(self.news.clone()),
            Request::Copy(text) => self.clipboard.copy(text),
            Request::Paste => self.clipboard.paste(),
            // A framebuffer has nothing that a screen reader can read.
            Request::Announce(_) => {}
            Request::Quit => match self.keeper.finish() {
                Ok(()) => self.done = true,
                Err(complaint) => app.hear(Event::CannotQuit(complaint)),
            },
            Request::QuitAnyway => self.done = true,
        }
    }

    fn show(&mut self, canvas: &Canvas, app: &App) -> Result<()> {
        if self.done { Ok(()) } else { self.devices.show(canvas, app.settings()) }
    }
}

/// Opens the window and runs the game until it is closed or `stop` is set. It saves first either
/// way, and fails if it could not. The game hears any `first` news as it opens.
pub fn run(launch: Launch, first: Option<Event>, stop: &AtomicBool) -> Result<()> {
    let folder = home()?;
    let mut files = Files::new(&folder);
    // The window comes before any repair, which must be told on screen or not made at all.
    let devices = Devices::open(&files.settings())?;
    let saved = files.load();
    for player in saved.roster.ids() {
        // Litter that cannot be cleared does no harm.
        let _ = Disk::tidy(&folder.join(player.path("")));
    }
    let mut app = App::new(saved, launch);
    if let Some(event) = first {
        app.hear(event);
    }
    let (news, events) = mpsc::channel();
    let (keeper, thinker) = (Keeper::start(files, news.clone()), Thinker::start(news.clone()));
    let clipboard = Clipboard::start(news.clone());
    let mut desktop = Desktop { devices, clipboard, keeper, thinker, news, events, done: false };

    let (mut canvas, mut shown) = (Canvas::default(), Ok(()));
    let (mut last_frame, mut due) = (Instant::now(), Instant::now());
    while shown.is_ok() && !desktop.done && !stop.load(Relaxed) {
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        let elapsed = last_frame.elapsed();
        last_frame += elapsed;
        shown = frame(&mut app, &mut desktop, &mut canvas, elapsed);
        due = (due + FRAME).max(Instant::now());
    }
    desktop.keeper.finish().map_err(|complaint| anyhow!(complaint)).and(shown)
}
