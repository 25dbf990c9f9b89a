//! What the Python and JavaScript packages share.
//!
//! A request is a JSON object that names a question and its options. Each becomes one call of a
//! library, and comes back as the JSON of that library's typed answer. Cells count from 1 in both.
//! Only those two packages use this crate, and their tests cover it.
#![forbid(unsafe_code)]

mod failure;
pub mod mines;
mod reply;
mod request;
pub mod ships;

pub use failure::{Failure, Result};
pub use reply::{Answers, File, Loaded, json, progress_json};
pub use request::{budget, parse};
pub use solver_support::{Budget, Cancel, Error, Progress};
