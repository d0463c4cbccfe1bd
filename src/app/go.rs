//! How one screen leads to another: by naming it, so that no screen imports another.

pub use super::saved::Kind;
use super::saved::{KalahGame, Player, Record, Setup, Terms};
use super::widgets::Players;
use super::world::World;
use crate::engine::Analysis;
use crate::learner::{Fact, Memory};
use crate::rules::mancuna::Size;
use crate::rules::{Board, Game, Rules, Side, State, Variant};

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
    /// Close a menu and the screen under it.
    PopBoth,
    Title,
}

/// A screen, and whatever it needs to be opened.
pub enum Place {
    /// The latest game of a kind, or else a new one.
    Latest(Kind),
    /// The choice among several games of a kind.
    Shelf(Kind),
    /// The choice of a board, for a kind of game.
    Boards(Kind),
    /// The lasting opponent has just become unbeatable on the board in use.
    Triumph,
    NewChallenge(Terms),
    /// A game of Kalah, new or kept.
    Kalah(Box<KalahGame>),
    /// The same, with the moves of a friend's turn still to be shown.
    Reply(Box<KalahGame>, Vec<usize>),
    /// A position of a reviewed game to play on from, with what is known of its moves.
    SecondTry(Box<(Setup, Retry)>),
    Demonstration,
    Lobby,
    /// A challenge's result. One that has only just ended comes with what its computer learned.
    Finale(Record, Option<Memory>),
    Records,
    /// The cards of the person, who is near, or of their opponent.
    Gallery(Side),
    /// A fact, the loss that taught it, and whose card it is.
    Proof(Fact, usize, Side),
    Puzzles,
    /// One of a board's puzzles, counted from 0.
    Puzzle(Size, usize),
    Class,
    Players,
    /// The name and face of a player, or of a new one.
    Naming(Option<Player>),
    More,
    Training,
    KalahSetup,
    KalahExtras,
    KeptGames,
    KalahPuzzles,
    KalahPuzzle(Source),
    Editor(Box<(Setup, State)>),
    /// A game, its players, and how it is kept if it is Kalah.
    Review(Box<(Game, Players, Option<KalahGame>)>),
    Playback(Box<Showing>),
    Tutorial(Variant),
    Options,
    Transfer,
    Dialog(Dialog),
}

/// What a second try is measured against.
#[derive(Clone)]
pub struct Retry {
    /// The game before the move, and the hole that was played the first time.
    pub game: Game,
    pub played: usize,
    pub values: Analysis,
}

/// Where Kalah puzzles come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Daily,
    /// Made to match the player's rating, and counted towards it.
    Rated,
    Blunders,
    Link(Rules, Board),
}

/// Moves to be watched.
pub struct Showing {
    pub title: &'static str,
    /// It stands just before them.
    pub game: Game,
    pub line: Vec<usize>,
    pub players: Players,
}

impl Place {
    pub fn review_of(kept: &KalahGame, world: &World) -> Place {
        let players = Players::of_game(kept).with(world.player());
        Place::Review(Box::new((kept.game(), players, Some(kept.clone()))))
    }
}

impl Kind {
    /// The way in, which asks which game only if there are several.
    pub fn entrance(self, world: &World) -> Place {
        if world.waiting(self) > 1 { Place::Shelf(self) } else { Place::Latest(self) }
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

    /// Asks before leaving a screen whose work is not saved.
    pub fn leaving(text: &str) -> Dialog {
        Dialog::new("LEAVE THIS?", text).offer("STAY", |_| Go::Pop).offer("CLOSE", |_| Go::Title)
    }

    /// The menu of a game in progress, with the choices that `more` adds for that game.
    pub fn pause(
        variant: Variant,
        kind: Kind,
        world: &World,
        more: impl FnOnce(Dialog) -> Dialog,
    ) -> Dialog {
        let mut menu = more(Dialog::new("MENU", "").offer("BACK TO THE GAME", |_| Go::Pop));
        if world.waiting(kind) > 1 {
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
