use std::collections::BTreeMap;
use std::ops::Index;

use grid_core::{Adjacency, Dims, Grid, Pos, Symmetry};
use solver_support::Error;

use super::stacking::{PerCell, Stacking, VARIANTS};
use super::sum::{self, Clue, Sum, SumKind};
use super::total::Total;
use crate::words::counted;

/// What a player knows of one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    #[default]
    Hidden,
    /// Hidden, under a flag. A flag is a mark that may be wrong, so it changes no answer.
    Flag,
    /// Known to hold a mine: exactly one, unless it is a [stack](Position::set_stack).
    Mine,
    /// Known to hold no mine, but not yet opened.
    Safe,
    /// Open, and showing how many mines its neighbours hold.
    Open(u8),
}

impl Cell {
    /// Whether the cell shows a number.
    #[inline]
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }
}

/// A board as a player sees it: its cells, which of them are neighbours, and the mine total.
///
/// A position may be contradictory. It then has no layouts, which is an answer and not an error.
///
/// ```
/// use minecount::{Cell, Dims, Pos, Position};
/// let blank = Position::hidden(Dims::new(3, 3)?).with_mines(2);
/// assert_eq!(blank.count()?, 36);
/// let opened = blank.with_cell(Pos::new(0, 0), Cell::Open(1))?;
/// assert_eq!(opened.count()?, 3 * 5);
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    cells: Grid<Cell>,
    adjacency: Adjacency,
    total: Total,
    pub(crate) per_cell: PerCell,
    /// By their places in reading order, the flags and known mines that stand for more than one mine.
    stacks: BTreeMap<usize, u8>,
    pub(crate) sums: Vec<Sum>,
}

impl Position {
    /// These cells, with the usual eight neighbours and an unknown total.
    pub fn new(cells: Grid<Cell>) -> Self {
        Self::of(Adjacency::king(cells.dims()), cells, Total::Unknown, PerCell::ONE)
    }

    fn of(adjacency: Adjacency, cells: Grid<Cell>, total: Total, per_cell: PerCell) -> Self {
        Self { cells, adjacency, total, per_cell, stacks: BTreeMap::new(), sums: Vec::new() }
    }

    /// An untouched board, with the usual eight neighbours and an unknown total.
    pub fn hidden(dims: Dims) -> Self {
        Self::new(Grid::filled(dims, Cell::Hidden))
    }

    pub(crate) fn untouched(adjacency: Adjacency, total: Total, per_cell: PerCell) -> Self {
        let cells = Grid::filled(adjacency.dims(), Cell::Hidden);
        Self::of(adjacency, cells, total, per_cell)
    }

    /// This position with exactly `mines` mines in all, known ones included.
    #[must_use]
    pub fn with_mines(self, mines: usize) -> Self {
        self.with_total(Total::Exactly(mines))
    }

