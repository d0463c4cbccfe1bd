//! The guide network: whether the mover is likely to reach a target, and how much work it would be
//! to prove either answer.
//!
//! Most positions in a proof follow somebody's blunder, and nearly any move there will do. So the
//! move to try is not the best, but the cheapest that looks safe.

use super::moves::Moves;
use super::position::RowPair;
use super::row::Row;
use super::vector::{COUNTS, Input, SCALES, Vector, WIDTH, read, slot};

/// The outputs: the work of showing that the target is missed, that it is reached, and the slack.
pub const OUTPUTS: usize = 3;
/// The doublings of a proof whose output is 0.
pub const USUAL_WORK: f32 = 6.0;
/// The chips of slack in one unit of that output.
pub const SLACK_UNIT: f32 = 2.5;
/// Targets further out than this look alike, which keeps the sums within their bits.
const FURTHEST: i32 = 64;

/// Whether the mover of a position gains `target` chips.
#[derive(Clone, Copy)]
pub struct Question<R> {
    pub position: RowPair<R>,
    pub target: i32,
    /// The chips in play beyond those of the endgame table's [`reach`](super::endgame::Endgames::reach).
    pub height: i32,
}

impl<R: Row> Question<R> {
    /// The value that lies midway between getting the chips needed and one fewer.
    #[inline]
    pub fn edge(&self) -> i32 {
        2 * i32::from(self.position.need(self.target)) - self.position.chips() - 1
    }

    /// The eighths of the guide's last vector that go into its sums.
    #[inline]
    pub fn lean(&self) -> i16 {
        self.edge().clamp(-FURTHEST, FURTHEST) as i16
    }

    /// The chips that the mover needs, those that the waiter needs, and the height.
    #[inline]
    fn counts(&self) -> [u16; 3] {
        let Question { position, target, height } = *self;
        [position.need(target), position.need(1 - target), height.max(0) as u16]
    }
}

/// The guide's answer.
pub struct Outlook {
    /// The doublings in the nodes of a proof that the target is missed, and that it is reached.
    pub work: [f32; 2],
    /// The chips by which the mover is likely to clear the [`Question::edge`].
    pub slack: f32,
}

pub struct Guide {
    outputs: [Vector; OUTPUTS],
    /// For each hole number, the mover's hole and the waiter's, each when safe and when threatened.
    holes: Vec<[[Input; 2]; 2]>,
    question: [Input; 3],
    lean: Vector,
}

impl Guide {
    /// The size of a stored guide, whose vectors are in the order of the fields.
    pub const fn bytes(holes: usize) -> usize {
        (OUTPUTS + (4 * holes + 3) * COUNTS + 1) * WIDTH
    }

    /// A guide from its stored form.
    pub fn read(stored: &[u8]) -> Guide {
        let vectors = read(stored);
        let (&outputs, rest) = vectors.split_first_chunk().expect("a guide has outputs");
        let (inputs, lean) = rest.as_chunks::<COUNTS>();
        let (holes, &question) = inputs.split_last_chunk().expect("a guide has a question");
        let holes = holes.as_chunks::<2>().0.as_chunks().0.to_vec();
        Guide { outputs, holes, question, lean: lean[0] }
    }

    #[inline]
    pub fn outlook<R: Row>(&self, moves: &Moves<R>, question: Question<R>) -> Outlook {
        let mut sums = self.lean.times(question.lean());
        for (input, count) in self.question.iter().zip(question.counts()) {
            sums = sums + input[slot(count)];
        }
        for ([mover, waiter], [own, other]) in
            self.holes.iter().zip(sights(moves, question.position))
        {
            sums = sums + mover[own.0][slot(own.1)] + waiter[other.0][slot(other.1)];
        }
        let unit = 1.0 / (SCALES[0] * SCALES[1]) as f32;
        let [miss, reach, slack] =
            self.outputs.each_ref().map(|output| sums.weighted(output) as f32 * unit);
        Outlook { work: [USUAL_WORK + miss, USUAL_WORK + reach], slack: SLACK_UNIT * slack }
    }

    /// The inputs that a question uses, each with what it counts, for a student of this network.
    pub fn counts<R: Row>(
        moves: &Moves<R>,
        question: Question<R>,
    ) -> impl Iterator<Item = (usize, u16)> {
        let holes = sights(moves, question.position).take(moves.holes).flatten().enumerate();
        let holes = holes.map(|(hole, (threatened, count))| (2 * hole + threatened, count));
        holes.chain((4 * moves.holes..).zip(question.counts()))
    }
}

/// The mover's hole and the waiter's of each number in turn: 1 if it is threatened, and its count.
#[inline]
fn sights<R: Row>(
    moves: &Moves<R>,
    position: RowPair<R>,
) -> impl Iterator<Item = [(usize, u16); 2]> {
    let threats = [position.waiter, position.mover].map(|row| usize::from(moves.threats(row)));
    let each = position.counts().enumerate();
    each.map(move |(hole, (own, other))| {
        [(threats[0] >> hole & 1, own), (threats[1] >> hole & 1, other)]
    })
}
