use std::fmt;

use grid_core::{Dims, Grid, Pos};

use super::{Clue, Fleet, Line, Puzzle, Ship, Square};
use crate::Error;

/// A board with every ship in place. It displays as its [rows](Solution::rows).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution {
    grid: Grid<Square>,
    ships: Vec<Ship>,
}

impl Solution {
    /// The board of size `dims` that holds `ships`. [`Puzzle::check`] tells whether it solves a
    /// puzzle.
    ///
    /// # Errors
    /// If the board is too large, a ship leaves it, or two ships overlap.
    pub fn new(dims: Dims, ships: impl IntoIterator<Item = Ship>) -> Result<Self, Error> {
        let mut grid = Grid::filled(Puzzle::dims_of(dims.rows(), dims.cols())?, Square::Water);
        let mut ships: Vec<Ship> = ships.into_iter().collect();
        for &ship in &ships {
            for part in ship.parts() {
                match grid.get_mut(part.pos()) {
                    Some(square @ Square::Water) => *square = part.square(),
                    Some(_) => {
                        return Err(Error::invalid(format!("two ships overlap at {}", part.pos())));
                    }
                    None => return Err(Error::invalid(format!("{ship} leaves the board"))),
                }
            }
        }
        ships.sort_unstable();
        Ok(Self { grid, ships })
    }

    /// For ships that an engine has placed.
    pub(crate) fn of(dims: Dims, ships: impl IntoIterator<Item = Ship>) -> Self {
        Self::new(dims, ships).expect("an engine places ships apart and on the board")
    }

    /// The size of the board.
    pub fn dims(&self) -> Dims {
        self.grid.dims()
    }

    /// Every square.
    pub fn grid(&self) -> &Grid<Square> {
        &self.grid
    }

    /// The ships, in the reading order of their top left corners.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The rows, as strings of `wX<^>vO`, with `qpdb` for the corners of bent ships.
    pub fn rows(&self) -> Vec<String> {
        self.grid.rows().map(|row| row.iter().map(|square| square.symbol()).collect()).collect()
    }

    /// The number of ship squares in `line`.
    pub fn sum(&self, line: Line) -> usize {
        line.positions(self.dims())
            .filter(|&pos| self.grid.get(pos).is_some_and(|square| square.is_ship()))
            .count()
    }

    /// The squares at which `other` shows something else, in reading order.
    pub fn differences(&self, other: &Self) -> Vec<Pos> {
        self.grid
            .iter()
            .filter(|&(pos, square)| other.grid.get(pos) != Some(square))
            .map(|(pos, _)| pos)
            .collect()
    }

    /// What it shows at the square with this index.
    pub(crate) fn clue(&self, index: usize) -> Clue {
        Clue::new(self.dims().pos(index), self.grid.as_slice()[index])
    }
}

impl Puzzle {
    /// The puzzle with the fleet and all the sums of `solution`, and no square given. Its ships
    /// may not touch.
    ///
    /// # Errors
    /// If `solution` has no ship.
    pub fn from_solution(solution: &Solution) -> Result<Self, Error> {
        let fleet = Fleet::of_shapes(solution.ships().iter().map(|ship| ship.shape()))?;
        let sums: Vec<usize> = Line::all(solution.dims()).map(|line| solution.sum(line)).collect();
        let (rows, cols) = sums.split_at(solution.dims().rows());
        Self::from_sums(fleet, rows, cols)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({})", self.rows().join("/"))
    }
}
