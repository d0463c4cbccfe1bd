//! Picks the tags and the moves out of a record, in one pass.

use super::fault::Fault;
use super::tags::QUOTES;
use crate::rules::notation::read_hole;
use crate::rules::{MAX_HOLES, SWAP};

/// What people put between and after moves, besides white space.
const FILLERS: &str = ",;.…-‐‑–—−!?`\u{feff}\u{200b}";
/// What ends a game of chess, and so may end this.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// This only introduces the moves, and is no tag.
const MOVES: &str = "moves:";

pub enum Entry {
    /// A name and a value.
    Tag(String, String),
    /// A hole counted from 0, or [`SWAP`].
    Move(usize),
}

pub struct Scanner<'a> {
    rest: &'a str,
    /// Counted from 1.
    pub line: usize,
    moves: usize,
    /// The moves began with a move number.
    numbered: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_end();
        let without = |result| text.strip_suffix(result).filter(|t| t.ends_with([' ', '\n', '\t']));
        let rest = RESULTS.into_iter().find_map(without).unwrap_or(text);
        let mut scanner = Scanner { rest, line: 1, moves: 0, numbered: false };
        scanner.take(title(rest).len());
        scanner
    }

    pub fn next_entry(&mut self) -> Result<Option<Entry>, Fault> {
        loop {
            self.take_while(is_filler);
            match self.rest.chars().next() {
                None => return Ok(None),
                Some('#') => drop(self.take_while(|c| c != '\n')),
                Some('{') => drop(self.take(self.rest.find('}').ok_or(Fault::Comment)? + 1)),
                Some('[') if self.moves > 0 => return Err(Fault::LateTag),
                Some('[') => return self.tag().map(Some).ok_or(Fault::Tag),
                Some(_)
                    if self
                        .rest
                        .get(..MOVES.len())
                        .is_some_and(|w| w.eq_ignore_ascii_case(MOVES)) =>
                {
                    self.take(MOVES.len());
                }
                Some(_) if let Some(tag) = self.heading() => return Ok(Some(tag)),
                Some(_) => {
                    if let Some(hole) = self.word()? {
                        self.moves += 1;
                        return Ok(Some(Entry::Move(hole)));
                    }
                }
            }
        }
    }

    /// A move, or nothing for a move number.
    fn word(&mut self) -> Result<Option<usize>, Fault> {
        let first = self.take(self.rest.ceil_char_boundary(1));
        // A long turn is written with no gaps.
        if first.starts_with(is_capital_hole) && self.rest.starts_with(is_capital_hole) {
            return Ok(read_hole(first));
        }
        let word = first.to_owned() + self.take_while(|c| !is_filler(c) && !"#{[)".contains(c));
        if let Ok(number) = word.parse()
            && self.rest.starts_with(['.', ')', '…'])
        {
            // However they are counted, move numbers cannot run ahead of the moves.
            if (self.numbered || self.moves == 0) && (1..=self.moves + 1).contains(&number) {
                self.numbered = true;
                self.rest = self.rest.strip_prefix(')').unwrap_or(self.rest);
                return Ok(None);
            } else if self.rest != "." {
                return Err(Fault::Numbering(number));
            }
        }
        let swap = word.eq_ignore_ascii_case("swap").then_some(SWAP);
        swap.or(read_hole(&word)).map(Some).ok_or(Fault::NotAMove(word))
    }

    /// A tag as a line of its own with no brackets: `Rules: standard`.
    fn heading(&mut self) -> Option<Entry> {
        let name =
            self.rest.split(|c: char| !c.is_alphabetic()).next().filter(|_| self.moves == 0)?;
        if name.len() < 2 || !self.rest[name.len()..].starts_with(':') {
            return None;
        }
        self.take(name.len() + 1);
        let value = self.take_while(|c| c != '\n');
        Some(Entry::Tag(name.into(), value.trim().trim_matches(QUOTES).into()))
    }

    fn tag(&mut self) -> Option<Entry> {
        self.take(1);
        self.take_while(is_blank);
        let name = self.take_while(|c| c.is_alphanumeric() || "_-".contains(c));
        self.take_while(|c| is_blank(c) || ":=".contains(c));
        let value = match self.rest.strip_prefix(QUOTES) {
            Some(inside) => self.quoted(inside)?,
            None => {
                let bare = self.take_while(|c| c != ']' && c != '\n');
                bare.trim().trim_matches(['\'', '‘', '’']).into()
            }
        };
        self.rest = self.rest.strip_prefix(']')?;
        (!name.is_empty()).then(|| Entry::Tag(name.into(), value))
    }

    /// A value runs to the quote before the bracket, so other quotes need no backslash.
    fn quoted(&mut self, inside: &'a str) -> Option<String> {
        let (mut value, mut chars) = (String::new(), inside.chars());
        loop {
            let (next, after) = (chars.next()?, chars.as_str());
            match next {
                '\n' => return None,
                '\\' if after.starts_with(QUOTES) || after.starts_with('\\') => {
                    value.extend(chars.next());
                }
                _ if QUOTES.contains(&next)
                    && after.trim_start_matches(is_blank).starts_with(']') =>
                {
                    self.rest = after.trim_start_matches(is_blank);
                    return Some(value);
                }
                _ => value.push(next),
            }
        }
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count();
        taken
    }
}

/// The lines of words, if any, that stand above the first tag.
fn title(text: &str) -> &str {
    let above = text.split_once('[').map_or("", |(above, _)| above);
    let is_wordy = above.split(is_filler).any(|word| {
        word.len() > 2 && word.contains(char::is_lowercase) && !word.eq_ignore_ascii_case("swap")
    });
    let is_plain = !above.contains(['{', '#']) && !above.to_lowercase().contains("rules:");
    if is_wordy && is_plain && above.trim_end_matches(is_blank).ends_with('\n') {
        above
    } else {
        ""
    }
}

fn is_capital_hole(c: char) -> bool {
    ('A'..='Z').take(MAX_HOLES).any(|letter| letter == c)
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || FILLERS.contains(c)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}
