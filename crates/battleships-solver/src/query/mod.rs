//! The exact questions about a puzzle's solutions.

mod census;
mod probabilities;
mod sample;
mod solve;

pub use probabilities::Probabilities;
pub use sample::Sampler;
pub use solve::{Outcome, Solutions};

#[cfg(feature = "proptest")]
pub(crate) use census::Census;
