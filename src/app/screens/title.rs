//! The logo and the main menu.

use super::gallery::Gallery;
use super::kalah::SetupScreen;
use super::lobby::Lobby;
use super::records::Records;
use super::training::Training;
use super::tutorial::Tutorial;
use super::{Dialog, Mancuna, Options};
use crate::app::screen::{Go, Screen};
use crate::app::widgets::theme::{DARK, FAINT, GOLD, INK, QUIET, rainbow};
use crate::app::widgets::{Control, Mood, Players, counted};
use crate::app::world::World;
use crate::app::{Button, Input, Request};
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
}

const MENU: [(Item, &str); 10] = [
    (Item::FreePlay, "PLAY MANCUNA"),
    (Item::Kalah, "PLAY KALAH"),
    (Item::Challenge, "FIRST TO 10"),
    (Item::TwoPlayers, "TWO PLAYERS"),
    (Item::Memory, "ITS MEMORY"),
    (Item::Training, "TRAINING ROOM"),
    (Item::Records, "RECORDS"),
    (Item::HowToPlay, "HOW TO PLAY"),
    (Item::Options, "OPTIONS"),
    (Item::Quit, "QUIT"),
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
        Item::Challenge if saved.challenge.is_some() => "Your challenge is waiting.".into(),
        Item::Challenge => "Who learns quicker, you or it?".into(),
        Item::TwoPlayers => "Mancuna against a friend.".into(),
        Item::Memory => "See every lesson, and its proof.".into(),
        Item::Training => "Watch a computer learn from nothing.".into(),
        Item::Records => "Your past challenges.".into(),
        Item::HowToPlay if !saved.settings.welcomed => {
            "New here? Learn to play in a minute.".into()
        }
        Item::HowToPlay => "The rules of both games.".into(),
        Item::Options => "Speed, sound and picture.".into(),
        Item::Quit => "Games in progress are kept.".into(),
    }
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

    fn controls(&self, _: &World) -> Vec<Control<Item>> {
        let place = |nth: i32| Rect::new(46 + nth % 2 * 116, 67 + nth / 2 * 17, 112, 14);
        (MENU.iter().zip(0..))
            .map(|(&(item, name), nth)| Control::button(item, name).at(place(nth)))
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
        (input == Input::Press(Button::Back)).then(|| {
            self.leaving = true;
            if cursor == Item::Quit { self.act(cursor, world) } else { Go::Home }
        })
    }

    fn act(&mut self, item: Item, world: &mut World) -> Go {
        world.change_settings(|settings| settings.welcomed = true);
        match item {
            Item::FreePlay => Go::push(Mancuna::free_play(world)),
            Item::Kalah => Go::push(SetupScreen::new(world)),
            Item::Challenge => Go::push(Lobby),
            Item::TwoPlayers => Go::push(Mancuna::two_players(world)),
            Item::Memory => Go::push(Gallery),
            Item::Training => Go::push(Training::default()),
            Item::Records => Go::push(Records::default()),
            Item::HowToPlay => Go::push(
                Dialog::new("HOW TO PLAY", "")
                    .choice("MANCUNA", |_| Go::replace(Tutorial::new(Variant::Mancuna)))
                    .choice("KALAH", |world| {
                        Go::replace(Tutorial::new(Variant::Kalah(world.settings.setup.rules)))
                    })
                    .choice("BACK", |_| Go::Pop),
            ),
            Item::Options => Go::push(Options),
            Item::Quit => {
                world.requests.push(Request::Quit);
                Go::Stay
            }
        }
    }

    fn tick(&mut self, seconds: f32, _: &mut World) -> Go {
        self.idle += seconds;
        if self.idle < PATIENCE {
            return Go::Stay;
        }
        self.idle = 0.0;
        Go::push(Mancuna::demonstration())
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
