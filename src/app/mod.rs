//! The whole game as a state machine: input and time go in; pixels and requests come out.
//!
//! It touches no device, clock or file, so a seed and a list of inputs replay it exactly.
//!
//! ```
//! use mancuna::app::{App, Launch, Saved};
//! use mancuna::video::Canvas;
//!
//! let app = App::new(Saved::default(), Launch::default());
//! let mut canvas = Canvas::default();
//! app.draw(&mut canvas);
//! assert!(canvas.words().iter().any(|(_, text)| text == "FIRST TO 10"));
//! ```

mod arrival;
mod blunders;
mod bout;
mod course;
mod examples;
mod go;
mod input;
mod inquiry;
mod launch;
mod messages;
mod news;
mod page;
mod question;
mod saved;
mod screen;
mod screens;
mod share;
mod spreadsheet;
mod transfer;
mod widgets;
mod world;

use std::time::Duration;

use fastrand::Rng;

pub use arrival::{Arrival, Misread};
pub use input::{Button, Device, Input};
pub use launch::{Host, KalahStart, Launch, Opening};
pub use messages::{Event, Request};
pub use question::{Answer, Question};
pub use saved::{
    Backup, Belongings, Career, Challenge, Change, Drafts, EachFile, Enrolment, Face, Journal,
    KalahGame, Kind, Ladder, Milestone, Name, NotAName, Occasion, Player, PlayerId, Record,
    Revision, Roster, Round, Saved, Series, Settings, Setup, Shelf, Tempo, Terms, date,
};
pub use widgets::theme::BORDER;

use crate::audio::Cue;
use crate::video::{Canvas, Rect};
use go::{Dialog, Go, Place};
use input::Repeater;
use inquiry::Inquiry;
use page::{Focus, Page, page};
use screens::{Options, Title};
use widgets::Banner;
use world::World;

/// The running game.
pub struct App {
    world: World,
    /// The title screen, then whatever has been opened over it.
    pages: Vec<Box<dyn Page>>,
    repeater: Repeater,
    banner: Banner,
    inquiry: Inquiry,
    scene: u64,
    /// The scene that says that a page cannot save.
    warning_scene: Option<u64>,
    /// The number of pages while the topmost asks whether to quit with something unsaved.
    asking_to_quit: Option<usize>,
}

impl App {
    /// The game as it opens.
    pub fn new(saved: Saved, launch: Launch) -> App {
        let (world, pages) = (World::new(saved, launch), vec![page(Title::default())]);
        let (repeater, banner, inquiry, scene, warning_scene) = Default::default();
        let mut app = App {
            world,
            pages,
            repeater,
            banner,
            inquiry,
            scene,
            warning_scene,
            asking_to_quit: None,
        };
        if let Some(name) = launch.player {
            let (roster, rng) = (&app.world.saved.roster, &mut Rng::with_seed(launch.seed));
            let known = roster.named(name);
            app.world.switch_to(
                known.unwrap_or_else(|| roster.newcomer(name, roster.spare_face(), rng)),
            );
        }
        // A command opens the same board whatever was played last.
        if launch.board.is_some()
            || matches!(launch.opening, Some(Opening::Mancuna | Opening::Challenge))
        {
            app.world.board = launch.board.unwrap_or_default();
        }
        match launch.opening {
            Some(Opening::Mancuna) => app.open(Kind::FreePlay),
            Some(Opening::Challenge) => app.open(Kind::Challenge),
            Some(Opening::Kalah) | None if launch.kalah != KalahStart::default() => {
                let game = launch.kalah.game(app.world.settings.setup, &mut app.world.rng);
                let is_same = |kept: &&KalahGame| kept.setup == game.setup && game.continues(kept);
                let unplayed = app.world.saved.kalah.listed().find(is_same).cloned();
                app.go(Go::Push(Place::Kalah(Box::new(unplayed.unwrap_or(game)))));
            }
            Some(Opening::Kalah) => app.open(Kind::Kalah),
            None => app.world.sound(Cue::Tune),
        }
        app
    }

    fn open(&mut self, kind: Kind) {
        self.go(Go::Push(Place::Latest(kind)));
        if self.world.waiting(kind) > 1 {
            self.remark("Your other games are in the MENU");
        }
    }

