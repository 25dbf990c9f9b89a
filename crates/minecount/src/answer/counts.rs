//! The answers of `count`, and whether any layout fits.

use std::num::NonZeroU64;

use serde::{Serialize, Serializer};
use solver_support::shape::{List, Text};

use super::outcome::{ObstacleShape, Outcome};
use crate::{Count, Error, Obstacle, Position, Solver};

/// How many layouts fit: `{"layouts":"360"}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Layouts {
    layouts: Count,
}

impl Layouts {
    /// Asks [`Solver::count`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(solver: &Solver, position: &Position) -> Result<Self, Error> {
        Ok(Self { layouts: solver.count(position)? })
    }

    /// The number.
    pub fn count(&self) -> &Count {
        &self.layouts
    }
}

/// The number of layouts modulo some number: `{"residue":"3"}`.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Residue {
    #[cfg_attr(feature = "schemars", schemars(with = "Count"))]
    residue: Text<u64>,
}

impl Residue {
    /// Asks [`Solver::count_mod`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(solver: &Solver, position: &Position, modulus: NonZeroU64) -> Result<Self, Error> {
        Ok(Self { residue: Text(solver.count_mod(position, modulus)?) })
    }

    /// The remainder.
    pub fn residue(&self) -> u64 {
        self.residue.0
    }
}

/// The layouts for each number of mines: `{"by_mines":[{"mines":3,"layouts":"12"}]}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct ByMines {
    #[serde(serialize_with = "as_entries")]
    #[cfg_attr(feature = "schemars", schemars(with = "Vec<ShareShape<'static>>"))]
    by_mines: Vec<(usize, Count)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ShareShape<'a> {
    mines: usize,
    layouts: &'a Count,
}

fn as_entries<S: Serializer>(counts: &[(usize, Count)], serializer: S) -> Result<S::Ok, S::Error> {
    List(counts.iter().map(|(mines, layouts)| ShareShape { mines: *mines, layouts }))
        .serialize(serializer)
}

impl ByMines {
    /// Asks [`Solver::counts_by_mines`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(solver: &Solver, position: &Position) -> Result<Self, Error> {
        Ok(Self { by_mines: solver.counts_by_mines(position)? })
    }

    /// Each number of mines, rising, with its layouts.
    pub fn counts(&self) -> &[(usize, Count)] {
        &self.by_mines
    }
}

/// Whether any layout fits: an `obstacle`, which is null if one does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fit(Outcome<()>);

impl Fit {
    /// Asks [`Solver::obstacle`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(solver: &Solver, position: &Position) -> Result<Self, Error> {
        Ok(Self(solver.obstacle(position)?.map_or(Ok(()), Err)))
    }

    /// Why no layout fits, if none does.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.0.as_ref().err()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct FitShape<'a> {
    obstacle: Option<ObstacleShape<'a>>,
}

impl Serialize for Fit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        FitShape { obstacle: ObstacleShape::of(&self.0) }.serialize(serializer)
    }
}
