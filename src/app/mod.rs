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

mod input;
mod page;
mod question;
mod saved;
mod screen;
mod screens;
mod widgets;
mod world;

use std::time::Duration;

pub use input::{Button, Device, Input};
pub use question::{Answer, Question};
pub use saved::{Challenge, Change, KalahGame, Record, Saved, Series, Settings, Setup, Tempo};
pub use widgets::theme::BORDER;
pub use world::Request;

use crate::engine::Speed;
use crate::learner::Memory;
use crate::video::{Canvas, Rect};
use input::Repeater;
use page::{Page, page};
use screen::Go;
use screens::{Dialog, Kalah, Mancuna, Options, Title};
use widgets::Banner;
use world::World;

/// A game that can be opened without passing through the title screen.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::EnumMessage,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Opening {
    /// Free play against the computer that remembers
    Mancuna,
    /// First to 10 against a naive computer
    Challenge,
    /// Kalah, as last set up
    Kalah,
}

/// Choices for this run alone. None is saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch {
    /// The game to open in.
    pub opening: Option<Opening>,
    /// Overrides the saved speed.
    pub tempo: Option<Tempo>,
    /// Starts with the sound off.
    pub mute: bool,
    /// Decides everything that is left to chance.
    pub seed: u64,
}

/// News from outside, other than what the player does.
#[derive(Debug)]
pub enum Event {
    /// How many joysticks are plugged in now.
    Sticks(usize),
    /// The largest [`Settings::scale`] whose window fits the screen.
    LargestScale(u8),
    /// The system took the game into or out of full screen.
    FullScreen(bool),
    /// The memory file as it stands, which another program may have changed.
    Memory(Memory),
    /// How fast this machine searches.
    Speed(Speed),
    /// An answer to the [`Request::Think`] with this number.
    Answer(u64, Answer),
    /// Something to say without stopping play.
    Trouble(String),
    /// Something that the player must acknowledge.
    Notice(String),
}

/// The running game.
pub struct App {
    world: World,
    /// The title screen, then whatever has been opened over it.
    pages: Vec<Box<dyn Page>>,
    repeater: Repeater,
    banner: Banner,
    question: Option<Question>,
    questions_asked: u64,
}

impl App {
    /// The game as it opens.
    pub fn new(saved: Saved, launch: Launch) -> App {
        let mut world = World::new(saved, launch);
        let mut pages = vec![page(Title::default())];
        match launch.opening {
            Some(Opening::Mancuna) => pages.push(page(Mancuna::free_play(&world))),
            Some(Opening::Challenge) => pages.push(page(Mancuna::challenge(&world))),
            Some(Opening::Kalah) => pages.push(page(Kalah::resume(&mut world))),
            None => world.sound(crate::audio::Cue::Tune),
        }
        let (repeater, banner) = Default::default();
        App { world, pages, repeater, banner, question: None, questions_asked: 0 }
    }

    /// Takes one thing that the player did.
    pub fn input(&mut self, device: Device, input: Input) {
        match input {
            Input::Release(_) => {}
            Input::Hover(at) | Input::Click(at) => {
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
                self.go(Go::push(Options))
            }
            Input::Press(Button::FullScreen) => {
                let full_screen = !self.world.settings.full_screen;
                self.world.change_settings(|settings| settings.full_screen = full_screen);
            }
            Input::Char('m') => {
                let muted = !self.world.settings.muted;
                self.world.change_settings(|settings| settings.muted = muted);
                self.banner.show(if muted { "Sound off" } else { "Sound on" });
            }
            _ => self.on_top(|page, world| page.input(input, world)),
        }
    }

    /// Takes news from outside.
    pub fn hear(&mut self, event: Event) {
        match event {
            Event::Sticks(sticks) => {
                let more = sticks > self.world.sticks;
                self.banner.show(if more { "Joystick plugged in" } else { "Joystick unplugged" });
                self.world.device = if sticks > 0 { Device::Stick } else { Device::Keyboard };
                self.world.sticks = sticks;
            }
            Event::LargestScale(scale) => {
                self.world.largest_scale = scale.clamp(1, *Settings::SCALES.end());
                self.world.settings.scale = self.world.settings.scale.min(self.world.largest_scale);
            }
            Event::FullScreen(on) => self.world.change_settings(|new| new.full_screen = on),
            Event::Memory(memory) => self.world.saved.memory = memory,
            Event::Speed(speed) => self.world.speed = speed,
            Event::Answer(number, answer) if number == self.questions_asked => {
                self.on_top(|page, world| page.hear(answer, world));
            }
            Event::Answer(..) => {}
            Event::Trouble(text) => self.banner.show(&text),
            Event::Notice(text) => self.go(Go::push(Dialog::notice(text))),
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32();
        if let Some(repeat) = self.repeater.tick(seconds) {
            self.pass_on(repeat);
        }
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
        self.top().cursor(&self.world)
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
        let (kept, opened) = match go {
            Go::Stay | Go::Home => (depth, None),
            Go::Push(page) => (depth, Some(page)),
            Go::Replace(page) => (depth - 1, Some(page)),
            Go::Root(page) => (1, Some(page)),
            Go::Pop => (depth - 1, None),
            Go::Title => (1, None),
        };
        self.pages.truncate(kept.max(1));
        self.pages.extend(opened);
        if depth > 1 && self.pages.len() == 1 {
            self.world.requests.push(Request::FreeEngine);
        }
        // Screens only say what they want to know, so none can leave a search running.
        let question = self.top().question(&self.world);
        if question != self.question {
            self.questions_asked += 1;
            self.question.clone_from(&question);
            self.world.requests.push(match question {
                Some(question) => Request::Think(self.questions_asked, question),
                None => Request::StopThinking,
            });
        }
    }
}
