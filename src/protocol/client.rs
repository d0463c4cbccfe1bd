//! The engine as a client. One thread listens and answers at once, and another thinks.

use std::io::{self, BufRead, Write};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use super::desk::{Desk, Request};
use super::lines::messages;
use super::message::{Command, Malformed, Message};
use super::{FREEPLAY, RULES, USUAL_TIME, VERSION};
use crate::engine::{Engine, Resources, Skill};
use crate::rules::{Board, Game};

/// The most requests that wait to be thought about. Any more get the first glance alone.
const WAITING: usize = 256;
/// Where the clock is for the whole game, a move takes one part in this many of what is left.
const MOVES_TO_GO: u32 = 20;

/// How the engine presents itself to a server.
pub struct Client {
    /// What the server is to call it.
    pub name: String,
    /// A secret by which a server knows it again.
    pub token: Option<String>,
    /// The longest that it thinks about a move. With none it goes by the server's clock, or else
    /// takes [`USUAL_TIME`].
    pub time: Option<Duration>,
}

/// A request, its game and the time to think about it.
type Task = (Arc<Request>, Game, Duration);

impl Client {
    /// Plays until the server says goodbye, or until the input ends and all of it is answered.
    /// `complaint` is shown each error that the server sends.
    pub fn play(
        &self,
        input: impl BufRead,
        output: impl Write + Send,
        complaint: &mut dyn FnMut(&str),
    ) -> io::Result<()> {
        let (desk, (tasks, waiting)) = (&Mutex::new(Desk::new(output)), sync_channel(WAITING));
        thread::scope(|scope| {
            let thinker = thread::Builder::new().spawn_scoped(scope, || think(desk, waiting))?;
            let glance = Engine::new(Resources::PHONE);
            let listener = Listener { client: self, desk, tasks, glance, clock: Clock::default() };
            let listened = listener.listen(input, complaint).inspect_err(|_| lock(desk).stop(None));
            listened.and(thinker.join().expect("the search does not panic"))
        })
    }
}

fn lock<W>(desk: &Mutex<Desk<W>>) -> MutexGuard<'_, Desk<W>> {
    desk.lock().expect("neither thread panics")
}

/// Improves on each first glance in turn.
fn think(desk: &Mutex<Desk<impl Write>>, tasks: Receiver<Task>) -> io::Result<()> {
    let mut engine = Engine::default();
    for (request, game, time) in tasks {
        let mut sent = Ok(());
        engine.choose_showing(&game, Skill::MAX, time, 0, &request.closed, &mut |mv| {
            if let Err(error) = lock(desk).offer(&request, mv) {
                sent = Err(error);
            }
        });
        sent?;
        lock(desk).finish(&request)?;
    }
    Ok(())
}

/// What the server has said about time.
#[derive(Default)]
struct Clock {
    mode: String,
    left: Option<Duration>,
}

impl Clock {
    fn for_a_move(&self) -> Option<Duration> {
        match self.mode.as_str() {
            "none" => None,
            "absolute" => Some(self.left? / MOVES_TO_GO),
            _ => self.left,
        }
    }
}

struct Listener<'a, W> {
    client: &'a Client,
    desk: &'a Mutex<Desk<W>>,
    tasks: SyncSender<Task>,
    /// Finds a first move while the thinker may be busy.
    glance: Engine,
    clock: Clock,
}

impl<W: Write> Listener<'_, W> {
    fn listen(mut self, input: impl BufRead, complaint: &mut dyn FnMut(&str)) -> io::Result<()> {
        for line in messages(input) {
            let Message { id, to, command } = match line? {
                Ok(message) => message,
                Err(Malformed { id, why }) => {
                    self.say(Command::Error(why), id)?;
                    continue;
                }
            };
            match command {
                Command::Kgp([major, ..]) => self.greet(major, id)?,
                Command::State(board) => self.take_on(board, id)?,
                Command::Stop => lock(self.desk).stop(to),
                Command::Ping(word) => self.say(Command::Pong(word), id)?,
                Command::Set(option, value) => self.set(&option, value),
                Command::Error(why) => complaint(&why),
                Command::Ok | Command::Pong(_) => {}
                Command::Mode(_) | Command::Move(_) | Command::Yield => {
                    self.say(Command::Error("that is for a client to say".into()), id)?;
                }
                Command::Goodbye => {
                    lock(self.desk).stop(None);
                    break;
                }
            }
        }
        Ok(())
    }

    fn say(&self, command: Command, to: Option<u64>) -> io::Result<()> {
        lock(self.desk).say(command, to)
    }

    fn greet(&self, major: u32, id: Option<u64>) -> io::Result<()> {
        if major != VERSION[0] {
            let why = format!("the server speaks version {major}, and this client {}", VERSION[0]);
            self.say(Command::Error(why.clone()), id)?;
            self.say(Command::Goodbye, None)?;
            return Err(io::Error::other(why));
        }
        let Client { name, token, .. } = self.client;
        if let Some(token) = token {
            self.say(Command::Set("auth:token".into(), token.clone()), None)?;
        }
        self.say(Command::Set("info:name".into(), name.clone()), None)?;
        self.say(Command::Mode(FREEPLAY.into()), None)
    }

    fn set(&mut self, option: &str, value: String) {
        match option {
            "time:mode" => self.clock.mode = value,
            "time:clock" => {
                let seconds = value.parse().ok();
                self.clock.left = seconds.and_then(|s| Duration::try_from_secs_f64(s).ok());
            }
            _ => {}
        }
    }

    /// Sends a first move, and leaves the thinker to better it.
    fn take_on(&mut self, board: Board, id: Option<u64>) -> io::Result<()> {
        let (game, now) = (Game::kalah(RULES, board), AtomicBool::new(true));
        let glimpse = self.glance.choose(&game, Skill::MAX, Duration::ZERO, 0, &now);
        let mut desk = lock(self.desk);
        let Some(mv) = glimpse else {
            desk.say(Command::Error("the game is over".into()), id)?;
            return desk.say(Command::Yield, id);
        };
        let request = desk.open(id);
        desk.offer(&request, mv)?;
        let time = self.client.time.into_iter().chain(self.clock.for_a_move()).min();
        match self.tasks.try_send((Arc::clone(&request), game, time.unwrap_or(USUAL_TIME))) {
            Ok(()) => Ok(()),
            Err(_) => desk.finish(&request),
        }
    }
}
