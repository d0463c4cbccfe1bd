//! A game of either kind from its start: turns, repetition, undo and redo.

use serde::{Deserialize, Serialize};

use super::mancuna::{self, Position};
use super::{Board, Path, Pit, Rules, Side, Step, Then, kalah};

/// Which game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    /// The 2x2 game.
    Mancuna,
    /// Kalah under one of its rule sets.
    Kalah(Rules),
}

impl Variant {
    /// The way that chips travel.
    pub fn path(self) -> Path {
        match self {
            Variant::Mancuna => Path::Ring,
            Variant::Kalah(rules) => rules.path(),
        }
    }
}

/// A board and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    /// The board as the near side sees it.
    pub board: Board,
    /// Whose turn it is.
    pub mover: Side,
}

impl State {
    /// The board as the mover sees it, which is how positions are written.
    pub fn view(&self) -> Board {
        self.board.seen_by(self.mover)
    }
}

/// Everything that happened in one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The state that it was played from.
    pub before: State,
    /// The state that it led to.
    pub after: State,
    /// The mover's hole.
    pub hole: usize,
    /// What was lifted, dropped, captured and swept, in order.
    pub steps: Vec<Step>,
    /// Who moves next, leaving repetition aside.
    pub then: Then,
}

impl Move {
    /// Where the last chip landed.
    pub fn last_pit(&self) -> Pit {
        let drop = |step: &Step| if let Step::Drop(pit) = *step { Some(pit) } else { None };
        self.steps.iter().rev().find_map(drop).expect("a move drops a chip")
    }

    /// The chips that it captured, its own last chip among them.
    pub fn captured(&self) -> Option<u8> {
        let mut board = self.before.board;
        self.steps.iter().find_map(|step| {
            let before = board.store(self.before.mover);
            step.apply(&mut board);
            matches!(step, Step::Capture(..)).then(|| board.store(self.before.mover) - before)
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// A position stood for the third time.
    pub by_repetition: bool,
}

/// Why a move or a start was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// Nothing can be played.
    #[error("the game is over")]
    Over,
    /// The hole, counted from 0, is off the board.
    #[error("there is no hole {}", .0 + 1)]
    NoSuchHole(usize),
    /// The hole, counted from 0, has no chips.
    #[error("hole {} is empty", .0 + 1)]
    Empty(usize),
    /// Mancuna was started on some other board.
    #[error("that is not a Mancuna board")]
    NotMancuna,
}

/// A game with its history. Undone moves are kept for redo until another is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Game {
    variant: Variant,
    /// The start, then the state after each of `holes`.
    states: Vec<State>,
    /// How many times each of `states` had stood by then.
    appearances: Vec<usize>,
    holes: Vec<usize>,
    ply: usize,
}

impl Game {
    /// A game of Mancuna from the usual start.
    pub fn mancuna(first: Side) -> Game {
        Game::mancuna_from(Position::START, first)
    }

    /// A game of Mancuna in which `mover` faces `position`.
    pub fn mancuna_from(position: Position, mover: Side) -> Game {
        Game::new(Variant::Mancuna, State { board: position.board().seen_by(mover), mover })
    }

    /// A game of Kalah with the near side to move.
    pub fn kalah(rules: Rules, board: Board) -> Game {
        Game::kalah_from(rules, State { board, mover: Side::Near })
    }

    /// A game of Kalah from any state. One that is already over is swept at once.
    pub fn kalah_from(rules: Rules, mut start: State) -> Game {
        if rules.is_over(&start.board, start.mover) {
            kalah::sweep(&mut start.board, &mut |_| ());
        }
        Game::new(Variant::Kalah(rules), start)
    }

