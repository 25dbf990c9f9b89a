//! An estimate of the chance of winning from a position inside the look ahead.
//!
//! On the boards that it was fitted to, by the `train` program in `benches/`, it comes from a small
//! network. On others it is a plain formula. It only ranks guesses.

mod inputs;
mod judge;
mod measure;
pub(super) mod network;
mod order;
mod planes;
mod regions;
#[cfg(test)]
mod tests;

pub(super) use judge::{Judge, plain_value, suits_network};
