//! Reads a position a line, alone or in a table's row.

mod heading;
mod lines;
mod table;

use std::collections::VecDeque;
use std::io::{self, Read};

use heading::is_heading;
use lines::Lines;
use table::Table;

use crate::rules::Board;

/// A quoted cell that runs on for more lines than this is taken for a stray quote.
const TALLEST_ROW: usize = 50;
/// What a spreadsheet saves for a formula that failed.
const FAILED_CELLS: [&str; 6] = ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

/// A line's number, and its position or the reason that it has none.
type Entry = (usize, anyhow::Result<Board>);

/// The entries of a text, leaving out blank lines, comments and headings.
pub struct Batch<R> {
    lines: Lines<R>,
    /// Lines that were read in search of a closing quote.
    ahead: VecDeque<(usize, String)>,
    table: Table,
    past_headings: bool,
}

impl<R: Read> Batch<R> {
    pub fn new(bytes: R, holes: Option<usize>) -> Self {
        let (lines, table) = (Lines::new(bytes), Table::new(holes));
        Batch { lines, ahead: VecDeque::new(), table, past_headings: false }
    }

    pub fn read(&mut self) -> io::Result<Option<Entry>> {
        while let Some((number, row)) = self.row()? {
            // A spreadsheet saves an empty row as its separators.
            let text = row.trim_start_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
            if text.is_empty() || self.table.take_header(&row) || is_comment(&row) {
                continue;
            }
            let board = self.table.position(&row);
            if board.is_err() && !self.past_headings && self.is_heading(&row) {
                continue;
            }
            self.past_headings = true;
            return Ok(Some((number, board)));
        }
        Ok(None)
    }

    fn is_heading(&self, row: &str) -> bool {
        // Under a header, a row with a number in it has lost its position.
        is_heading(row) && !(self.table.has_header() && row.contains(|c: char| c.is_ascii_digit()))
    }

    /// The next line, with those that a table's quoted cell runs on into.
    fn row(&mut self) -> io::Result<Option<(usize, String)>> {
        self.look_ahead(1)?;
        let Some((number, mut row)) = self.ahead.pop_front() else { return Ok(None) };
        if self.table.leaves_cell_open(&row) {
            for height in 1..TALLEST_ROW {
                self.look_ahead(height)?;
                let Some((_, line)) = self.ahead.get(height - 1) else { break };
                if line.matches('"').count() % 2 == 1 {
                    row.extend(self.ahead.drain(..height).map(|(_, line)| format!("\n{line}")));
                    break;
                }
            }
        }
        Ok(Some((number, row)))
    }

    /// Reads no more than it must, so that a line on a pipe is answered before the next arrives.
    fn look_ahead(&mut self, lines: usize) -> io::Result<()> {
        if self.ahead.len() < lines {
            self.ahead.extend(self.lines.read()?);
        }
        Ok(())
    }
}

/// A comment, or the fence around text that was copied from Markdown.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    // A spreadsheet quotes a comment that has a comma in it, but `"#1"` is a row's first cell.
    ["#", "\"# ", "```"].iter().any(|mark| line.starts_with(mark))
        && !FAILED_CELLS.iter().any(|cell| line.starts_with(cell))
}
