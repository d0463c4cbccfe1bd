//! A network in floating point, which can learn.

use std::array::from_fn;

use fastrand::Rng;

use crate::engine::vector::{COUNTS, SCALES, WIDTH, slot, store};

/// The vectors that a position picks, each with the share of it that goes into the sums.
pub type Picks = [(usize, f32)];

/// All of the vector that an input's count picks.
pub fn pick((input, count): (usize, u16)) -> (usize, f32) {
    (input * COUNTS + slot(count), 1.0)
}

pub struct Student {
    outputs: Vec<[f32; WIDTH]>,
    /// Every input's vectors, in the order that they are stored in.
    vectors: Vec<[f32; WIDTH]>,
}

impl Student {
    pub fn new(inputs: usize, outputs: usize, rng: &mut Rng) -> Student {
        let mut noise = |size: f32| -> [f32; WIDTH] { from_fn(|_| (rng.f32() - 0.5) * size) };
        let mut vectors = Vec::new();
        for _ in 0..inputs {
            // Starting in proportion to the count leaves the rarest counts with something sensible.
            let slope = noise(0.05);
            for count in 0..COUNTS {
                let jitter = noise(0.1);
                vectors.push(from_fn(|i| slope[i] * count as f32 + jitter[i]));
            }
        }
        let signs = |output: usize| from_fn(|i| if i >> output & 1 == 0 { 1.0 } else { -1.0 });
        Student { outputs: (0..outputs).map(signs).collect(), vectors }
    }

    /// Adds blank vectors, until its weights take so many bytes.
    pub fn fill_to(&mut self, bytes: usize) {
        self.vectors.resize(bytes / WIDTH - self.outputs.len(), [0.0; WIDTH]);
    }

    /// Takes a step of gradient descent on one output. `error` says how far short an answer is.
    pub fn learn(&mut self, picks: &Picks, output: usize, rate: f32, error: impl Fn(f32) -> f32) {
        let weights = &mut self.outputs[output];
        let sums = picks.iter().fold([0.0; WIDTH], |sums, &(at, share)| {
            from_fn(|i| sums[i] + share * self.vectors[at][i])
        });
        let error = error((0..WIDTH).map(|i| sums[i].max(0.0) * weights[i]).sum::<f32>());
        // A wild miss teaches no more than a plain one.
        let step = rate * error.clamp(-2.0, 2.0);
        // Every weight must still fit a byte.
        let [most, most_out] = SCALES.map(|scale| 127.0 / scale as f32);
        let nudge: [f32; WIDTH] = from_fn(|i| if sums[i] > 0.0 { step * weights[i] } else { 0.0 });
        for &(at, share) in picks {
            let vector = &mut self.vectors[at];
            *vector = from_fn(|i| (vector[i] + share * nudge[i]).clamp(-most, most));
        }
        *weights =
            from_fn(|i| (weights[i] + 0.1 * step * sums[i].max(0.0)).clamp(-most_out, most_out));
    }

    /// The weights, rounded for storing.
    pub fn weights(&self) -> Vec<u8> {
        let bytes = |scale: i32| {
            move |vector: &[f32; WIDTH]| {
                vector.map(|weight| ((weight * scale as f32).round() as i8).cast_unsigned())
            }
        };
        let outputs = self.outputs.iter().map(bytes(SCALES[1]));
        store(&Vec::from_iter(outputs.chain(self.vectors.iter().map(bytes(SCALES[0])))))
    }
}
