//! The hash tables, and the three things that they remember.

mod buckets;
mod estimate;
mod forecast;
mod numbering;
mod proofs;
mod proved;

pub use buckets::Cache;
pub use estimate::{Estimate, MAX_DEPTH};
pub use forecast::Forecast;
pub use proofs::Proofs;
pub use proved::Proved;
