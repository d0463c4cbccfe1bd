//! A network in floating point, which can learn.

use std::array::from_fn;

use fastrand::Rng;

use crate::engine::network::{COUNTS, Network, SCALES, WIDTH, slot};
use crate::engine::position::RowPair;
use crate::engine::row::Row;
use crate::rules::chance::shuffle;

/// What a network should have answered.
#[derive(Clone, Copy)]
pub struct Sample<R> {
    pub position: RowPair<R>,
    pub extra: u16,
    pub answer: f32,
}

pub struct Student {
    output: [f32; WIDTH],
    /// Every input's vectors, in the order that [`Network::read`] takes them.
    vectors: Vec<[f32; WIDTH]>,
}

impl Student {
    pub fn new(holes: usize, rng: &mut Rng) -> Student {
        let mut noise = |size: f32| -> [f32; WIDTH] { from_fn(|_| (rng.f32() - 0.5) * size) };
        let mut vectors = Vec::new();
        for _ in 0..=2 * holes {
            // Starting in proportion to the count leaves the rarest counts with something sensible.
            let slope = noise(0.05);
            for count in 0..COUNTS {
                let jitter = noise(0.1);
                vectors.push(from_fn(|i| slope[i] * count as f32 + jitter[i]));
            }
        }
        Student { output: from_fn(|i| if i % 2 == 0 { 1.0 } else { -1.0 }), vectors }
    }

    /// Goes through the samples twice, by stochastic gradient descent.
    pub fn study<R: Row>(&mut self, samples: &mut [Sample<R>], rate: f32, rng: &mut Rng) {
        for _ in 0..2 {
            shuffle(rng, samples);
            for &sample in &*samples {
                self.learn(sample, rate);
            }
        }
    }

    fn learn<R: Row>(&mut self, Sample { position, extra, answer }: Sample<R>, rate: f32) {
        let holes = (0..self.vectors.len() / COUNTS / 2)
            .flat_map(|hole| [position.mover.get(hole), position.waiter.get(hole)]);
        let picked = [extra]
            .into_iter()
            .chain(holes)
            .enumerate()
            .map(|(input, count)| input * COUNTS + slot(count));
        let sums = picked
            .clone()
            .fold([0.0; WIDTH], |sums, at| from_fn(|i| sums[i] + self.vectors[at][i]));
        let error = answer - (0..WIDTH).map(|i| sums[i].max(0.0) * self.output[i]).sum::<f32>();
        // A wild miss teaches no more than a plain one.
        let step = rate * error.clamp(-2.0, 2.0);
        // Every weight must still fit a byte.
        let [most, most_out] = SCALES.map(|scale| 127.0 / scale as f32);
        let nudge: [f32; WIDTH] =
            from_fn(|i| if sums[i] > 0.0 { step * self.output[i] } else { 0.0 });
        for at in picked {
            let vector = &mut self.vectors[at];
            *vector = from_fn(|i| (vector[i] + nudge[i]).clamp(-most, most));
        }
        self.output = from_fn(|i| {
            (self.output[i] + 0.1 * step * sums[i].max(0.0)).clamp(-most_out, most_out)
        });
    }

    /// The weights, rounded for storing.
    pub fn weights(&self) -> Vec<u8> {
        let byte = |scale: i32| {
            move |&weight: &f32| ((weight * scale as f32).round() as i8).cast_unsigned()
        };
        let vectors = self.vectors.as_flattened().iter().map(byte(SCALES[0]));
        let weights = Vec::from_iter(self.output.iter().map(byte(SCALES[1])).chain(vectors));
        Network::store(weights.as_chunks().0)
    }

    pub fn network(&self) -> Network {
        Network::read(&self.weights())
    }
}
