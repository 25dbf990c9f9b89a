//! What a setter asks of a puzzle, apart from its board and fleet.

use crate::Grade;

#[derive(Debug, Clone)]
pub(super) struct Wanted {
    pub(super) grade: Grade,
    pub(super) hidden_sums: usize,
    pub(super) max_givens: usize,
}

impl Wanted {
    /// Any puzzle of `grade` that shows all its sums.
    pub(super) fn of(grade: Grade) -> Self {
        Self { grade, hidden_sums: 0, max_givens: usize::MAX }
    }
}
