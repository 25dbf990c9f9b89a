//! What the `grid`, `battleships` and `minecount` commands share: flags, input, error display,
//! exit codes, ordered batches and progress.
//!
//! It exists for those three binaries, and its API may change with them.
#![forbid(unsafe_code)]

mod batch;
mod examples;
mod failure;
mod flags;
mod input;
mod output;
mod progress;
mod session;

pub use batch::Printer;
pub use clap_complete::Shell;
pub use examples::faulty_examples;
pub use failure::Failure;
pub use flags::{AdjacencyFlags, CommonFlags, Wiring};
pub use input::Input;
pub use output::{json_line, print_completions, write_whole_file};
pub use progress::ProgressBar;
pub use session::{Session, run};
