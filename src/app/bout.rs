//! One game between two seats. Turns, sowing, hurrying, undo, sounds and the computer's reply are
//! all here, for both games and for whoever plays them.

use std::collections::VecDeque;
use std::mem::take;

use fastrand::Rng;

use super::messages::Request;
use super::question::{Answer, Question};
use super::saved::{Setup, Tempo};
use super::widgets::{Control, Players, Rewind, Table, story};
use super::world::World;
use crate::coach::Partner;
use crate::learner::{Memory, Reason};
use crate::rules::{Game, Move, chance};
use crate::video::Rect;

/// Seconds that each move of two computers stands at least, so that nothing flashes.
const GLANCE: f32 = 0.17;
/// Seconds of thought before the player is offered a way to cut it short.
const LONG_THOUGHT: f32 = 0.8;

/// Who makes one side's moves.
#[derive(Clone)]
pub enum Seat {
    Person,
    /// The learner whose memory is saved.
    Opponent,
    /// A learner with a memory of its own.
    Learner(Memory),
    Partner(Partner),
    /// The Kalah engine, at a setup's skill.
    Engine(Setup),
    /// A computer whose moves the screen hands to [`Bout::supply`].
    Outside,
}

/// How much of a bout is heard.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Voice {
    Silent,
    /// The chips alone.
    Quiet,
    /// The result too, and each move is told to a screen reader.
    Full,
}

/// What a player can do to any bout.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Sow(Move),
    Hurry,
    MoveNow,
    Pause,
    Rewind(Rewind),
}

/// What has happened since the last tick.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The game stands somewhere new, though the picture may not have caught up.
    pub changed: bool,
    /// The picture has finished showing a move.
    pub settled: bool,
}

pub struct Bout {
    pub table: Table,
    pub players: Players,
    pub voice: Voice,
    /// A speed to keep to, whatever the options say.
    pub tempo: Option<Tempo>,
    /// Two computers are waiting to be told to go on.
    pub paused: bool,
    /// The memory behind a learner's last move.
    pub reason: Option<Reason>,
    seats: [Seat; 2],
    /// The engine's seed for this position, and its move, or an outsider's, once there is one.
    seed: u64,
    reply: Option<Move>,
    /// Holes to be played one after another, whoever is to move.
    script: VecDeque<usize>,
    progress: Progress,
}

impl Bout {
    pub fn new(
        game: Game,
        room: Rect,
        players: Players,
        seats: [Seat; 2],
        world: &mut World,
    ) -> Bout {
        let mut bout = Bout {
            table: Table::new(game, room),
            players: players.with(world.player()),
            voice: Voice::Full,
            tempo: None,
            paused: false,
            reason: None,
            seats,
            seed: 0,
            reply: None,
            script: VecDeque::new(),
            progress: Progress::default(),
        };
        bout.start_thinking(world);
        bout
    }

    pub fn game(&self) -> &Game {
        &self.table.game
    }

    /// Who is to choose the next move, which the picture may not have reached yet.
    fn seat(&self) -> Option<&Seat> {
        let is_open = self.game().ending().is_none() && self.script.is_empty();
        is_open.then(|| &self.seats[self.game().now().mover])
    }

    pub fn persons_turn(&self) -> bool {
        !self.table.is_moving() && matches!(self.seat(), Some(Seat::Person))
    }

    /// The engine starts on its move while the last one is still being shown.
    pub fn is_thinking(&self) -> bool {
        matches!(self.seat(), Some(Seat::Engine(_))) && self.reply.is_none()
    }

    /// Whether an outside seat is to move and has not been given its move yet.
    pub fn awaits_outside(&self) -> bool {
        matches!(self.seat(), Some(Seat::Outside)) && self.reply.is_none()
    }

    /// Takes an outside seat's move, which is played after the usual pause.
    pub fn supply(&mut self, mv: Move) {
        self.reply = Some(mv);
    }

    /// Has a line of play made from here, at a computer's pace.
    pub fn recite(&mut self, holes: &[usize]) {
        self.script = holes.iter().copied().collect();
    }

    /// Whether the picture has caught up, and no move is lined up.
    pub fn is_at_rest(&self) -> bool {
        !self.table.is_moving() && self.script.is_empty()
    }

    pub fn thinks_long(&self) -> bool {
        self.is_thinking() && !self.paused && self.table.still_for() > LONG_THOUGHT
    }

    /// The holes on a person's turn, and otherwise the whole board as a way to hurry.
    pub fn controls<A: Copy + PartialEq>(&self, action: impl Fn(Deed) -> A) -> Vec<Control<A>> {
        if self.persons_turn() {
            self.table.holes(|mv| action(Deed::Sow(mv)))
        } else {
            vec![Control::hurry(action(Deed::Hurry))]
        }
    }

