//! Messages in a stream of bytes, a line each.

use std::io::{self, BufRead, Read, Write};
use std::iter::from_fn;

use super::message::{Malformed, Message};

/// The longest line that the protocol allows, in bytes.
pub const MAX_LINE: usize = 16_384;

/// What each line that is not blank says. However long a line is, only its start is held.
pub fn messages(
    mut input: impl BufRead,
) -> impl Iterator<Item = io::Result<Result<Message, Malformed>>> {
    from_fn(move || next(&mut input).transpose())
}

fn next(input: &mut impl BufRead) -> io::Result<Option<Result<Message, Malformed>>> {
    loop {
        let mut line = Vec::new();
        match input.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? {
            0 => return Ok(None),
            1..=MAX_LINE if line.trim_ascii().is_empty() => {}
            1..=MAX_LINE => return Ok(Some(String::from_utf8_lossy(&line).parse())),
            _ => {
                if !line.ends_with(b"\n") {
                    input.skip_until(b'\n')?;
                }
                let why = format!("a line is at most {MAX_LINE} bytes");
                return Ok(Some(Err(Malformed { id: None, why })));
            }
        }
    }
}

/// Sends a line now, and in one piece.
pub fn send(output: &mut impl Write, message: &Message) -> io::Result<()> {
    output.write_all(format!("{message}\r\n").as_bytes())?;
    output.flush()
}
