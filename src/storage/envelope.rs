//! The bytes of a saved file: magic, version, payload, checksum. Only this file names bincode.

use std::io::{self, ErrorKind};

use bincode::config::{self, Config};
use bincode::error::DecodeError;
use serde::{Serialize, de::DeserializeOwned};

use super::fault::Fault;

const MAGIC: &[u8; 7] = b"MANCUNA";
const NONSENSE: &str = "its contents make no sense";
/// The largest file of any version, in bytes.
pub const MAX_SIZE: usize = 4 << 20;

/// A value that has a file of its own.
pub trait Kept: Serialize + DeserializeOwned + Clone + Default {
    /// The file's name, less its extension.
    const NAME: &str;
    /// The last byte of the magic, which tells one kind of file from another.
    const KIND: u8;
    /// Raise this with any change to the value's encoding, and [`migrate`](Kept::migrate) the
    /// older versions.
    const VERSION: u16 = 1;

    /// Reads what an older version saved. As it stands, it serves where a new version only adds
    /// variants or widens a range.
    fn migrate(_version: u16, payload: Payload) -> Result<Self, Fault> {
        payload.read()
    }

    /// Whether a value that decoded is one that the game could have saved.
    fn is_sound(&self) -> bool {
        true
    }
}

/// The limit counts decoded widths, which are up to eight times the encoded ones.
fn config() -> impl Config {
    config::standard().with_limit::<{ 8 * MAX_SIZE }>()
}

/// A value as bare bytes, with no envelope, for sending within one running program.
pub fn pack(value: &impl Serialize) -> io::Result<Vec<u8>> {
    bincode::serde::encode_to_vec(value, config()).map_err(io::Error::other)
}

/// The file that holds a value, unless no file can.
pub fn encode<T: Kept>(value: &T) -> io::Result<Vec<u8>> {
    let mut bytes =
        [MAGIC.as_slice(), &[T::KIND], &T::VERSION.to_le_bytes(), &pack(value)?].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    if bytes.len() > MAX_SIZE { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// Whether bytes begin as a file that holds a `T` does.
pub fn looks_like<T: Kept>(bytes: &[u8]) -> bool {
    bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(&[T::KIND]))
}

/// The value that a file holds.
pub fn decode<T: Kept>(bytes: &[u8]) -> Result<T, Fault> {
    let damaged = |why: &str| Fault::Damaged(why.into());
    if bytes.len() > MAX_SIZE {
        return Err(damaged(&format!("it is larger than {} MiB", MAX_SIZE >> 20)));
    }
    let Some(([kind, low, high], [payload @ .., a, b, c, d])) =
        bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk)
    else {
        return Err(damaged("it is cut short, or not a Mancuna file"));
    };
    // The checksum comes first so that a damaged version number cannot pass for a newer one.
    if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes([*a, *b, *c, *d]) {
        return Err(damaged("its checksum is wrong"));
    }
    let value = match u16::from_le_bytes([*low, *high]) {
        _ if *kind != T::KIND => Err(damaged(&format!("it is not a {} file", T::NAME))),
        0 => Err(damaged("no release wrote its version")),
        version if version > T::VERSION => Err(Fault::Newer(version)),
        version if version < T::VERSION => T::migrate(version, Payload(payload)),
        _ => Payload(payload).read(),
    }?;
    if value.is_sound() { Ok(value) } else { Err(damaged(NONSENSE)) }
}

/// The contents of a file, not yet decoded.
pub struct Payload<'a>(pub &'a [u8]);

impl Payload<'_> {
    /// Decodes all of it as a `T`.
    pub fn read<T: DeserializeOwned>(self) -> Result<T, Fault> {
        match bincode::serde::decode_from_slice(self.0, config()) {
            Ok((value, used)) if used == self.0.len() => Ok(value),
            Err(DecodeError::OtherString(why)) => Err(Fault::Damaged(why)),
            _ => Err(Fault::Damaged(NONSENSE.into())),
        }
    }
}
