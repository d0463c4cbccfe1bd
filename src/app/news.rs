//! What the game makes of news from outside.

use std::time::Duration;

use super::arrival::{Arrival, Misread};
use super::go::{Dialog, Go};
use super::input::Device;
use super::launch::Host;
use super::messages::{Event, Request};
use super::question::Answer;
use super::saved::Settings;
use super::world::World;
use super::{App, transfer};
use crate::rules::{Link, LinkError};

impl App {
    /// Takes news from outside.
    pub fn hear(&mut self, event: Event) {
        let world = &mut self.world;
        match event {
            Event::Sticks(sticks) => {
                let more = sticks > std::mem::replace(&mut world.sticks, sticks);
                world.device = if sticks > 0 { Device::Stick } else { Device::Keyboard };
                self.remark(if more { "Joystick plugged in" } else { "Joystick unplugged" });
            }
            Event::LargestScale(scale) => {
                world.largest_scale = scale.clamp(1, *Settings::SCALES.end());
                world.settings.scale = world.settings.scale.min(world.largest_scale);
            }
            Event::FullScreen(on) => world.change_settings(|settings| settings.full_screen = on),
            Event::Close => world.requests.push(Request::Quit),
            // Files that were read before the latest change would hide it until the next reading.
            Event::Saved { saved, changes } if changes == world.changes => {
                world.refresh(*saved);
                self.tick(Duration::ZERO);
            }
            Event::Saved { .. } => {}
            Event::Unsaved(complaint) => self.hear_of_saving(complaint),
            Event::CannotQuit(complaint) => self.ask_before_quitting(&complaint),
            Event::Imported(name, bytes) => {
                let taken =
                    self.pages.iter_mut().find_map(|page| page.receive(&name, &bytes, world));
                let go = taken.unwrap_or_else(|| match Arrival::read(&bytes) {
                    Err(Misread::Nothing | Misread::Position(_)) => {
                        transfer::import(&name, &bytes, &mut self.world).show()
                    }
                    read => self.take_in(read),
                });
                self.go(go);
            }
            Event::Pasted(text) => {
                let go = self.take_in(Arrival::read(text.as_bytes()));
                self.go(go);
            }
            Event::Copied => {
                world.copied = true;
                self.remark(self.world.copying);
            }
            Event::Address(address) => world.address = Some(address),
            Event::Today(day) => world.today = Some(day),
            Event::Speed(speed) => world.speed = speed,
            Event::Answer(_, Answer::Leaning(_)) => {}
            Event::Answer(number, answer) if self.inquiry.awaits(number) => self.deliver(answer),
            Event::EngineFailed(number) if self.inquiry.awaits(number) => {
                if self.inquiry.retry(world) {
                    self.remark("The engine broke down, and is starting again.");
                } else {
                    self.remark("The engine broke down again. Play goes on without its answer.");
                    self.deliver(Answer::Failed);
                }
            }
            Event::Answer(..) | Event::EngineFailed(_) => {}
            Event::Remark(text) => self.remark(&text),
            Event::Notice(text) => self.go(Dialog::notice(text).show()),
        }
    }

    /// Opens the link in what follows the `#` of an address, if it has one.
    pub fn follow(&mut self, choices: &str) {
        if choices.contains('=') && choices.parse::<Link>() != Err(LinkError::Absent) {
            self.hear(Event::Pasted(choices.into()));
        }
    }

    /// A position goes to the screen on view if that has a use for it.
    fn take_in(&mut self, read: Result<Arrival, Misread>) -> Go {
        let top = self.pages.last_mut().expect("the title screen is never closed");
        match read {
            Ok(Arrival::Position(rules, board))
                if top.take_position(rules, board, &mut self.world) =>
            {
                Go::Home
            }
            Ok(arrival) => arrival.open(&mut self.world),
            Err(misread) => misread.dialog().show(),
        }
    }

    fn hear_of_saving(&mut self, complaint: Option<String>) {
        let was_unsaved = std::mem::replace(&mut self.world.unsaved, complaint.is_some());
        match complaint {
            None => {
                if self.warning_scene.take() == Some(self.scene) {
                    self.go(Go::Pop);
                }
                self.remark("Everything is saved now");
            }
            // A page can be closed with no chance to ask, so the way out is offered at once.
            Some(why) if self.world.host == Host::Page && !was_unsaved => {
                let text =
                    format!("{why} Download a backup before you leave, and import it later.");
                let dialog = Dialog::new("NOT SAVED", text).offer("PLAY ON", |_| Go::Pop);
                self.go(transfer::offer_backup(dialog, &self.world).show());
                self.warning_scene = Some(self.scene);
            }
            Some(why) => self.remark(&format!("{why} Play goes on, and it will keep trying.")),
        }
    }

    fn ask_before_quitting(&mut self, complaint: &str) {
        let request = |request: fn() -> Request| {
            move |world: &mut World| {
                world.requests.push(request());
                Go::Pop
            }
        };
        let text = format!("{complaint} If you quit now, what has not been saved is lost.");
        let dialog = Dialog::new("QUIT WITHOUT SAVING?", text)
            .offer("NO, STAY", |_| Go::Pop)
            .offer("TRY AGAIN", request(|| Request::Quit));
        let dialog = transfer::offer_backup(dialog, &self.world)
            .offer("QUIT ANYWAY", request(|| Request::QuitAnyway));
        if self.asking_to_quit != Some(self.pages.len()) {
            self.go(dialog.show());
            self.asking_to_quit = Some(self.pages.len());
        }
    }

    pub(super) fn remark(&mut self, text: &str) {
        self.banner.show(text);
        self.world.requests.push(Request::Announce(text.into()));
    }

    /// Gives an answer to the screen that asked, which may be under a menu.
    fn deliver(&mut self, answer: Answer) {
        let asker = self.pages.iter_mut().rfind(|page| page.question(&self.world).is_some());
        if let Some(page) = asker {
            page.hear(answer, &mut self.world);
        }
        self.go(Go::Stay);
    }
}
