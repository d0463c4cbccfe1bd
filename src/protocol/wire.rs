//! A referee's connection to a program. Each way has a thread, so that a program which never reads,
//! or never ends its line, cannot hold the referee up.

use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::Builder;
use std::time::Duration;

use super::lines::{messages, send};
use super::message::{Command, Message};

/// The most messages that wait to go either way.
const BACKLOG: usize = 256;

/// The other end has closed.
pub struct Closed;

pub struct Wire {
    inbox: Receiver<Message>,
    outbox: SyncSender<Message>,
    last_id: u64,
}

impl Wire {
    pub fn new(
        input: impl Read + Send + 'static,
        mut output: impl Write + Send + 'static,
    ) -> io::Result<Wire> {
        let ((heard, inbox), (outbox, unsent)) = (sync_channel(BACKLOG), sync_channel(BACKLOG));
        Builder::new().spawn(move || {
            // Reading goes on when nobody is listening, so that the program can still print.
            for message in messages(BufReader::new(input)).map_while(Result::ok).flatten() {
                let _ = heard.send(message);
            }
        })?;
        Builder::new().spawn(move || {
            // The output closes after a goodbye, for a program that reads until it does.
            for message in unsent {
                if send(&mut output, &message).is_err() || message.command == Command::Goodbye {
                    break;
                }
            }
        })?;
        Ok(Wire { inbox, outbox, last_id: 0 })
    }

    /// Sends a command, and gives its id. A program that is not reading loses it.
    pub fn say(&mut self, command: Command, to: Option<u64>) -> u64 {
        // Clients take the odd ids.
        self.last_id += 2;
        let _ = self.outbox.try_send(Message { id: Some(self.last_id), to, command });
        self.last_id
    }

    /// The next message, if one comes in time. A ping is answered too.
    pub fn hear(&mut self, time: Duration) -> Result<Option<Message>, Closed> {
        let message = match self.inbox.recv_timeout(time) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(Closed),
        };
        match &message.command {
            Command::Goodbye => return Err(Closed),
            Command::Ping(word) => drop(self.say(Command::Pong(word.clone()), message.id)),
            _ => {}
        }
        Ok(Some(message))
    }
}
