//! Tables for a teacher's spreadsheet.

use std::io;

use super::saved::{Player, Record, Saved};
use crate::rules::{Side, Tally};

/// Without it, Excel takes UTF-8 for some other encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Rows as CSV, under a header of comma-separated names.
pub fn table(header: &str, rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(header.split(','))?;
    for row in rows {
        writer.write_record(row.into_iter().map(as_text))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// Every finished challenge of every player who has not been removed.
pub fn records(saved: &Saved) -> io::Result<Vec<u8>> {
    let header = "player,race,board,help,pace,wins,draws,losses,winner,learned_quickest,\
                  computer_traps,player_mistakes_first_half,player_mistakes_second_half,\
                  computer_mistakes_first_half,computer_mistakes_second_half";
    let rows = saved.roster.present().flat_map(|player| {
        (saved.of(player.id).records.iter().zip(1..)).map(move |(one, race)| row(player, race, one))
    });
    table(header, rows)
}

fn row(player: Player, race: u32, record: &Record) -> Vec<String> {
    let (terms, Tally { wins, draws, losses }) = (record.terms, record.tally());
    let who = |side: Option<Side>| side.map_or("neither", |side| ["player", "computer"][side]);
    let help = if terms.helped { "yes" } else { "no" };
    let mut row = vec![player.name.to_string(), race.to_string()];
    row.extend([terms.board.name(), help, terms.pace.into()].map(String::from));
    row.extend([wins, draws, losses].map(|games| games.to_string()));
    row.extend([record.winner(), record.quicker_learner()].map(|side| who(side).into()));
    row.push(record.traps.to_string());
    row.extend(
        Side::BOTH.into_iter().flat_map(|side| record.mistakes(side)).map(|n| n.to_string()),
    );
    row
}
