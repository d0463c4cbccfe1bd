//! Null-window search to the end of the game: does the mover gain at least so many chips?
//!
//! Where play can loop, a proof may follow a line for thousands of sowings. A browser would not let
//! a function recurse a tenth as deep, so the search keeps a stack of its own.

use super::crew::Crew;
use super::node::{Arrival, Candidate, Exit, Finding, Node};
use super::stack::Stack;
use super::state::Search;
use crate::engine::cache::Proved;
use crate::engine::limits::Halt;
use crate::engine::position::Child;
use crate::engine::row::Row;

/// Any closer to the endgame table, a search is over before it is worth telling other threads.
const WORTH_SHARING: i32 = 6;

impl<'a, R: Row> Search<'a, R> {
    /// A bound on what a move is worth: a lower one of at least `target`, or an upper one below it.
    /// A search that has halted cannot be used again.
    pub fn prove(&mut self, child: &Child<R>, target: i32) -> Result<i32, Halt> {
        self.nodes += 1;
        if let Some(value) = self.known(child).answer(target) {
            return Ok(value);
        }
        let stack = &mut Stack::new(Node::with_one_move(*child, target), self.plies);
        let mut outcome = Ok(());
        loop {
            let node = stack.top();
            let finding = match outcome {
                Ok(()) if node.tried < node.open.len() => {
                    outcome = self.descend(stack);
                    continue;
                }
                Ok(()) => node.goal.best,
                Err(Exit::Cutoff(finding)) => finding,
                Err(Exit::Halt) => return Err(Halt),
            };
            if stack.is_at_bottom() {
                return Ok(finding.value);
            }
            outcome = self.ascend(stack, finding);
        }
    }

    /// Takes the top node's next move, and opens a node for its position unless that is known.
    #[inline]
    fn descend(&mut self, stack: &mut Stack<'a, R>) -> Result<(), Exit> {
        let node = stack.top();
        let crew = self.crew_at(node);
        let Candidate { child, key, .. } = node.take_next(crew);
        let (_, target) = child.window(node.goal.target - 1, node.goal.target, 1);

        // The search of an earlier move may have come through here since the last look.
        let known = self.recall(child.position, key);
        if let Some(value) = known.answer(target) {
            return node.goal.offer(Finding::firm(child.worth(value, 1)));
        }

        if let Some(crew) = crew {
            crew.start_on(key);
        }
        self.trail.push(child.position);
        let node = stack.push()?;
        node.open_for(Arrival { child, key, known, nodes: self.nodes }, target);
        self.expand(node)
    }

    /// Closes the top node, remembers what was found, and offers that to the node below.
    #[inline]
    fn ascend(&mut self, stack: &mut Stack<'a, R>, finding: Finding) -> Result<(), Exit> {
        let closed = stack.pop();
        let (Arrival { child, key, known, nodes }, target) = (closed.arrival, closed.goal.target);
        self.trail.pop();

        let nodes = self.nodes - nodes;
        if finding.leans_on as usize >= self.trail.len() && !self.trail.taints(child.position) {
            self.tables.proofs.put(key, Proved::new(known.narrowed(target, finding.value), nodes));
        }
        if let Some(witness) = &mut self.witness {
            witness(child.position, target, finding.value, nodes);
        }

        let node = stack.top();
        if let Some(crew) = self.crew_at(node) {
            crew.finish_with(key);
        }
        node.goal.offer(Finding { value: child.worth(finding.value, 1), ..finding })
    }

    /// The other threads, if a node's moves are worth sharing with them.
    #[inline]
    fn crew_at(&self, node: &Node<R>) -> Option<&'a Crew> {
        self.crew.filter(|_| self.height(node.position()) >= WORTH_SHARING)
    }
}
