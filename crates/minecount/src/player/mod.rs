//! Hints and play: the certain cells, and the best guess where there is none.

mod advice;
mod choice;
mod endgame;
mod estimate;
mod guess;
mod hint;
mod lookahead;
mod openings;
mod prospects;
mod record;
mod self_play;
mod shortcuts;
mod strength;
mod swaps;
pub mod training;
mod value;
mod wording;

pub use advice::Player;
pub use hint::{Candidate, Estimate, Guess, Hint, Move, Reason, WinChance};
pub use record::Record;
pub use self_play::SelfPlay;
pub use strength::Strength;
