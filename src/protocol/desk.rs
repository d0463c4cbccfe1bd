//! What a client's two threads share: the way to the server, and the requests that are still open.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::lines::send;
use super::message::Command;
use crate::rules::Move;

/// A `state` that wants a move.
pub struct Request {
    pub id: Option<u64>,
    /// Nothing more is to be said about it.
    pub closed: AtomicBool,
}

/// It is kept under one lock, so that no move can follow the `stop` that closed its request.
pub struct Desk<W> {
    output: W,
    /// Each with the last move sent for it.
    open: Vec<(Arc<Request>, Option<Move>)>,
}

impl<W: Write> Desk<W> {
    pub fn new(output: W) -> Self {
        Desk { output, open: Vec::new() }
    }

    /// Sends a command. If that fails, nobody is waiting for any move.
    pub fn say(&mut self, command: Command, to: Option<u64>) -> io::Result<()> {
        send(&mut self.output, &command.answering(to)).inspect_err(|_| self.stop(None))
    }

    pub fn open(&mut self, id: Option<u64>) -> Arc<Request> {
        let request = Arc::new(Request { id, closed: AtomicBool::new(false) });
        self.open.push((Arc::clone(&request), None));
        request
    }

    /// Sends a move, unless it is no longer wanted or is nothing new.
    pub fn offer(&mut self, request: &Arc<Request>, mv: Move) -> io::Result<()> {
        let Some(place) = self.place(request) else { return Ok(()) };
        if self.open[place].1.replace(mv) == Some(mv) {
            return Ok(());
        }
        self.say(Command::Move(mv.hole() as i64 + 1), request.id)
    }

    /// Says that the last move stands, unless the server has stopped listening for it.
    pub fn finish(&mut self, request: &Arc<Request>) -> io::Result<()> {
        let Some(place) = self.place(request) else { return Ok(()) };
        self.open.remove(place);
        self.say(Command::Yield, request.id)
    }

    /// Closes the request with an id, or with none every request.
    pub fn stop(&mut self, id: Option<u64>) {
        for (request, _) in self.open.extract_if(.., |(open, _)| id.is_none() || open.id == id) {
            request.closed.store(true, Relaxed);
        }
    }

    fn place(&self, request: &Arc<Request>) -> Option<usize> {
        self.open.iter().position(|(open, _)| Arc::ptr_eq(open, request))
    }
}
