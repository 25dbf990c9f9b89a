//! The answers of the `grid` command (feature `serde`). Each serialises as that command's JSON.
//!
//! ```
//! use grid_core::{Adjacency, Dims, Pos, answer};
//! let found = answer::Neighbors::of(&Adjacency::king(Dims::new(1, 3)?), Pos::new(0, 0))?;
//! assert_eq!(serde_json::to_string(&found)?, r#"{"neighbors":[[1,2]]}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::Serialize;

use crate::{Adjacency, CellSet, Error, Grid, Pos, Symmetry};

/// The sign of a cell that is not marked, unless the caller names those that are.
const BLANK: char = '.';

/// The neighbours of one cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Neighbors {
    neighbors: Vec<Pos>,
}

impl Neighbors {
    /// Those of `cell`.
    ///
    /// # Errors
    /// If it is outside the grid.
    pub fn of(adjacency: &Adjacency, cell: Pos) -> Result<Self, Error> {
        adjacency.dims().try_index(cell)?;
        Ok(Self { neighbors: adjacency.neighbors(cell).collect() })
    }

    /// The cells.
    pub fn cells(&self) -> &[Pos] {
        &self.neighbors
    }
}

/// The connected groups of a grid's marked cells.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Components {
    components: Vec<Vec<Pos>>,
}

impl Components {
    /// Those of the cells that show one of `signs`, or without any, of all but `.`.
    ///
    /// # Errors
    /// If the adjacency is for a grid of another size.
    pub fn of(
        grid: &Grid<char>,
        signs: Option<&str>,
        adjacency: &Adjacency,
    ) -> Result<Self, Error> {
        let is_marked = |sign: char| signs.map_or(sign != BLANK, |signs| signs.contains(sign));
        let marked = CellSet::from_fn(grid.dims(), |pos| is_marked(grid[pos]));
        Ok(Self { components: adjacency.components(&marked)? })
    }

    /// The cells of each group.
    pub fn groups(&self) -> &[Vec<Pos>] {
        &self.components
    }
}

/// A grid turned or mirrored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Transformed {
    grid: Vec<String>,
}

impl Transformed {
    /// `grid` under `symmetry`.
    pub fn of(grid: &Grid<char>, symmetry: Symmetry) -> Self {
        Self { grid: grid.transformed(symmetry).rows().map(String::from_iter).collect() }
    }

    /// The rows.
    pub fn rows(&self) -> &[String] {
        &self.grid
    }
}

/// The size of a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    /// That of `grid`.
    pub fn of<T>(grid: &Grid<T>) -> Self {
        Self { rows: grid.dims().rows(), cols: grid.dims().cols() }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }
}
