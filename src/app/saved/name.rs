//! What a player is called. It is only ever text: no path, tag or formula is made of it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A name that the screens have room for. It is held in place, padded with zeros, to be `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name([u8; Name::LONGEST * char::MAX_LEN_UTF8]);

/// Why some text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAName;

impl fmt::Display for NotAName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a name is 1 to {} letters, digits, spaces or signs", Name::LONGEST)
    }
}

impl std::error::Error for NotAName {}

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 16;

    /// The text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// Whether the two differ in letter case at most.
    pub fn is_like(self, other: Name) -> bool {
        self.as_str().to_lowercase() == other.as_str().to_lowercase()
    }
}

impl FromStr for Name {
    type Err = NotAName;

    fn from_str(text: &str) -> Result<Name, NotAName> {
        let text = text.trim();
        let length = text.chars().count();
        if !(1..=Name::LONGEST).contains(&length) || text.contains(char::is_control) {
            return Err(NotAName);
        }
        let mut name = Name([0; _]);
        name.0[..text.len()].copy_from_slice(text.as_bytes());
        Ok(name)
    }
}

impl TryFrom<String> for Name {
    type Error = NotAName;

    fn try_from(text: String) -> Result<Name, NotAName> {
        text.parse()
    }
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        name.to_string()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
