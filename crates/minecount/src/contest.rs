//! The Winmine task (Baekjoon 6281, BZOJ 2497): the number of layouts modulo 1000003.
//!
//! None of the task's promises about size or shape is relied on.
//!
//! ```
//! use minecount::contest;
//! let position = "4 5 2\n.....\n.....\n11111\n00000".parse()?;
//! assert_eq!(contest::answer(&position)?.line(1), "Case #1: 2\n");
//! # Ok::<(), minecount::Error>(())
//! ```

use std::num::NonZeroU64;

use crate::{Error, Position, Solver};

/// The task's modulus.
pub const MODULUS: NonZeroU64 = NonZeroU64::new(1_000_003).unwrap();

/// The answer to one case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    residue: u64,
}

impl Answer {
    /// The number of layouts modulo [`MODULUS`].
    pub fn residue(self) -> u64 {
        self.residue
    }

    /// The task's line of output for case number `case`, with its line ending.
    pub fn line(self, case: u64) -> String {
        format!("Case #{case}: {}\n", self.residue)
    }
}

/// Answers one case within the default budget.
///
/// # Errors
/// If the position is too wide for that budget.
pub fn answer(position: &Position) -> Result<Answer, Error> {
    Solver::new().contest(position)
}

impl Solver {
    /// Answers one case of the [task](crate::contest).
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn contest(&self, position: &Position) -> Result<Answer, Error> {
        Ok(Answer { residue: self.count_mod(position, MODULUS)? })
    }
}
