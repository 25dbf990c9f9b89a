//! What a player sees, and what lies under it.

mod board;
mod layout;
mod position;
mod total;

pub use board::Board;
pub use layout::Layout;
pub(crate) use layout::flood;
pub(crate) use position::must_fit;
pub use position::{Cell, Position};
pub use total::{Density, Total};
