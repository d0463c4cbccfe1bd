//! A game of Kalah as text: tags, and then the moves.
//!
//! A record is `decode`d, `scan`ned for its tags and moves, and then played through.

mod decode;
mod fault;
mod scan;
mod tags;

use std::{fmt, str::FromStr};

use fault::Fault;
pub use fault::RecordError;
use scan::{Entry, Scanner};
pub use tags::Tag;

use super::{Game, SWAP, Variant};

/// The longest record that is read, in bytes.
pub const MAX_RECORD_BYTES: usize = 1 << 18;
/// The most moves that a record or a link may hold.
pub const MAX_MOVES: usize = 10_000;
/// A line of moves is ended after the turn that takes it past this many characters.
const LINE: usize = 64;

/// A game with whatever else its record says. It prints as that record.
///
/// ```
/// use mancuna::rules::Scoresheet;
///
/// let sheet: Scoresheet = "[rules “Standard”] [Event \"Tea\"] 1. 3, 6 d 2. b".parse()?;
/// assert_eq!(sheet.game().moves(), [2, 5, 3, 1]);
/// assert!(sheet.to_string().ends_with("[Event \"Tea\"]\n\nC-F D B\n"));
/// # Ok::<(), mancuna::rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    game: Game,
    /// The tags that do not bear on the play, such as the players' names.
    pub tags: Vec<Tag>,
}

impl Scoresheet {
    /// The record of a game's moves so far, if it is a game of Kalah.
    pub fn new(game: Game) -> Option<Scoresheet> {
        (game.variant() != Variant::Mancuna).then(|| Scoresheet { game, tags: Vec::new() })
    }

    /// Reads a file, in UTF-8, UTF-16 or the older Windows encoding.
    pub fn read(bytes: &[u8]) -> Result<Scoresheet, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(Fault::TooLong(MAX_RECORD_BYTES).at(1));
        }
        let (mut tags, mut moves) = (Vec::new(), Vec::new());
        let text = decode::text(bytes);
        let mut scanner = Scanner::new(&text);
        while let Some(entry) = scanner.next_entry().map_err(|fault| fault.at(scanner.line))? {
            match entry {
                Entry::Tag(name, value) => tags.push((scanner.line, name, value)),
                Entry::Move(_) if moves.len() == MAX_MOVES => {
                    return Err(Fault::TooManyMoves(MAX_MOVES).at(scanner.line));
                }
                Entry::Move(hole) => moves.push((scanner.line, hole)),
            }
        }

        let (mut game, tags) = tags::start(tags, moves.iter().any(|&(_, hole)| hole == SWAP))?;
        for (number, (line, hole)) in (1..).zip(moves) {
            let illegal = |why| Fault::Illegal { number, name: move_name(hole), why }.at(line);
            game.play(hole).map_err(illegal)?;
        }
        Ok(Scoresheet { game, tags })
    }

    /// Some bytes as [`Scoresheet::read`] sees them, unless they are too many or are not text.
    pub fn text(bytes: &[u8]) -> Option<String> {
        let text = (bytes.len() <= MAX_RECORD_BYTES).then(|| decode::text(bytes))?;
        (!text.contains(|c: char| c.is_control() && !c.is_whitespace())).then_some(text)
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The value of the first of [`Scoresheet::tags`] with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.name().eq_ignore_ascii_case(name)).map(Tag::value)
    }
}

/// A move as a record has it: its hole's letter, or `swap`.
pub fn move_name(hole: usize) -> String {
    match ('A'..='Z').nth(hole) {
        Some(letter) => letter.into(),
        None if hole == SWAP => "swap".into(),
        None => hole.saturating_add(1).to_string(),
    }
}

impl FromStr for Scoresheet {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Scoresheet, RecordError> {
        Scoresheet::read(text.as_bytes())
    }
}

impl fmt::Display for Scoresheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for tag in tags::of(&self.game).iter().chain(&self.tags) {
            writeln!(f, "{tag}")?;
        }
        let (mut line, mut last_mover) = (String::new(), None);
        for (state, &hole) in self.game.history().iter().zip(self.game.moves()) {
            match last_mover.replace(state.mover) {
                None => writeln!(f)?,
                Some(mover) if mover == state.mover => line.push('-'),
                Some(_) if line.len() < LINE => line.push(' '),
                Some(_) => writeln!(f, "{}", std::mem::take(&mut line))?,
            }
            line += &move_name(hole);
        }
        if line.is_empty() { Ok(()) } else { writeln!(f, "{line}") }
    }
}
