use std::fmt;

use grid_core::{Adjacency, CellSet, Dims, Grid, Pos};
use solver_support::Error;

use super::position::{Cell, Position, must_fit, overfull};
use super::stacking::{PerCell, Stacking, VARIANTS};
use super::total::Total;

/// Where the mines are. It displays as rows with `*` for a mine, a digit for several, and `.` elsewhere.
///
/// ```
/// use minecount::{Cell, Dims, Layout, Pos};
/// let layout = Layout::new(Dims::new(1, 4)?, [Pos::new(0, 3)])?;
/// assert_eq!(layout.to_string(), "...*");
/// assert_eq!(layout.opened_at(Pos::new(0, 0))?[Pos::new(0, 2)], Cell::Open(1));
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    mined: Grid<bool>,
    adjacency: Adjacency,
    per_cell: PerCell,
    /// Each cell's mines, if a cell can hold several.
    counts: Option<Grid<u8>>,
}

impl Layout {
    /// A board of size `dims` with these mines and the usual eight neighbours.
    ///
    /// # Errors
    /// If a mine is outside the board.
    pub fn new(dims: Dims, mines: impl IntoIterator<Item = Pos>) -> Result<Self, Error> {
        Ok(Self::from_grid(CellSet::from_positions(dims, mines)?.to_grid(), Adjacency::king(dims)))
    }

    pub(crate) fn from_grid(mined: Grid<bool>, adjacency: Adjacency) -> Self {
        debug_assert_eq!(mined.dims(), adjacency.dims());
        Self { mined, adjacency, per_cell: PerCell::ONE, counts: None }
    }

    /// A board with the usual eight neighbours, so many mines in each cell, and the rule of
    /// [`Position::with_per_cell`].
    ///
    /// # Errors
    /// If a cell has more than `most`, or that is not from 1 to [`Stacking::MAX_PER_CELL`].
    pub fn from_counts(counts: Grid<u8>, most: u8, stacking: Stacking) -> Result<Self, Error> {
        let (per_cell, adjacency) = (PerCell::new(most, stacking)?, Adjacency::king(counts.dims()));
        if let Some((pos, &mines)) = counts.iter().find(|&(_, &mines)| mines > most) {
            return Err(overfull(pos, mines, most));
        }
        Ok(Self::stacked(counts, adjacency, per_cell))
    }

    pub(crate) fn stacked(counts: Grid<u8>, adjacency: Adjacency, per_cell: PerCell) -> Self {
        let mined = counts.map(|&mines| mines > 0);
        Self { mined, adjacency, per_cell, counts: Some(counts).filter(|_| per_cell.most > 1) }
    }

    /// These mines under the rules of `position`, if they fit it.
    pub(crate) fn fitted_to(&self, position: &Position) -> Option<Self> {
        let adjacency = position.adjacency().clone();
        self.fits(position).then(|| Self::stacked(self.counts(), adjacency, position.per_cell))
    }

    /// Trades the mines of two cells.
    pub(crate) fn swap(&mut self, one: usize, other: usize) {
        self.mined.as_mut_slice().swap(one, other);
        if let Some(counts) = &mut self.counts {
            counts.as_mut_slice().swap(one, other);
        }
    }

    /// This layout with other neighbours.
    ///
    /// # Errors
    /// As [`Position::with_adjacency`].
    pub fn with_adjacency(self, adjacency: Adjacency) -> Result<Self, Error> {
        must_fit(&adjacency, self.dims())?;
        self.per_cell.check(&adjacency)?;
        Ok(Self { adjacency, ..self })
    }

    /// The size of the board.
    pub fn dims(&self) -> Dims {
        self.mined.dims()
    }

    /// Which cells are neighbours.
    pub fn adjacency(&self) -> &Adjacency {
        &self.adjacency
    }

