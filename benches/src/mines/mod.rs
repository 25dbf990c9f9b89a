//! Minesweeper: seeded positions, and the comparison with ms_toollib.

#[cfg(feature = "peers")]
pub mod compare;
pub mod inputs;
#[cfg(feature = "peers")]
pub mod peer;
pub mod scaling;
