//! The whole product of two words, which hashing is made of.

/// The high and the low word of a product.
#[inline]
pub fn multiply(a: u64, b: u64) -> (u64, u64) {
    // WebAssembly has no such instruction, and the compiler would call a slow routine for it.
    if cfg!(target_family = "wasm") {
        return by_halves(a, b);
    }
    let product = u128::from(a) * u128::from(b);
    ((product >> 64) as u64, product as u64)
}

/// Long multiplication, with digits of 32 bits.
#[inline]
fn by_halves(a: u64, b: u64) -> (u64, u64) {
    let digits = |word: u64| (word >> 32, u64::from(word as u32));
    let ((a1, a0), (b1, b0)) = (digits(a), digits(b));
    let (carry, middle) = digits(a1 * b0 + ((a0 * b0) >> 32));
    (a1 * b1 + carry + ((a0 * b1 + middle) >> 32), a.wrapping_mul(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_give_the_same_product() {
        let rng = &mut fastrand::Rng::with_seed(1986);
        let mut words = vec![0, 1, u32::MAX.into(), 1 << 32, u64::MAX];
        words.extend((0..100).map(|_| rng.u64(..)));
        for &a in &words {
            assert!(words.iter().all(|&b| by_halves(a, b) == multiply(a, b)));
        }
    }
}
