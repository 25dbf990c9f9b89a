//! The direct rules, a family to a file.
//!
//! A rule is two functions: one reads the state and proposes a deduction, and one words the reason
//! for it and what follows. Neither knows the rule's name or grade, which its row in the table gives.

pub(super) mod crossing;
pub(super) mod fillings;
pub(super) mod fleet;
pub(super) mod parts;
pub(super) mod places;
pub(super) mod runs;
pub(super) mod sums;
