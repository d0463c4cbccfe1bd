//! Gathers the numbers that belong together, such as a row or the pair of stores.

use super::numbers::{Fence, Number};
use super::{Fault, NotationError};

/// What sets a group apart from the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Slash,
    /// A change of separator, which counts only in a text with no slash.
    Separator,
    /// Brackets or quotes, and nothing else.
    Fence,
}

/// Numbers with one separator between them and one fence, or none, around them.
pub struct Group<'a> {
    pub numbers: &'a [Number],
    pub parting: Parting,
}

impl Group<'_> {
    pub fn column(&self) -> usize {
        self.numbers[0].column
    }

    pub fn fence(&self) -> Option<Fence> {
        self.numbers[0].fence
    }

    pub fn mark(&self) -> Option<char> {
        self.fence().map(|fence| fence.mark)
    }

    /// Quotes do not count, because a table puts them around any cell.
    pub fn is_bracketed(&self) -> bool {
        matches!(self.mark(), Some('(' | '[' | '{'))
    }
}

pub fn gather(numbers: &mut [Number]) -> Result<Vec<Group<'_>>, NotationError> {
    // `[3],[3]` is two rows of one hole.
    if !matches!(numbers, [Number { fence: Some(Fence { mark: '[', .. }), .. }, _]) {
        numbers.chunk_by_mut(|_, next| next.separator != '/').for_each(join_lone_fences);
    }
    let numbers = &*numbers;
    let slashed = numbers.iter().skip(1).any(|number| number.separator == '/');
    let parting = |number: &Number| match (slashed, number.separator) {
        (true, '/') => Parting::Slash,
        // With no slashes, the first separator parts the holes and any other parts the rows.
        (false, other) if numbers.get(1).is_some_and(|second| second.separator != other) => {
            Parting::Separator
        }
        _ => Parting::Fence,
    };
    let together =
        |last: &Number, next: &Number| parting(next) == Parting::Fence && last.fence == next.fence;

    let mut groups = Vec::new();
    for numbers in numbers.chunk_by(together) {
        if let Some([last, next]) =
            numbers[1..].array_windows().find(|[a, b]| a.separator != b.separator)
        {
            return Err(Fault::Mixed(last.separator, next.separator).at(next.column));
        }
        groups.push(Group { numbers, parting: parting(&numbers[0]) });
    }
    Ok(groups)
}

/// Where every number has a fence to itself, as in `(4) (4) (4) [0]`, like fences count as one.
fn join_lone_fences(numbers: &mut [Number]) {
    let all_fenced = numbers.iter().all(|number| number.fence.is_some());
    let none_shared = numbers.array_windows().all(|[last, next]| last.fence != next.fence);
    if all_fenced && none_shared {
        for fence in numbers.iter_mut().flat_map(|number| &mut number.fence) {
            fence.column = 0;
        }
    }
}
