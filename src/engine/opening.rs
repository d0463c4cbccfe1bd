//! The first turn under the swap rule. The opponent will take whichever side stands better after
//! it, so the best turn is the one that leaves the game most even.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::analysis::{Analysis, Value};
use super::limits::{Clock, Halt};
use super::network::CHIP;
use super::root::Root;
use super::row::Row;
use super::schedule::{deepen, solve};
use super::tables::Tables;
use crate::rules::Game;

/// A first turn of avalanches can be played in countless ways. The shortest are listed.
const MOST_TURNS: usize = 4096;
/// Each deeper look is at the best third of the turns, but at no fewer than this.
const SHORTLIST: usize = 12;
/// How deep an analysis looks before it turns to proofs, and in how many eighths of its time.
const SURVEY_DEPTH: u8 = 12;
const SURVEY_EIGHTHS: u32 = 4;

/// One way to finish the turn.
struct Turn {
    /// The game after it.
    game: Game,
    /// To its player, in parts of a chip, stores included.
    worth: i32,
    exact: bool,
}

pub struct Opening<'a> {
    game: &'a Game,
    /// The best first.
    turns: Vec<Turn>,
    /// No turn was left out.
    complete: bool,
    depth: u8,
    nodes: u64,
}

impl<'a> Opening<'a> {
    /// Lists the ways to finish the first turn of a game. Every hole starts at least one.
    pub fn of(game: &'a Game) -> Self {
        let (mut turns, mut unfinished) = (Vec::new(), VecDeque::from([game.clone()]));
        let mut complete = true;
        while let Some(before) = unfinished.pop_front() {
            for mv in before.legal_moves() {
                let mut after = before.clone();
                after.make(mv);
                if after.swap_is_ahead() {
                    unfinished.push_back(after);
                } else {
                    let lead = i32::from(after.now().board.lead(game.now().mover)) * CHIP;
                    let exact = after.ending().is_some();
                    let worth = if exact { lead } else { -lead.abs() };
                    turns.push(Turn { game: after, worth, exact });
                }
                if turns.len() >= MOST_TURNS {
                    complete = false;
                    break;
                }
            }
        }
        turns.sort_by_key(|turn| Reverse(turn.worth));
        Opening { game, turns, complete, depth: 0, nodes: 0 }
    }

    /// The hole that starts the best turn.
    pub fn best(&self) -> usize {
        self.line(&self.turns[0])[0]
    }

    fn line<'t>(&self, turn: &'t Turn) -> &'t [usize] {
        &turn.game.moves()[self.game.moves().len()..]
    }

    /// Estimates fewer and fewer of the turns more and more deeply.
    pub fn survey<R: Row>(&mut self, tables: &mut Tables<R>, depth: u8, clock: Clock) {
        let mut contenders = self.turns.len();
        while self.depth < depth && self.look_deeper(tables, contenders, clock).is_ok() {
            contenders = contenders.min(SHORTLIST.max(contenders / 3));
        }
    }

    /// If it halts, nothing changes: estimates of different depths cannot be compared.
    fn look_deeper<R: Row>(
        &mut self,
        tables: &mut Tables<R>,
        contenders: usize,
        clock: Clock,
    ) -> Result<(), Halt> {
        let mut found = Vec::new();
        for turn in self.turns[..contenders].iter_mut().filter(|turn| !turn.exact) {
            clock.check()?;
            let mut root = Root::new(tables, &turn.game);
            while root.can_deepen(self.depth + 1) {
                deepen(tables, &mut root, clock)?;
            }
            self.nodes += root.nodes;
            found.push((-root.margin(&turn.game).abs(), turn));
        }
        for (worth, turn) in found {
            turn.worth = worth;
        }
        self.turns[..contenders].sort_by_key(|turn| Reverse(turn.worth));
        self.depth += 1;
        Ok(())
    }

    /// Surveys the turns and then proves them, the likeliest first, for as long as there is time.
    pub fn solve<R: Row>(
        &mut self,
        tables: &mut Tables<R>,
        clock: Clock,
        mut show: impl FnMut(&Opening),
    ) {
        show(self);
        self.survey(tables, SURVEY_DEPTH, clock.eighths(SURVEY_EIGHTHS));
        for next in 0..self.turns.len() {
            if !self.turns[next].exact {
                show(self);
                let turn = &mut self.turns[next];
                let mut root = Root::new(tables, &turn.game);
                solve(tables, &mut root, clock, |_, _| ());
                self.nodes += root.nodes;
                if !root.bounds().is_exact() {
                    return;
                }
                (turn.worth, turn.exact) = (-root.margin(&turn.game).abs(), true);
            }
            self.turns[..=next].sort_by_key(|turn| Reverse(turn.worth));
        }
    }

    /// What is known so far. Its line ends with the turn.
    pub fn analysis(&self) -> Analysis {
        let value = |turn: &Turn| Value {
            margin: (turn.worth + CHIP / 2).div_euclid(CHIP) as i16,
            exact: self.complete,
        };
        let mut holes = vec![None; self.game.now().board.holes()];
        let mut best = value(&self.turns[0]);
        for turn in &self.turns {
            holes[self.line(turn)[0]].get_or_insert(value(turn)).exact &= turn.exact;
            best.exact &= turn.exact;
        }
        let (line, nodes, depth) = (self.line(&self.turns[0]).to_vec(), self.nodes, self.depth);
        Analysis { best: Some(self.best()), value: best, holes, line, nodes, depth }
    }
}
