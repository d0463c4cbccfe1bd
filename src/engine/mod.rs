//! Kalah's search: the computer player, hints and analysis.

mod analysis;
mod skill;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

pub use analysis::{Analysis, Scope, Value};
pub use skill::{Skill, Speed, time_per_move};

use crate::rules::{Board, Game, Rules, Side, Then, Variant};

/// Plays and analyses Kalah.
#[derive(Default)]
pub struct Engine {
    nodes: u64,
}

impl Engine {
    /// The hole to play, in a game that is not over.
    pub fn choose(
        &mut self,
        game: &Game,
        skill: Skill,
        limit: Duration,
        seed: u64,
        stop: &AtomicBool,
    ) -> usize {
        let scope = Scope { every_hole: true, limit: Some(limit.mul_f32(0.9)) };
        let found = self.deepen(game, skill.level().into(), scope, stop, &mut |_| ());
        let best = |&hole: &usize| {
            skill.level() == 0
                || found.holes[hole].is_none_or(|value| value.margin == found.value.margin)
        };
        let holes: Vec<_> = game.now().view().playable(Side::Near).filter(best).collect();
        fastrand::Rng::with_seed(seed).choice(holes).unwrap_or(0)
    }

    /// Searches until the position is solved, the time is up or `stop` is set.
    pub fn analyze(
        &mut self,
        game: &Game,
        scope: Scope,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.deepen(game, 200, scope, stop, progress)
    }

    fn deepen(
        &mut self,
        game: &Game,
        depth: u32,
        scope: Scope,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let (board, start) = (game.now().view(), Instant::now());
        let value = Value { margin: board.lead(Side::Near), exact: game.ending().is_some() };
        let mut found = Analysis {
            best: None,
            value,
            holes: vec![None; board.holes()],
            line: Vec::new(),
            nodes: 0,
        };
        let (Variant::Kalah(rules), None) = (game.variant(), game.ending()) else { return found };
        let halt =
            || stop.load(Relaxed) || scope.limit.is_some_and(|limit| start.elapsed() > limit);
        self.nodes = 0;
        for depth in 0..depth {
            let mut holes = vec![None; board.holes()];
            for hole in board.playable(Side::Near) {
                let mut exact = true;
                let Some(margin) =
                    self.value(rules, board, hole, depth, [-999, 999], &mut exact, &halt)
                else {
                    return found;
                };
                holes[hole] = Some(Value { margin, exact });
            }
            let (best, value) = (0..holes.len())
                .filter_map(|hole| Some((hole, holes[hole]?)))
                .max_by_key(|(_, value)| value.margin)
                .expect("the game is not over");
            let exact = holes.iter().flatten().all(|value| value.exact);
            found = Analysis {
                best: Some(best),
                value: Value { exact, ..value },
                holes,
                line: vec![best],
                nodes: self.nodes,
            };
            progress(&found);
            if exact {
                break;
            }
        }
        found
    }

    #[expect(clippy::too_many_arguments)]
    fn value(
        &mut self,
        rules: Rules,
        mut board: Board,
        hole: usize,
        depth: u32,
        [alpha, beta]: [i16; 2],
        exact: &mut bool,
        halt: &dyn Fn() -> bool,
    ) -> Option<i16> {
        self.nodes += 1;
        let then = rules.play(&mut board, Side::Near, hole, &mut |_| ());
        if then == Then::Over || depth == 0 {
            *exact &= then == Then::Over;
            return Some(board.lead(Side::Near));
        }
        if self.nodes.is_multiple_of(64) && halt() {
            return None;
        }
        let (sign, board, mut alpha, beta) = match then {
            Then::Pass => (-1, board.seen_by(Side::Far), -beta, -alpha),
            _ => (1, board, alpha, beta),
        };
        for hole in board.playable(Side::Near) {
            if alpha < beta {
                alpha = alpha.max(self.value(
                    rules,
                    board,
                    hole,
                    depth - 1,
                    [alpha, beta],
                    exact,
                    halt,
                )?);
            }
        }
        Some(sign * alpha)
    }
}
