//! The answers of `count --estimate`, `probabilities --estimate` and `target`.

use grid_core::Grid;
use serde::{Serialize, Serializer};

use super::pieces::PlaceShape;
use crate::{Count, Error, Estimate, Game, Precision, Puzzle, Solver, Targeting};

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct EstimateShape {
    estimate: f64,
    interval: [f64; 2],
}

impl EstimateShape {
    const NO_SOLUTION: Self = Self { estimate: 0.0, interval: [0.0; 2] };

    fn of(estimate: Estimate) -> Self {
        Self { estimate: estimate.value(), interval: estimate.interval().into_inner().into() }
    }
}

fn rows(chances: &Option<Grid<f64>>) -> Option<Vec<&[f64]>> {
    chances.as_ref().map(|chances| chances.rows().collect())
}

/// About how many solutions there are: `estimate`, and its 95% `interval`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EstimatedCount(Estimate);

impl EstimatedCount {
    /// Asks [`Solver::estimate_count`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(solver: &Solver, puzzle: &Puzzle, precision: Precision) -> Result<Self, Error> {
        solver.estimate_count(puzzle, precision).map(Self)
    }

    /// The estimate.
    pub fn found(&self) -> Estimate {
        self.0
    }
}

impl Serialize for EstimatedCount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        EstimateShape::of(self.0).serialize(serializer)
    }
}

/// Each square's estimated chance: `"exact":false`, `estimate`, `interval`, `ship` and `best_shot`.
#[derive(Debug, Clone, PartialEq)]
pub struct EstimatedProbabilities(Option<crate::EstimatedProbabilities>);

impl EstimatedProbabilities {
    /// Asks [`Solver::estimate_probabilities`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(solver: &Solver, puzzle: &Puzzle, precision: Precision) -> Result<Self, Error> {
        solver.estimate_probabilities(puzzle, precision).map(Self)
    }

    /// The chances; `None` if there is no solution.
    pub fn found(&self) -> Option<&crate::EstimatedProbabilities> {
        self.0.as_ref()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct OddsShape<'a> {
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<&'a Count>,
    #[serde(flatten)]
    estimate: Option<EstimateShape>,
    ship: Option<Vec<&'a [f64]>>,
    best_shot: Option<PlaceShape>,
}

fn serialize_estimated<S: Serializer>(
    found: Option<&crate::EstimatedProbabilities>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let chances = found.map(crate::EstimatedProbabilities::to_grid);
    let shape = OddsShape {
        exact: false,
        count: None,
        estimate: Some(
            found.map_or(EstimateShape::NO_SOLUTION, |odds| EstimateShape::of(odds.count())),
        ),
        ship: rows(&chances),
        best_shot: found.and_then(crate::EstimatedProbabilities::best_shot).map(PlaceShape::of),
    };
    shape.serialize(serializer)
}

impl Serialize for EstimatedProbabilities {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_estimated(self.found(), serializer)
    }
}

/// Where to shoot: `exact`, `ship` and `best_shot`, with `count`, or else `estimate` and `interval`.
#[derive(Debug, Clone, PartialEq)]
pub struct Target(Option<Targeting>);

impl Target {
    /// Asks [`Solver::target`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(solver: &Solver, game: &Game, seed: u64) -> Result<Self, Error> {
        solver.target(game, seed).map(Self)
    }

    /// The odds; `None` if no layout fits the shots.
    pub fn found(&self) -> Option<&Targeting> {
        self.0.as_ref()
    }
}

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let none = Count::ZERO;
        let count = match self.found() {
            Some(Targeting::Estimated(odds)) => return serialize_estimated(Some(odds), serializer),
            Some(Targeting::Exact(odds)) => odds.count(),
            None => &none,
        };
        let chances = self.found().map(Targeting::to_grid);
        let shape = OddsShape {
            exact: true,
            count: Some(count),
            estimate: None,
            ship: rows(&chances),
            best_shot: self.found().and_then(Targeting::best_shot).map(PlaceShape::of),
        };
        shape.serialize(serializer)
    }
}
