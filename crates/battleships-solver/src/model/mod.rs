//! Puzzles and solutions as plain values, and a checker that shares nothing with the engines.

mod axis;
mod check;
mod fleet;
mod fleet_text;
mod game;
pub(crate) mod limits;
mod line;
mod naming;
mod obstacle;
mod packing;
mod puzzle;
mod room;
mod shape;
mod ship;
mod solution;
mod square;
mod trace;
mod variants;

pub(crate) use axis::Axis;
pub use check::Violation;
pub(crate) use check::must_fit;
pub use fleet::Fleet;
pub use game::{Call, Game};
pub use line::{Direction, Line};
pub use naming::{Alphabet, Letters, Naming};
pub use obstacle::Obstacle;
pub use puzzle::Puzzle;
pub(crate) use room::Room;
pub use shape::Shape;
pub use ship::Ship;
pub use solution::Solution;
pub use square::{Clue, Marks, Square};
pub(crate) use trace::SIDES;
#[cfg(feature = "serde")]
pub(crate) use trace::trace_ships;
pub use variants::Variant;