    fn new(variant: Variant, start: State) -> Game {
        Game { variant, states: vec![start], appearances: vec![1], holes: Vec::new(), ply: 0 }
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The state now.
    pub fn now(&self) -> State {
        self.states[self.ply]
    }

    /// Every state from the start up to and including now.
    pub fn history(&self) -> &[State] {
        &self.states[..=self.ply]
    }

    /// The holes played up to now.
    pub fn moves(&self) -> &[usize] {
        &self.holes[..self.ply]
    }

    /// How many times the present position has stood with the same side to move.
    pub fn appearances(&self) -> usize {
        self.appearances[self.ply]
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let State { board, mover } = self.now();
        let by_repetition = self.appearances() >= 3;
        let (over, winner) = match self.variant {
            Variant::Mancuna => (mancuna::winner(&board).is_some(), mancuna::winner(&board)),
            Variant::Kalah(rules) => (
                rules.is_over(&board, mover),
                Side::BOTH.into_iter().find(|&side| board.lead(side) > 0),
            ),
        };
        (over || by_repetition).then_some(Ending { winner, by_repetition })
    }

    /// What playing the mover's `hole` would do.
    pub fn preview(&self, hole: usize) -> Result<Move, IllegalMove> {
        let before @ State { mut board, mover } = self.now();
        match board.row(mover).get(hole) {
            _ if self.ending().is_some() => return Err(IllegalMove::Over),
            None => return Err(IllegalMove::NoSuchHole(hole)),
            Some(0) => return Err(IllegalMove::Empty(hole)),
            Some(_) => {}
        }
        let mut steps = Vec::new();
        let watch = &mut |step| steps.push(step);
        let then = match self.variant {
            Variant::Mancuna => mancuna::play(&mut board, mover, hole, watch),
            Variant::Kalah(rules) => rules.play(&mut board, mover, hole, watch),
        };
        let after = State { board, mover: if then == Then::Again { mover } else { !mover } };
        Ok(Move { before, after, hole, steps, then })
    }

    /// Plays the mover's `hole`.
    pub fn play(&mut self, hole: usize) -> Result<Move, IllegalMove> {
        let played = self.preview(hole)?;
        self.holes.truncate(self.ply);
        self.holes.push(hole);
        self.ply += 1;
        self.states.truncate(self.ply);
        self.appearances.truncate(self.ply);
        // A chip never leaves a store, so nothing from before the last one went in can recur.
        let stores = |state: &State| Side::BOTH.map(|side| state.board.store(side));
        let recent =
            self.states.iter().rev().take_while(|past| stores(past) == stores(&played.after));
        self.appearances.push(1 + recent.filter(|&&past| past == played.after).count());
        self.states.push(played.after);
        Ok(played)
    }

    /// Takes back a move, if one has been played.
    pub fn undo(&mut self) -> bool {
        let possible = self.ply > 0;
        self.ply -= usize::from(possible);
        possible
    }

    /// The hole that [`Game::redo`] would play.
    pub fn undone(&self) -> Option<usize> {
        self.holes.get(self.ply).copied()
    }

    /// Plays again the move last taken back.
    pub fn redo(&mut self) -> Option<Move> {
        let played = self.preview(self.undone()?).ok()?;
        self.ply += 1;
        Some(played)
    }

    /// Undoes or redoes until `ply` moves stand, or as near to that as the game goes.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.holes.len());
    }
}

/// A game as saved. Loading plays it through, so a file cannot hold an illegal game.
#[derive(Serialize, Deserialize)]
struct Record {
    variant: Variant,
    start: State,
    holes: Vec<u8>,
    ply: u32,
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        let holes = game.holes.iter().map(|&hole| hole as u8).collect();
        Record { variant: game.variant, start: game.states[0], holes, ply: game.ply as u32 }
    }
}

impl TryFrom<Record> for Game {
    type Error = IllegalMove;

    fn try_from(Record { variant, start, holes, ply }: Record) -> Result<Game, IllegalMove> {
        let mut game = match variant {
            Variant::Kalah(rules) => Game::kalah_from(rules, start),
            Variant::Mancuna => {
                let position = Position::of(&start.board, start.mover);
                Game::mancuna_from(position.ok_or(IllegalMove::NotMancuna)?, start.mover)
            }
        };
        for hole in holes {
            game.play(hole.into())?;
        }
        game.go_to(ply as usize);
        Ok(game)
    }
}
