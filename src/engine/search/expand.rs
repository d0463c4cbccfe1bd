//! What a proof makes of one position, short of searching its moves.

use std::sync::atomic::Ordering::Relaxed;

use super::node::{Candidate, Exit, Finding, Node};
use super::state::Search;
use crate::engine::cache::Forecast;
use crate::engine::memory::{CAN_PREFETCH, prefetch};
use crate::engine::position::{Bounds, Child, Key, RowPair};
use crate::engine::row::Row;

impl<'a, R: Row> Search<'a, R> {
    /// What is known of a move's worth without searching.
    pub fn known(&self, child: &Child<R>) -> Bounds {
        let position = child.position;
        child.bounds(match self.ending(child) {
            Some(ending) => Bounds::exactly(ending.value),
            None => self.recall(position, self.tables.proofs.key(position)),
        })
    }

    /// Tries every move, in the order of what it costs to find out. A step that finds one to reach
    /// the target ends the node there. Otherwise the moves left open have to be searched.
    #[inline]
    pub(super) fn expand(&mut self, node: &mut Node<'a, R>) -> Result<(), Exit> {
        self.generate(node)?;
        if CAN_PREFETCH {
            self.send_for(node);
        } else {
            self.touch(node);
        }
        self.look_up(node)?;
        if node.is_high {
            self.forecast(node);
        } else {
            self.weigh(node);
        }
        Ok(())
    }

    /// Settles the moves that end the game or leave too few chips to matter, and finds where
    /// the tables keep the others.
    #[inline]
    fn generate(&mut self, node: &mut Node<'a, R>) -> Result<(), Exit> {
        let tables = self.tables;
        for child in tables.moves.children(node.position()) {
            self.nodes += 1;
            let chips = child.position.chips();
            if let Some(value) = child.bounds(Bounds::within(chips)).answer(node.goal.target) {
                node.goal.offer(Finding::firm(value))?;
            } else if let Some(ending) = self.ending(&child) {
                node.goal.offer(Finding { value: child.worth(ending.value, 1), ..ending })?;
            } else if chips < tables.endgames.reach() && !self.trail.taints(child.position) {
                node.endings.push((child, tables.endgames.cell(child.position)));
            } else {
                node.open.push(Candidate::new(child, tables.proofs.key(child.position)));
            }
        }
        Ok(())
    }

    /// Prefetches the moves' entries. Finding a far page holds up the processor, but pages that
    /// are asked for together are found at the same time.
    #[inline]
    fn send_for(&self, node: &Node<R>) {
        node.endings.iter().for_each(|&(_, cell)| prefetch(cell));
        node.open.iter().for_each(|next| self.tables.proofs.cache.prefetch(next.key));
        if node.is_high {
            for Candidate { child, key, .. } in &node.open {
                let target = child.target(node.goal.target);
                self.tables.forecasts.prefetch(Forecast::key(*key, child.position, target));
            }
        }
    }

    /// Stands in for prefetching. A read holds up the processor, but reads that come close
    /// together wait for memory at the same time.
    #[inline]
    fn touch(&self, Node { endings, open, .. }: &Node<R>) {
        let cells = endings.iter().map(|(_, cell)| u64::from(cell.load(Relaxed)));
        let words = open.iter().map(|next| self.tables.proofs.cache.touch(next.key));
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

    /// What the tables say about a position.
    #[inline]
    pub(super) fn recall(&self, position: RowPair<R>, key: Key) -> Bounds {
        let within = Bounds::within(position.chips());
        let bounds = match self.tables.endgames.value(position) {
            Some(value) => Bounds::exactly(value),
            None => self
                .tables
                .proofs
                .get(position, key)
                .map_or(within, |proved| proved.bounds.and(within)),
        };
        match self.trail.taints(position) {
            true => Bounds { lower: bounds.lower.min(0), upper: bounds.upper.max(0) },
            false => bounds,
        }
    }
}