    /// Takes one thing that the player did.
    pub fn input(&mut self, device: Device, input: Input) {
        match input {
            Input::Release(_) => {}
            Input::Hover(at) | Input::Click(at) if device == Device::Mouse => {
                (self.world.device, self.world.pointer) = (device, Some(at))
            }
            _ => (self.world.device, self.world.pointer) = (device, None),
        }
        self.repeater.see(input);
        self.pass_on(input);
        // At the instant speed the computer replies before the next input is looked at.
        self.tick(Duration::ZERO);
    }

    fn pass_on(&mut self, input: Input) {
        match input {
            Input::Press(Button::Option) if !self.top().is::<Options>() => {
                self.go(Go::Push(Place::Options))
            }
            Input::Press(Button::Paste) => self.world.requests.push(Request::Paste),
            Input::Press(Button::FullScreen) => {
                let full_screen = !self.world.settings.full_screen;
                self.world.change_settings(|settings| settings.full_screen = full_screen);
            }
            Input::Char('m') if !self.top().types() => {
                let muted = !self.world.settings.muted;
                self.world.change_settings(|settings| settings.muted = muted);
                self.remark(if muted { "Sound off" } else { "Sound on" });
            }
            _ => self.on_top(|page, world| page.input(input, world)),
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32();
        if let Some(repeat) = self.repeater.tick(seconds) {
            self.pass_on(repeat);
        }
        self.world.thinking_for += seconds;
        self.banner.tick(seconds);
        self.on_top(|page, world| page.tick(seconds, world));
    }

    /// Draws the present frame.
    pub fn draw(&self, canvas: &mut Canvas) {
        let ground = self.pages.iter().rposition(|page| !page.is::<Dialog>()).unwrap_or(0);
        canvas.cover(Canvas::AREA, widgets::theme::BACKDROP);
        self.pages[ground].draw(canvas, &self.world);
        if ground + 1 < self.pages.len() {
            canvas.dim();
            self.top().draw(canvas, &self.world);
        }
        if self.world.unsaved {
            widgets::unsaved_sign(canvas);
        }
        self.banner.draw(canvas);
    }

    /// Takes what the game wants done, in order.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.world.requests)
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    /// Where the cursor is, and the name of what is there.
    pub fn cursor(&self) -> (Rect, String) {
        let Focus { area, name, .. } = self.top().focus(&self.world);
        (area, name)
    }

    /// What is under the cursor, in words for a screen reader.
    pub fn spoken_cursor(&self) -> String {
        self.top().focus(&self.world).spoken
    }

    /// Whether the keys are spelling a name, and are not shortcuts.
    pub fn is_typing(&self) -> bool {
        self.top().types()
    }

    /// Who is playing.
    pub fn player(&self) -> Player {
        self.world.player()
    }

    /// A number that changes whenever another screen comes to the top.
    pub fn scene(&self) -> u64 {
        self.scene
    }

    fn top(&self) -> &dyn Page {
        &**self.pages.last().expect("the title screen is never closed")
    }

    fn on_top(&mut self, work: impl FnOnce(&mut dyn Page, &mut World) -> Go) {
        let top = self.pages.last_mut().expect("the title screen is never closed");
        let go = work(&mut **top, &mut self.world);
        self.go(go);
    }

    fn go(&mut self, go: Go) {
        let depth = self.pages.len();
        let (kept, place) = match go {
            Go::Stay | Go::Home => (depth, None),
            Go::Push(place) => (depth, Some(place)),
            Go::Replace(place) => (depth - 1, Some(place)),
            Go::Root(place) => (1, Some(place)),
            Go::Pop => (depth - 1, None),
            Go::PopBoth => (depth - 2, None),
            Go::Title => (1, None),
        };
        if kept < depth || place.is_some() {
            self.scene += 1;
        }
        self.pages.truncate(kept.max(1));
        self.asking_to_quit = self.asking_to_quit.filter(|&pages| pages <= kept);
        self.pages.extend(place.map(|place| screens::open(place, &mut self.world)));
        if depth > 1 && self.pages.len() == 1 {
            self.world.requests.push(Request::FreeEngine);
        }
        for remark in std::mem::take(&mut self.world.remarks) {
            self.remark(&remark);
        }
        // Screens only say what they want to know, so none can leave a search running.
        let question = self.pages.iter().rev().find_map(|page| page.question(&self.world));
        self.inquiry.want(question, &mut self.world);
    }
}
