//! The choices for Kalah that its setup screen keeps out of the way.

use crate::app::go::{Go, Place};
use crate::app::screen::Screen;
use crate::app::widgets::theme::INK;
use crate::app::widgets::{Control, Form, bar, header, panel, prompt};
use crate::app::world::World;
use crate::app::{KalahGame, Occasion, Request, Setup};
use crate::audio::Cue;
use crate::video::{Canvas, Rect, WIDTH};

const NOTE: Rect = Rect::new(1, 120, WIDTH - 2, 55);

pub struct Extras;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Shuffle,
    SwapRule,
    Friend,
    Paste,
    Import,
    Back,
}

fn explanation(action: Action) -> &'static str {
    match action {
        Action::Shuffle => {
            "A shuffled start deals the chips unevenly, but alike to both rows, so no opening can \
             be learned by heart."
        }
        Action::SwapRule => {
            "After the first turn, the second player may take the other side, in place of moving. So it \
             does not pay to start too well."
        }
        Action::Friend => {
            "After each turn, send your friend a link. They see your turn played, and send theirs \
             back. No account is needed."
        }
        Action::Paste => "Open a link, the record of a game or a position that you have copied.",
        Action::Import => "Open the record of a game.",
        Action::Back => "",
    }
}

impl Screen for Extras {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let (setup, mut form) = (world.settings.setup, Form::new(20, 15));
        form.word("Start", if setup.shuffled { "Shuffled" } else { "Even" }, Action::Shuffle);
        form.word("Swap Rule", if setup.swap_rule { "On" } else { "Off" }, Action::SwapRule);
        let doors = [
            (Action::Friend, "PLAY A FRIEND BY LINK"),
            (Action::Paste, "PASTE"),
            (Action::Import, "OPEN A FILE"),
        ];
        for ((action, name), nth) in doors.into_iter().zip(0..) {
            let area = Rect::new(60, 56 + 20 * nth, 200, 17);
            form.controls.push(Control::button(action, name).at(area).detail(explanation(action)));
        }
        form.controls.extend(bar([Control::button(Action::Back, "BACK")]));
        form.controls
    }

    fn home(&self, _: &World) -> Action {
        Action::Shuffle
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        let setup = world.settings.setup;
        match action {
            Action::Shuffle => world.change_settings(|new| new.setup.shuffled = !setup.shuffled),
            Action::SwapRule => world.change_settings(|new| new.setup.swap_rule = !setup.swap_rule),
            Action::Friend => {
                let mut game =
                    KalahGame::deal(Setup { computers: [false; 2], ..setup }, &mut world.rng);
                game.occasion = Occasion::ByLink;
                return Go::Root(Place::Kalah(Box::new(game)));
            }
            Action::Paste => world.requests.push(Request::Paste),
            Action::Import => world.requests.push(Request::Import),
            Action::Back => return Go::Pop,
        }
        world.sound(Cue::Tick);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        header(canvas, world, "MORE KALAH", world.settings.setup.rules.title);
        panel(canvas, NOTE, None);
        canvas.paragraph(NOTE.inset(8), explanation(cursor), INK);
        prompt(canvas, &world.prompt("choose"));
    }
}
