//! A fuzzer would never hit on a checksum, so it is given the right one.

/// A saved file with its last four bytes put right.
pub fn resealed(bytes: &[u8]) -> Vec<u8> {
    let body = &bytes[..bytes.len().saturating_sub(4)];
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}
