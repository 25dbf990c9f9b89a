use std::ops::{Deref, DerefMut};

use grid_core::{Dims, Grid};

use super::{Puzzle, Square};
use crate::Error;

/// What a player has filled in so far: a grid with `None` for an open square. It serves wherever
/// such a grid does, and with the `serde` feature can be saved beside its puzzle.
///
/// ```
/// use battleships_solver::{Hint, Marks, Pos, Puzzle, Square};
/// let puzzle: Puzzle = "3x3f2,1,1:2,1,0,2,0,1,".parse()?;
/// let mut marks = Marks::blank(puzzle.dims())?;
/// marks[Pos::new(2, 1)] = Some(Square::Ship);
/// assert_eq!(puzzle.hint(&marks)?, Some(Hint::Wrong(vec![Pos::new(2, 1)])));
/// # Ok::<(), battleships_solver::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Marks(Grid<Option<Square>>);

impl Marks {
    /// No marks yet, on a board of size `dims`.
    ///
    /// # Errors
    /// If no puzzle is that large.
    pub fn blank(dims: Dims) -> Result<Self, Error> {
        Ok(Self(Grid::filled(Puzzle::dims_of(dims.rows(), dims.cols())?, None)))
    }
}

impl TryFrom<Grid<Option<Square>>> for Marks {
    type Error = Error;

    /// Fails if no puzzle is as large as `grid`.
    fn try_from(grid: Grid<Option<Square>>) -> Result<Self, Error> {
        Puzzle::dims_of(grid.dims().rows(), grid.dims().cols())?;
        Ok(Self(grid))
    }
}

impl From<Marks> for Grid<Option<Square>> {
    fn from(marks: Marks) -> Self {
        marks.0
    }
}

impl Deref for Marks {
    type Target = Grid<Option<Square>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Marks {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
