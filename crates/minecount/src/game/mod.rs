//! The game itself, for programs that let someone play.

mod change;
mod history;
mod mode;
mod play;
mod referee;
mod resumed;
#[cfg(feature = "serde")]
mod saved;

pub use change::Change;
pub use mode::GameMode;
pub use play::Game;
pub(crate) use referee::FITS;
pub use resumed::Progression;
