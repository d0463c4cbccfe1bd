//! What the networks are made of.
//!
//! Each of a network's inputs is a count, which picks a vector. The vectors are added, negative
//! sums are dropped, and what is left is weighted into a number: about ten nanoseconds in all.

use std::array::from_fn;
use std::ops::Add;

use wide::{i16x8, i32x4};

/// The numbers in a vector: one cache line of them.
pub const WIDTH: usize = 32;
/// The counts that an input tells apart. Any more look like the last.
pub const COUNTS: usize = 24;
/// A stored weight of an input, and one of an output, is this many times its real value.
pub const SCALES: [i32; 2] = [64, 16];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector([i16x8; WIDTH / 8]);

/// A vector for each count.
pub type Input = [Vector; COUNTS];

/// Which of an input's vectors a count picks.
#[inline]
pub fn slot(count: u16) -> usize {
    usize::from(count).min(COUNTS - 1)
}

impl Vector {
    /// Each number times some eighths.
    #[inline]
    pub fn times(self, eighths: i16) -> Vector {
        Vector(self.0.map(|numbers| (numbers * eighths + 4) >> 3))
    }

    /// The total of the positive numbers, each times its weight, in both [`SCALES`] at once.
    #[inline]
    pub fn weighted(self, weights: &Vector) -> i32 {
        let terms = self.0.iter().zip(weights.0);
        let total: i32x4 = terms.map(|(sums, weights)| sums.max(i16x8::ZERO).dot(weights)).sum();
        total.reduce_add()
    }
}

impl Add for Vector {
    type Output = Vector;

    #[inline]
    fn add(self, other: Vector) -> Vector {
        Vector(from_fn(|part| self.0[part] + other.0[part]))
    }
}

/// The stored form of some vectors of signed bytes.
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

/// Vectors from their stored form.
pub fn read(stored: &[u8]) -> Vec<Vector> {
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
    vectors.into_iter().map(widen).collect()
}
