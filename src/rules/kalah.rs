//! Rule sets. Each is one declaration, from which the play, the engine and the screens all follow.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::sowing::Path;

/// When a last chip in an empty hole of yours goes to your store, with the hole that faces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capture {
    /// There are no captures.
    Never,
    /// Only if the facing hole has chips.
    FacingChips,
    /// Even if the facing hole is empty.
    Always,
}

impl Capture {
    /// Whether the capture is made with `facing` chips opposite.
    pub fn takes(self, facing: u16) -> bool {
        match self {
            Capture::Never => false,
            Capture::FacingChips => facing > 0,
            Capture::Always => true,
        }
    }
}

/// What ends a game, leaving repetition aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// The player to move has no chips.
    MoverEmpty,
    /// Either player has no chips.
    EitherEmpty,
}

/// A rule set.
///
/// ```
/// use mancuna::rules::{Board, Game, Path, Rules};
///
/// const WIDDERSHINS: Rules = Rules { name: "widdershins", path: Path::Clockwise, ..Rules::Standard };
/// let mut game = Game::kalah(WIDDERSHINS, Board::start(3, 2)?);
/// assert_eq!(game.play(2)?.after.board.to_string(), "3,3,0/2,2,2/0,0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    /// What commands take and print.
    pub name: &'static str,
    /// What screens call it.
    pub title: &'static str,
    /// What sets it apart, in a sentence or two.
    pub summary: &'static str,
    /// The way that chips travel.
    pub path: Path,
    /// What a last chip in an empty hole of yours does.
    pub capture: Capture,
    /// Whether a last chip in an occupied hole lifts that hole and sows on.
    pub relay: bool,
    /// What ends the game.
    pub end: End,
}

#[allow(non_upper_case_globals, reason = "they are chosen among like the variants of an enum")]
impl Rules {
    /// The default. It can loop.
    pub const Clockwise: Rules = Rules {
        name: "clockwise",
        title: "Clockwise",
        summary: "Sow leftwards, away from your store. Chips cross the other row first.",
        path: Path::Clockwise,
        capture: Capture::Always,
        relay: false,
        end: End::MoverEmpty,
    };

    /// Textbook Kalah.
    pub const Standard: Rules = Rules {
        name: "standard",
        title: "Standard",
        summary: "Sow towards your store. A capture needs chips in the facing hole.",
        path: Path::Anticlockwise,
        capture: Capture::FacingChips,
        relay: false,
        end: End::EitherEmpty,
    };

    /// The rules of most published solutions.
    pub const EmptyCapture: Rules = Rules {
        name: "empty-capture",
        title: "Empty Capture",
        summary: "As Standard, but you capture even if the facing hole is empty.",
        capture: Capture::Always,
        ..Rules::Standard
    };

    /// Relay sowing.
    pub const Avalanche: Rules = Rules {
        name: "avalanche",
        title: "Avalanche",
        summary: "No captures. If the last chip meets others, lift them all and sow on.",
        capture: Capture::Never,
        relay: true,
        ..Rules::Standard
    };

    /// The rule sets on offer. A saved file names one by its place here, so new ones go last.
    pub const ALL: [Rules; 4] =
        [Rules::Clockwise, Rules::Standard, Rules::EmptyCapture, Rules::Avalanche];
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::Clockwise
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Rules {
    type Err = String;

    /// Reads a name in any letter case, whatever separates its words.
    fn from_str(text: &str) -> Result<Rules, String> {
        let letters = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
        (Rules::ALL.into_iter().find(|rules| letters(rules.name) == letters(text.trim())))
            .ok_or_else(|| format!("the rules are {}", Rules::ALL.map(|r| r.name).join(", ")))
    }
}

/// By name in text, and by its place in [`Rules::ALL`] in bytes.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match Rules::ALL.iter().position(|rules| rules == self) {
            Some(place) => serializer.serialize_unit_variant("Rules", place as u32, self.name),
            None => Err(ser::Error::custom(format!("the {self} rules are not on offer"))),
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        if deserializer.is_human_readable() {
            return String::deserialize(deserializer)?.parse().map_err(de::Error::custom);
        }
        let place = u32::deserialize(deserializer)? as usize;
        Rules::ALL.get(place).copied().ok_or(de::Error::custom("it names an unknown rule set"))
    }
}
