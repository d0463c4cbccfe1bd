//! The hash tables, and the two things that they remember.

mod buckets;
mod estimate;
mod proved;

pub use buckets::Cache;
pub use estimate::{Estimate, MAX_DEPTH};
pub use proved::Proved;
