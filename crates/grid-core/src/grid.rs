use std::ops::{Index, IndexMut};

use crate::{Dims, Error, ErrorKind, Pos, Symmetry};

/// A value for every cell, stored in reading order.
///
/// ```
/// use grid_core::{Dims, Grid, Pos};
/// let grid = Grid::from_fn(Dims::new(2, 3)?, |pos| pos.row() * 10 + pos.col());
/// assert_eq!(grid[Pos::new(1, 2)], 12);
/// assert_eq!(grid.rows().next(), Some(&[0, 1, 2][..]));
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    dims: Dims,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(dims: Dims, value: T) -> Self
    where
        T: Clone,
    {
        Self { dims, cells: vec![value; dims.area()] }
    }

    /// A grid whose cells come from `value`, called in reading order.
    pub fn from_fn(dims: Dims, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(dims.area());
        dims.positions().for_each(|pos| cells.push(value(pos)));
        Self { dims, cells }
    }

    /// A grid of `cells` in reading order.
    ///
    /// # Errors
    /// If there are not exactly [`Dims::area`] cells.
    pub fn from_vec(dims: Dims, cells: Vec<T>) -> Result<Self, Error> {
        if cells.len() != dims.area() {
            let message = format!("a {dims} grid has {} cells, not {}", dims.area(), cells.len());
            return Err(Error::new(ErrorKind::Size, message));
        }
        Ok(Self { dims, cells })
    }

    /// The size.
    #[inline]
    pub fn dims(&self) -> Dims {
        self.dims
    }

    /// The value at `pos`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.dims.contains(pos).then(|| &self[pos])
    }

    /// The value at `pos`, or `None` outside the grid.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.dims.contains(pos).then(|| &mut self[pos])
    }

    /// All values in reading order.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// All values in reading order.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.cells.chunks_exact(self.dims.cols())
    }

    /// Every position with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> + Clone {
        self.dims.positions().zip(&self.cells)
    }

    /// A grid of the same size with `change` applied to every value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { dims: self.dims, cells: self.cells.iter().map(change).collect() }
    }

    /// This grid turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self
    where
        T: Clone,
    {
        let (dims, back) = (symmetry.dims(self.dims), symmetry.inverse());
        Self::from_fn(dims, |pos| self[back.apply(pos, dims)].clone())
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.dims.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.dims.index(pos)]
    }
}
