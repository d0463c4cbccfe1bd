//! The logo and the main menu.

use crate::app::go::{Dialog, Go, Kind, Place};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{DARK, FAINT, GOLD, INK, QUIET, rainbow};
use crate::app::widgets::{Control, Mood, Players, counted};
use crate::app::world::World;
use crate::app::{Button, Host, Input, Request};
use crate::rules::{Side, Variant};
use crate::video::{CELL, Canvas, Point, Rect, WIDTH, sprite};

/// Seconds without input before the demonstration starts.
const PATIENCE: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    FreePlay,
    Kalah,
    Challenge,
    TwoPlayers,
    Memory,
    Training,
    Records,
    HowToPlay,
    Options,
    Quit,
    FullScreen,
}

const MENU: [(Item, &str); 9] = [
    (Item::FreePlay, "PLAY MANCUNA"),
    (Item::Kalah, "PLAY KALAH"),
    (Item::Challenge, "FIRST TO 10"),
    (Item::TwoPlayers, "TWO PLAYERS"),
    (Item::Memory, "ITS MEMORY"),
    (Item::Training, "TRAINING ROOM"),
    (Item::Records, "RECORDS"),
    (Item::HowToPlay, "HOW TO PLAY"),
    (Item::Options, "OPTIONS"),
];

#[derive(Default)]
pub struct Title {
    idle: f32,
    /// Back was pressed once. It takes two to quit, since one too many is easily pressed.
    leaving: bool,
}

fn blurb(item: Item, world: &World) -> String {
    let saved = &world.saved;
    match item {
        Item::FreePlay if saved.memory.traps() == 0 => "Beat the computer, and it learns.".into(),
        Item::FreePlay => format!("Your opponent knows {}.", counted(saved.memory.traps(), "trap")),
        Item::Kalah => "The big board, in four rule sets.".into(),
        Item::Challenge if saved.challenge.latest().is_some() => {
            "Your challenge is waiting.".into()
        }
        Item::Challenge => "Who learns quicker, you or it?".into(),
        Item::TwoPlayers => "Mancuna against a friend.".into(),
        Item::Memory => "See every lesson, and its proof.".into(),
        Item::Training => "Watch a computer learn from nothing.".into(),
        Item::Records => "Your past challenges.".into(),
        Item::HowToPlay if !saved.settings.welcomed => {
            "New here? Learn to play in a minute.".into()
        }
        Item::HowToPlay => "The rules of both games.".into(),
        Item::Options => "Speed, sound, picture and files.".into(),
        Item::Quit => "Games in progress are kept.".into(),
        Item::FullScreen => "Fill the screen, or give it back.".into(),
    }
}

fn which_rules() -> Dialog {
    let explain = |variant| Go::Replace(Place::Tutorial(variant));
    Dialog::new("HOW TO PLAY", "")
        .offer("MANCUNA", move |_| explain(Variant::Mancuna))
        .offer("KALAH", move |world| explain(Variant::Kalah(world.settings.setup.rules)))
        .offer("BACK", |_| Go::Pop)
}

fn draw_logo(canvas: &mut Canvas) {
    const SCALE: i32 = 3;
    let logo = sprite("logo");
    let area = Rect::around(Point::new(WIDTH / 2, 26), logo.width() * SCALE, logo.height() * SCALE);
    canvas.sprite(logo, area.centre().moved(2, 3), SCALE, &[DARK]);
    for (x, y, _) in logo.pixels() {
        for line in 0..SCALE {
            let stripe = Rect::new(area.x + x * SCALE, area.y + y * SCALE + line, SCALE, 1);
            canvas.fill(stripe, rainbow(y * 5 / 6, [12, 10, 8][line as usize]));
        }
    }
}

impl Screen for Title {
    type Action = Item;

    fn controls(&self, world: &World) -> Vec<Control<Item>> {
        let place = |nth: i32| Rect::new(46 + nth % 2 * 116, 67 + nth / 2 * 17, 112, 14);
        let last = match world.host {
            Host::Window => (Item::Quit, "QUIT"),
            Host::Page => (Item::FullScreen, "FULL SCREEN"),
        };
        (MENU.into_iter().chain([last]).zip(0..))
            .map(|((item, name), nth)| Control::button(item, name).at(place(nth)))
            .collect()
    }

    fn home(&self, world: &World) -> Item {
        match world.settings.welcomed {
            _ if self.leaving => Item::Quit,
            true => Item::FreePlay,
            false => Item::HowToPlay,
        }
    }

    fn intercept(&mut self, input: Input, cursor: Item, world: &mut World) -> Option<Go> {
        self.idle = 0.0;
        if input != Input::Press(Button::Back) {
            return None;
        }
        self.leaving = world.host == Host::Window;
        Some(if cursor == Item::Quit { self.act(cursor, world) } else { Go::Home })
    }

    fn act(&mut self, item: Item, world: &mut World) -> Go {
        if item != Item::FullScreen {
            world.change_settings(|settings| settings.welcomed = true);
        }
        Go::Push(match item {
            Item::FreePlay => Kind::FreePlay.entrance(world),
            Item::Kalah => Place::KalahSetup,
            Item::Challenge => Place::Lobby,
            Item::TwoPlayers => Kind::TwoPlayers.entrance(world),
            Item::Memory => Place::Gallery,
            Item::Training => Place::Training,
            Item::Records => Place::Records,
            Item::HowToPlay => Place::Dialog(which_rules()),
            Item::Options => Place::Options,
            Item::Quit => {
                world.requests.push(Request::Quit);
                return Go::Stay;
            }
            Item::FullScreen => {
                let on = !world.settings.full_screen;
                world.change_settings(|settings| settings.full_screen = on);
                return Go::Stay;
            }
        })
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        self.idle += seconds;
        if self.idle < PATIENCE || world.is_calm() {
            return Go::Stay;
        }
        self.idle = 0.0;
        Go::Push(Place::Demonstration)
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Item) {
        draw_logo(canvas);
        let line = |y| Rect::new(0, y, WIDTH, CELL);
        canvas.centred(line(52), "The mancala machine that learns", GOLD);
        for (side, x) in [(Side::Near, 22), (Side::Far, WIDTH - 22)] {
            Players::AGAINST_COMPUTER.draw_face(canvas, side, Mood::Glad, Point::new(x, 108), 2);
        }
        canvas.centred(line(156), &blurb(cursor, world), INK);
        canvas.centred(line(169), &world.prompt("choose"), QUIET);
        canvas.centred(line(183), "After David Reeves, Atari User 1986", FAINT);
    }
}
