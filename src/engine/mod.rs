//! Kalah's search.
