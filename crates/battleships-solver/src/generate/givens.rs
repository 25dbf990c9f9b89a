//! Which squares to give, so that a puzzle has water, ends and middles as well as singles.
//!
//! Left to itself, a search for few given squares would give mostly singles, since the rules find
//! those last.

use grid_core::Grid;
use solver_support::chance::Rng;

use crate::{Clue, Solution, Square};

/// The odds of each sort of square.
pub(super) struct Odds {
    single: usize,
    part: usize,
    water: usize,
}

impl Odds {
    /// For a square that is given where the rules are stuck.
    pub(super) const WHEN_STUCK: Self = Self { single: 1, part: 4, water: 4 };
    /// For one that tells two like ships apart. Those are mostly singles, and water where one of
    /// them would go does as well as the single itself.
    pub(super) const AGAINST_A_SWAP: Self = Self { single: 1, part: 0, water: 4 };

    pub(super) fn draw(&self, rng: &mut Rng) -> Sort {
        match rng.index(self.single + self.part + self.water) {
            lot if lot < self.single => Sort::Single,
            lot if lot < self.single + self.part => Sort::Part,
            _ => Sort::Water,
        }
    }
}

/// The sorts of given square, in the order in which they are taken back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sort {
    Single,
    /// Part of a longer ship.
    Part,
    Water,
}

impl Sort {
    pub(super) fn of(clue: Clue) -> Self {
        match clue.square() {
            Square::Water => Self::Water,
            Square::Single => Self::Single,
            _ => Self::Part,
        }
    }
}

/// Every square of `solution`, in a random order.
pub(super) fn shuffled(solution: &Solution, rng: &mut Rng) -> Vec<Clue> {
    let squares = (0..solution.dims().area()).map(|index| solution.clue(index));
    let mut squares: Vec<Clue> = squares.collect();
    rng.shuffle(&mut squares);
    squares
}

/// Puts the parts of shorter ships before those of longer ones.
pub(super) fn shortest_first(squares: &mut [Clue], solution: &Solution) {
    let mut lengths = Grid::filled(solution.dims(), usize::MAX);
    for ship in solution.ships() {
        ship.parts().for_each(|part| lengths[part.pos()] = ship.length());
    }
    squares.sort_by_key(|clue| lengths[clue.pos()]);
}
