//! The game itself, for programs that let someone play.

mod history;
mod play;
#[cfg(feature = "serde")]
mod saved;

pub use play::Game;
