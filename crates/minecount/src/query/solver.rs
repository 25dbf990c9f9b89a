use solver_support::Budget;
use solver_support::work::Meter;

/// Asks questions about positions under a [`Budget`], which applies afresh to each call.
///
/// ```
/// use minecount::{Budget, Limit, Position, Solver};
/// let position: Position = "1 5 2\n.1.1.".parse()?;
/// assert_eq!(Solver::new().count(&position)?, 1);
///
/// let stingy = Solver::new().budget(Budget::new().max_steps(1));
/// assert_eq!(stingy.count(&position).unwrap_err().gave_up().unwrap().limit(), Limit::Steps);
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Solver {
    budget: Budget,
}

impl Solver {
    /// A solver with the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// This solver with another budget.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget }
    }

    pub(crate) fn limits(&self) -> &Budget {
        &self.budget
    }

    pub(crate) fn meter(&self) -> Meter {
        Meter::new(&self.budget)
    }
}
