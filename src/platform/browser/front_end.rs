//! The page's devices, as the game sees them.

use wasm_bindgen::prelude::*;

use super::clipboard;
use super::courier::Courier;
use super::dom::document;
use super::inbox::{self, Message};
use super::keeper::Keeper;
use super::pads::Pads;
use super::picture::Picture;
use super::reader::{self, Reader};
use super::speaker::Speaker;
use super::tab::Tab;
use super::transfer;
use crate::app::{App, Button, Device, Event, Input, Request};
use crate::platform::frame::FrontEnd;
use crate::platform::keyboard::Keyboard;
use crate::video::Canvas;

pub struct Browser {
    pub keeper: Keeper,
    pub pads: Pads,
    /// Whether the last frame differed from the one before.
    pub moved: bool,
    courier: Courier,
    keyboard: Keyboard,
    tab: Tab,
    picture: Picture,
    reader: Reader,
    speaker: Speaker,
    /// What was last asked for.
    full_screen: bool,
}

impl Browser {
    pub fn new(keeper: Keeper, courier: Courier) -> Result<Browser, JsValue> {
        let (pads, moved, keyboard, tab, reader, speaker, full_screen) = Default::default();
        let picture = Picture::new()?;
        Ok(Browser {
            keeper,
            pads,
            moved,
            courier,
            keyboard,
            tab,
            picture,
            reader,
            speaker,
            full_screen,
        })
    }

    fn input(&mut self, device: Device, input: Input, app: &mut App) {
        if matches!(input, Input::Press(_) | Input::Click(_) | Input::Char(_)) {
            self.speaker.open();
        }
        app.input(device, input);
    }

    fn read(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Input(device, input) => self.input(device, input, app),
            Message::Key(keystroke) => {
                for input in self.keyboard.read(keystroke, app.is_typing()) {
                    // The browser pastes by itself, and needs no permission for it.
                    if input != Input::Press(Button::Paste) {
                        self.input(Device::Keyboard, input, app);
                    }
                }
            }
            Message::Event(event) => {
                if let Event::FullScreen(on) = event {
                    self.full_screen = on;
                }
                app.hear(event);
            }
            Message::Answer(number, answer) => self.courier.hear(number, answer, app),
            Message::ToggleFullScreen => app.hear(Event::FullScreen(!self.full_screen)),
            Message::WorkerFailed => self.courier.fail(app),
            Message::Visibility if document().hidden() => {
                self.keeper.flush();
                self.speaker.close();
                self.courier.hide();
            }
            Message::Visibility => self.courier.reveal(app),
            Message::TurnToSave => self.keeper.flush(),
            Message::StoreChanged => self.keeper.look(),
        }
    }

    fn follow_full_screen(&mut self, app: &mut App) {
        let wanted = app.settings().full_screen;
        if std::mem::replace(&mut self.full_screen, wanted) == wanted {
            return;
        }
        let page = document().document_element().filter(|_| document().fullscreen_enabled());
        if !wanted {
            document().exit_fullscreen();
        } else if page.is_none_or(|page| page.request_fullscreen().is_err()) {
            self.full_screen = false;
            app.hear(Event::FullScreen(false));
            app.hear(Event::Remark("This browser has no full screen".into()));
        }
    }
}

impl FrontEnd for Browser {
    type Error = JsValue;

    fn poll(&mut self, app: &mut App) {
        inbox::take().into_iter().for_each(|message| self.read(message, app));
        self.pads.poll(app);
        if self.pads.any() && !document().hidden() {
            self.speaker.open();
        }
        self.keeper.poll(app);
        self.speaker.rest_if_silent();
        self.follow_full_screen(app);
    }

    fn serve(&mut self, request: Request, app: &mut App) {
        match request {
            // A page with no sound is still a game.
            Request::Sound(cue, volume) => drop(self.speaker.play(cue, volume)),
            Request::Announce(text) => drop(reader::announce(&text)),
            Request::Save(change) => self.keeper.save(change),
            Request::Export(name, bytes) => app.hear(match transfer::download(&name, &bytes) {
                Ok(()) => Event::Remark(format!("Downloading {name}")),
                Err(_) => Event::Notice(format!("The browser refused to download {name}.")),
            }),
            Request::Import => transfer::pick(),
            Request::Copy(text) => clipboard::copy(text),
            Request::Paste => clipboard::paste(),
            Request::Think(number, question) => self.courier.ask(number, question, app),
            Request::StopThinking => self.courier.stop(app),
            Request::FreeEngine => self.courier.dismiss(),
            Request::Quit | Request::QuitAnyway => {}
        }
    }

    fn show(&mut self, canvas: &Canvas, app: &App) -> Result<(), JsValue> {
        self.tab.note(app.player().name);
        self.moved = self.picture.show(canvas, app.settings().scanlines)?;
        if self.moved { self.reader.show(canvas, app) } else { Ok(()) }
    }
}
