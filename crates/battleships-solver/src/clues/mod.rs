//! The fewest squares to reveal so that one solution is left.
//!
//! | Solutions | For any solution | For a chosen one |
//! |---|---|---|
//! | listed | [`table`] up to two clues, then [`hitting`] for each solution | [`hitting`] on the [`listing`] |
//! | too many | [`unlisted`] | [`hitting`] on [`searched`] rivals |
//!
//! Sizes are tried upwards. In between, [`shares`] raise the lower bound and [`shrink`] improves the
//! best set, so there is an answer with bounds whenever the budget ends.

mod fewest;
mod hitting;
mod listing;
mod nearby;
mod quest;
mod rivals;
mod searched;
mod shares;
mod shrink;
pub(crate) mod table;
mod unlisted;

pub use fewest::{ClueGoal, Clues};
