//! Seeded inputs for the criterion benches, and the comparison with peers.

pub mod measure;
pub mod mines;
pub mod release;
pub mod report;
pub mod ships;
