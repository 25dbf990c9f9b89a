use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind};

/// A cell's row and column, from 0. Positions are ordered by row, then column.
///
/// As text they count from 1, as people do:
///
/// ```
/// use grid_core::Pos;
/// assert_eq!(Pos::new(0, 4).to_string(), "(1,5)");
/// assert_eq!("1,5".parse(), Ok(Pos::new(0, 4)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    row: usize,
    col: usize,
}

impl Pos {
    /// The cell in `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn col(self) -> usize {
        self.col
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self::new(row, col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.row as u128 + 1, self.col as u128 + 1))
    }
}

impl FromStr for Pos {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match number_pair(text.trim().trim_matches(['(', ')']), &[',']) {
            Some((row @ 1.., col @ 1..)) => Ok(Self::new(row - 1, col - 1)),
            _ => Err(Error::new(
                ErrorKind::Syntax,
                format!("found {text:?}; a cell is ROW,COL counted from 1, such as 3,4"),
            )),
        }
    }
}

fn number_pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// The size of a grid: at least one cell, and within [`Dims::MAX_SIDE`] and [`Dims::MAX_CELLS`].
///
/// As text it is `WIDTHxHEIGHT`:
///
/// ```
/// let expert: grid_core::Dims = "30x16".parse()?;
/// assert_eq!((expert.rows(), expert.cols()), (16, 30));
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dims {
    rows: u32,
    cols: u32,
}

impl Dims {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 65_535;
    /// The most cells: those of a 4096x4096 grid.
    pub const MAX_CELLS: usize = 1 << 24;

    /// A size of `rows` by `cols`.
    ///
    /// # Errors
    /// If a side is zero or the size is past the limits.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        if rows == 0 || cols == 0 {
            return Err(Error::new(
                ErrorKind::Size,
                "a grid needs at least one row and one column",
            ));
        }
        if rows.max(cols) > Self::MAX_SIDE || rows * cols > Self::MAX_CELLS {
            let message = format!(
                "a grid {cols} wide and {rows} high is past the limit of {} a side and {} cells",
                Self::MAX_SIDE,
                Self::MAX_CELLS
            );
            return Err(Error::new(ErrorKind::Size, message));
        }
        Ok(Self { rows: rows as u32, cols: cols as u32 })
    }

    /// The number of rows, or height.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns, or width.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// This size with rows and columns swapped.
    pub const fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// Whether `pos` is on the grid.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows() && pos.col < self.cols()
    }

    /// The place of `pos` in reading order.
    ///
    /// # Errors
    /// If `pos` is outside the grid.
    #[inline]
    pub fn try_index(self, pos: Pos) -> Result<usize, Error> {
        if self.contains(pos) {
            Ok(pos.row * self.cols() + pos.col)
        } else {
            Err(self.outside(pos))
        }
    }

    /// The place of `pos` in reading order.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[inline]
    #[track_caller]
    pub fn index(self, pos: Pos) -> usize {
        assert!(self.contains(pos), "{}", self.outside(pos));
        pos.row * self.cols() + pos.col
    }

    /// The cell at `index` in reading order.
    ///
    /// # Panics
    /// If `index` is not below [`Dims::area`].
    #[inline]
    #[track_caller]
    pub fn pos(self, index: usize) -> Pos {
        assert!(index < self.area(), "a {self} grid has no cell {index}");
        Pos::new((index as u32 / self.cols) as usize, (index as u32 % self.cols) as usize)
    }

    /// The cell `down` rows below and `right` columns beside `pos`, if it is on the grid.
    #[inline]
    pub fn offset(self, pos: Pos, down: isize, right: isize) -> Option<Pos> {
        let moved = Pos::new(pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?);
        self.contains(moved).then_some(moved)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone + use<> {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| Pos::new(row, col)))
    }

    #[cold]
    fn outside(self, pos: Pos) -> Error {
        let message =
            format!("cell {pos} is outside the {} rows and {} columns", self.rows, self.cols);
        Error::new(ErrorKind::OutOfBounds, message)
    }

    pub(crate) fn must_equal(self, other: Self) -> Result<(), Error> {
        if self == other {
            return Ok(());
        }
        Err(Error::new(ErrorKind::Size, format!("the sizes differ: {self} and {other}")))
    }
}

impl fmt::Display for Dims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.cols, self.rows))
    }
}

impl FromStr for Dims {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (cols, rows) = number_pair(text, &['x', 'X', '×']).ok_or_else(|| {
            let message = format!("found {text:?}; a size is WIDTHxHEIGHT, such as 30x16");
            Error::new(ErrorKind::Syntax, message)
        })?;
        Self::new(rows, cols)
    }
}
