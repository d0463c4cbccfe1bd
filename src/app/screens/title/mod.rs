//! The logo, and a few large choices.

mod art;

use crate::app::go::{Dialog, Go, Kind, Place};
use crate::app::input::{Button, Input};
use crate::app::launch::Host;
use crate::app::messages::Request;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{FAINT, GOLD, INK, QUIET};
use crate::app::widgets::{Control, bar, counted, tile};
use crate::app::world::World;
use crate::rules::Variant;
use crate::rules::mancuna::Size;
use crate::video::{CELL, Canvas, Rect, WIDTH};

/// Seconds without input before the demonstration starts.
const PATIENCE: f32 = 30.0;
const CARRY_ON: Rect = Rect::new(2, 53, WIDTH - 4, 16);
const GAMES: [(Item, &str); 3] = [
    (Item::FreePlay, "PLAY MANCUNA"),
    (Item::Challenge, "FIRST TO 10"),
    (Item::Kalah, "PLAY KALAH"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    CarryOn,
    FreePlay,
    Challenge,
    Kalah,
    HowToPlay,
    Training,
    More,
    Players,
    Options,
    Quit,
    FullScreen,
}

#[derive(Default)]
pub struct Title {
    idle: f32,
    /// Back was pressed once. It takes two to quit, since one too many is easily pressed.
    leaving: bool,
}

fn blurb(item: Item, world: &World) -> String {
    let traps = world.saved.memory.on(world.board).traps();
    let text = match item {
        Item::CarryOn => return world.saved.unfinished().map(waiting).unwrap_or_default(),
        Item::FreePlay if world.board != Size::Classic => {
            return format!("On the {} board it knows {}.", world.board, counted(traps, "trap"));
        }
        Item::FreePlay if traps > 0 => {
            return format!("Your opponent knows {}.", counted(traps, "trap"));
        }
        Item::FreePlay => "Beat the computer, and it learns.",
        Item::Challenge => "A race: who learns quicker, you or it?",
        Item::Kalah => "The big board, and a puzzle every day.",
        Item::HowToPlay => "Learn by playing. It takes a minute.",
        Item::Training => "The lab: watch computers learn.",
        Item::More => "Puzzles, bigger boards, cards and more.",
        Item::Players => "Give everyone an opponent of their own.",
        Item::Options => "Speed, sound, picture and files.",
        Item::Quit => "Your games are kept for next time.",
        Item::FullScreen => "Fill the screen, or give it back.",
    };
    text.into()
}

fn waiting((kind, board): (Kind, Size)) -> String {
    let game = match kind {
        Kind::FreePlay => "game",
        Kind::TwoPlayers => "two-player game",
        Kind::Challenge => "race",
        Kind::Kalah => return "Your game of Kalah is waiting.".into(),
    };
    match board {
        Size::Classic => format!("Your {game} is waiting."),
        board => format!("Your {board} {game} is waiting."),
    }
}

fn which_rules() -> Dialog {
    let explain = |variant| Go::Replace(Place::Tutorial(variant));
    Dialog::new("HOW TO PLAY", "")
        .offer("MANCUNA", move |_| explain(Variant::Mancuna))
        .offer("KALAH", move |world| explain(Variant::Kalah(world.settings.setup.rules)))
        .offer("TRAP PUZZLES", |_| Go::Replace(Place::Puzzles))
        .offer("BACK", |_| Go::Pop)
}

/// The games stand taller while there is nothing to carry on with.
fn tile_area(nth: i32, world: &World) -> Rect {
    let top = if world.saved.unfinished().is_some() { CARRY_ON.bottom() + 3 } else { CARRY_ON.y };
    Rect::new(2 + nth * 106, top, 104, 125 - top)
}

impl Screen for Title {
    type Action = Item;

    fn controls(&self, world: &World) -> Vec<Control<Item>> {
        let mut controls = Vec::new();
        if world.saved.unfinished().is_some() {
            controls.push(Control::button(Item::CarryOn, "CARRY ON").at(CARRY_ON));
        }
        for ((item, name), nth) in GAMES.into_iter().zip(0..) {
            controls.push(Control::bare(item, name, tile_area(nth, world)));
        }
        for (item, name, x, w) in [
            (Item::HowToPlay, "HOW TO PLAY", 2, 104),
            (Item::Training, "TRAINING ROOM", 108, 124),
            (Item::More, "MORE", 234, 84),
        ] {
            controls.push(Control::button(item, name).at(Rect::new(x, 128, w, 15)));
        }
        controls.push(Control::bare(Item::Players, "PLAYERS", art::badge(world)).key('p'));
        let last = match world.host {
            Host::Window => Control::button(Item::Quit, "QUIT"),
            Host::Page => Control::button(Item::FullScreen, "FULL SCREEN"),
        };
        controls.extend(bar([Control::button(Item::Options, "OPTIONS"), last]));
        let describe = |control: Control<Item>| match control.action {
            Some(Item::Players) => control.detail(world.player().name),
            Some(item) => control.detail(blurb(item, world)),
            None => control,
        };
        controls.into_iter().map(describe).collect()
    }

    fn home(&self, world: &World) -> Item {
        match world.saved.unfinished() {
            _ if self.leaving => Item::Quit,
            Some(_) => Item::CarryOn,
            None => Item::FreePlay,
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
        self.leaving &= item == Item::Quit;
        if item != Item::FullScreen {
            world.change_settings(|settings| settings.welcomed = true);
        }
        Go::Push(match item {
            Item::CarryOn => {
                let Some((kind, board)) = world.saved.unfinished() else { return Go::Home };
                world.board = board;
                Place::Latest(kind)
            }
            Item::FreePlay => Kind::FreePlay.entrance(world),
            Item::Challenge => Place::Lobby,
            Item::Kalah => Place::KalahSetup,
            Item::HowToPlay => Place::Dialog(which_rules()),
            Item::Training => Place::Training,
            Item::More => Place::More,
            Item::Players => Place::Players,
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
        art::draw_logo(canvas);
        let line = |y| Rect::new(0, y, WIDTH, CELL);
        canvas.centred(line(42), "The mancala machine that learns", GOLD);
        let pictures = [art::draw_mancuna, art::draw_race, art::draw_kalah];
        for (((item, name), draw), nth) in GAMES.into_iter().zip(pictures).zip(0..) {
            let room = tile(canvas, tile_area(nth, world), name, cursor == item);
            draw(canvas, room, world);
        }
        art::draw_badge(canvas, world, cursor == Item::Players);
        let blurb = match cursor {
            Item::FreePlay if !world.settings.welcomed => {
                "New here? Dive in, or try HOW TO PLAY.".into()
            }
            _ => blurb(cursor, world),
        };
        canvas.centred(line(146), &blurb, INK);
        canvas.centred(line(156), &world.prompt("choose"), QUIET);
        canvas.centred(line(166), "After David Reeves, Atari User 1986", FAINT);
    }
}
