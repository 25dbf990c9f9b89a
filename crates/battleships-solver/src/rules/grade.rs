//! The tiers of difficulty.

use solver_support::Error;

/// A tier of rules, and of the puzzles that need it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Given parts, the water around ships, and single sums.
    Easy,
    /// The lengths of the ships left.
    Medium,
    /// What all the options share, and short trials.
    Hard,
    /// Case splits, and counts over several lines.
    Expert,
}

impl Grade {
    /// From the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

grid_core::named_choices!(Grade, Error, {
    Easy => "easy",
    Medium => "medium",
    Hard => "hard",
    Expert => "expert",
});
