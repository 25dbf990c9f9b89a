//! A cell's name with its doubt, and the engine's test of a reading.

use minecount::{Budget, Cell, Pos, Position, Solver};

const STEPS_PER_TRIAL: u64 = 300_000;

/// A cell as it was read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Read {
    pub likeliest: Cell,
    /// For a cell in doubt, what holds in every plausible reading.
    pub at_least: Option<Cell>,
}

impl Read {
    pub fn sure(cell: Cell) -> Self {
        Self { likeliest: cell, at_least: None }
    }

    /// What holds in every plausible reading.
    pub fn claimed(self) -> Cell {
        self.at_least.unwrap_or(self.likeliest)
    }

    /// Allows that the cell may also be `other`.
    pub fn doubt(&mut self, other: Cell) {
        let is_safe = |cell: Cell| cell.is_open() || cell == Cell::Safe;
        let is_still_safe = is_safe(self.claimed()) && is_safe(other);
        self.at_least = Some(if is_still_safe { Cell::Safe } else { Cell::Hidden });
    }
}

/// Numbers that cannot all hold, or none for a total that cannot. Where the engine gives up, all may.
pub(crate) fn obstacle(position: &Position) -> Option<Vec<Pos>> {
    let solver = Solver::new().budget(Budget::new().max_steps(STEPS_PER_TRIAL));
    Some(solver.obstacle(position).ok()??.numbers().to_vec())
}
