//! Solves as a person does: one stated reason at a time, and always the simplest that applies.
//!
//! A [`sheet::Sheet`] holds the marks so far. The rules of [`easy`], [`medium`], [`hard`] and [`filling`] read
//! it and propose marks; [`trial`] and [`split`] suppose something and follow the simpler rules to a
//! contradiction. [`reasoner`] picks among them. Steps are data ([`step`]), and are put into words
//! only in [`wording`].
//!
//! The exact engines lend one solution. It spares the trials that cannot fail and tells which case
//! of a split is the true one, but no conclusion rests on it.

mod bans;
mod easy;
mod explanation;
mod filling;
mod hard;
mod medium;
pub(crate) mod reasoner;
mod rule;
pub(crate) mod sheet;
mod split;
mod step;
mod trial;
mod wording;

pub use explanation::{Explanation, Hint, Rating};
pub use rule::{Grade, Rule};
pub use step::{Assumption, Case, Contradiction, Step};
