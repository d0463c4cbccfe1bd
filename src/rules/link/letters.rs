//! Bytes as letters and digits, five bits to each.
//!
//! Base 64 would be shorter, but chat programs take its `_` and `-` for markup or punctuation.

/// Crockford's, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LETTER_BITS: u32 = ALPHABET.len().ilog2();

pub fn spell(bytes: &[u8]) -> String {
    let digits = regroup(bytes, u8::BITS, LETTER_BITS);
    digits.into_iter().map(|digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

/// The bytes that are spelled just so, if there are any.
pub fn read(code: &str) -> Option<Vec<u8>> {
    let digit = |letter| ALPHABET.iter().position(|&known| known == letter).map(|n| n as u8);
    let digits: Vec<_> = code.bytes().map(digit).collect::<Option<_>>()?;
    let mut bytes = regroup(&digits, LETTER_BITS, u8::BITS);
    bytes.truncate(digits.len() * LETTER_BITS as usize / u8::BITS as usize);
    (spell(&bytes) == code).then_some(bytes)
}

/// Groups of `from` bits as groups of `to`, the last filled up with zeros.
pub fn regroup(groups: &[u8], from: u32, to: u32) -> Vec<u8> {
    let (mut regrouped, mut held, mut bits) = (Vec::new(), 0u32, 0);
    for &group in groups {
        (held, bits) = (held << from | u32::from(group), bits + from);
        while bits >= to {
            bits -= to;
            regrouped.push((held >> bits) as u8);
            held &= (1 << bits) - 1;
        }
    }
    if bits > 0 {
        regrouped.push((held << (to - bits)) as u8);
    }
    regrouped
}
