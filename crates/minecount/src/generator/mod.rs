//! Deals boards that logic alone finishes, and tells whether a given layout is one.

mod boards;
mod dealer;
mod repair;
mod replay;
mod solvability;
mod three_bv;

pub use boards::Generator;
pub(crate) use dealer::Dealer;
pub use solvability::Solvability;
#[cfg(feature = "serde")]
pub(crate) use three_bv::ANY_THREE_BV;
