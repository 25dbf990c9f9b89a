//! What a setter asks of a puzzle, apart from its board and fleet.

use std::ops::RangeInclusive;

use grid_core::Dims;

use crate::{Error, Grade, Rating, Variant};

#[derive(Debug, Clone)]
pub(super) struct Wanted {
    pub(super) grade: Grade,
    pub(super) variants: Vec<Variant>,
    pub(super) hidden_sums: usize,
    pub(super) max_givens: usize,
    pub(super) extra_givens: usize,
    pub(super) scores: RangeInclusive<u64>,
    pub(super) max_trials: usize,
}

/// How far a puzzle is above the ceilings. Trials weigh first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Excess {
    trials: usize,
    score: u64,
}

impl Excess {
    pub(super) const NONE: Self = Self { trials: 0, score: 0 };
}

impl Wanted {
    /// Any classic puzzle of `grade` that shows all its sums.
    pub(super) fn of(grade: Grade) -> Self {
        Self {
            grade,
            variants: Vec::new(),
            hidden_sums: 0,
            max_givens: usize::MAX,
            extra_givens: 0,
            scores: 0..=u64::MAX,
            max_trials: usize::MAX,
        }
    }

    pub(super) fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    /// Whether the squares hold values, numbers or outlines.
    pub(super) fn is_printed(&self) -> bool {
        self.variants.iter().any(|&variant| variant != Variant::Bent)
    }

    /// Numbers and outlines take the place of the sums, but values need them.
    pub(super) fn has_sums(&self) -> bool {
        !self.is_printed() || self.has(Variant::Digital)
    }

    /// Refuses what no puzzle on a board of size `dims` could have.
    pub(super) fn check(&self, dims: Dims) -> Result<(), Error> {
        let (lines, extra) = (dims.rows() + dims.cols(), self.extra_givens);
        let fault = if self.hidden_sums > lines {
            format!("a {dims} board has only {lines} sums to hide")
        } else if self.hidden_sums > 0 && !self.has_sums() {
            "a puzzle with numbers or outlines has no sums to hide, unless it is digital".to_owned()
        } else if extra > dims.area() {
            format!("a {dims} board has only {} squares to give", dims.area())
        } else if extra > self.max_givens {
            format!(
                "{extra} extra given squares are more than the {} allowed in all",
                self.max_givens
            )
        } else if self.scores.is_empty() {
            format!("no score is from {} up to {}", self.scores.start(), self.scores.end())
        } else {
            return Ok(());
        };
        Err(Error::invalid(fault))
    }

    /// Whether puzzles have to be rated, which takes longer than grading them.
    pub(super) fn limits_effort(&self) -> bool {
        self.scores != (0..=u64::MAX) || self.max_trials != usize::MAX
    }

    pub(super) fn excess(&self, rating: &Rating) -> Excess {
        Excess {
            trials: rating.trials().saturating_sub(self.max_trials),
            score: rating.score().saturating_sub(*self.scores.end()),
        }
    }
}
