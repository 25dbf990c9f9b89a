//! Exact answers about Solitaire Battleships (Bimaru) puzzles.
//!
//! ```
//! use battleships_solver::Puzzle;
//!
//! let puzzle: Puzzle = "
//!     fleet: 3 2 1
//!     . . . .  3
//!     . . . .  0
//!     . . . .  2
//!     . . . .  1
//!     3 1 2 0".parse()?;
//! assert_eq!(puzzle.solve()?.into_unique()?.rows(), ["<X>w", "wwww", "^wOw", "vwww"]);
//! assert_eq!(puzzle.count()?, 1);
//! # Ok::<(), battleships_solver::Error>(())
//! ```
//!
//! | To | Call |
//! |---|---|
//! | read or write a puzzle | `str::parse`, [`format`](mod@format) |
//! | solve it, and prove the solution unique | [`Puzzle::solve`], [`Puzzle::solutions`], [`Puzzle::check`] |
//! | count, weigh or sample its solutions | [`Puzzle::count`], [`Puzzle::probabilities`], [`Puzzle::sampler`] |
//! | estimate, where they are too many | [`Puzzle::estimate_count`], [`Puzzle::estimate_probabilities`] |
//! | aim in the two-player game | [`Game`] |
//! | learn why it has no solution | [`Puzzle::obstacle`] |
//! | make it unique | [`Puzzle::fewest_clues`] |
//! | explain it to a player | [`Puzzle::explain`], [`Puzzle::hint`], [`Puzzle::check_marks`], [`Puzzle::grade`] |
//! | make new ones, or one of your own layout | [`Generator`] |
//! | draw or print them | [`draw`] |
//! | do any of that under limits | [`Solver`] |
//!
//! A question that needs a solution gives `None` if there is none, and an error if it gives up.
//! Rows and columns count from 0 in values, and from 1 wherever they are displayed. No result
//! depends on the platform or on the number of threads.
//!
//! # Features
//! - `rayon` (default): a long count, and a batch of new puzzles, use rayon's threads.
//! - `serde`: `Serialize` and `Deserialize` for [`Puzzle`], [`Solution`], [`Marks`], [`Game`], [`Grade`],
//!   [`Pos`] and [`Count`]. The first four are JSON objects with a version, and in a binary format
//!   that JSON as one string. Also the `answer` module, which has every question as a request and an answer.
//! - `schemars`: a JSON Schema for each request and answer, and `clap`: each request as flags.
//! - `pdf`: `draw::Booklet`, a printable book of puzzles.
//! - `proptest`: the `testing` module, a kit for property-testing solvers.

#![forbid(unsafe_code)]

#[cfg(feature = "serde")]
pub mod answer;
mod bits;
mod clues;
pub mod contest;
pub mod draw;
mod engine;
#[doc(hidden)]
pub mod episode;
pub mod format;
mod generate;
mod model;
mod placement;
mod query;
mod rules;
mod solver;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod testing;

pub use clues::{ClueGoal, Clues};
pub use generate::{Generator, Puzzles};
pub use grid_core::text::{Advice, ParseError};
pub use grid_core::{Dims, Grid, Pos, Symmetry};
pub use grid_core::{Error as GridError, ErrorKind as GridErrorKind};
pub use model::{
    Alphabet, Call, Clue, Direction, Fleet, Game, Letters, Line, Marks, Naming, Obstacle, Puzzle,
    Shape, Ship, Solution, Square, Variant, Violation,
};
pub use query::{
    Estimate, EstimatedProbabilities, Outcome, Precision, Probabilities, Sampler, Solutions,
    Targeting,
};
pub use rules::{
    Assumption, Case, Contradiction, Explanation, Grade, Hint, Rating, Rule, Shortfall, Standing,
    Step,
};
pub use solver::Solver;
pub use solver_support::{
    Budget, Cancel, Count, Error, ErrorKind, GaveUp, Limit, ParseCountError, Progress,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
