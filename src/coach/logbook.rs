//! A run as CSV, a row a game, for the lab and for `train` alike.

use std::io::{self, Write};

use serde::Serialize;

use super::sparring::Sparring;
use crate::learner::Mind;
use crate::rules::mancuna::Size;
use crate::rules::{Game, Tally};

const COLUMNS: [&str; 12] = [
    "game", "board", "learner", "pace", "against", "first", "result", "moves", "wins", "draws",
    "losses", "traps",
];

/// One game, and how the learner stood after it. The fields are the columns.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    game: u32,
    board: Size,
    learner: &'static str,
    pace: Option<&'static str>,
    against: &'static str,
    first: &'static str,
    result: &'static str,
    moves: usize,
    /// The learner's results so far.
    pub tally: Tally,
    traps: usize,
}

impl Row {
    /// The row for the game that a run has just finished, against a partner of that name.
    pub fn new(sparring: &Sparring<Mind>, game: &Game, against: &'static str) -> Row {
        let (start, memory) = (game.history()[0], sparring.memory.memory());
        let board = start.position().size();
        let result = match game.ending().and_then(|ending| ending.winner) {
            Some(Sparring::LEARNER) => "win",
            Some(_) => "loss",
            None => "draw",
        };
        Row {
            game: sparring.tally.games(),
            board,
            learner: sparring.memory.method().into(),
            pace: memory.map(|_| sparring.pace().into()),
            against,
            first: if start.mover == Sparring::LEARNER { "learner" } else { "partner" },
            result,
            moves: game.moves().len(),
            tally: sparring.tally,
            traps: memory.map_or(0, |memory| memory.on(board).traps()),
        }
    }
}

/// Writes rows under their heading.
pub struct Logbook<W: Write>(csv::Writer<W>);

impl<W: Write> Logbook<W> {
    /// Begins with the heading, so that even a run of no games has one.
    pub fn open(out: W) -> io::Result<Logbook<W>> {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        writer.write_record(COLUMNS).map_err(cause)?;
        Ok(Logbook(writer))
    }

    /// Adds a row.
    pub fn write(&mut self, row: &Row) -> io::Result<()> {
        self.0.serialize(row).map_err(cause)
    }

    /// Writes out whatever is still held back.
    pub fn close(self) -> io::Result<W> {
        self.0.into_inner().map_err(|error| error.into_error())
    }
}

/// The system's own error, so that a closed pipe is still known for one.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
