//! What a player sees, and what lies under it.

mod layout;
mod position;
mod total;

pub use layout::Layout;
pub use position::{Cell, Position};
pub use total::{Density, Total};
