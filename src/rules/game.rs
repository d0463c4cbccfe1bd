//! A game of either kind from its start: turns, repetition, undo and redo.

use serde::{Deserialize, Serialize};

use super::board::{Board, Side};
use super::kalah::Rules;
use super::mancuna::{self, Position, Size};
use super::moves::{self, IllegalMove, Move, SWAP, State};
use super::played::Played;
use super::sowing::{Path, Then, sweep};

/// How many times a position must stand, with the same side to move, to end the game.
const REPETITIONS: usize = 3;

/// Which game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Variant {
    /// The game with no stores.
    Mancuna,
    /// Kalah under one of its rule sets.
    Kalah(Rules),
}

impl Variant {
    /// How its moves are made.
    pub fn rules(&self) -> &Rules {
        match self {
            Variant::Mancuna => &mancuna::RULES,
            Variant::Kalah(rules) => rules,
        }
    }

    /// The way that chips travel.
    pub fn path(self) -> Path {
        self.rules().path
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

/// A game with its history. Undone moves are kept for redo until another is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    variant: Variant,
    swap_rule: bool,
    /// The start, then the state after each of `holes`.
    states: Vec<State>,
    /// How many times each of `states` had stood by then.
    appearances: Vec<usize>,
    holes: Vec<usize>,
    ply: usize,
}

impl Game {
    /// A game of Mancuna on the classic board.
    pub fn mancuna(first: Side) -> Game {
        Game::mancuna_on(Size::Classic, first)
    }

    /// A game of Mancuna from a board's start.
    pub fn mancuna_on(size: Size, first: Side) -> Game {
        Game::mancuna_from(size.start(), first)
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
            sweep(&mut start.board, &mut |_| ());
        }
        Game::new(Variant::Kalah(rules), start)
    }

    fn new(variant: Variant, start: State) -> Game {
        let (states, appearances) = (vec![start], vec![1]);
        Game { variant, swap_rule: false, states, appearances, holes: Vec::new(), ply: 0 }
    }

    /// This game's start, with or without the swap rule, which only Kalah can have: once the first
    /// turn is complete, the second player may change sides instead of moving.
    ///
    /// A [`Side`] stays with its player, so a swap turns the board round.
    pub fn with_swap_rule(self, wanted: bool) -> Game {
        let swap_rule = wanted && self.variant != Variant::Mancuna;
        Game { swap_rule, ..Game::new(self.variant, self.states[0]) }
    }

    /// Whether it is played under the swap rule.
    pub fn has_swap_rule(&self) -> bool {
        self.swap_rule
    }

    /// Whether the turn in progress is one that the opponent may answer with a swap.
    pub fn swap_is_ahead(&self) -> bool {
        self.swap_rule && moves::is_first_turn(self.history()) && self.ending().is_none()
    }

    /// Whether this is `earlier` as it stands, or with more moves made.
    pub fn continues(&self, earlier: &Game) -> bool {
        let terms = |game: &Game| (game.variant, game.swap_rule, game.states[0]);
        terms(self) == terms(earlier) && self.moves().starts_with(earlier.moves())
    }

    /// The same game from the other side of the table.
    pub fn turned_round(&self) -> Game {
        let turn =
            |state: &State| State { board: state.board.seen_by(Side::Far), mover: !state.mover };
        Game { states: self.states.iter().map(turn).collect(), ..self.clone() }
    }

    /// As much of a line of play from here as is the mover's own turn.
    pub fn turn_in<'a>(&self, line: &'a [usize]) -> &'a [usize] {
        let (mut game, mover) = (self.clone(), self.now().mover);
        let is_own = |&&hole: &&usize| game.now().mover == mover && game.play(hole).is_ok();
        &line[..line.iter().take_while(is_own).count()]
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

    /// The holes played up to now, with [`SWAP`] for a swap.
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
        let by_repetition = self.appearances() >= REPETITIONS;
        if !by_repetition && !self.variant.rules().is_over(&board, mover) {
            return None;
        }
        let winner = match self.variant {
            Variant::Mancuna => mancuna::winner(&board),
            Variant::Kalah(_) => Side::BOTH.into_iter().find(|&side| board.lead(side) > 0),
        };
        Some(Ending { winner, by_repetition })
    }

    /// The move that sows the mover's `hole`, or the reason why there is none. [`SWAP`] stands
    /// for [`Game::swap`].
    pub fn sowing(&self, hole: usize) -> Result<Move, IllegalMove> {
        if self.appearances() >= REPETITIONS {
            return Err(IllegalMove::Over);
        }
        if hole == SWAP { self.swap() } else { self.variant.rules().sowing(&self.now(), hole) }
    }

    /// The move that changes sides, or the reason why there is none.
    pub fn swap(&self) -> Result<Move, IllegalMove> {
        self.variant.rules().swap(self.history(), self.swap_rule)
    }

    /// Every move that can be made now: the sowings from the mover's left, and then any swap.
    pub fn legal_moves(&self) -> Vec<Move> {
        let holes = (0..self.now().board.holes()).chain([SWAP]);
        holes.filter_map(|hole| self.sowing(hole).ok()).collect()
    }

    /// What playing the mover's `hole` would do.
    pub fn preview(&self, hole: usize) -> Result<Played, IllegalMove> {
        let (mv, before) = (self.sowing(hole)?, self.now());
        let (mut after, mut steps) = (before, Vec::new());
        let watch = &mut |step| steps.push(step);
        let then = self.variant.rules().make(&mut after, mv, watch);
        if then == Then::Over && self.variant != Variant::Mancuna {
            sweep(&mut after.board, watch);
        }
        Ok(Played { before, after, hole, steps, then })
    }

    /// Makes a move. Panics if it was given by some other position, and is not legal in this one.
    pub fn make(&mut self, mv: Move) -> Played {
        self.play(mv.hole()).expect("a move is made in the position that gave it")
    }

    /// Plays to the end, asking `choose` for each move. It gives up if it is given none.
    pub fn play_out(&mut self, mut choose: impl FnMut(&Game) -> Option<Move>) -> Option<Ending> {
        loop {
            if let Some(ending) = self.ending() {
                return Some(ending);
            }
            let mv = choose(self)?;
            self.make(mv);
        }
    }

    /// Plays the mover's `hole`, as someone has named it, if it can be played.
    pub fn play(&mut self, hole: usize) -> Result<Played, IllegalMove> {
        let played = self.preview(hole)?;
        self.forget_undone();
        self.holes.push(hole);
        self.ply += 1;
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
    pub fn redo(&mut self) -> Option<Played> {
        let played = self.preview(self.undone()?).ok()?;
        self.ply += 1;
        Some(played)
    }

    /// The game as it stood after `ply` moves.
    pub fn at(&self, ply: usize) -> Game {
        let mut game = self.clone();
        game.go_to(ply);
        game
    }

    /// The game of its first `ply` moves, with nothing to redo.
    pub fn up_to(&self, ply: usize) -> Game {
        let mut game = self.at(ply);
        game.forget_undone();
        game
    }

    fn forget_undone(&mut self) {
        self.holes.truncate(self.ply);
        self.states.truncate(self.ply + 1);
        self.appearances.truncate(self.ply + 1);
    }

    /// Undoes or redoes until `ply` moves stand, or as near to that as the game goes.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.holes.len());
    }
}
