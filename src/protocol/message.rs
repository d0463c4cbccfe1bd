//! One line of the protocol, such as `6@4 stop`: its id, the id that it answers, and a command.

use std::{fmt, str::FromStr};

use crate::rules::{Board, Side};

/// What a line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// The server's greeting, with its version.
    Kgp([u32; 3]),
    /// The activity that a client asks for.
    Mode(String),
    /// An option and its value.
    Set(String, String),
    /// A position to move in, with the mover near.
    State(Board),
    /// A hole, counted from 1. It need not be on the board.
    Move(i64),
    /// The client has no better move to come.
    Yield,
    /// The server wants no more moves.
    Stop,
    /// Asks for a sign of life, with a word to send back.
    Ping(Option<String>),
    /// That sign.
    Pong(Option<String>),
    /// A confirmation.
    Ok,
    /// A complaint.
    Error(String),
    /// The end of the conversation.
    Goodbye,
}

/// A command and its place in the conversation. It prints as its line, less the line's end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// What answers will call it.
    pub id: Option<u64>,
    /// The id of the message that it answers.
    pub to: Option<u64>,
    /// What it says.
    pub command: Command,
}

/// A line that is no message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why}")]
pub struct Malformed {
    /// Its id, if that much could be read.
    pub id: Option<u64>,
    /// What is wrong with it.
    pub why: String,
}

impl Command {
    /// As a message with no id of its own.
    pub fn answering(self, to: Option<u64>) -> Message {
        Message { id: None, to, command: self }
    }

    fn read(name: &str, rest: &str) -> Result<Command, String> {
        let name = name.to_ascii_lowercase();
        let wrong = |usage| format!("{name} takes {usage}");
        let words = arguments(rest);
        Ok(match (name.as_str(), &words[..]) {
            ("kgp", _) => Command::Kgp(numbers(&words).ok_or(wrong("three numbers"))?),
            ("mode", [mode]) => Command::Mode(mode.clone()),
            ("mode", _) => return Err(wrong("one activity")),
            ("set", [option, value @ ..]) => Command::Set(option.clone(), value.join(" ")),
            ("set", _) => return Err(wrong("an option and a value")),
            ("state", _) => {
                Command::State(rest.parse().map_err(|why| format!("the board: {why}"))?)
            }
            ("move", _) => {
                Command::Move(numbers::<_, 1>(&words).ok_or(wrong("a hole's number"))?[0])
            }
            ("yield", _) => Command::Yield,
            ("stop", _) => Command::Stop,
            ("ping", _) => Command::Ping(words.first().cloned()),
            ("pong", _) => Command::Pong(words.first().cloned()),
            ("ok", _) => Command::Ok,
            // An error is never malformed, or two programs could trade them for ever.
            ("error", _) => Command::Error(words.join(" ")),
            ("goodbye", _) => Command::Goodbye,
            _ => return Err("unknown command".into()),
        })
    }
}

fn numbers<T: FromStr, const N: usize>(words: &[String]) -> Option<[T; N]> {
    words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Words and quoted strings. A string that is left open runs to the end of the line.
fn arguments(text: &str) -> Vec<String> {
    let (mut arguments, mut chars) = (Vec::new(), text.chars());
    while let Some(first) = chars.find(|c| !c.is_whitespace()) {
        let mut argument = String::new();
        if first == '"' {
            while let Some(c) = chars.next().filter(|&c| c != '"') {
                argument.extend(if c == '\\' { chars.next() } else { Some(c) });
            }
        } else {
            argument.push(first);
            argument.extend(chars.by_ref().take_while(|c| !c.is_whitespace()));
        }
        arguments.push(printable(&argument));
    }
    arguments
}

/// A text that can neither break a line nor work on a terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text).replace('\\', "\\\\").replace('"', "\\\""))
}

/// A text as a bare word, if it can be one.
fn word(text: &str) -> String {
    let is_word = text.chars().all(|c| c.is_ascii_alphanumeric() || "-:".contains(c));
    if is_word && !text.is_empty() { text.into() } else { quoted(text) }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

impl FromStr for Message {
    type Err = Malformed;

    fn from_str(line: &str) -> Result<Message, Malformed> {
        let (ids, line) = match first_word(line) {
            (ids, rest) if ids.chars().all(|c| c.is_ascii_digit() || c == '@') => (ids, rest),
            _ => ("", line),
        };
        let (id, to) = ids.split_once('@').unwrap_or((ids, ""));
        let number = |text: &str| (!text.is_empty()).then(|| text.parse()).transpose();
        let (Ok(id), Ok(to)) = (number(id), number(to)) else {
            return Err(Malformed { id: None, why: "an id is a number of 64 bits".into() });
        };
        let (name, rest) = first_word(line);
        let command = Command::read(name, rest).map_err(|why| Malformed { id, why })?;
        Ok(Message { id, to, command })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.id, self.to) {
            (None, None) => {}
            (Some(id), None) => write!(f, "{id} ")?,
            (None, Some(to)) => write!(f, "@{to} ")?,
            (Some(id), Some(to)) => write!(f, "{id}@{to} ")?,
        }
        match &self.command {
            Command::Kgp([major, minor, patch]) => write!(f, "kgp {major} {minor} {patch}"),
            Command::Mode(mode) => write!(f, "mode {}", word(mode)),
            Command::Set(option, value) => write!(f, "set {} {}", word(option), word(value)),
            Command::State(board) => {
                let stores = Side::BOTH.map(|side| board.store(side));
                let pits = [&stores, board.row(Side::Near), board.row(Side::Far)].concat();
                write!(f, "state <{}", board.holes())?;
                pits.iter().try_for_each(|chips| write!(f, ",{chips}"))?;
                write!(f, ">")
            }
            Command::Move(hole) => write!(f, "move {hole}"),
            Command::Yield => write!(f, "yield"),
            Command::Stop => write!(f, "stop"),
            Command::Ping(None) => write!(f, "ping"),
            Command::Ping(Some(text)) => write!(f, "ping {}", word(text)),
            Command::Pong(None) => write!(f, "pong"),
            Command::Pong(Some(text)) => write!(f, "pong {}", word(text)),
            Command::Ok => write!(f, "ok"),
            Command::Error(why) => write!(f, "error {}", quoted(why)),
            Command::Goodbye => write!(f, "goodbye"),
        }
    }
}
