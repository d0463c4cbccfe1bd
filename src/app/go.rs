//! How one screen leads to another: by naming it, so that no screen imports another.

use super::saved::{KalahGame, Record, Setup};
use super::widgets::Players;
use super::world::World;
use crate::learner::{Fact, Memory};
use crate::rules::{Game, State, Variant};

/// Where to be after a screen has had its say.
pub enum Go {
    Stay,
    /// Stay, with the cursor back at the screen's home.
    Home,
    Push(Place),
    Replace(Place),
    /// Close everything over the title screen, and open this.
    Root(Place),
    Pop,
    Title,
}

/// A screen, and whatever it needs to be opened.
pub enum Place {
    /// The latest game of a kind, or else a new one.
    Latest(Kind),
    /// The choice among several games of a kind.
    Shelf(Kind),
    NewChallenge,
    NewKalah(Box<KalahGame>),
    Demonstration,
    Lobby,
    /// A challenge's result. One that has only just ended comes with what its computer learned.
    Finale(Record, Option<Memory>),
    Records,
    Gallery,
    /// A fact, and the loss that taught it.
    Proof(Fact, usize),
    Training,
    KalahSetup,
    Editor(Box<(Setup, State)>),
    Review(Box<(Game, Players)>),
    Tutorial(Variant),
    Options,
    Transfer,
    Dialog(Dialog),
}

/// The kinds of game that are saved as they go.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    FreePlay,
    TwoPlayers,
    Challenge,
    Kalah,
}

impl Kind {
    /// How many there are to carry on with.
    pub fn waiting(self, world: &World) -> usize {
        let saved = &world.saved;
        match self {
            Kind::FreePlay => saved.free_play.games().len(),
            Kind::TwoPlayers => saved.two_players.games().len(),
            Kind::Challenge => saved.challenge.games().len(),
            Kind::Kalah => saved.kalah.games().iter().filter(|game| game.is_under_way()).count(),
        }
    }

    /// The way in, which asks which game only if there are several.
    pub fn entrance(self, world: &World) -> Place {
        if self.waiting(world) > 1 { Place::Shelf(self) } else { Place::Latest(self) }
    }
}

type Offer = (&'static str, Box<dyn Fn(&mut World) -> Go>);

/// A short list of choices over another screen. The cursor starts on the first, so that one must
/// be harmless.
pub struct Dialog {
    pub title: &'static str,
    pub text: String,
    pub offers: Vec<Offer>,
}

impl Dialog {
    pub fn new(title: &'static str, text: impl Into<String>) -> Dialog {
        Dialog { title, text: text.into(), offers: Vec::new() }
    }

    pub fn offer(mut self, name: &'static str, act: impl Fn(&mut World) -> Go + 'static) -> Dialog {
        self.offers.push((name, Box::new(act)));
        self
    }

    pub fn notice(text: String) -> Dialog {
        Dialog::new("ABOUT YOUR SAVED FILES", text).offer("OK", |_| Go::Pop)
    }

    /// Asks before something is thrown away.
    pub fn confirm(
        question: &'static str,
        text: impl Into<String>,
        yes: &'static str,
        act: impl Fn(&mut World) -> Go + 'static,
    ) -> Dialog {
        Dialog::new(question, text).offer("NO, KEEP IT", |_| Go::Pop).offer(yes, act)
    }

    /// The menu of a game in progress, with the choices that `more` adds for that game.
    pub fn pause(
        variant: Variant,
        kind: Kind,
        world: &World,
        more: impl FnOnce(Dialog) -> Dialog,
    ) -> Dialog {
        let mut menu = more(Dialog::new("MENU", "").offer("BACK TO THE GAME", |_| Go::Pop));
        if kind.waiting(world) > 1 {
            menu = menu.offer("OTHER GAMES", move |_| Go::Root(Place::Shelf(kind)));
        }
        menu.offer("HOW TO PLAY", move |_| Go::Replace(Place::Tutorial(variant)))
            .offer("OPTIONS", |_| Go::Replace(Place::Options))
            .offer("SAVE AND LEAVE", |_| Go::Title)
    }

    pub fn show(self) -> Go {
        Go::Push(Place::Dialog(self))
    }
}
