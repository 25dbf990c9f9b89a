//! A kit for property-testing Battleships solvers, ours or yours (feature `proptest`).
//!
//! - Strategies that shrink towards small boards: [`puzzles`], [`planted`], [`layouts`],
//!   [`unique_puzzles`], [`unsolvable_puzzles`] and [`ambiguous_puzzles`].
//! - [`plain_solutions`] and [`plain_fewest_clues`]: slow solvers that share nothing with the engines.
//! - [`laws`]: checks that take your solver as a function.
//! - [`Engine`]: each of our engines by itself.
//!
//! ```
//! use battleships_solver::testing::{laws, puzzles};
//! use proptest::prelude::*;
//!
//! let count = |puzzle: &battleships_solver::Puzzle| puzzle.solutions().count() as u64;
//! proptest!(ProptestConfig::with_cases(16), |(puzzle in puzzles(4))| {
//!     laws::count_matches_plain(&puzzle, count)?;
//!     laws::symmetries_keep_the_count(&puzzle, count)?;
//! });
//! ```

mod engines;
pub mod laws;
mod plain;
mod strategies;

pub use engines::Engine;
pub use plain::{plain_fewest_clues, plain_solutions};
pub use strategies::{
    ambiguous_puzzles, layouts, planted, puzzles, unique_puzzles, unsolvable_puzzles,
};
