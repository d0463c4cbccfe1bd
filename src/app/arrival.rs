//! Kalah that comes in as text: a record, a link or a position, pasted or in a file.

use super::go::{Dialog, Go, Place, Source};
use super::saved::{Change, KalahGame, Occasion, Revision, Setup};
use super::world::World;
use crate::rules::{Board, Game, Link, LinkError, Rules, Scoresheet, Side, State};

/// The most bytes of tags that are kept with a game, whose file must have room for thousands.
const MOST_TAG_BYTES: usize = 4000;

/// What a text holds.
pub enum Arrival {
    /// The record of a game.
    Record(Scoresheet),
    /// A friend's game, as they see it.
    Turn(u64, Game),
    /// A position. It has rules of its own if it came by link.
    Position(Option<Rules>, Board),
    /// A position that is set as a puzzle.
    Puzzle(Rules, Board),
}

/// Why a text could not be read, by what it seems meant to be.
pub enum Misread {
    /// It does not look like Kalah at all.
    Nothing,
    /// What is wrong with a record.
    Record(String),
    /// What is wrong with a link.
    Link(LinkError),
    /// What is wrong with a position.
    Position(String),
}

impl Arrival {
    /// Reads a file or some pasted text, whichever of them it is.
    pub fn read(bytes: &[u8]) -> Result<Arrival, Misread> {
        let fault = match Scoresheet::read(bytes) {
            Ok(sheet) if tag_bytes(&sheet) <= MOST_TAG_BYTES => return Ok(Arrival::Record(sheet)),
            Ok(_) => {
                return Err(Misread::Record(format!(
                    "its tags are over {MOST_TAG_BYTES} bytes long"
                )));
            }
            Err(fault) => fault.to_string(),
        };
        let text = Scoresheet::text(bytes).ok_or(Misread::Nothing)?;
        // A record with a fault in it may quote a link, so its tags are looked for first.
        let lower = text.to_lowercase();
        let names_rules = lower.contains("[rules") || lower.contains("rules:");
        let has_tags =
            text.split('[').skip(1).any(|rest| rest.trim_start().starts_with(char::is_alphabetic));
        // A message with a link in it may start `[Ann, 10:15]`.
        if names_rules || (has_tags && text.parse::<Link>() == Err(LinkError::Absent)) {
            return Err(Misread::Record(fault));
        }
        let is_numeric = text.contains(|c: char| c.is_ascii_digit());
        match (text.parse(), Board::read(&text, None)) {
            (Ok(Link::Game { id, game }), _) => Ok(Arrival::Turn(id, game)),
            (Ok(Link::Position(rules, board)), _) => Ok(Arrival::Position(Some(rules), board)),
            (Ok(Link::Puzzle(rules, board)), _) => Ok(Arrival::Puzzle(rules, board)),
            (_, Ok(board)) => Ok(Arrival::Position(None, board)),
            (Err(LinkError::Absent), Err(why)) if is_numeric => {
                Err(Misread::Position(why.to_string()))
            }
            (Err(LinkError::Absent), _) => Err(Misread::Nothing),
            (Err(damage), _) => Err(Misread::Link(damage)),
        }
    }

    pub(super) fn open(self, world: &mut World) -> Go {
        match self {
            Arrival::Record(sheet) => Go::Root(Place::Kalah(Box::new(recorded(&sheet, world)))),
            Arrival::Turn(id, game) => answer(id, &game, world),
            Arrival::Position(rules, board) => {
                let (last, holes) = (world.settings.setup, board.holes() as u8);
                let setup = Setup { rules: rules.unwrap_or(last.rules), holes, ..last };
                Go::Push(Place::Editor(Box::new((setup, State { board, mover: Side::Near }))))
            }
            Arrival::Puzzle(rules, board) => {
                Go::Push(Place::KalahPuzzle(Source::Link(rules, board)))
            }
        }
    }
}

fn tag_bytes(sheet: &Scoresheet) -> usize {
    sheet.tags.iter().map(|tag| tag.name().len() + tag.value().len()).sum()
}

/// A record's game, which is a kept one if that has the very same record.
fn recorded(sheet: &Scoresheet, world: &mut World) -> KalahGame {
    let (new, player) = (KalahGame::from_sheet(world.rng.u64(..), sheet), world.player().name);
    let is_same =
        |kept: &&KalahGame| kept.continues(&new) && kept.sheet(player) == new.sheet(player);
    world.saved.kalah.listed().find(is_same).cloned().unwrap_or(new)
}

/// Finds the kept game that a link continues, and shows the friend's turn.
fn answer(id: u64, theirs: &Game, world: &mut World) -> Go {
    // Each of two friends sits near.
    let game = theirs.turned_round();
    let same_id = |kept: &&KalahGame| kept.id == id && kept.occasion == Occasion::ByLink;
    let known = Vec::from_iter(world.saved.kalah.listed().filter(same_id).cloned());
    for kept in &known {
        let own = kept.game();
        let remark = if own.continues(theirs) {
            "That link is for your friend to open"
        } else if own.continues(&game) {
            "You have seen that turn already"
        } else {
            continue;
        };
        world.remarks.push(remark.into());
        return Go::Root(Place::Kalah(Box::new(kept.clone())));
    }
    let earlier = known.iter().find(|kept| game.continues(&kept.game())).cloned();
    if earlier.is_some() || known.is_empty() {
        return Go::Root(reply(id, earlier, &game, world));
    }
    let text = "It starts like a game of yours, but then has other moves. Your game is as it was.";
    Dialog::new("THIS LINK DOES NOT FOLLOW", text)
        .offer("LEAVE IT", |_| Go::Pop)
        .offer("KEEP BOTH GAMES", move |world| Go::Root(reply(id, None, &game, world)))
        .show()
}

/// Keeps a friend's game whole, and opens it with their last turn still to be shown.
fn reply(id: u64, earlier: Option<KalahGame>, game: &Game, world: &mut World) -> Place {
    let setup = Setup { computers: [false; 2], ..Setup::default() };
    let mut new = KalahGame::of(id, setup, game);
    new.occasion = Occasion::ByLink;
    let new = earlier.as_ref().unwrap_or(&new).moved_on(game, world.today);
    world.keep(Change::kalah(Revision { old: earlier, new: Some(new.clone()) }));
    let movers = game.history().iter().rev().skip(1);
    let theirs = movers.take_while(|state| state.mover == Side::Far).count();
    Place::Reply(Box::new(new), game.moves()[game.moves().len() - theirs..].into())
}

impl Misread {
    pub(super) fn dialog(self) -> Dialog {
        const RECORD: &str = "A record starts with its rules, as in [Rules standard]";
        let (title, text) = match self {
            Misread::Nothing => (
                "NOTHING TO OPEN",
                format!("Copy a link, a position or a record, and then paste it. {RECORD}"),
            ),
            Misread::Record(why) => ("NOT OPENED", format!("In that record, {why}")),
            Misread::Link(why) => ("NOT OPENED", format!("Sorry, {why}")),
            Misread::Position(why) => {
                ("NOT OPENED", format!("That is not a position: {why}. {RECORD}"))
            }
        };
        Dialog::new(title, text + ". Nothing has changed.").offer("OK", |_| Go::Pop)
    }
}