    /// Whether `pos` holds a mine; a cell outside the board does not.
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.mined.get(pos) == Some(&true)
    }

    /// The mines at `pos`; a cell outside the board has none.
    pub fn mines_at(&self, pos: Pos) -> u8 {
        let stacked = self.counts.as_ref().filter(|_| VARIANTS).and_then(|counts| counts.get(pos));
        stacked.copied().unwrap_or_else(|| self.is_mine(pos).into())
    }

    /// The mines in each cell.
    pub fn counts(&self) -> Grid<u8> {
        self.counts.clone().unwrap_or_else(|| self.mined.map(|&mine| mine.into()))
    }

    /// The most mines that a cell could hold.
    pub fn per_cell(&self) -> u8 {
        if VARIANTS { self.per_cell.most } else { 1 }
    }

    /// How the mines were dealt, if a cell can hold several.
    pub fn stacking(&self) -> Stacking {
        self.per_cell.stacking
    }

    /// The cells that hold a mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.mined.iter().filter_map(|(pos, &mine)| mine.then_some(pos))
    }

    /// The number of mines.
    pub fn mine_count(&self) -> usize {
        match &self.counts {
            Some(counts) => counts.as_slice().iter().map(|&mines| usize::from(mines)).sum(),
            None => self.mined_cells(),
        }
    }

    pub(crate) fn mined_cells(&self) -> usize {
        self.mined().iter().filter(|&&mine| mine).count()
    }

    /// The mines in all of `cells`.
    pub fn mines_in(&self, cells: &[Pos]) -> usize {
        cells.iter().map(|&pos| usize::from(self.mines_at(pos))).sum()
    }

    pub(crate) fn grid(&self) -> &Grid<bool> {
        &self.mined
    }

    pub(crate) fn mined(&self) -> &[bool] {
        self.mined.as_slice()
    }

    /// Each cell's mines in reading order, or nothing where a cell holds at most one.
    fn stacked_counts(&self) -> &[u8] {
        self.counts.as_ref().filter(|_| VARIANTS).map_or(&[], Grid::as_slice)
    }

    /// For every cell, how many mines its neighbours hold.
    pub fn numbers(&self) -> Grid<u8> {
        self.numbers_under(&self.adjacency)
    }

    fn numbers_under(&self, adjacency: &Adjacency) -> Grid<u8> {
        let mut numbers = adjacency.count_neighbors(&self.mined).expect("the sizes were checked");
        let counts = self.stacked_counts();
        for (cell, &mines) in counts.iter().enumerate().filter(|&(_, &mines)| mines > 1) {
            for other in adjacency.neighbor_indices(cell) {
                numbers.as_mut_slice()[other] += mines - 1;
            }
        }
        numbers
    }

    /// The 3BV: the fewest clicks that open every safe cell, without flags or chords.
    ///
    /// ```
    /// use minecount::{Dims, Layout, Pos};
    /// assert_eq!(Layout::new(Dims::new(1, 5)?, [Pos::new(0, 1)])?.three_bv(), 2);
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn three_bv(&self) -> usize {
        let numbers = self.numbers();
        let mut position = self.untouched();
        let safe = (0..self.dims().area()).filter(|&cell| !self.mined()[cell]);
        let zeros_first = safe.clone().filter(|&cell| numbers.as_slice()[cell] == 0).chain(safe);
        zeros_first.filter(|&cell| flood(&mut position, numbers.as_slice(), cell) > 0).count()
    }

    /// The position after a first click on `pos`, with the zeros around it opened.
    ///
    /// # Errors
    /// If `pos` is outside the board or holds a mine.
    pub fn opened_at(&self, pos: Pos) -> Result<Position, Error> {
        let mut position = self.untouched();
        self.open(&mut position, pos)?;
        Ok(position)
    }

    /// Whether this layout is one of those that `position` allows.
    pub fn fits(&self, position: &Position) -> bool {
        let counts = self.stacked_counts();
        if self.dims() != position.dims() || counts.iter().any(|&it| it > position.per_cell()) {
            return false;
        }
        let numbers = self.numbers_under(position.adjacency());
        !matches!(position.total(), Total::Exactly(mines) if mines != self.mine_count())
            && position.sums().iter().all(|sum| self.mines_in(sum.cells()) == sum.mines())
            && position.cells().iter().all(|(pos, &cell)| match cell {
                Cell::Hidden | Cell::Flag => true,
                Cell::Mine => self.mines_at(pos) == position.marked(pos),
                Cell::Safe => !self.mined[pos],
                Cell::Open(number) => !self.mined[pos] && numbers[pos] == number,
            })
    }

    pub(crate) fn untouched(&self) -> Position {
        let total = Total::Exactly(self.mine_count());
        Position::untouched(self.adjacency.clone(), total, self.per_cell)
    }

    /// Clicks `pos` on a position of this layout.
    pub(crate) fn open(&self, position: &mut Position, pos: Pos) -> Result<(), Error> {
        let start = self.dims().try_index(pos)?;
        if self.mined[pos] {
            return Err(Error::invalid(format!("cell {pos} holds a mine")));
        }
        flood(position, self.numbers().as_slice(), start);
        position.drop_lost_stacks();
        Ok(())
    }
}

/// Opens the safe cell `start` and spreads through zeros. Returns how many cells that opened.
fn flood(position: &mut Position, numbers: &[u8], start: usize) -> usize {
    let (adjacency, cells) = position.adjacency_and_cells_mut();
    if cells[start].is_open() {
        return 0;
    }
    cells[start] = Cell::Open(numbers[start]);
    let mut zeros = if numbers[start] == 0 { vec![start] } else { Vec::new() };
    let mut opened = 1;
    while let Some(zero) = zeros.pop() {
        for cell in adjacency.neighbor_indices(zero) {
            if !cells[cell].is_open() {
                cells[cell] = Cell::Open(numbers[cell]);
                opened += 1;
                if numbers[cell] == 0 {
                    zeros.push(cell);
                }
            }
        }
    }
    opened
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.counts().map(|&mines| match mines {
            0 => '.',
            1 => '*',
            _ => char::from(b'0' + mines),
        });
        f.write_str(&symbols.rows().map(String::from_iter).collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout on {:?}\n{self}", self.adjacency)
    }
}
