//! The forms that a position can take. No text fits two of them.

use super::groups::{Group, Parting};
use super::numbers::Number;
use super::{Fault, NotationError};
use crate::rules::{Board, BoardError, MAX_HOLES};

/// The size of a flat list, unless another is given.
const USUAL_HOLES: usize = 6;

/// What each number stands for, the mover's first.
pub struct Layout<'a> {
    rows: [&'a [Number]; 2],
    stores: [u16; 2],
}

impl Layout<'_> {
    pub fn board(&self) -> Result<Board, NotationError> {
        let [near, far] = self.rows;
        let chips = |row: &[Number]| row.iter().map(|number| number.chips).collect::<Vec<_>>();
        Board::new(&chips(near), &chips(far), self.stores).map_err(|error| {
            let culprit = match error {
                BoardError::UnevenRows(..) => far.first(),
                BoardError::Holes(_) => near.get(MAX_HOLES),
                _ => near.first(),
            };
            Fault::Board(error).at(culprit.map_or(1, |number| number.column))
        })
    }
}

type Reading<'a> = Result<Layout<'a>, NotationError>;

pub fn recognise<'a>(groups: &[Group<'a>], holes: Option<usize>) -> Reading<'a> {
    match groups {
        [] => Err(Fault::Missing.at(1)),
        [list] => flat(list, holes.unwrap_or(USUAL_HOLES)),
        [near, near_store, far, far_store]
            if is_row_and_store(near, near_store)
                && is_row_and_store(far, far_store)
                && (near.mark(), near_store.mark()) == (far.mark(), far_store.mark()) =>
        {
            let stores = [near_store, far_store].map(|store| store.numbers[0].chips);
            Ok(Layout { rows: [near.numbers, far.numbers], stores })
        }
        [near, far, rest @ ..] => rows(near, far, rest, holes),
    }
}

/// `<3,0,0,4,4,4,4,4,4>`, from the Kalah Game Protocol: the size, the stores, then the rows.
pub fn protocol<'a>(groups: &[Group<'a>]) -> Reading<'a> {
    if let [list] = groups
        && let [holes, near_store, far_store, rows @ ..] = list.numbers
        && rows.len() == 2 * usize::from(holes.chips)
    {
        let rows = rows.split_at(holes.chips.into()).into();
        return Ok(Layout { rows, stores: [near_store.chips, far_store.chips] });
    }
    Err(Fault::Protocol.at(groups.first().map_or(1, Group::column)))
}

/// `4 4 4 0 4 4 4 0`: row, store, row, store, with nothing to tell them apart but the size.
fn flat<'a>(list: &Group<'a>, holes: usize) -> Reading<'a> {
    let found = list.numbers.len();
    let (near, far) = list.numbers.split_at(found / 2);
    ending_in_stores(near, far, holes).ok_or(Fault::Flat { holes, found }.at(list.column()))
}

/// `4,4,4,0 / 4,4,4,0`, where the size shows that each row's last number is its store.
fn ending_in_stores<'a>(near: &'a [Number], far: &'a [Number], holes: usize) -> Option<Layout<'a>> {
    match (near.split_at_checked(holes)?, far.split_at_checked(holes)?) {
        ((near, [near_store]), (far, [far_store])) => {
            Some(Layout { rows: [near, far], stores: [near_store.chips, far_store.chips] })
        }
        _ => None,
    }
}

/// `4 4 4 (0)` or `[4,4,4] 0`: brackets set a store apart from the row before it.
fn is_row_and_store(row: &Group, store: &Group) -> bool {
    // `(0) 4` is as likely to be a store and then a hole.
    let bracketed = store.is_bracketed() || (row.is_bracketed() && row.numbers.len() > 1);
    let apart = store.fence() != row.fence() && store.parting != Parting::Slash;
    store.numbers.len() == 1 && bracketed && apart
}

/// `4,4,4/4,4,4/0,0`, `[[4,4,4],[4,4,4]]` or `4,4,4/4,4,4 (0,0)`: two rows, then any stores.
fn rows<'a>(
    near: &Group<'a>,
    far: &Group<'a>,
    rest: &[Group],
    holes: Option<usize>,
) -> Reading<'a> {
    let slashed = rest.iter().any(|group| group.parting == Parting::Slash);
    if far.parting == Parting::Fence && (slashed || near.mark() != far.mark()) {
        return Err(Fault::SplitRow.at(far.column()));
    }
    let rows = [near.numbers, far.numbers];
    let [first, others @ ..] = rest else {
        let with_stores = holes.and_then(|holes| ending_in_stores(rows[0], rows[1], holes));
        return Ok(with_stores.unwrap_or(Layout { rows, stores: [0, 0] }));
    };
    // What merely follows a quoted position is a table's next column, and not the stores.
    if first.parting == Parting::Fence && far.parting != Parting::Fence && !first.is_bracketed() {
        return Err(Fault::SplitRow.at(first.column()));
    }
    if others.first().is_some_and(|second| second.mark() != first.mark()) {
        return Err(Fault::SplitRow.at(first.column()));
    }
    match (first.numbers, others) {
        ([near, far], []) | ([near], [Group { numbers: [far], .. }]) => {
            Ok(Layout { rows, stores: [near.chips, far.chips] })
        }
        (stores, []) => Err(Fault::Stores(stores.len()).at(first.column())),
        (_, [extra, ..]) => Err(Fault::Extra.at(extra.column())),
    }
}
