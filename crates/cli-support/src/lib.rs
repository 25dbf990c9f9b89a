//! What the `grid`, `battleships` and `minecount` commands share: flags, input, error display,
//! exit codes, ordered batches, the printing of answers, and progress.
//!
//! It exists for those three binaries, and its API may change with them.
#![forbid(unsafe_code)]

mod batch;
#[cfg(feature = "book")]
mod book;
mod completions;
#[cfg(feature = "book")]
mod document;
mod draft;
mod examples;
mod exports;
mod failure;
mod flags;
mod input;
mod json_stream;
mod lock;
mod opened;
mod printer;
mod progress;
mod queue;
mod screen;
mod session;

pub use clap_complete::Shell;
pub use completions::print_completions;
#[cfg(feature = "book")]
pub use document::{Document, Pictures};
pub use draft::write_whole_file;
pub use examples::faulty_examples;
pub use exports::{Target, TestFiles};
pub use failure::Failure;
pub use flags::{AdjacencyFlags, CommonFlags, Wiring, parse_arguments};
pub use input::Input;
pub use opened::protect_inputs;
pub use printer::{Printer, Show};
pub use progress::ProgressBar;
pub use screen::Screen;
pub use session::{Session, run};
pub use solver_support::ask::With;
