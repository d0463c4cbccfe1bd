//! Numbered lines, from text as editors and spreadsheets save it.

use std::io::{self, BufReader, Bytes, Read};
use std::mem::replace;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// A line this long may never end, so there is no reading on past it.
const ENDLESS: usize = 1 << 20;

pub struct Lines<R> {
    text: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    previous: u8,
    number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(bytes: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Lines { text: BufReader::new(text).bytes(), previous: 0, number: 0 }
    }

    /// The next line's number, and its text up to a line feed, a carriage return or the pair.
    pub fn read(&mut self) -> io::Result<Option<(usize, String)>> {
        let mut line = Vec::new();
        self.number += 1;
        while line.len() < ENDLESS {
            let byte = match self.text.next().transpose()? {
                Some(byte) => byte,
                None if line.is_empty() => return Ok(None),
                None => b'\n',
            };
            match (replace(&mut self.previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    return Ok(Some((self.number, String::from_utf8_lossy(&line).into())));
                }
                _ => line.push(byte),
            }
        }
        Err(io::Error::other(format!("line {} is over a megabyte long", self.number)))
    }
}
