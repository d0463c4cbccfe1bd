//! A record's tags: the few that say how the game starts, and all the others, which are only kept.

use std::fmt;

use super::fault::{Fault, RecordError};
use crate::rules::{Board, Game, Rules, Side, State};

const RULES: &str = "Rules";
/// The position as its first mover sees it.
const START: &str = "Start";
const FIRST_SIDE: &str = "FirstSide";
const SWAP_RULE: &str = "Swap";
const KNOWN: [&str; 4] = [RULES, START, FIRST_SIDE, SWAP_RULE];

/// Any of these opens or closes a value.
pub const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

/// A name and a line of text, which comes back as text whatever is in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    name: String,
    value: String,
}

impl Tag {
    /// A tag, if the name is one word and not one that bears on the play. Control characters in the
    /// value become spaces.
    pub fn new(name: &str, value: &str) -> Option<Tag> {
        let is_word = name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        let is_known = KNOWN.iter().any(|known| known.eq_ignore_ascii_case(name));
        let value = value.replace(char::is_control, " ");
        (is_word && !name.is_empty() && !is_known).then(|| Tag { name: name.into(), value })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text.
    pub fn value(&self) -> &str {
        &self.value
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{} \"", self.name)?;
        for c in self.value.chars() {
            let escape = if c == '\\' || QUOTES.contains(&c) { "\\" } else { "" };
            write!(f, "{escape}{c}")?;
        }
        write!(f, "\"]")
    }
}

/// The tags that say how a game starts.
pub fn of(game: &Game) -> Vec<Tag> {
    let tag = |name: &str, value: &str| Tag { name: name.into(), value: value.into() };
    let start = game.history()[0];
    let mut tags =
        vec![tag(RULES, game.variant().rules().name), tag(START, &start.view().to_string())];
    if start.mover == Side::Far {
        tags.push(tag(FIRST_SIDE, "far"));
    }
    if game.has_swap_rule() {
        tags.push(tag(SWAP_RULE, "yes"));
    }
    tags
}

/// The start that some tags describe, and the tags left over. Each comes with its line.
///
/// Unless they say otherwise, the swap rule holds if somebody `swapped`.
pub fn start(
    found: Vec<(usize, String, String)>,
    swapped: bool,
) -> Result<(Game, Vec<Tag>), RecordError> {
    let (mut rules, mut board) = (None, Board::usual());
    let (mut mover, mut swap_rule) = (Side::Near, swapped);
    let (mut seen, mut others) = (Vec::new(), Vec::new());
    for (line, name, value) in found {
        let Some(known) = KNOWN.into_iter().find(|known| known.eq_ignore_ascii_case(&name)) else {
            others.extend(Tag::new(&name, &value));
            continue;
        };
        if seen.contains(&known) {
            return Err(Fault::Twice(known).at(line));
        }
        seen.push(known);
        let refuse = |why: String| Fault::Value(known, why).at(line);
        match (known, value.trim().to_lowercase().as_str()) {
            (RULES, name) => rules = Some(name.parse::<Rules>().map_err(refuse)?),
            (START, text) => board = read_start(text).map_err(refuse)?,
            (FIRST_SIDE, "near") => mover = Side::Near,
            (FIRST_SIDE, "far") => mover = Side::Far,
            (FIRST_SIDE, _) => return Err(refuse("give near or far".into())),
            (_, "yes" | "true" | "on") => swap_rule = true,
            (_, "no" | "false" | "off") => swap_rule = false,
            _ => return Err(refuse("give yes or no".into())),
        }
    }
    let start = State { board: board.seen_by(mover), mover };
    let game = Game::kalah_from(rules.ok_or(Fault::NoRules.at(1))?, start);
    Ok((game.with_swap_rule(swap_rule), others))
}

/// A position, or a size such as `6x4`.
fn read_start(text: &str) -> Result<Board, String> {
    if let Some((holes, chips)) = text.split_once(['x', '×'])
        && let (Ok(holes), Ok(chips)) = (holes.trim().parse(), chips.trim().parse())
    {
        return Board::start(holes, chips).map_err(|error| error.to_string());
    }
    Board::read(text, None).map_err(|error| error.to_string())
}
