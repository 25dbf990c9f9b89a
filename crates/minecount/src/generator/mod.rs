//! Deals boards that logic alone finishes, and tells whether a given layout is one.

mod boards;
mod dealer;
mod repair;
mod replay;
mod solvability;

pub use boards::Generator;
pub(crate) use dealer::Dealer;
pub use solvability::Solvability;
