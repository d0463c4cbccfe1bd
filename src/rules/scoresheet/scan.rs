//! Picks the tags and the moves out of a record, in one pass.

use super::fault::Fault;
use super::tags::QUOTES;
use crate::rules::SWAP;
use crate::rules::notation::read_hole;

/// What people put between and after moves, besides white space.
const FILLERS: &str = ",;.…-‐‑–—−!?`\u{feff}\u{200b}";
/// What ends a game of chess, and so may end this.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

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
        Scanner { rest, line: 1, moves: 0, numbered: false }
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

fn is_filler(c: char) -> bool {
    c.is_whitespace() || FILLERS.contains(c)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}
