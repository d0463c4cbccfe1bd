//! A game, a position or a puzzle as a short code, to go after the `#` of an address.

mod letters;
mod packing;

use std::str::FromStr;

use super::scoresheet::{MAX_MOVES, MAX_RECORD_BYTES};
use super::{Board, Game, Rules};

/// Comes before the code, so that an address can hold other choices too.
const KEY: &str = "kalah=";
/// No code is shorter, so no shorter word is taken for one.
const SHORTEST: usize = 12;

/// What a link holds. Its [`Link::code`] reads back from a whole address, or alone.
///
/// ```
/// use mancuna::rules::{Board, Game, Link, Rules};
///
/// let link = Link::Game { id: 7, game: Game::kalah(Rules::Standard, Board::usual()) };
/// let address = format!("https://example.org/mancuna.html#{}", link.code()?);
/// assert_eq!(address.parse(), Ok(link));
/// # Ok::<(), mancuna::rules::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A game of Kalah as far as it has been played.
    Game {
        /// The same in every link of one game, so that a reply finds the game that it
        /// [continues](Game::continues).
        id: u64,
        /// The game.
        game: Game,
    },
    /// A position with the near side to move.
    Position(Rules, Board),
    /// The same, set as a puzzle. The link does not give the answer away, and may have none.
    Puzzle(Rules, Board),
}

/// Why a link could not be made or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// The text has no code in it, and may be something else.
    #[error("there is no link in that")]
    Absent,
    /// Part of the code is missing or changed.
    #[error("the link is damaged or cut short; copy the whole of it again")]
    Damaged,
    /// The code is whole, but holds nothing that this program knows.
    #[error("the link is from a newer version of the game, or from some other program")]
    Unknown,
    /// It is Mancuna, or too long, or under rules that are not on offer.
    #[error("a link holds Kalah under the rules on offer, with at most {MAX_MOVES} moves")]
    Unfit,
}

impl Link {
    /// What goes after the `#`: `kalah=`, and then only small letters and digits.
    pub fn code(&self) -> Result<String, LinkError> {
        let mut bytes = packing::pack(self).ok_or(LinkError::Unfit)?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Ok(format!("{KEY}{}", letters::spell(&bytes)))
    }

    fn from_code(code: &str) -> Result<Link, LinkError> {
        let bytes = letters::read(code).ok_or(LinkError::Damaged)?;
        match bytes.split_last_chunk() {
            Some((body @ [_, ..], &sum)) if crc32fast::hash(body) == u32::from_le_bytes(sum) => {
                packing::unpack(body).ok_or(LinkError::Unknown)
            }
            _ => Err(LinkError::Damaged),
        }
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// Finds a code in an address, in a message or by itself, in any letter case.
    fn from_str(text: &str) -> Result<Link, LinkError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(LinkError::Absent);
        }
        let text = text.to_ascii_lowercase().replace("%3d", "=");
        let bare = text.trim().trim_start_matches(['\u{feff}', '#']);
        let is_code = bare.len() >= SHORTEST && bare.chars().all(|c| c.is_ascii_alphanumeric());
        let tail = match text.rsplit_once(KEY) {
            Some((_, tail)) => tail,
            None if is_code => bare,
            None => return Err(LinkError::Absent),
        };
        let code = |text: &str| text.chars().take_while(char::is_ascii_alphanumeric).collect();
        // A mail program may have wrapped the line.
        let [plain, unwrapped]: [String; 2] =
            [code(tail), code(&tail.replace(char::is_whitespace, ""))];
        match Link::from_code(&plain) {
            Err(LinkError::Damaged) => Link::from_code(&unwrapped),
            read => read,
        }
    }
}
