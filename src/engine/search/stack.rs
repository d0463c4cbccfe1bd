//! The nodes on a proof's current line.

use super::node::Node;
use crate::engine::limits::Halt;
use crate::engine::memory::has_headroom;
use crate::engine::row::Row;

/// The nodes that there is room for at first, which is enough for most proofs.
const USUAL: usize = 64;

/// Nodes are large, so those above the top are kept to be used again.
pub struct Stack<'a, R> {
    nodes: Vec<Node<'a, R>>,
    top: usize,
    highest: usize,
}

impl<'a, R: Row> Stack<'a, R> {
    /// A stack that takes up to `plies` nodes on top of its first.
    pub fn new(bottom: Node<'a, R>, plies: usize) -> Self {
        let mut nodes = Vec::with_capacity(USUAL);
        nodes.push(bottom);
        Stack { nodes, top: 0, highest: plies }
    }

    #[inline]
    pub fn is_at_bottom(&self) -> bool {
        self.top == 0
    }

    #[inline]
    pub fn top(&mut self) -> &mut Node<'a, R> {
        &mut self.nodes[self.top]
    }

    /// A new top node, which still holds whatever it last did.
    #[inline]
    pub fn push(&mut self) -> Result<&mut Node<'a, R>, Halt> {
        if self.top + 1 == self.nodes.len() {
            self.extend()?;
        }
        self.top += 1;
        Ok(self.top())
    }

    #[inline]
    pub fn pop(&mut self) -> &Node<'a, R> {
        self.top -= 1;
        &self.nodes[self.top + 1]
    }

    /// Makes another node, unless that is too many or there is no memory to spare.
    #[cold]
    fn extend(&mut self) -> Result<(), Halt> {
        if self.top == self.highest {
            return Err(Halt);
        }
        if self.nodes.len() == self.nodes.capacity() {
            // Halting ends the proof, which gives back the room that was taken here.
            self.nodes.try_reserve(1).map_err(|_| Halt)?;
            if !has_headroom() {
                return Err(Halt);
            }
        }
        self.nodes.push(Node::default());
        Ok(())
    }
}
