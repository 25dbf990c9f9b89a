//! Exact answers about Minesweeper positions: how many layouts fit, each cell's chance of a mine,
//! and fair samples. On that engine stand a strong player, explanations, and boards that need no guess.
//!
//! ```
//! use minecount::{Pos, Position};
//!
//! let position: Position = "4 5 5
//!                           .....
//!                           .1...
//!                           .3...
//!                           .....".parse()?;
//! assert_eq!(position.count()?, 360);
//!
//! // The first `?` is for giving up, the second for a position that no layout fits.
//! let odds = position.probabilities()??;
//! assert!(odds.mine(Pos::new(3, 1)).is_some_and(|chance| chance > 0.5));
//!
//! let layout = position.sampler(7)??.sample();
//! assert!(layout.fits(&position));
//! # Ok::<(), minecount::Error>(())
//! ```
//!
//! Each question is one call on a [`Position`]. A [`Solver`] asks the same questions under a
//! [`Budget`]. Rows and columns count from 0.
//!
//! | To | Start at |
//! |---|---|
//! | count, weigh or sample layouts | [`Position`] |
//! | give hints through a game | [`Player`], [`Position::explain`] |
//! | let someone play | [`Game`], [`Generator`] |
//! | read and write files, or draw | [`mod@format`], [`draw`] |
//!
//! Features: `rayon` (threads) and `serde` (the JSON format) are on by default; `proptest` adds a
//! kit for testing other solvers.
#![forbid(unsafe_code)]

pub mod contest;
pub mod draw;
mod engine;
mod error;
mod explain;
pub mod format;
mod game;
mod generator;
mod logic;
mod model;
mod player;
mod query;
#[cfg(feature = "proptest")]
pub mod testing;
mod words;

pub use error::{Error, ErrorKind};
pub use explain::{Explanation, Step};
pub use game::{FirstClick, Game, GameState, Rules};
pub use generator::{Generator, Replay};
pub use grid_core::text::ParseError;
pub use grid_core::{Adjacency, Dims, Grid, Neighborhood, Pos, Symmetry, Topology};
pub use logic::Deduction;
pub use model::{Cell, Density, Layout, Position, Total};
#[doc(hidden)]
pub use player::training;
pub use player::{
    Candidate, Estimate, Guess, Hint, Move, Player, Reason, Record, SelfPlay, Strength, WinChance,
};
#[doc(hidden)]
pub use query::stages;
pub use query::{
    Answer, Contradiction, ExactProbabilities, NumberChances, Probabilities, Sampler, Solver,
    Statistics,
};
pub use solver_support::{Budget, Cancel, Count, GaveUp, Limit, Progress};
