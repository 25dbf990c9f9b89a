//! The steps of an explanation, as data.

use grid_core::Pos;

use super::contradiction::Contradiction;
use super::grounds::Grounds;
use super::table::Rule;
use crate::model::{Clue, Line, Ship};

/// One deduction. It displays as a sentence, and with `{:#}` also shows its cases, indented.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub(super) rule: Rule,
    pub(super) grounds: Grounds,
    pub(super) fixes: Vec<Clue>,
    pub(super) sum: Option<(Line, usize)>,
    pub(super) cases: Vec<Case>,
}

impl Step {
    /// The rule used.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The squares that it rests on.
    pub fn because(&self) -> &[Pos] {
        &self.grounds.squares
    }

    /// The lines whose sums it rests on.
    pub fn lines(&self) -> &[Line] {
        &self.grounds.lines
    }

    /// The squares that it settles, in reading order. A part whose shape is still open is
    /// [`Square::Ship`](crate::Square::Ship).
    pub fn fixes(&self) -> &[Clue] {
        &self.fixes
    }

    /// The hidden sum that it works out. Such a step settles no square.
    pub fn sum(&self) -> Option<(Line, usize)> {
        self.sum
    }

    /// The place for a ship that a trial rules out. Such a step settles no square.
    pub fn ruled_out(&self) -> Option<Ship> {
        self.cases.first().filter(|_| self.rule == Rule::Trial)?.assumption.ship()
    }

    /// For a trial or a case split, what it refutes.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The number of steps in it: itself, and those of its cases.
    pub fn size(&self) -> usize {
        1 + self.cases.iter().flat_map(|case| &case.steps).map(Self::size).sum::<usize>()
    }
}

/// A supposition, and the chain of steps that refutes it. In a case split, the chain may take the
/// earlier cases to be ruled out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    pub(super) assumption: Assumption,
    pub(super) steps: Vec<Step>,
    pub(super) contradiction: Contradiction,
}

impl Case {
    /// What is supposed.
    pub fn assumption(&self) -> Assumption {
        self.assumption
    }

    /// What would follow.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Where that ends.
    pub fn contradiction(&self) -> Contradiction {
        self.contradiction
    }
}

/// What a [`Case`] supposes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// A square is water, or a ship part with water at its corners.
    Square(Clue),
    /// A ship lies here, with water around it.
    Ship(Ship),
}

impl Assumption {
    pub(super) fn ship(&self) -> Option<Ship> {
        if let Self::Ship(ship) = *self { Some(ship) } else { None }
    }
}
