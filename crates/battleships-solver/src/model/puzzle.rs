use std::collections::BTreeMap;

use grid_core::{Dims, Grid, Pos, Symmetry};

use super::{Axis, Clue, Fleet, Line, Square, limits};
use crate::Error;

/// A board, a fleet, and what is known: sums of rows and columns, and given squares.
///
/// A puzzle may have any number of solutions, and a game in progress is a puzzle too: hidden sums,
/// with misses given as water and hits as [`Square::Ship`].
///
/// ```
/// use battleships_solver::{Dims, Fleet, Pos, Puzzle, Square};
/// let mut puzzle = Puzzle::from_sums(Fleet::new([2, 1])?, &[2, 0, 1], &[1, 1, 1])?;
/// puzzle.set_given(Pos::new(0, 0), Some(Square::Left))?;
/// assert_eq!(puzzle.dims(), Dims::new(3, 3)?);
/// # Ok::<(), battleships_solver::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    fleet: Fleet,
    /// The rows' sums, then the columns'.
    sums: Vec<Option<u16>>,
    givens: Grid<Option<Square>>,
    touching: bool,
    pub(super) printed: Printed,
}

/// What is printed in a puzzle's squares, beside its givens.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Printed {
    pub(super) values: Option<Grid<u8>>,
    pub(super) numbers: BTreeMap<Pos, u8>,
    pub(super) outlines: BTreeMap<Pos, Square>,
}

impl Puzzle {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = limits::MAX_SIDE;
    /// The largest sum that can be set. One that its line cannot reach leaves no solution.
    pub const MAX_SUM: usize = u16::MAX as usize;

    /// A puzzle with every sum hidden and no square given.
    ///
    /// # Errors
    /// If a side is longer than [`Puzzle::MAX_SIDE`].
    pub fn new(dims: Dims, fleet: Fleet) -> Result<Self, Error> {
        Self::dims_of(dims.rows(), dims.cols())?;
        let sums = vec![None; dims.rows() + dims.cols()];
        Ok(Self {
            fleet,
            sums,
            givens: Grid::filled(dims, None),
            touching: false,
            printed: Printed::default(),
        })
    }

    pub(crate) fn dims_of(rows: usize, cols: usize) -> Result<Dims, Error> {
        let most = Self::MAX_SIDE;
        if [rows, cols].iter().all(|side| (1..=most).contains(side)) {
            return Ok(Dims::new(rows, cols)?);
        }
        Err(Error::invalid(format!("a board has 1 to {most} squares a side, not {cols}x{rows}")))
    }

    /// A puzzle with these sums and no square given.
    ///
    /// # Errors
    /// As [`Puzzle::new`] and [`Puzzle::set_sum`].
    pub fn from_sums(fleet: Fleet, rows: &[usize], cols: &[usize]) -> Result<Self, Error> {
        let mut puzzle = Self::new(Self::dims_of(rows.len(), cols.len())?, fleet)?;
        for (line, &sum) in Line::all(puzzle.dims()).zip(rows.iter().chain(cols)) {
            puzzle.set_sum(line, Some(sum))?;
        }
        Ok(puzzle)
    }

    /// The size of the board.
    pub fn dims(&self) -> Dims {
        self.givens.dims()
    }

    /// The ships to place.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// The number of ship squares in `line`, or in a digital puzzle the total of their
    /// [values](Puzzle::value); `None` if it is hidden or not on the board.
    pub fn sum(&self, line: Line) -> Option<usize> {
        self.sums[self.slot(line)?].map(usize::from)
    }

    /// Shows or hides the sum of `line`.
    ///
    /// # Errors
    /// If the line is not on the board, or the sum is above [`Puzzle::MAX_SUM`].
    pub fn set_sum(&mut self, line: Line, sum: Option<usize>) -> Result<(), Error> {
        let slot =
            self.slot(line).ok_or_else(|| Error::invalid(format!("the board has no {line}")))?;
        let too_large =
            |_| Error::invalid(format!("the sum of {line} is more than any line can hold"));
        self.sums[slot] = sum.map(u16::try_from).transpose().map_err(too_large)?;
        Ok(())
    }

    fn slot(&self, line: Line) -> Option<usize> {
        let dims = self.dims();
        match line {
            Line::Row(row) => (row < dims.rows()).then_some(row),
            Line::Column(col) => (col < dims.cols()).then(|| dims.rows() + col),
        }
    }

    /// The sums of the rows, or of the columns.
    pub(crate) fn sums(&self, axis: Axis) -> &[Option<u16>] {
        let (rows, cols) = self.sums.split_at(self.dims().rows());
        [rows, cols][axis]
    }

    /// What is given at `pos`, if anything.
    pub fn given(&self, pos: Pos) -> Option<Square> {
        *self.givens.get(pos)?
    }

    /// Gives the square at `pos`, or takes it back.
    ///
    /// # Errors
    /// If `pos` is not on the board.
    pub fn set_given(&mut self, pos: Pos, square: Option<Square>) -> Result<(), Error> {
        self.dims().try_index(pos)?;
        self.givens[pos] = square;
        Ok(())
    }

    /// The given squares, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Clue> + Clone {
        let squares = self.givens.as_slice().iter().enumerate();
        squares.filter_map(|(index, square)| {
            square.map(|square| Clue::new(self.dims().pos(index), square))
        })
    }

    /// This puzzle with `clues` given too. They replace what was given on their squares.
    ///
    /// # Errors
    /// If a clue is not on the board.
    pub fn with_givens(&self, clues: impl IntoIterator<Item = Clue>) -> Result<Self, Error> {
        let mut puzzle = self.clone();
        clues.into_iter().try_for_each(|clue| puzzle.set_given(clue.pos(), Some(clue.square())))?;
        Ok(puzzle)
    }

    /// This puzzle with no square given.
    #[must_use]
    pub fn without_givens(&self) -> Self {
        Self { givens: Grid::filled(self.dims(), None), ..self.clone() }
    }

    /// Whether ships may touch, as in the two-player game.
    pub fn touching(&self) -> bool {
        self.touching
    }

    /// Lets ships touch, or forbids it even at a corner.
    pub fn set_touching(&mut self, touching: bool) {
        self.touching = touching;
    }

    /// This puzzle turned or mirrored. It has as many solutions.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let dims = self.dims();
        let turned = |square: Square| square.transformed(symmetry);
        let givens = self.givens.transformed(symmetry).map(|given| given.map(turned));
        let Printed { values, numbers, outlines } = &self.printed;
        let printed = Printed {
            values: values.as_ref().map(|values| values.transformed(symmetry)),
            numbers: numbers
                .iter()
                .map(|(&pos, &number)| (symmetry.apply(pos, dims), number))
                .collect(),
            outlines: outlines
                .iter()
                .map(|(&pos, &kind)| (symmetry.apply(pos, dims), turned(kind)))
                .collect(),
        };
        let mut moved = Self { givens, printed, ..self.clone() };
        for line in Line::all(dims) {
            let to = symmetry.apply(line.pos(0), dims);
            let is_row = matches!(line, Line::Row(_)) != symmetry.swaps_axes();
            let slot = if is_row { to.row() } else { moved.dims().rows() + to.col() };
            moved.sums[slot] = self.sum(line).map(|sum| sum as u16);
        }
        moved
    }
}
