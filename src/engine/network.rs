//! The value network: what a position is worth to its mover.

use super::position::RowPair;
use super::row::Row;
use super::vector::{COUNTS, Input, SCALES, Vector, WIDTH, read, slot};

/// An estimate is in this many parts of a chip.
pub const CHIP: i32 = 32;

pub struct Network {
    output: Vector,
    /// The output before any fading.
    fitted: Vector,
    bias: Vector,
    /// For each hole number, the mover's hole and the waiter's.
    holes: Vec<[Input; 2]>,
}

impl Network {
    /// The inputs: one that always counts 0, for the bias, and then the holes.
    pub const fn inputs(holes: usize) -> usize {
        1 + 2 * holes
    }

    /// The size of a stored network: its output, and then its inputs.
    pub const fn bytes(holes: usize) -> usize {
        (1 + Network::inputs(holes) * COUNTS) * WIDTH
    }

    /// A network from its stored form.
    pub fn read(stored: &[u8]) -> Network {
        let vectors = read(stored);
        let inputs: &[Input] = vectors[1..].as_chunks().0;
        Network {
            output: vectors[0],
            fitted: vectors[0],
            bias: inputs[0][0],
            holes: inputs[1..].as_chunks().0.to_vec(),
        }
    }

    /// Makes every answer some eighths of what was fitted.
    pub fn fade(&mut self, eighths: i16) {
        self.output = self.fitted.times(eighths);
    }

    /// The mover's gain from here on, in parts of a [`CHIP`].
    #[inline]
    pub fn evaluate<R: Row>(&self, position: RowPair<R>) -> i32 {
        let mut sums = self.bias;
        for (inputs, (own, other)) in self.holes.iter().zip(position.counts()) {
            sums = sums + inputs[0][slot(own)] + inputs[1][slot(other)];
        }
        sums.weighted(&self.output) >> (SCALES[0] * SCALES[1] / CHIP).ilog2()
    }

    /// What each input counts in a position, for a student of this network.
    pub fn counts<R: Row>(position: RowPair<R>, holes: usize) -> impl Iterator<Item = u16> {
        [0].into_iter().chain(position.counts().take(holes).flat_map(<[u16; 2]>::from))
    }
}
