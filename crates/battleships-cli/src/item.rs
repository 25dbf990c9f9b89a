use battleships_solver::{Puzzle, Solver};
use cli_support::Printer;

/// One puzzle of a batch.
pub struct Item<'a, 'batch> {
    pub puzzle: &'a Puzzle,
    /// Its budget is this puzzle's, for all calls together.
    pub solver: &'a Solver,
    pub out: &'a mut Printer<'batch>,
}
