//! The answers of `count` and `probabilities`.

use serde::{Serialize, Serializer};

use super::pieces::PlaceShape;
use crate::{Count, Error, Grid, Puzzle, Solver};

/// How many solutions there are: `{"count":"49874"}`, and under a cap also `capped`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Counted {
    count: Count,
    #[serde(skip_serializing_if = "Option::is_none")]
    capped: Option<bool>,
}

impl Counted {
    /// Asks [`Solver::count`], or with a `cap` [`Solver::count_up_to`].
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn of(solver: &Solver, puzzle: &Puzzle, cap: Option<u64>) -> Result<Self, Error> {
        let count = match cap {
            Some(cap) => solver.count_up_to(puzzle, cap)?.into(),
            None => solver.count(puzzle)?,
        };
        Ok(Self { capped: cap.map(|cap| count == cap), count })
    }

    /// The number.
    pub fn count(&self) -> &Count {
        &self.count
    }

    /// Whether counting stopped at the cap, so that there may be more.
    pub fn is_capped(&self) -> bool {
        self.capped == Some(true)
    }
}

/// Each square's chance of a ship: `count`, `ship` and `best_shot`.
#[derive(Debug, Clone, PartialEq)]
pub struct Probabilities {
    found: Option<crate::Probabilities>,
    has_counts: bool,
}

impl Probabilities {
    /// Asks [`Solver::probabilities`].
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn of(solver: &Solver, puzzle: &Puzzle) -> Result<Self, Error> {
        Ok(Self { found: solver.probabilities(puzzle)?, has_counts: false })
    }

    /// The same, and in `with_ship` how many of the solutions have a ship on each square.
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn exact(solver: &Solver, puzzle: &Puzzle) -> Result<Self, Error> {
        Ok(Self { has_counts: true, ..Self::of(solver, puzzle)? })
    }

    /// The chances; `None` if there is no solution.
    pub fn found(&self) -> Option<&crate::Probabilities> {
        self.found.as_ref()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ProbabilitiesShape<'a> {
    count: &'a Count,
    ship: Option<Vec<&'a [f64]>>,
    best_shot: Option<PlaceShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    with_ship: Option<Vec<&'a [&'a Count]>>,
}

impl Serialize for Probabilities {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let none = Count::ZERO;
        let chances = self.found().map(crate::Probabilities::to_grid);
        let counts = self
            .found()
            .filter(|_| self.has_counts)
            .map(|odds| Grid::from_fn(odds.dims(), |pos| odds.with_ship(pos).unwrap_or(&none)));
        let shape = ProbabilitiesShape {
            count: self.found().map_or(&none, crate::Probabilities::count),
            ship: chances.as_ref().map(|chances| chances.rows().collect()),
            best_shot: self.found().and_then(crate::Probabilities::best_shot).map(PlaceShape::of),
            with_ship: counts.as_ref().map(|counts| counts.rows().collect()),
        };
        shape.serialize(serializer)
    }
}
