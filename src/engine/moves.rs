//! Moves by table: a sowing is two additions, and a capture two masks.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::position::{Child, RowPair};
use super::row::Row;
use crate::rules::{Capture, End, MAX_CHIPS, Path, Pit, Rules, Side};

/// What sowing some number of chips from some hole does, whatever else is on the board.
#[derive(Clone, Copy, Default)]
pub struct Sowing<R> {
    /// The chips dropped in each row.
    pub dropped: RowPair<R>,
    /// Masks for the holes that the last chip may empty next: its own where sowing is relayed, and
    /// otherwise those of a capture.
    pub takes: RowPair<R>,
    /// Where the last chip falls: the mover's holes, then the waiter's, then the store.
    last: u8,
}

impl<R: Row> Sowing<R> {
    /// Whether the mover's row, once sown, has one chip where a capture could be made.
    #[inline]
    pub fn may_capture(&self, row: R) -> bool {
        self.takes.mover != R::EMPTY && is_alone(row, self.takes.mover)
    }
}

/// One rule set on one size of board.
pub struct Moves<R> {
    pub rules: Rules,
    pub holes: usize,
    /// By chips and then by hole, so that the usual ones share a few cache lines.
    sowings: Vec<Sowing<R>>,
    /// By hole and then by chips, a bit for the hole of the other row that its last chip would
    /// face. An empty hole has a bit in the upper half, for the one that it faces itself.
    aims: Vec<[u32; 256]>,
}

impl<R: Row> Moves<R> {
    /// Follows the rules' own path from every hole, a chip at a time.
    pub fn new(rules: Rules, holes: usize) -> Self {
        let mut hands: Vec<_> = (Side::BOTH.into_iter())
            .flat_map(|side| (0..holes).map(move |hole| Pit::Hole(side, hole)))
            .map(|pit| (pit, RowPair::default()))
            .collect();
        let mut sowings = vec![Sowing::<R>::default(); hands.len()];
        sowings.reserve(most_chips::<R>() * hands.len());
        for _ in 0..most_chips::<R>() {
            for (pit, dropped) in &mut hands {
                *pit = rules.path.next(*pit, Side::Near, holes);
                let last = match *pit {
                    Pit::Hole(Side::Near, hole) => hole,
                    Pit::Hole(Side::Far, hole) => holes + hole,
                    Pit::Store(_) => 2 * holes,
                };
                let chip = only(holes, last, 1);
                dropped.mover = dropped.mover + chip.mover;
                dropped.waiter = dropped.waiter + chip.waiter;
                let takes = match rules.relay {
                    true => only(holes, last, R::FULL),
                    false => captured(rules.capture, holes, last),
                };
                sowings.push(Sowing { dropped: *dropped, takes, last: last as u8 });
            }
        }
        let aim = |hole: usize, chips: usize| {
            let sowing = &sowings[chips * 2 * holes + hole];
            let faced = sowing.takes.waiter.occupied().next();
            match faced.filter(|_| !rules.relay && sowing.may_capture(sowing.dropped.mover)) {
                _ if chips == 0 => 1 << 16 << (holes - 1 - hole),
                // A whole lap finds its own hole empty.
                Some(faced) if faced + hole == holes - 1 => 0x1_0001 << faced,
                Some(faced) => 1 << faced,
                None => 0,
            }
        };
        let aims = (0..holes).map(|hole| from_fn(|chips| aim(hole, chips))).collect();
        Moves { rules, holes, sowings, aims }
    }

    /// A bit for each hole of the other row that faces an empty one where a sowing could end.
    /// It does not follow relays.
    #[inline]
    pub fn threats(&self, row: R) -> u16 {
        let each = self.aims.iter().zip(row.counts());
        let all = each.fold(0, |all, (aims, chips)| all | aims[usize::from(chips.min(255))]);
        (all & all >> 16) as u16
    }

    /// Whether play can circle for ever, which it can if chips change rows without passing a store.
    #[inline]
    pub fn can_loop(&self) -> bool {
        self.rules.path != Path::Anticlockwise
    }

    /// The mover's gain from the final sweep, if the game is over.
    #[inline]
    pub fn result(&self, RowPair { mover, waiter }: RowPair<R>) -> Option<i32> {
        let over = mover == R::EMPTY || (waiter == R::EMPTY && self.rules.end == End::EitherEmpty);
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
        if self.rules.relay {
            while let chips @ 2.. = after.within(sowing.takes).chips() {
                after = after.without(sowing.takes);
                sowing = self.drop_chips(&mut after, sowing.last.into(), chips as u16);
            }
            if self.rules.capture != Capture::Never {
                let masks = captured(self.rules.capture, self.holes, sowing.last.into());
                after = self.capture(after, masks);
            }
        } else {
            after = self.capture(after, sowing.takes);
        }
        let again = usize::from(sowing.last) == 2 * self.holes;
        Child {
            position: select_unpredictable(again, after, after.turned()),
            gain: (before.chips() - after.chips()) as u16,
            again,
            hole: hole as u8,
        }
    }

    /// Sows one of the mover's holes, and does nothing about the last chip.
    #[inline(always)]
    pub fn sow(&self, position: &mut RowPair<R>, hole: usize) -> &Sowing<R> {
        let chips = position.mover.get(hole);
        position.mover = position.mover & !R::only(hole, R::FULL);
        self.drop_chips(position, hole, chips)
    }

