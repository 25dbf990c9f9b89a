//! The requests about Battleships.

mod book;
mod making;
mod puzzles;
mod questions;

pub use book::Book;
pub use making::Making;
pub use puzzles::{Changes, Reading, write};
pub use questions::{Listing, Question, Targeting, contest};
