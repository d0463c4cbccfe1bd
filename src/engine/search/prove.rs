//! Null-window search to the end of the game: does the mover gain at least so many chips?

use std::sync::atomic::Ordering::Relaxed;

use super::node::{Candidate, Exit, Finding, Node};
use super::state::Search;
use crate::engine::cache::Proved;
use crate::engine::limits::Halt;
use crate::engine::memory::{CAN_PREFETCH, prefetch};
use crate::engine::position::{Bounds, Child, Key, RowPair};
use crate::engine::row::Row;

/// Any closer to the endgame table, a search is over before it is worth telling other threads.
const WORTH_SHARING: i32 = 6;

impl<'a, R: Row> Search<'a, R> {
    /// A bound on what a move is worth: a lower one of at least `target`, or an upper one below it.
    pub fn prove(&mut self, child: &Child<R>, target: i32) -> Result<i32, Halt> {
        self.nodes += 1;
        match self.known(child).answer(target) {
            Some(value) => Ok(value),
            None => Ok(self.descend(child, child.position.key(), target)?.value),
        }
    }

    /// What is known of a move's worth without searching.
    pub fn known(&self, child: &Child<R>) -> Bounds {
        let position = child.position;
        child.bounds(match self.ending(child) {
            Some(ending) => Bounds::exactly(ending.value),
            None => self.recall(position, position.key()),
        })
    }

    /// Answers for a move by searching its position, and remembers what was proved.
    #[inline]
    fn descend(&mut self, child: &Child<R>, key: Key, target: i32) -> Result<Finding, Halt> {
        let (position, (_, target)) = (child.position, child.window(target - 1, target, 1));
        // The search of an earlier move may have come through here since the last look.
        let known = self.recall(position, key);
        if let Some(value) = known.answer(target) {
            return Ok(Finding::firm(child.worth(value, 1)));
        }

        let (ply, before) = (self.trail.len(), self.nodes);
        self.trail.push(position);
        let result = self.expand(position, target);
        self.trail.pop();
        let (Ok(answer) | Err(Exit::Cutoff(answer))) = result else { return Err(Halt) };

        let nodes = self.nodes - before;
        if answer.leans_on as usize >= ply && !self.trail.taints(position) {
            self.tables.proofs.put(key, Proved::new(known.narrowed(target, answer.value), nodes));
        }
        if let Some(witness) = &mut self.witness {
            witness(position, target, answer.value, nodes);
        }
        Ok(Finding { value: child.worth(answer.value, 1), ..answer })
    }

    /// Tries every move, in the order of what it costs to find out. A step that finds one to reach
    /// the target ends the search there.
    fn expand(&mut self, position: RowPair<R>, target: i32) -> Result<Finding, Exit> {
        self.poll()?;
        self.check_depth()?;
        let node = &mut Node::new(position, target);
        self.generate(node)?;
        if !CAN_PREFETCH {
            self.touch(node);
        }
        // Weighing comes before the lookups to fill the wait for memory.
        self.weigh(node);
        self.look_up(node)?;
        self.sort(node)?;
        self.search_open_moves(node)?;
        Ok(node.goal.best)
    }

    /// Settles the moves that end the game or leave too few chips to matter, and sends for the
    /// table entries of the others.
    #[inline]
    fn generate(&mut self, node: &mut Node<'a, R>) -> Result<(), Exit> {
        let tables = self.tables;
        for child in tables.moves.children(node.position) {
            self.nodes += 1;
            let chips = child.position.chips();
            if let Some(value) = child.bounds(Bounds::within(chips)).answer(node.goal.target) {
                node.goal.offer(Finding::firm(value))?;
            } else if let Some(ending) = self.ending(&child) {
                node.goal.offer(Finding { value: child.worth(ending.value, 1), ..ending })?;
            } else if chips < tables.endgames.reach() && !self.trail.taints(child.position) {
                let cell = tables.endgames.cell(child.position);
                prefetch(cell);
                node.endings.push((child, cell));
            } else {
                let key = child.position.key();
                tables.proofs.prefetch(key);
                node.open.push(Candidate { child, key, slack: 0, ease: 0 });
            }
        }
        Ok(())
    }

    /// Stands in for prefetching. A read holds up the processor, but reads that come close
    /// together wait for memory at the same time.
    #[inline]
    fn touch(&self, Node { endings, open, .. }: &Node<R>) {
        let cells = endings.iter().map(|(_, cell)| u64::from(cell.load(Relaxed)));
        let words = open.iter().map(|next| self.tables.proofs.touch(next.key));
        std::hint::black_box(cells.chain(words).fold(0, |all, word| all ^ word));
    }

    /// Settles the moves that either table has an answer for.
    #[inline]
    fn look_up(&self, Node { goal, endings, open, .. }: &mut Node<R>) -> Result<(), Exit> {
        for (child, cell) in endings {
            let value = i32::from(cell.load(Relaxed)) - child.position.chips();
            goal.offer(Finding::firm(child.worth(value, 1)))?;
        }
        let mut kept = 0;
        for tried in 0..open.len() {
            let next @ Candidate { child, key, .. } = open[tried];
            match child.bounds(self.recall(child.position, key)).answer(goal.target) {
                Some(value) => goal.offer(Finding::firm(value))?,
                None => (open[kept], kept) = (next, kept + 1),
            }
        }
        open.truncate(kept);
        Ok(())
    }

    #[inline]
    fn search_open_moves(
        &mut self,
        Node { position, goal, open, .. }: &mut Node<R>,
    ) -> Result<(), Exit> {
        let crew = self.crew.filter(|_| self.height(*position) >= WORTH_SHARING);
        for tried in 0..open.len() {
            let Some(crew) = crew else {
                goal.offer(self.descend(&open[tried].child, open[tried].key, goal.target)?)?;
                continue;
            };
            // The first move is likely to be the only one needed, so every thread helps with it.
            let free =
                open[tried..].iter().position(|next| tried == 0 || !crew.is_busy_with(next.key));
            open[tried..=tried + free.unwrap_or(0)].rotate_right(1);
            let Candidate { child, key, .. } = &open[tried];
            goal.offer(crew.busy_with(*key, || self.descend(child, *key, goal.target))?)?;
        }
        Ok(())
    }

    /// What the tables say about a position.
    #[inline]
    fn recall(&self, position: RowPair<R>, key: Key) -> Bounds {
        let within = Bounds::within(position.chips());
        let bounds = match self.tables.endgames.value(position) {
            Some(value) => Bounds::exactly(value),
            None => self.tables.proofs.get(key).map_or(within, |proved| proved.bounds.and(within)),
        };
        match self.trail.taints(position) {
            true => Bounds { lower: bounds.lower.min(0), upper: bounds.upper.max(0) },
            false => bounds,
        }
    }
}
