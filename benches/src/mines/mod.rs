//! Minesweeper: seeded positions, and the comparison with ms_toollib.

#[cfg(feature = "peers")]
pub mod compare;
#[cfg(feature = "peers")]
pub mod games;
pub mod inputs;
#[cfg(feature = "peers")]
pub mod peer;
pub mod probe;
#[cfg(feature = "peers")]
pub mod release;
#[cfg(feature = "peers")]
pub mod replays;
pub mod scaling;
