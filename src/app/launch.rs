//! What a front end decides before the game opens.

use fastrand::Rng;

use super::input::Device;
use super::saved::{KalahGame, Name, Setup, Tempo};
use crate::rules::mancuna::Size;
use crate::rules::{Board, Game, Rules};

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

/// What the game is running in, which decides what it can offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    /// A window of its own, which it can resize and close.
    #[default]
    Window,
    /// A page in a browser, which can go at any moment and gives files as downloads.
    Page,
}

/// A new game of Kalah to open in. Whatever is not given is as last set up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KalahStart {
    /// The position, with the near side to move.
    pub position: Option<Board>,
    /// The rule set.
    pub rules: Option<Rules>,
    /// Deals the chips unevenly.
    pub shuffled: bool,
    /// Plays under the swap rule.
    pub swap_rule: bool,
}

impl KalahStart {
    pub(super) fn game(self, last: Setup, rng: &mut Rng) -> KalahGame {
        let rules = self.rules.unwrap_or(last.rules);
        let (shuffled, swap_rule) =
            (self.shuffled || last.shuffled, self.swap_rule || last.swap_rule);
        match self.position {
            Some(board) => {
                let game = Game::kalah(rules, board).with_swap_rule(self.swap_rule);
                KalahGame::of(rng.u64(..), last, &game)
            }
            None => KalahGame::deal(Setup { rules, shuffled, swap_rule, ..last }, rng),
        }
    }
}

/// Choices for this run. Only the player is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Launch {
    /// The game to open in.
    pub opening: Option<Opening>,
    /// Who is playing, if not whoever played last. A name that is new makes a new player.
    pub player: Option<Name>,
    /// The Mancuna board.
    pub board: Option<Size>,
    /// How a new game of Kalah starts, if one is wanted in place of the latest.
    pub kalah: KalahStart,
    /// Overrides the saved speed.
    pub tempo: Option<Tempo>,
    /// Starts with the sound off.
    pub mute: bool,
    /// Decides everything that is left to chance.
    pub seed: u64,
    /// What it is running in.
    pub host: Host,
    /// What the prompts name until the player uses something else.
    pub device: Device,
    /// The system asks for as little motion as possible.
    pub calm: bool,
}

impl Launch {
    /// Takes `play`'s choices from what follows the `#` of an address, as in
    /// `play=mancuna&board=wide&player=Zo%C3%AB&mute`. Whatever makes no sense is passed over.
    pub fn with_choices(mut self, choices: &str) -> Launch {
        for choice in choices.split(['#', '&', ';']) {
            let (name, value) = choice.split_once('=').unwrap_or((choice, ""));
            let value = percent_encoding::percent_decode_str(value).decode_utf8_lossy();
            let is_on = |value| matches!(value, "" | "1" | "true" | "yes" | "on");
            match (name.trim().to_lowercase().as_str(), value.trim().to_lowercase().as_str()) {
                ("play", game) => self.opening = game.parse().ok(),
                ("player", _) => self.player = value.parse().ok(),
                ("board", board) => self.board = board.parse().ok(),
                ("speed", tempo) => self.tempo = tempo.parse().ok(),
                ("mute", mute) => self.mute = is_on(mute),
                ("position", position) => self.kalah.position = position.parse().ok(),
                ("rules", rules) => self.kalah.rules = rules.parse().ok(),
                ("shuffled", shuffled) => self.kalah.shuffled = is_on(shuffled),
                ("swap", swap) => self.kalah.swap_rule = is_on(swap),
                ("seed", seed) => self.seed = seed.parse().unwrap_or(self.seed),
                _ => {}
            }
        }
        self
    }
}
