//! A kept game of Kalah as a record in text, and back.

use chrono::NaiveDate;

use super::kalah::{KalahGame, Occasion};
use super::name::Name;
use super::setup::Setup;
use crate::engine::Skill;
use crate::rules::{Board, Scoresheet, Side, Tag};

const SEATS: [&str; 2] = ["Near", "Far"];
const COMPUTER: &str = "Computer";
const SKILL: &str = "Skill";
const RESULT: &str = "Result";

/// A day counted from 1 January 1970, as `2027-01-04`.
pub fn date(day: u32) -> String {
    let date = i32::try_from(day).ok().and_then(NaiveDate::from_epoch_days);
    date.map(|date| date.to_string()).unwrap_or_default()
}

impl KalahGame {
    /// Its record, with the tags that it came with and those that `player`'s list can add.
    pub fn sheet(&self, player: Name) -> Scoresheet {
        let game = self.game();
        let mut tags = self.tags.clone();
        let mut own = Vec::new();
        let names = match self.setup.computers {
            _ if self.occasion == Occasion::ByLink => Some([player.as_str(), "Friend"]),
            [false, false] => None,
            [true, true] => Some([COMPUTER; 2]),
            _ => Some([player.as_str(), COMPUTER]),
        };
        own.extend(SEATS.into_iter().zip(names.into_iter().flatten().map(String::from)));
        if self.setup.computers.contains(&true) {
            own.push((SKILL, self.setup.skill.level().to_string()));
        }
        own.extend(self.day.map(|day| ("Date", date(day))));
        if game.ending().is_some() {
            let [near, far] = Side::BOTH.map(|side| game.now().board.store(side));
            own.push((RESULT, format!("{near}-{far}")));
        }
        // A result that came with it is out of date once it has been played on.
        if self.day.is_some() {
            tags.retain(|(name, _)| !name.eq_ignore_ascii_case(RESULT));
        }
        own.retain(|(own, _)| !tags.iter().any(|(name, _)| name.eq_ignore_ascii_case(own)));

        let mut sheet = Scoresheet::new(game).expect("only Kalah is kept here");
        sheet.tags.extend(tags.iter().filter_map(|(name, value)| Tag::new(name, value)));
        sheet.tags.extend(own.iter().filter_map(|(name, value)| Tag::new(name, value)));
        sheet
    }

    /// The game in a record. The computer takes the seats that the tags give it, unless that would
    /// leave a lone person far.
    pub fn from_sheet(id: u64, sheet: &Scoresheet) -> KalahGame {
        let says = |tag, value: &str| sheet.tag(tag).is_some_and(|v| v.eq_ignore_ascii_case(value));
        let [near, far] = SEATS.map(|seat| says(seat, COMPUTER));
        let level = sheet.tag(SKILL).and_then(|level| level.trim().parse().ok());
        let skill = level.and_then(Skill::new).unwrap_or_default();
        let setup = Setup { computers: [near && far, far], skill, ..Setup::default() };
        let mut game = KalahGame::of(id, setup, sheet.game());
        game.tags.extend(sheet.tags.iter().map(|tag| (tag.name().into(), tag.value().into())));
        game
    }

    /// Two short lines: how it stands and against whom, and what game it is.
    pub fn summary(&self) -> [String; 2] {
        let game = self.game();
        let [near, far] = Side::BOTH.map(|side| game.now().board.store(side));
        let standing = match game.ending().map(|ending| ending.winner) {
            None if self.occasion != Occasion::ByLink => "Unfinished",
            None => ["Your turn", "Their turn"][game.now().mover],
            Some(None) => "Drawn",
            Some(Some(winner)) if self.is_own() => ["Won", "Lost"][winner],
            Some(Some(_)) => "Finished",
        };
        let level = self.setup.skill.level();
        let who = match (self.occasion, self.setup.computers) {
            (Occasion::ByLink, _) => format!("link no. {}", self.number()),
            (Occasion::SecondTry, _) => "a second try".into(),
            (Occasion::Rated, _) => format!("skill {level}, rated"),
            (_, [false, false]) => match SEATS.map(|seat| self.name_in(seat)) {
                [Some(near), Some(far)] => format!("{near} v {far}"),
                _ => "two people".into(),
            },
            (_, [true, true]) => "two computers".into(),
            _ => format!("skill {level}"),
        };
        let start = game.history()[0].board;
        let Setup { rules, holes, chips, shuffled, .. } = self.setup;
        let in_first = u8::try_from(start.row(Side::Near)[0]).unwrap_or_default();
        let size = match holes {
            _ if Board::start(holes.into(), in_first) == Ok(start) => format!("{holes}x{in_first}"),
            _ if shuffled => format!("{holes}x{chips} shuffled"),
            1 => "1 hole".into(),
            _ => format!("{holes} holes"),
        };
        [format!("{standing} {near}-{far}, {who}"), format!("{} {size}", rules.title)]
    }

    /// What two friends can call their game, to tell it from others.
    pub fn number(&self) -> u64 {
        self.id % 1000
    }

    /// The start of a tag's value.
    fn name_in(&self, tag: &str) -> Option<String> {
        let (_, value) = self.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(tag))?;
        Some(value.chars().take(6).collect())
    }
}
