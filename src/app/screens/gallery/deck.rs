//! The cards that the gallery is showing, sorted once so that turning a page costs nothing.

use std::cmp::Reverse;

use crate::app::world::World;
use crate::coach::{Progress, solved};
use crate::learner::{Fact, Memory};
use crate::rules::Side;
use crate::rules::mancuna::Size;

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Order {
    Newest,
    Shortest,
    Longest,
}

/// Which cards to show.
#[derive(Clone, Copy, PartialEq)]
pub struct Selection {
    /// The person is near, and their opponent far.
    pub holder: Side,
    pub board: Size,
    /// The traps, or else the dead ends.
    pub traps: bool,
    pub order: Order,
}

impl Selection {
    pub fn memory(self, world: &World) -> &Memory {
        [&world.saved.cards, &world.saved.memory][self.holder]
    }

    pub fn lessons(self, world: &World) -> usize {
        self.memory(world).on(self.board).lessons().len()
    }
}

pub struct Deck {
    pub selection: Selection,
    /// Each fact, with the loss that taught it.
    pub cards: Vec<(Fact, usize)>,
    /// How many are still face down. Only the classic board's can all be won.
    pub face_down: usize,
    pub progress: Progress,
    /// The lessons that it was dealt from, which tells when it is out of date.
    pub lessons: usize,
}

impl Deck {
    pub fn deal(selection: Selection, world: &World) -> Deck {
        let (memory, board) = (selection.memory(world), selection.board);
        let wanted = |fact: &Fact| fact.is_trap() == selection.traps;
        let mut cards = Vec::from_iter(memory.on(board).facts().rev().filter(|(f, _)| wanted(f)));
        match selection.order {
            Order::Newest => {}
            Order::Shortest => cards.sort_by_key(|(fact, _)| fact.moves),
            Order::Longest => cards.sort_by_key(|(fact, _)| Reverse(fact.moves)),
        }
        let face_down = match board {
            Size::Classic => {
                let all = solved::on(board).facts().iter().filter(|fact| wanted(fact));
                all.count().saturating_sub(cards.len())
            }
            _ => 0,
        };
        let (progress, lessons) = (Progress::of(memory, board), selection.lessons(world));
        Deck { selection, cards, face_down, progress, lessons }
    }
}
