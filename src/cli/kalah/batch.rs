//! Reads a position a line, from text as editors and spreadsheets save it.

use std::io::{self, BufReader, Bytes, Read};
use std::mem::replace;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::rules::{Board, NotationError};

/// A line this long may never end, so there is no reading on past it.
const ENDLESS: usize = 1 << 20;
/// The most lines of title and header to pass over.
const MOST_HEADINGS: usize = 10;

/// Each line's number and position, leaving out blank lines, comments and headings.
pub struct Batch<R> {
    text: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    previous: u8,
    number: usize,
    headings_left: usize,
}

impl<R: Read> Batch<R> {
    pub fn new(bytes: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Batch {
            text: BufReader::new(text).bytes(),
            previous: 0,
            number: 0,
            headings_left: MOST_HEADINGS,
        }
    }

    /// The text up to a line feed, a carriage return or the pair.
    fn line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        self.number += 1;
        while line.len() < ENDLESS {
            let Some(byte) = self.text.next().transpose()? else {
                return Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into()));
            };
            match (replace(&mut self.previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(String::from_utf8_lossy(&line).into())),
                _ => line.push(byte),
            }
        }
        Err(io::Error::other(format!("line {} is over a megabyte long", self.number)))
    }
}

impl<R: Read> Iterator for Batch<R> {
    type Item = io::Result<(usize, Result<Board, NotationError>)>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = match self.line().transpose()? {
                Ok(line) => line,
                Err(error) => return Some(Err(error)),
            };
            let text = line.split('#').next().unwrap_or_default().trim_end();
            // A spreadsheet saves an empty row as its separators.
            if text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c)) {
                continue;
            }
            if self.headings_left > 0 && !text.contains(|c: char| c.is_ascii_digit()) {
                self.headings_left -= 1;
                continue;
            }
            self.headings_left = 0;
            return Some(Ok((self.number, text.parse())));
        }
    }
}
