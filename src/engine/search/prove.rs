//! Null-window search to the end of the game: does the mover gain at least so many chips?
//!
//! Where play can loop, a proof may follow a line for thousands of sowings. A browser would not let
//! a function recurse a tenth as deep, so the search keeps a stack of its own.

use super::node::{Arrival, Candidate, Exit, Finding, Node};
use super::stack::Stack;
use super::state::Search;
use crate::engine::cache::{Forecast, Proved};
use crate::engine::limits::Halt;
use crate::engine::position::Child;
use crate::engine::row::Row;

impl<'a, R: Row> Search<'a, R> {
    /// Works on some moves until one of them is settled. Gives its place among them, and a bound on
    /// what it is worth: a lower one of at least `target`, or an upper one below it.
    pub fn prove(&mut self, moves: &[Child<R>], target: i32) -> Result<(usize, i32), Halt> {
        self.nodes += 1;
        let known = |(place, child)| Some((place, self.known(child).answer(target)?));
        if let Some(settled) = moves.iter().enumerate().find_map(known) {
            return Ok(settled);
        }
        let open = moves
            .iter()
            .map(|child| Candidate::new(*child, self.tables.proofs.key(child.position)));
        let stack = &mut Stack::new(Node::with_moves(open, target), self.plies);
        self.forecast(stack.top());
        let mut outcome = Ok(());
        let bound = loop {
            let (at_bottom, node) = (stack.is_at_bottom(), stack.top());
            let to_settle = if at_bottom { moves.len() } else { 1 };
            let finding = match outcome {
                Ok(()) if node.open.len() >= to_settle => {
                    outcome = self.descend(stack);
                    continue;
                }
                Ok(()) => node.goal.best,
                Err(Exit::Cutoff(finding)) => finding,
                Err(Exit::PutOff) => {
                    self.put_off(stack);
                    outcome = Ok(());
                    continue;
                }
                Err(Exit::Halt) => {
                    while !stack.is_at_bottom() {
                        self.put_off(stack);
                    }
                    return Err(Halt);
                }
            };
            if at_bottom {
                break finding.value;
            }
            outcome = self.ascend(stack, finding);
        };
        let open = &stack.top().open;
        let is_settled = |child: &Child<R>| open.iter().all(|next| next.child.hole != child.hole);
        Ok((moves.iter().position(is_settled).expect("one move is settled"), bound))
    }

    /// Takes the top node's next move, and opens a node for its position unless that is known.
    #[inline]
    fn descend(&mut self, stack: &mut Stack<'a, R>) -> Result<(), Exit> {
        self.poll()?;
        let node = stack.top();
        let (crew, patience) = if node.is_high {
            (self.crew, self.pick(node)?)
        } else {
            node.take_cheapest();
            (None, Forecast::UNLIMITED)
        };
        let Candidate { child, key, slack, .. } = *node.current();
        let target = child.target(node.goal.target);

        // The search of an earlier move may have come through here since the last look.
        let known = self.recall(child.position, key);
        if let Some(value) = known.answer(target) {
            return node.settle(Finding::firm(value));
        }

        let lull = node.arrival.lull_after(&child);
        let node = stack.push()?;
        if let Some(crew) = crew {
            crew.start_on(key);
        }
        self.trail.push(child.position);
        let patience = patience.across(child.again);
        let slack = child.across(slack);
        let arrival = Arrival { child, key, known, nodes: self.nodes, patience, slack, lull };
        node.open_for(arrival, target, self.is_high(child.position, lull));
        self.expand(node)
    }

    /// Closes the top node, remembers what was found, and offers that to the node below.
    #[inline]
    fn ascend(&mut self, stack: &mut Stack<'a, R>, finding: Finding) -> Result<(), Exit> {
        let closed = stack.top();
        let (Arrival { child, key, known, .. }, target) = (closed.arrival, closed.goal.target);
        let (position, nodes) = (child.position, closed.spent(self.nodes));
        self.leave(stack);

        if finding.leans_on as usize >= self.trail.len() && !self.trail.taints(position) {
            let proved = Proved::new(known.narrowed(target, finding.value), nodes);
            self.tables.proofs.put(position, key, proved);
        }
        if let Some(witness) = &mut self.witness {
            witness(position, target, finding.value, nodes);
        }
        stack.top().settle(finding)
    }

    /// Closes the top node with its question still open, and remembers how hard that now looks.
    fn put_off(&mut self, stack: &mut Stack<'a, R>) {
        let closed = stack.top();
        let (Arrival { child, key, .. }, target) = (closed.arrival, closed.goal.target);
        let forecast = (closed.is_high)
            .then(|| Forecast { spent: closed.spent(self.nodes) as f32, ..closed.forecast() });
        self.leave(stack);
        if let Some(forecast) = forecast {
            self.tables.forecasts.put(Forecast::key(key, child.position, target), forecast);
            stack.top().current().forecast = forecast.across(child.again);
        }
    }

    #[inline]
    fn leave(&mut self, stack: &mut Stack<'a, R>) {
        let key = stack.pop().arrival.key;
        self.trail.pop();
        if let Some(crew) = self.crew
            && stack.top().is_high
        {
            crew.finish_with(key);
        }
    }
}
