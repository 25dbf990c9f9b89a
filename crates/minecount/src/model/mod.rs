//! What a player sees, and what lies under it.

mod assumptions;
mod board;
mod layout;
mod position;
mod rules;
mod total;

pub use assumptions::Assumptions;
pub use board::Board;
pub use layout::Layout;
pub(crate) use layout::flood;

pub use position::{Cell, Position};
pub use rules::{FirstClick, Rules};
pub use total::{Density, Total};
