//! Counts, each cell's count and samples, in exact integers.

mod binomial;
mod limbs;
mod places;
mod primes;
mod sample;
mod tally;

pub(crate) use sample::Walker;
pub(crate) use tally::{Tally, by_mines, count};