    #[inline(always)]
    fn drop_chips(&self, position: &mut RowPair<R>, from: usize, chips: u16) -> &Sowing<R> {
        let sowing = &self.sowings[usize::from(chips) * 2 * self.holes + from];
        position.mover = position.mover + sowing.dropped.mover;
        position.waiter = position.waiter + sowing.dropped.waiter;
        sowing
    }

    /// Empties the holes under `masks`, if they are as the rules need them for a capture.
    #[inline(always)]
    fn capture(&self, sown: RowPair<R>, masks: RowPair<R>) -> RowPair<R> {
        let faces_chips = sown.within(masks).waiter != R::EMPTY;
        let allowed = faces_chips | (self.rules.capture == Capture::Always);
        let captures = is_alone(sown.mover, masks.mover) & allowed;
        sown.without(select_unpredictable(captures, masks, RowPair::default()))
    }
}

/// The most chips that can be in play on such rows.
fn most_chips<R: Row>() -> usize {
    MAX_CHIPS.min(R::FULL.into())
}

/// Whether the hole under `mask` has just one chip.
#[inline]
fn is_alone<R: Row>(row: R, mask: R) -> bool {
    row & mask == R::ONES & mask
}

/// `chips` in one pit, numbered as [`Sowing::last`] is. The store is in neither row.
fn only<R: Row>(holes: usize, pit: usize, chips: u16) -> RowPair<R> {
    match pit / holes {
        0 => RowPair { mover: R::only(pit, chips), waiter: R::EMPTY },
        1 => RowPair { mover: R::EMPTY, waiter: R::only(pit - holes, chips) },
        _ => RowPair::default(),
    }
}

/// Masks for the holes that a last chip in the pit `last` could capture.
#[inline]
fn captured<R: Row>(capture: Capture, holes: usize, last: usize) -> RowPair<R> {
    if capture == Capture::Never || last >= holes {
        return RowPair::default();
    }
    RowPair { mover: R::only(last, R::FULL), waiter: R::only(holes - 1 - last, R::FULL) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::row::Roomy;
    use crate::rules::{Board, Game, MAX_HOLES, Then};

    /// Every way to declare a rule set whose path passes the store.
    fn declarations() -> Vec<Rules> {
        let mut all = Vec::new();
        for path in [Path::Anticlockwise, Path::Clockwise] {
            for capture in [Capture::Never, Capture::FacingChips, Capture::Always] {
                for end in [End::MoverEmpty, End::EitherEmpty] {
                    let rules = Rules { path, capture, end, ..Rules::default() };
                    all.extend([false, true].map(|relay| Rules { relay, ..rules }));
                }
            }
        }
        all
    }

    /// Anything from nearly empty to the fullest allowed.
    fn random_board<R: Row>(holes: usize, rng: &mut fastrand::Rng) -> Board {
        let (mut pits, crowding) = ([0; 2 * MAX_HOLES], rng.usize(1..=2 * holes));
        let chips = rng.usize(..=most_chips::<R>()) >> rng.u8(..4);
        (0..chips).for_each(|_| pits[rng.usize(..crowding)] += 1);
        rng.shuffle(&mut pits[..2 * holes]);
        Board::new(&pits[..holes], &pits[holes..2 * holes], [0, 0]).unwrap()
    }

    fn check_every_move<R: Row>(moves: &Moves<R>, board: Board) {
        let (game, position) = (Game::kalah(moves.rules, board), RowPair::of(&board));
        let Rules { path, capture, relay, end, .. } = moves.rules;
        let case = (path, capture, relay, end, board);
        assert_eq!(moves.result(position).is_some(), game.ending().is_some(), "{case:?}");
        if game.ending().is_some() {
            return;
        }
        assert_eq!(moves.children(position).count(), game.legal_moves().len());
        let threat = |hole| {
            let mut sown = position;
            let sowing = moves.sow(&mut sown, hole);
            let faced = sowing.takes.waiter.occupied().next();
            faced.filter(|_| !relay && sowing.may_capture(sown.mover)).map_or(0, |faced| 1 << faced)
        };
        let threats = position.mover.occupied().map(threat).fold(0, |all, threat| all | threat);
        assert_eq!(moves.threats(position.mover), threats, "{case:?}");
        for child in moves.children(position) {
            let played = game.preview(child.hole.into()).unwrap();
            let result = moves.result(child.position);
            assert_eq!(result.is_some(), played.then == Then::Over, "{case:?}");
            let lead = played.after.board.lead(Side::Near);
            assert_eq!(child.worth(result.unwrap_or(0), 1), i32::from(lead), "{case:?}");
            let same = child.again == (played.then == Then::Again)
                && child.position == RowPair::of(&played.after.view());
            assert!(same || played.then == Then::Over, "{case:?}");
        }
    }

    fn agrees_with_the_rules<R: Row>() {
        let rng = &mut fastrand::Rng::with_seed(1986);
        for rules in declarations() {
            for holes in 1..=MAX_HOLES.min(R::HOLES) {
                let moves = Moves::<R>::new(rules, holes);
                (0..500).for_each(|_| check_every_move(&moves, random_board::<R>(holes, rng)));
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

    #[test]
    fn roomy_rows_agree_with_the_rules() {
        agrees_with_the_rules::<Roomy>();
    }
}