    pub fn rewinds<A: Copy + PartialEq>(&self, action: impl Fn(Deed) -> A) -> [Control<A>; 2] {
        self.table.rewinds(&self.players, |rewind| action(Deed::Rewind(rewind)))
    }

    /// Where the cursor belongs. On a person's turn that is the hole nearest to column `x`.
    pub fn home(&self, x: i32) -> Deed {
        match self.table.move_near(x) {
            Some(mv) if self.persons_turn() => Deed::Sow(mv),
            _ if self.thinks_long() => Deed::MoveNow,
            _ => Deed::Hurry,
        }
    }

    pub fn act(&mut self, deed: Deed, world: &mut World) {
        match deed {
            Deed::Sow(mv) => {
                self.reason = None;
                self.play(mv, world);
            }
            Deed::Hurry => self.table.hurry(),
            Deed::MoveNow => world.requests.push(Request::StopThinking),
            Deed::Pause => self.paused = !self.paused,
            Deed::Rewind(rewind) => {
                self.script.clear();
                self.table.rewind(rewind, &self.players);
                (self.paused, self.reason) = (self.players.all_computers(), None);
                self.progress.changed = true;
                self.start_thinking(world);
                self.announce(world);
            }
        }
    }

    /// Shows the game going on, and lets each computer move when the board has stood long enough.
    pub fn tick(&mut self, mut seconds: f32, world: &mut World) -> Progress {
        let tempo = self.tempo.unwrap_or(world.settings.tempo);
        loop {
            self.show(take(&mut seconds), tempo, world);
            let glanced = self.table.still_for() >= GLANCE || !self.players.all_computers();
            if self.paused || !glanced || !self.table.has_paused(tempo) {
                break;
            }
            let Some(mv) = self.computers_move(world) else { break };
            self.play(mv, world);
        }
        take(&mut self.progress)
    }

    fn show(&mut self, seconds: f32, tempo: Tempo, world: &mut World) {
        let (mut cues, settled) = self.table.tick(seconds, tempo, world);
        if settled {
            self.progress.settled = true;
            self.announce(world);
            if let (Voice::Full, Some(ending)) = (self.voice, self.table.ending()) {
                cues.push(self.players.cue(ending));
            }
        }
        if self.voice > Voice::Silent {
            cues.into_iter().for_each(|cue| world.sound(cue));
        }
    }

    fn announce(&self, world: &mut World) {
        if self.voice == Voice::Full {
            world.requests.push(Request::Announce(story::spoken(&self.table, &self.players)));
        }
    }

    /// The move of whoever is to move, unless it has to be waited for.
    fn computers_move(&mut self, world: &mut World) -> Option<Move> {
        if let Some(hole) = self.script.pop_front() {
            return self.game().sowing(hole).ok();
        }
        let memory = match self.seat()? {
            Seat::Person => return None,
            Seat::Engine(_) | Seat::Outside => return self.reply,
            Seat::Partner(partner) => {
                return Some(partner.choose(self.game(), &mut world.rng.fork()));
            }
            Seat::Opponent => &world.saved.memory,
            Seat::Learner(memory) => memory,
        };
        let choice = memory.choose(self.game().now().position(), &mut world.rng.fork());
        self.reason = choice.reason;
        Some(choice.mv)
    }

    fn play(&mut self, mv: Move, world: &mut World) {
        self.table.play(mv);
        self.progress.changed = true;
        self.start_thinking(world);
    }

    fn start_thinking(&mut self, world: &mut World) {
        self.reply = None;
        if self.seats.iter().any(|seat| matches!(seat, Seat::Engine(_))) {
            self.seed = world.rng.u64(..);
        }
    }

    /// The search for the engine's move, if it is to move and has none yet.
    pub fn question(&self, world: &World) -> Option<Question> {
        let (Some(Seat::Engine(setup)), None) = (self.seat(), self.reply) else { return None };
        let limit = setup.deadline(world.speed);
        Some(Question::computer_move(self.game(), setup.skill, limit, self.seed))
    }

    /// Takes the answer to [`Bout::question`]. If the engine has failed, any move is better than
    /// a game that never goes on.
    pub fn hear(&mut self, answer: &Answer) {
        self.reply = match *answer {
            Answer::Move(hole) => self.game().sowing(hole).ok(),
            Answer::Failed => {
                chance::pick(&mut Rng::with_seed(self.seed), &self.game().legal_moves())
            }
            _ => None,
        };
    }
}
