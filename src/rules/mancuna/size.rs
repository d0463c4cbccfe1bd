//! The three boards.

use serde::{Deserialize, Serialize};

/// The most squares that a side can have.
pub const MAX_SQUARES: usize = Size::Grand.squares();

/// A Mancuna board. It is written and parsed by its name, such as `wide`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::EnumMessage,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Size {
    /// The board of 1986: two squares a side, with two counters each
    #[default]
    Classic,
    /// Three squares a side, with one counter each
    Wide,
    /// Four squares a side, with one counter each
    Grand,
}

impl Size {
    /// Every board, smallest first.
    pub const ALL: [Size; 3] = [Size::Classic, Size::Wide, Size::Grand];

    /// Squares a side.
    pub const fn squares(self) -> usize {
        match self {
            Size::Classic => 2,
            Size::Wide => 3,
            Size::Grand => 4,
        }
    }

    /// Counters on each square at the start.
    pub const fn counters(self) -> u8 {
        match self {
            Size::Classic => 2,
            Size::Wide | Size::Grand => 1,
        }
    }

    /// The counters in a game.
    pub const fn total(self) -> u8 {
        2 * self.squares() as u8 * self.counters()
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The next larger board, if there is one.
    pub fn next(self) -> Option<Size> {
        Size::ALL.get(self as usize + 1).copied()
    }

    /// The board with so many squares a side.
    pub(super) fn with_squares(squares: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.squares() == squares)
    }

    /// The ways to lay its counters out, whether or not play reaches them.
    const fn layouts(self) -> usize {
        let gaps = 2 * self.squares() - 1;
        choose(self.total() as usize + gaps, gaps)
    }

    /// A number below [`LAYOUTS`] that no other layout of any board has.
    ///
    /// A layout is a line of counters with a gap after each square but the last, so this ranks the
    /// places of the gaps in the combinatorial number system.
    pub(super) fn number(self, squares: impl Iterator<Item = u8>) -> usize {
        let mut number = Size::ALL[..self as usize].iter().map(|size| size.layouts()).sum();
        let mut counters = 0;
        for (gap, count) in squares.take(2 * self.squares() - 1).enumerate() {
            counters += usize::from(count);
            number += choose(counters + gap, gap + 1);
        }
        number
    }
}

/// The layouts of all the boards together.
pub(super) const LAYOUTS: usize =
    Size::Classic.layouts() + Size::Wide.layouts() + Size::Grand.layouts();

const LONGEST_LINE: usize = Size::Grand.total() as usize + 2 * MAX_SQUARES;
const PASCAL: [[u16; 2 * MAX_SQUARES]; LONGEST_LINE] = {
    let mut triangle = [[0; 2 * MAX_SQUARES]; LONGEST_LINE];
    triangle[0][0] = 1;
    let mut row = 1;
    while row < LONGEST_LINE {
        triangle[row][0] = 1;
        let mut column = 1;
        while column < 2 * MAX_SQUARES {
            triangle[row][column] = triangle[row - 1][column - 1] + triangle[row - 1][column];
            column += 1;
        }
        row += 1;
    }
    triangle
};

const fn choose(from: usize, count: usize) -> usize {
    PASCAL[from][count] as usize
}
