//! The answers of the `battleships` command, for any front end (feature `serde`).
//!
//! Each type's `of` asks the question, with one allowance of time and steps for all the calls that
//! this takes. The value owns what was found, and serialises as that command's JSON, a piece at a
//! time.
//!
//! ```
//! use battleships_solver::{Puzzle, Solver, answer};
//! let puzzle: Puzzle = "3x1f3,0,0,1:1,1,1,3,".parse()?;
//! let found = answer::Solved::of(&Solver::new(), &puzzle)?;
//! assert_eq!(serde_json::to_string(&found)?, r#"{"solutions":"unique","grid":["<X>"]}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clues;
mod counts;
mod estimates;
mod pictures;
mod pieces;
mod reasoning;
#[cfg(feature = "schemars")]
mod schemas;
mod solutions;
mod steps;
mod tally;

pub use clues::Clues;
pub use counts::{Counted, Probabilities};
pub use estimates::{EstimatedCount, EstimatedProbabilities, Target};
pub use pictures::{BookletEntry, View};
pub use reasoning::{Explanation, Graded, Hint, Standing};
pub use solutions::{Checked, Listed, Solved};
pub use tally::Tally;
