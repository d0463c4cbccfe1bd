//! Finishes a layer in which few values still change, by going back over the moves into those.

use std::sync::atomic::Ordering::Relaxed;

use super::changes::Changes;
use super::table::Endgames;
use crate::engine::limits::{Clock, Halt};
use crate::engine::moves::Moves;
use crate::engine::position::RowPair;
use crate::engine::row::Row;
use crate::rules::Path;

/// Whether a move that stores nothing is a plain sowing, short of a lap, which can be taken back.
pub fn can_retrace<R: Row>(moves: &Moves<R>) -> bool {
    moves.rules.path == Path::Clockwise && !moves.rules.relay
}

impl<R: Row> Endgames<R> {
    /// Works out again each position of the layer that has a move to a `changed` one.
    pub(super) fn retrace(
        &self,
        moves: &Moves<R>,
        changed: &[RowPair<R>],
        clock: Clock,
    ) -> Result<Changes<R>, Halt> {
        clock.check()?;
        let mut changes = Changes::up_to(usize::MAX);
        for before in changed.iter().flat_map(|&after| origins(moves, after)) {
            let worths = moves
                .children(before)
                .filter_map(|child| self.value(child.position).map(|value| child.worth(value, 1)));
            let share = (worths.max().unwrap_or(0) + before.chips()) as u8;
            if self.cell(before).swap(share, Relaxed) != share {
                changes.extend([before]);
            }
        }
        Ok(changes)
    }
}

/// The positions in which a sowing that passes no store would lead to `after`, but for a capture.
fn origins<R: Row>(moves: &Moves<R>, after: RowPair<R>) -> impl Iterator<Item = RowPair<R>> {
    let sown = after.turned();
    let emptied = (0..moves.holes).filter(move |&hole| sown.mover.get(hole) == 0);
    let each = emptied.flat_map(move |hole| {
        // A chip is picked up from each hole on the way: along the mover's row, then the waiter's.
        let own = (0..hole).rev().map(|at| (at, true));
        let path = own.chain((0..moves.holes).rev().map(|at| (at, false)));
        path.scan(sown, move |before, (at, own)| {
            let row = if own { &mut before.mover } else { &mut before.waiter };
            *row = (*row & !R::only(at, R::FULL)) + R::only(at, row.get(at).checked_sub(1)?);
            before.mover = before.mover + R::only(hole, 1);
            Some(*before)
        })
    });
    each.filter(|&before| moves.result(before).is_none())
}
