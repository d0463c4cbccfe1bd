//! Moves by table: a sowing is two additions, and a capture two masks.

use std::hint::select_unpredictable;

use super::position::{Child, RowPair};
use super::row::Row;
use crate::rules::{MAX_CHIPS, Path, Pit, Rules, Side};

/// What sowing some number of chips from some hole does, whatever else is on the board.
#[derive(Clone, Copy, Default)]
pub struct Sowing<R> {
    /// The chips dropped in each row.
    pub dropped: RowPair<R>,
    /// Masks for the holes that the last chip may go on to empty: its own and the facing one in a
    /// capture, or its own alone in an avalanche.
    pub takes: RowPair<R>,
    /// Where the last chip falls: the mover's holes, then the waiter's, then the store.
    last: u8,
}

impl<R: Row> Sowing<R> {
    /// Whether the mover's row, once sown, has one chip where a capture could be made.
    #[inline]
    pub fn lands_alone(&self, row: R) -> bool {
        row & self.takes.mover == R::ONES & self.takes.mover
    }
}

/// One rule set on one size of board.
pub struct Moves<R> {
    pub rules: Rules,
    pub holes: usize,
    /// By chips and then by hole, so that the usual ones share a few cache lines.
    sowings: Vec<Sowing<R>>,
    captures_nothing: bool,
}

impl<R: Row> Moves<R> {
    /// Follows the rules' own path from every hole, a chip at a time.
    pub fn new(rules: Rules, holes: usize) -> Self {
        let mut hands: Vec<_> = (Side::BOTH.into_iter())
            .flat_map(|side| (0..holes).map(move |hole| Pit::Hole(side, hole)))
            .map(|pit| (pit, RowPair::default()))
            .collect();
        let mut sowings = vec![Sowing::default(); hands.len()];
        sowings.reserve(MAX_CHIPS * hands.len());
        for _ in 0..MAX_CHIPS {
            for (pit, dropped) in &mut hands {
                *pit = rules.path().next(*pit, Side::Near, holes);
                let mut takes = RowPair::default();
                let last = match *pit {
                    Pit::Hole(Side::Near, hole) => {
                        dropped.mover = dropped.mover + R::only(hole, 1);
                        takes.mover = R::only(hole, 0xff);
                        if rules.captures(1) {
                            takes.waiter = R::only(holes - 1 - hole, 0xff);
                        }
                        hole
                    }
                    Pit::Hole(Side::Far, hole) => {
                        dropped.waiter = dropped.waiter + R::only(hole, 1);
                        if rules == Rules::Avalanche {
                            takes.waiter = R::only(hole, 0xff);
                        }
                        holes + hole
                    }
                    Pit::Store(_) => 2 * holes,
                };
                sowings.push(Sowing { dropped: *dropped, takes, last: last as u8 });
            }
        }
        Moves { rules, holes, sowings, captures_nothing: rules.captures(0) }
    }

    /// Whether play can circle for ever.
    #[inline]
    pub fn can_loop(&self) -> bool {
        self.rules.path() == Path::Clockwise
    }

    /// Whether a last chip in an occupied hole sows on.
    #[inline]
    pub fn relays(&self) -> bool {
        self.rules == Rules::Avalanche
    }

    /// The mover's gain from the final sweep, if the game is over.
    #[inline]
    pub fn result(&self, RowPair { mover, waiter }: RowPair<R>) -> Option<i32> {
        let over = mover == R::EMPTY || (waiter == R::EMPTY && self.rules != Rules::Clockwise);
        over.then(|| i32::from(mover.total()) - i32::from(waiter.total()))
    }

    /// Every move in a game that is not over.
    #[inline]
    pub fn children(&self, position: RowPair<R>) -> impl Iterator<Item = Child<R>> {
        position.mover.occupied().map(move |hole| self.play(position, hole))
    }

    /// Plays a hole that has chips.
    #[inline(always)]
    pub fn play(&self, before: RowPair<R>, hole: usize) -> Child<R> {
        let mut after = before;
        let mut sowing = self.sow(&mut after, hole);
        if self.relays() {
            while let chips @ 2.. = after.within(sowing.takes).chips() {
                after = after.without(sowing.takes);
                sowing = self.drop_chips(&mut after, sowing.last.into(), chips as u8);
            }
        } else {
            let faces_chips = after.within(sowing.takes).waiter != R::EMPTY;
            let captures = sowing.lands_alone(after.mover) & (faces_chips | self.captures_nothing);
            after = after.without(select_unpredictable(captures, sowing.takes, RowPair::default()));
        }
        let again = usize::from(sowing.last) == 2 * self.holes;
        Child {
            position: select_unpredictable(again, after, after.turned()),
            gain: (before.chips() - after.chips()) as u8,
            again,
            hole: hole as u8,
        }
    }

    /// Sows one of the mover's holes, and does nothing about the last chip.
    #[inline(always)]
    pub fn sow(&self, position: &mut RowPair<R>, hole: usize) -> &Sowing<R> {
        let chips = position.mover.get(hole);
        position.mover = position.mover & !R::only(hole, 0xff);
        self.drop_chips(position, hole, chips)
    }

    #[inline(always)]
    fn drop_chips(&self, position: &mut RowPair<R>, from: usize, chips: u8) -> &Sowing<R> {
        let sowing = &self.sowings[usize::from(chips) * 2 * self.holes + from];
        position.mover = position.mover + sowing.dropped.mover;
        position.waiter = position.waiter + sowing.dropped.waiter;
        sowing
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, MAX_HOLES, Then};

    /// Plays every move of many random boards, from nearly empty to the fullest allowed.
    fn agrees_with_the_rules<R: Row>() {
        let rng = &mut fastrand::Rng::with_seed(1986);
        for (rules, holes) in crate::engine::judge::games().filter(|&(_, holes)| holes <= R::HOLES)
        {
            let moves = Moves::<R>::new(rules, holes);
            for _ in 0..500 {
                let (mut pits, crowding) = ([0; 2 * MAX_HOLES], rng.usize(1..=2 * holes));
                let chips = rng.usize(..=MAX_CHIPS) >> rng.u8(..4);
                (0..chips).for_each(|_| pits[rng.usize(..crowding)] += 1);
                rng.shuffle(&mut pits[..2 * holes]);
                let board = Board::new(&pits[..holes], &pits[holes..2 * holes], [0, 0]).unwrap();
                let position = RowPair::<R>::of(&board);
                assert_eq!(moves.result(position).is_some(), rules.is_over(&board, Side::Near));
                assert_eq!(moves.children(position).count(), board.playable(Side::Near).count());
                for child in moves.children(position) {
                    let mut after = board;
                    let then = rules.play(&mut after, Side::Near, child.hole.into(), &mut |_| ());
                    let result = moves.result(child.position);
                    assert_eq!(result.is_some(), then == Then::Over, "{rules} {board}");
                    assert_eq!(
                        child.worth(result.unwrap_or(0), 1),
                        i32::from(after.lead(Side::Near))
                    );
                    let next = after.seen_by(if child.again { Side::Near } else { Side::Far });
                    let same = child.again == (then == Then::Again)
                        && child.position == RowPair::of(&next);
                    assert!(same || then == Then::Over, "{rules} {board}");
                }
            }
        }
    }

    #[test]
    fn narrow_rows_agree_with_the_rules() {
        agrees_with_the_rules::<u64>();
    }

    #[test]
    fn wide_rows_agree_with_the_rules() {
        agrees_with_the_rules::<u128>();
    }
}