    /// This position with the total that a game's counter shows as `left`: that many mines more
    /// than there are flags and known mines. The flags need not be right.
    ///
    /// # Errors
    /// If that total is negative.
    ///
    /// ```
    /// use minecount::{Position, Total};
    /// let position = "1 5 ?\nF1..F".parse::<Position>()?.with_mines_left(-1)?;
    /// assert_eq!(position.total(), Total::Exactly(1));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn with_mines_left(self, left: isize) -> Result<Self, Error> {
        let marked = self.marked_mines();
        match marked.checked_add_signed(left) {
            Some(mines) => Ok(self.with_mines(mines)),
            None => Err(Error::invalid(format!(
                "a counter of {left} needs at least {}, and this board has {marked}",
                counted(left.unsigned_abs(), "flag")
            ))),
        }
    }

    /// This position with another total.
    #[must_use]
    pub fn with_total(self, total: Total) -> Self {
        Self { total, ..self }
    }

    /// This position with other neighbours.
    ///
    /// # Errors
    /// If the adjacency is for a grid of another size, or as [`Position::with_per_cell`].
    pub fn with_adjacency(self, adjacency: Adjacency) -> Result<Self, Error> {
        must_fit(&adjacency, self.dims())?;
        self.per_cell.check(&adjacency)?;
        Ok(Self { adjacency, ..self })
    }

    /// This position with up to `most` mines in each cell. Numbers, sums and the total then count
    /// mines and not cells, and a cell's chance is that of at least one. `stacking` bears on chances
    /// and samples, and not on counts.
    ///
    /// # Errors
    /// If `most` is not from 1 to [`Stacking::MAX_PER_CELL`] or is below a stack, a number could pass
    /// 126, or a sum gets more room than [`Sum::MAX_ROOM`].
    ///
    /// ```
    /// use minecount::{Pos, Position, Stacking};
    /// let position = "1 3 ?\n.2.".parse::<Position>()?.with_per_cell(2, Stacking::Slots)?;
    /// assert_eq!(position.count()?, 3);
    /// assert_eq!(position.probabilities()?.unwrap().mine(Pos::new(0, 0)), Some(5.0 / 6.0));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn with_per_cell(self, most: u8, stacking: Stacking) -> Result<Self, Error> {
        let per_cell = PerCell::new(most, stacking)?;
        per_cell.check(&self.adjacency)?;
        sum::check(&self.sums, self.dims(), most)?;
        if let Some((&cell, mines)) = self.stacks.iter().find(|&(_, &mines)| mines > most) {
            return Err(overfull(self.dims().pos(cell), *mines, most));
        }
        Ok(Self { per_cell, ..self })
    }

    /// This position with these sums in place of its own.
    ///
    /// # Errors
    /// If one has a cell outside the board, or is past a limit of [`Sum`].
    pub fn with_sums(self, sums: impl IntoIterator<Item = Sum>) -> Result<Self, Error> {
        let sums: Vec<Sum> = sums.into_iter().collect();
        sum::check(&sums, self.dims(), self.per_cell.most)?;
        Ok(Self { sums, ..self })
    }

    /// Lets the flag or the known mine at `pos` stand for exactly so many `mines`.
    ///
    /// # Errors
    /// If there is neither, or `mines` is 0 or more than a cell holds.
    pub fn set_stack(&mut self, pos: Pos, mines: u8) -> Result<(), Error> {
        let index = self.dims().try_index(pos)?;
        match (self.marked(pos), mines) {
            (0, _) => return Err(Error::invalid(format!("{pos} is no flag and no known mine"))),
            (_, 1) => self.drop_stack(index),
            (_, 2..) if mines <= self.per_cell() => _ = self.stacks.insert(index, mines),
            _ => return Err(overfull(pos, mines, self.per_cell.most)),
        }
        Ok(())
    }

    /// Makes `pos` a known mine that stands for so many `mines`.
    pub(crate) fn set_known_mines(&mut self, pos: Pos, mines: u8) -> Result<(), Error> {
        self.set_cell(pos, Cell::Mine)?;
        self.set_stack(pos, mines)
    }

    /// This position with one cell changed.
    ///
    /// # Errors
    /// If `pos` is outside the board.
    pub fn with_cell(mut self, pos: Pos, cell: Cell) -> Result<Self, Error> {
        self.set_cell(pos, cell)?;
        Ok(self)
    }

    /// This position with every flag taken as a known mine.
    #[must_use]
    pub fn trusting_flags(self) -> Self {
        let cells = self.cells.map(|&cell| if cell == Cell::Flag { Cell::Mine } else { cell });
        Self { cells, ..self }
    }

    /// Changes one cell.
    ///
    /// # Errors
    /// If `pos` is outside the board.
    pub fn set_cell(&mut self, pos: Pos, cell: Cell) -> Result<(), Error> {
        let index = self.dims().try_index(pos)?;
        self.cells.as_mut_slice()[index] = cell;
        self.drop_stack(index);
        Ok(())
    }

    fn drop_stack(&mut self, index: usize) {
        if VARIANTS {
            self.stacks.remove(&index);
        }
    }

    /// This position turned or mirrored, together with its adjacency and its sums.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let (adjacency, dims) = (self.adjacency.transformed(symmetry), self.dims());
        let moved = |&pos: &Pos| symmetry.apply(pos, dims);
        let stacks = self.stacks().map(|(pos, mines)| (adjacency.dims().index(moved(&pos)), mines));
        let sum = |sum: &Sum| Sum::new(sum.cells().iter().map(moved), sum.mines());
        Self {
            stacks: stacks.collect(),
            sums: self.sums.iter().map(|it| sum(it).expect("it was a sum before")).collect(),
            ..Self::of(adjacency, self.cells.transformed(symmetry), self.total, self.per_cell)
        }
    }

    /// The size of the board.
    #[inline]
    pub fn dims(&self) -> Dims {
        self.cells.dims()
    }

    /// The cells.
    #[inline]
    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    #[inline]
    pub(crate) fn cells_mut(&mut self) -> &mut [Cell] {
        self.cells.as_mut_slice()
    }

    pub(super) fn adjacency_and_cells_mut(&mut self) -> (&Adjacency, &mut [Cell]) {
        (&self.adjacency, self.cells.as_mut_slice())
    }

    pub(crate) fn is_started(&self) -> bool {
        self.cells.as_slice().iter().any(|cell| cell.is_open())
    }

    /// Which cells are neighbours.
    #[inline]
    pub fn adjacency(&self) -> &Adjacency {
        &self.adjacency
    }

    /// What is known about the number of mines.
    pub fn total(&self) -> Total {
        self.total
    }

    /// The most mines that a cell can hold.
    pub fn per_cell(&self) -> u8 {
        if VARIANTS { self.per_cell.most } else { 1 }
    }

    /// How the mines were dealt, if a cell can hold several.
    pub fn stacking(&self) -> Stacking {
        self.per_cell.stacking
    }

    /// Its sums. Reasons name them by their places here.
    pub fn sums(&self) -> &[Sum] {
        if VARIANTS { &self.sums } else { &[] }
    }

    /// What the cells of the sum at `index` are; `None` if there is no such sum.
    pub fn sum_kind(&self, index: usize) -> Option<SumKind> {
        Some(self.sums.get(index)?.kind(index, &self.adjacency))
    }

    /// The mines that the flag or the known mine at `pos` stands for; 0 if there is neither.
    pub fn marked(&self, pos: Pos) -> u8 {
        match self.cells.get(pos) {
            Some(Cell::Flag | Cell::Mine) if !VARIANTS => 1,
            Some(Cell::Flag | Cell::Mine) => {
                *self.stacks.get(&self.dims().index(pos)).unwrap_or(&1)
            }
            _ => 0,
        }
    }

    /// The flags and known mines that stand for more than one mine, in reading order.
    pub fn stacks(&self) -> impl Iterator<Item = (Pos, u8)> {
        let stacks = self.stacks.iter().take(if VARIANTS { usize::MAX } else { 0 });
        stacks.map(|(&cell, &mines)| (self.dims().pos(cell), mines))
    }

    /// Forgets the stacks of cells that have been changed through [`Position::cells_mut`].
    #[inline]
    pub(crate) fn drop_lost_stacks(&mut self) {
        if VARIANTS && !self.stacks.is_empty() {
            let cells = self.cells.as_slice();
            self.stacks.retain(|&cell, _| matches!(cells[cell], Cell::Flag | Cell::Mine));
        }
    }

    /// The mines that all flags and known mines stand for.
    pub(crate) fn marked_mines(&self) -> usize {
        let is_marked = |cell: &&Cell| matches!(cell, Cell::Flag | Cell::Mine);
        let further: usize = self.stacks().map(|(_, mines)| usize::from(mines) - 1).sum();
        self.cells.as_slice().iter().filter(is_marked).count() + further
    }

    /// Whether it has one mine a cell at most, and no sums.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.per_cell() == 1 && self.sums().is_empty()
    }

    /// Refuses a position that is not classic, on behalf of `what`.
    pub(crate) fn must_be_classic(&self, what: &str) -> Result<(), Error> {
        match self.per_cell.most {
            _ if self.is_classic() => Ok(()),
            1 => Err(Error::unsupported(format!("{what} cannot take sums"))),
            _ => Err(Error::unsupported(format!("{what} cannot take several mines a cell"))),
        }
    }

    /// The clue at `index`, where the sums come after the cells.
    pub(crate) fn clue(&self, index: usize) -> Clue {
        match index.checked_sub(self.dims().area()).filter(|_| VARIANTS) {
            None => Clue::Number(self.dims().pos(index)),
            Some(at) => Clue::Sum(at, self.sums[at].kind(at, &self.adjacency)),
        }
    }

    /// The mines that the [clue](Position::clue) at `index` asks for; `None` for a cell that is not open.
    #[inline]
    pub(crate) fn shown(&self, index: usize) -> Option<u8> {
        match self.cells.as_slice().get(index) {
            Some(&Cell::Open(number)) => Some(number),
            Some(_) => None,
            None => Some(self.sums[index - self.dims().area()].mines() as u8),
        }
    }
}

pub(super) fn overfull(pos: Pos, mines: u8, most: u8) -> Error {
    Error::invalid(format!("found {mines} mines at {pos}; a cell holds from 1 to {most} here"))
}

pub(crate) fn must_fit(adjacency: &Adjacency, dims: Dims) -> Result<(), Error> {
    if adjacency.dims() == dims {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "the adjacency is for {} but the board is {dims}",
        adjacency.dims()
    )))
}

impl Index<Pos> for Position {
    type Output = Cell;

    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &Cell {
        &self.cells[pos]
    }
}
