//! The requests about Minesweeper.

mod boards;
mod games;
mod questions;

pub use boards::{Changes, Reading, write};
pub use games::{Dealing, Playing, Setup};
pub use questions::{Question, ReplayQuestion, Sampling, contest};
