//! Counts typed one after another, which run on from hole to hole.

use crate::rules::{Board, Pit, Side};

/// What has been typed since the cursor was last moved.
pub struct Typing {
    /// The board before any of it.
    board: Board,
    /// The pits that it fills.
    pits: Vec<Pit>,
    /// The numbers, of which the last may be unfinished or empty.
    words: Vec<String>,
}

impl Typing {
    /// It runs along the rows as they are seen, and then the stores, so that someone who copies
    /// only the holes is not thrown out of step.
    pub fn start(board: Board, first: Pit) -> Typing {
        let holes = 0..board.holes();
        let mut rows: [Vec<_>; 2] = [
            holes.clone().map(|hole| Pit::Hole(Side::Near, hole)).collect(),
            holes.rev().map(|hole| Pit::Hole(Side::Far, hole)).collect(),
        ];
        let mut stores = Side::BOTH.map(Pit::Store);
        if let Pit::Hole(Side::Far, _) | Pit::Store(Side::Far) = first {
            rows.reverse();
            stores.reverse();
        }
        let pits =
            rows.concat().into_iter().chain(stores).skip_while(|&pit| pit != first).collect();
        Typing { board, pits, words: vec![String::new()] }
    }

    pub fn digit(&mut self, digit: char) {
        self.words.last_mut().expect("there is always a word").push(digit);
    }

    /// Ends a number, as a space or a comma does.
    pub fn gap(&mut self) {
        if self.words.last().is_some_and(|word| !word.is_empty()) {
            self.words.push(String::new());
        }
    }

    pub fn erase(&mut self) {
        if self.words.last_mut().is_some_and(|word| word.pop().is_none()) && self.words.len() > 1 {
            self.words.pop();
        }
    }

    /// Three or more digits in a hole are a row that was typed with no gaps.
    fn counts(&self) -> Vec<&str> {
        let mut counts = Vec::new();
        for word in self.words.iter().filter(|word| !word.is_empty()) {
            match self.pits.get(counts.len()) {
                Some(Pit::Hole(..)) if word.len() > 2 => {
                    counts.extend(word.split_inclusive(|_| true))
                }
                _ => counts.push(word.as_str()),
            }
        }
        counts
    }

    /// The board as typed, unless that is more than it can hold.
    pub fn board(&self) -> Option<Board> {
        let counts = self.counts();
        let pits = self.pits.get(..counts.len())?;
        let emptied = pits.iter().try_fold(self.board, |board, &pit| board.with(pit, 0).ok())?;
        (pits.iter().zip(counts))
            .try_fold(emptied, |board, (&pit, count)| board.with(pit, count.parse().ok()?).ok())
    }

    /// The pit that is being typed in, or the next once its number has been ended.
    pub fn cursor(&self) -> Pit {
        let is_open = self.words.last().is_some_and(|word| !word.is_empty());
        self.pits[(self.counts().len() - usize::from(is_open)).min(self.pits.len() - 1)]
    }
}
