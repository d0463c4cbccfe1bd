//! Somebody's engine, which a referee starts, asks for moves and sends away.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::process::{self, Child, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::message::{Command, Message};
use super::wire::{Closed, Wire};
use super::{FREEPLAY, VERSION};
use crate::rules::{Game, Move};

/// The longest wait between looks at the stop flag.
const GLANCE: Duration = Duration::from_millis(10);
/// The time that a program has to answer a ping, or to leave by itself.
const GRACE: Duration = Duration::from_secs(1);

/// How to start an engine.
#[derive(Clone)]
pub struct Program {
    /// The file to run.
    pub file: String,
    /// Its arguments, in which `{port}` stands for the referee's port.
    pub arguments: Vec<String>,
    /// The port of this machine at which it may call, or 0 for any that is free.
    pub port: u16,
    /// The time that it has to ask for a game.
    pub startup: Duration,
}

/// Why a player lost without the game being played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    /// It ended, hung up or said goodbye.
    #[error("it crashed or left")]
    Crash,
    /// Its last word was this hole, counted from 1.
    #[error("it played hole {0}, which is illegal")]
    Illegal(i64),
    /// It yielded, or its time ran out, before any move.
    #[error("it gave no move in time")]
    Silence,
    /// It never asked to play.
    #[error("it did not send `mode freeplay` in time")]
    Absent,
}

impl From<Closed> for Forfeit {
    fn from(_: Closed) -> Forfeit {
        Forfeit::Crash
    }
}

/// A running engine, which ends when this is dropped.
pub struct Guest {
    process: Child,
    wire: Wire,
    /// Where it may call, until it has asked to play.
    door: Option<TcpListener>,
}

impl Guest {
    /// Starts a program, which may speak on its standard input and output or call a port.
    pub fn start(program: &Program) -> io::Result<Guest> {
        let Program { file, arguments, port, .. } = program;
        let failed =
            |what: String| move |why: io::Error| io::Error::other(format!("{what}: {why}"));
        let door = TcpListener::bind((Ipv4Addr::LOCALHOST, *port));
        let door = door.map_err(failed(format!("cannot listen on port {port}")))?;
        door.set_nonblocking(true)?;
        let port = door.local_addr()?.port().to_string();

        let mut command = process::Command::new(file);
        command.args(arguments.iter().map(|argument| argument.replace("{port}", &port)));
        command.env("KGP_HOST", Ipv4Addr::LOCALHOST.to_string()).env("KGP_PORT", port);
        // Ctrl-C then passes it by, and whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.map_err(failed(format!("cannot start {file}")))?;
        let (input, output) = process.stdout.take().zip(process.stdin.take()).expect("two pipes");
        let mut wire = Wire::new(input, output)?;
        wire.say(Command::Kgp(VERSION), None);
        Ok(Guest { process, wire, door: Some(door) })
    }

    /// Waits for it to ask to play, by either way, unless it has done so.
    pub fn admit(&mut self, time: Duration, stop: &AtomicBool) -> Result<(), Forfeit> {
        let start = Instant::now();
        while let Some(door) = &self.door {
            if start.elapsed() >= time || stop.load(Relaxed) {
                return Err(Forfeit::Absent);
            }
            if let Ok(wire) = answer(door) {
                self.wire = wire;
                self.wire.say(Command::Kgp(VERSION), None);
            }
            match self.wire.hear(GLANCE) {
                Ok(Some(Message { id, command: Command::Mode(mode), .. })) => {
                    if mode != FREEPLAY {
                        self.wire.say(Command::Error("Unsupported activity".into()), id);
                        return Err(Forfeit::Absent);
                    }
                    self.wire.say(Command::Ok, id);
                    self.door = None;
                }
                Ok(_) => {}
                // One that sends its output to a file may yet call.
                Err(Closed) if matches!(self.process.try_wait(), Ok(None)) => sleep(GLANCE),
                Err(Closed) => return Err(Forfeit::Crash),
            }
        }
        Ok(())
    }

    /// The last move that it gives before it yields or its time is up.
    pub fn ask(&mut self, game: &Game, time: Duration, stop: &AtomicBool) -> Result<Move, Forfeit> {
        // The protocol's clock is in whole seconds, and must not promise more than there is.
        if time.as_secs() > 0 {
            self.wire.say(Command::Set("time:mode".into(), "relative".into()), None);
            self.wire.say(Command::Set("time:clock".into(), time.as_secs().to_string()), None);
        }
        let request = self.wire.say(Command::State(game.now().view()), None);
        let (mut latest, mut is_vague) = (None, false);
        self.listen(time, stop, |Message { to, command, .. }| {
            let applies = to.is_none_or(|to| to == request);
            if let (Command::Move(hole), true) = (&command, applies) {
                (latest, is_vague) = (Some(*hole), to.is_none());
            }
            applies && command == Command::Yield
        })?;
        self.wire.say(Command::Stop, Some(request));
        // If it does not say which request it answers, its late words must not pass for the next.
        if is_vague {
            self.wire.say(Command::Ping(None), None);
            self.listen(time.min(GRACE), stop, |heard| matches!(heard.command, Command::Pong(_)))?;
        }
        let hole = latest.ok_or(Forfeit::Silence)?;
        let mv = game.legal_moves().into_iter().find(|mv| mv.hole() as i64 + 1 == hole);
        mv.ok_or(Forfeit::Illegal(hole))
    }

    /// Hears messages until one `is_last`, or the time is up.
    fn listen(
        &mut self,
        time: Duration,
        stop: &AtomicBool,
        mut is_last: impl FnMut(Message) -> bool,
    ) -> Result<(), Closed> {
        let start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed()).filter(|_| !stop.load(Relaxed)) {
            if self.wire.hear(left.min(GLANCE))?.is_some_and(&mut is_last) {
                break;
            }
        }
        Ok(())
    }
}

/// A wire to whoever is at the door, if anyone is.
fn answer(door: &TcpListener) -> io::Result<Wire> {
    let (stream, _) = door.accept()?;
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    Wire::new(stream.try_clone()?, stream)
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.wire.say(Command::Goodbye, None);
        let start = Instant::now();
        while start.elapsed() < GRACE && matches!(self.process.try_wait(), Ok(None)) {
            sleep(GLANCE);
        }
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
