//! The positions whose values a pass has changed, where play can loop.

use crate::engine::position::RowPair;

/// A list that gives up when it grows too long to be of use.
pub struct Changes<R> {
    pub list: Option<Vec<RowPair<R>>>,
    room: usize,
}

impl<R> Changes<R> {
    pub fn up_to(room: usize) -> Self {
        Changes { list: Some(Vec::new()), room }
    }

    #[inline]
    pub fn extend(&mut self, positions: impl IntoIterator<Item = RowPair<R>>) {
        let Some(list) = &mut self.list else { return };
        for position in positions {
            if list.len() == self.room || list.try_reserve(1).is_err() {
                self.list = None;
                return;
            }
            list.push(position);
        }
    }
}
