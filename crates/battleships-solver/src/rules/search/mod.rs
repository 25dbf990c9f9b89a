//! The two rules that suppose something, and follow the direct rules to a contradiction.
//!
//! Both are guided by one solution from the exact engines. It spares the trials that cannot fail
//! and tells which case of a split is the true one, but no conclusion rests on it.

mod argument;
mod chain;
mod choice;
mod outlook;
pub(super) mod rough;
mod shorten;
pub(super) mod split;
pub(super) mod trial;

pub(super) use argument::MAX_TRIAL_STEPS;
pub(super) use chain::{FOLLOWED, MAX_EXPLORED};
