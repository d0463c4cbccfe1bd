//! Finds the position in a line, which may be one cell of a table's row.

use anyhow::{Context, bail};

use super::heading::is_date_or_time;
use crate::rules::{Board, NotationError};

/// The comma comes last, because positions themselves are full of them.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// What a header may call the column of positions.
const COLUMN_NAMES: [&str; 4] = ["position", "positions", "board", "boards"];

/// What the lines so far have shown of the table, if they are one.
pub struct Table {
    holes: Option<usize>,
    delimiter: Option<u8>,
    header: Option<Header>,
}

#[derive(Clone, Copy)]
struct Header {
    delimiter: u8,
    /// The column of positions, counted from 0.
    column: usize,
    width: usize,
}

impl Table {
    pub fn new(holes: Option<usize>) -> Table {
        Table { holes, delimiter: None, header: None }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Heeds a line that names the column of positions among others, and says whether it is one.
    pub fn take_header(&mut self, line: &str) -> bool {
        let line = line.trim_start_matches(' ').to_lowercase();
        if line.starts_with("# ") || !COLUMN_NAMES.iter().any(|name| line.contains(name)) {
            return false;
        }
        for delimiter in DELIMITERS {
            let names = cells(&line, delimiter);
            let column = names.iter().position(|name| COLUMN_NAMES.contains(&name.as_str()));
            let has_data = names.iter().any(|name| numbers(name) > 1 || name.parse::<u8>().is_ok());
            if let Some(column) = column
                && names.len() > 1
                && !has_data
            {
                self.header = Some(Header { delimiter, column, width: names.len() });
                self.delimiter = Some(delimiter);
                return true;
            }
        }
        false
    }

    /// Whether a row stops inside a quoted cell, as one with a note of several lines does.
    pub fn leaves_cell_open(&self, line: &str) -> bool {
        let Some(delimiter) = self.delimiter else { return false };
        // An odd quote may also be a stray one, but only an open cell takes in the next line.
        line.matches('"').count() % 2 == 1
            && cells(line, delimiter) != cells(&format!("{line}\nnext"), delimiter)
    }

    pub fn position(&mut self, line: &str) -> anyhow::Result<Board> {
        let Some(Header { delimiter, column, width }) = self.header else {
            return self.whole_line_or_cell(line);
        };
        let cells = cells(line, delimiter);
        let cell = cells.get(column).map_or("", String::as_str);
        match self.read(cell) {
            Ok(board) if cells.len() <= width || numbers(cell) > 2 => Ok(board),
            // With no cell before the position, nothing can be taken for its first hole.
            _ if column == 0 => self.whole_line_or_cell(line),
            _ if cells.len() > width => bail!(
                "there are {} cells under a header of {width}; put the position in quotes",
                cells.len()
            ),
            board => board.with_context(|| format!("cell {}", column + 1)),
        }
    }

    fn whole_line_or_cell(&mut self, line: &str) -> anyhow::Result<Board> {
        let (mut error, mut culprit) = match self.read(line) {
            Ok(board) => return Ok(board),
            Err(error) => (error, None),
        };
        // Here a comment needs its space, since a cell may hold something like `Game #2`.
        let row = line.split("# ").next().unwrap_or_default();
        let plainly_a_table = row.contains(|c: char| c.is_alphabetic() || "\"\t".contains(c));
        for delimiter in DELIMITERS.into_iter().filter(|mark| row.as_bytes().contains(mark)) {
            let (cells, mut found) = (cells(row, delimiter), Vec::new());
            // `3/3` may be a date, a score, or the middle of a mistyped `3,3,3/3,3`.
            for (number, cell) in (1..).zip(&cells).filter(|(_, cell)| numbers(cell) > 2) {
                match self.read(cell) {
                    Ok(board) => found.push((number, board)),
                    Err(fault) if plainly_a_table && cells.len() > 1 && cell.contains('/') => {
                        (error, culprit) = (fault, Some(number));
                    }
                    Err(_) => {}
                }
            }
            match found[..] {
                [] => {}
                [(number, _)] if may_be_one_position(row, &cells, number - 1, delimiter) => {}
                [(_, board)] => {
                    self.delimiter = Some(delimiter);
                    return Ok(board);
                }
                [(first, _), (second, _), ..] => bail!(
                    "cells {first} and {second} both hold a position; add a header that calls \
                     one column \"position\""
                ),
            }
        }
        match culprit {
            Some(number) => bail!("cell {number}: {error}"),
            None => Err(error.into()),
        }
    }

    /// Reads a position, and any comment after it.
    fn read(&self, text: &str) -> Result<Board, NotationError> {
        Board::read(text.split('#').next().unwrap_or_default(), self.holes)
    }
}

/// Whether the cells around a position could be the rest of it, typed with mixed separators.
fn may_be_one_position(row: &str, cells: &[String], position: usize, delimiter: u8) -> bool {
    if row.contains(|c: char| c.is_alphabetic() || c == '"') {
        return false;
    }
    let is_value = |cell: &str| {
        cell.is_empty() || cell.replace(',', ".").parse::<f64>().is_ok() || is_date_or_time(cell)
    };
    match cells {
        // The second may be the stores.
        [_, second] if position == 0 && numbers(second) == 2 && !second.contains('.') => true,
        _ if delimiter == b'\t' => false,
        _ => cells.iter().enumerate().any(|(column, cell)| column != position && !is_value(cell)),
    }
}

/// A row's cells, short of the empty ones that a spreadsheet leaves at its end.
fn cells(row: &str, delimiter: u8) -> Vec<String> {
    // People type a space after the delimiter, which would hide the quote that opens a cell.
    let mark = char::from(delimiter);
    let row = row.trim_start_matches(' ').replace(&format!("{mark} \""), &format!("{mark}\""));
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).trim(csv::Trim::All);
    let record = builder.from_reader(row.as_bytes()).into_records().flatten().next();
    let mut cells: Vec<_> = record.iter().flatten().map(String::from).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

fn numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}
