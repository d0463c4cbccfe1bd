//! A tiny neural network over a position.
//!
//! Each hole's count picks a vector. The vectors are added, negative sums are dropped, and what is
//! left is weighted into one number: about ten nanoseconds in all.

use std::array::from_fn;

use wide::{i16x8, i32x4};

use super::position::RowPair;
use super::row::Row;

/// A network's answer is in this many parts of a chip, or of whatever else it measures.
pub const CHIP: i32 = 32;
/// The numbers in a vector: one cache line of them.
pub const WIDTH: usize = 32;
/// The counts that an input tells apart. Any more look like the last.
pub const COUNTS: usize = 24;
/// A stored weight of a vector, and one of the output, is this many times its real value.
pub const SCALES: [i32; 2] = [64, 16];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([i16x8; WIDTH / 8]);

/// A vector for each count.
type Input = [Vector; COUNTS];

pub struct Network {
    output: Vector,
    /// One count from outside the position.
    extra: Input,
    /// For each hole number, the mover's hole and the waiter's.
    holes: Vec<[Input; 2]>,
}

impl Network {
    /// The size of a stored network.
    pub const fn bytes(holes: usize) -> usize {
        (1 + (1 + 2 * holes) * COUNTS) * WIDTH
    }

    /// The stored form of some vectors of signed bytes, given in the order of the fields.
    ///
    /// Neighbouring counts have similar vectors, so it runs down each column in differences. That
    /// takes an eighth off their share of the compressed page.
    pub fn store(vectors: &[[u8; WIDTH]]) -> Vec<u8> {
        let mut stored = Vec::new();
        for column in 0..WIDTH {
            let mut last = 0;
            for vector in vectors {
                stored.push(vector[column].wrapping_sub(last));
                last = vector[column];
            }
        }
        stored
    }

    /// A network from its stored form.
    pub fn read(stored: &[u8]) -> Network {
        let mut vectors = vec![[0; WIDTH]; stored.len() / WIDTH];
        for (column, differences) in stored.chunks(vectors.len()).enumerate() {
            let mut last = 0_u8;
            for (vector, &difference) in vectors.iter_mut().zip(differences) {
                last = last.wrapping_add(difference);
                vector[column] = last;
            }
        }
        let widen = |bytes: [u8; WIDTH]| {
            Vector(from_fn(|part| {
                i16x8::from_array(from_fn(|i| bytes[8 * part + i].cast_signed().into()))
            }))
        };
        let inputs: Vec<Input> =
            vectors[1..].as_chunks().0.iter().map(|input| input.map(widen)).collect();
        Network {
            output: widen(vectors[0]),
            extra: inputs[0],
            holes: inputs[1..].as_chunks().0.to_vec(),
        }
    }

    /// A network that always answers 0.
    pub fn blank() -> Network {
        Network::read(&[0; Network::bytes(0)])
    }

    /// Scales every answer to some eighths of itself.
    pub fn fade(&mut self, eighths: i16) {
        self.output.0 = self.output.0.map(|weights| (weights * eighths + 4) >> 3);
    }

    #[inline]
    pub fn evaluate<R: Row>(&self, RowPair { mover, waiter }: RowPair<R>, extra: u16) -> i32 {
        let mut sums = self.extra[slot(extra)].0;
        for (inputs, (own, other)) in self.holes.iter().zip(mover.counts().zip(waiter.counts())) {
            let (own, other) = (&inputs[0][slot(own)].0, &inputs[1][slot(other)].0);
            sums = from_fn(|i| sums[i] + own[i] + other[i]);
        }
        let terms = sums.iter().zip(self.output.0);
        let total: i32x4 = terms.map(|(sum, weights)| sum.max(i16x8::ZERO).dot(weights)).sum();
        total.reduce_add() >> (SCALES[0] * SCALES[1] / CHIP).ilog2()
    }
}

/// Which of an input's vectors a count picks.
#[inline]
pub fn slot(count: u16) -> usize {
    usize::from(count).min(COUNTS - 1)
}
