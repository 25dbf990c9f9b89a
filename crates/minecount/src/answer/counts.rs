//! The answers of `count`.

use std::num::NonZeroU64;

use serde::{Serialize, Serializer};
use solver_support::shape::{List, Text};

use crate::{Count, Error, Position, Solver};

/// How many layouts fit: `{"layouts":"360"}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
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
pub struct Residue {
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
pub struct ByMines {
    #[serde(serialize_with = "as_entries")]
    by_mines: Vec<(usize, Count)>,
}

fn as_entries<S: Serializer>(counts: &[(usize, Count)], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Entry<'a> {
        mines: usize,
        layouts: &'a Count,
    }
    List(counts.iter().map(|(mines, layouts)| Entry { mines: *mines, layouts }))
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
