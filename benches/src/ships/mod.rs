//! Battleships: seeded inputs, and the comparison with peers.

pub mod compare;
pub mod inputs;
pub mod release;
