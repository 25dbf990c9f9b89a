use grid_core::{Dims, Grid, Pos};
use solver_support::big::count_of;
use solver_support::work::Meter;
use solver_support::{Count, Error, GaveUp};

use super::solver::Solver;
use crate::engine::exact::Tally;
use crate::engine::field::{Field, Status};
use crate::engine::pipeline::Analysis;
use crate::engine::workspace::Workspace;
use crate::model::Position;

/// A value for every cell that is not open. Cells of one group share theirs.
#[derive(Debug, Clone)]
struct CellValues<T> {
    places: Grid<u32>,
    values: Vec<T>,
}

impl<T> CellValues<T> {
    const OPEN: u32 = u32::MAX;
    /// The groups come after the values for a free cell, a mine and a safe cell.
    const FIRST_GROUP: u32 = 3;

    fn new(
        field: &Field,
        workspace: &Workspace,
        [free, mine, safe]: [T; 3],
        groups: impl Iterator<Item = T>,
    ) -> Self {
        // The other statuses are, in order, the places of `free`, `mine` and `safe`.
        let place = |status| if status == Status::Number { Self::OPEN } else { status as u32 };
        let mut places: Vec<u32> =
            field.slots()[..field.area()].iter().map(|slot| place(slot.status())).collect();
        let frontier = workspace.frontier();
        for group in 0..frontier.group_count() {
            for &cell in frontier.cells(group).iter() {
                places[cell as usize] = Self::FIRST_GROUP + group as u32;
            }
        }
        let places =
            Grid::from_vec(field.adjacency().dims(), places).expect("a place for each cell");
        Self { places, values: [free, mine, safe].into_iter().chain(groups).collect() }
    }

    fn get(&self, pos: Pos) -> Option<&T> {
        self.values.get(*self.places.get(pos)? as usize)
    }
}

/// Every cell's chance of holding a mine.
///
/// The relative error is below 1e-10. A certain cell is exactly 0 or 1 and no other cell is: a
/// chance that a float cannot hold is clamped to just inside those ends.
#[derive(Debug, Clone)]
pub struct Probabilities(CellValues<f64>);

impl Probabilities {
    pub(crate) fn of(position: &Position, meter: &mut Meter) -> Result<Option<Self>, GaveUp> {
        let workspace = &mut Workspace::default();
        Ok(Analysis::with_odds(position, workspace, meter)?.map(|(analysis, odds)| {
            let free = odds.free.map_or(0.0, |free| free.mine);
            let groups = odds.groups.iter().map(|group| group.mine);
            Self(CellValues::new(&analysis.field, workspace, [free, 1.0, 0.0], groups))
        }))
    }

    /// The size of the board.
    pub fn dims(&self) -> Dims {
        self.0.places.dims()
    }

    /// The chance of a mine at `pos`; `None` if the cell is open or outside the board.
    #[inline]
    pub fn mine(&self, pos: Pos) -> Option<f64> {
        self.0.get(pos).copied()
    }

    /// Every cell that is not open, in reading order, with its chance of a mine.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, f64)> {
        self.dims().positions().filter_map(|pos| Some((pos, self.mine(pos)?)))
    }

    /// All chances as a grid, with `None` for open cells.
    pub fn to_grid(&self) -> Grid<Option<f64>> {
        self.0.places.map(|&place| self.0.values.get(place as usize).copied())
    }
}

/// Every cell's chance of holding a mine, as the fraction `with_mine / count`.
///
/// Under a [`Density`](crate::Density), or a [`Stacking`](crate::Stacking) that is not uniform,
/// layouts are not equally likely, so both are sums of weights.
/// Only their ratio has a meaning then, and their scale may change from one release to the next.
#[derive(Debug, Clone)]
pub struct ExactProbabilities {
    layouts: Count,
    with_mine: CellValues<Count>,
}

impl ExactProbabilities {
    /// The size of the board.
    pub fn dims(&self) -> Dims {
        self.with_mine.places.dims()
    }

    /// The number of layouts, or where they are not equally likely their weight. It is never zero.
    pub fn count(&self) -> &Count {
        &self.layouts
    }

    /// How many of them have a mine at `pos`; `None` if the cell is open or outside the board.
    pub fn with_mine(&self, pos: Pos) -> Option<&Count> {
        self.with_mine.get(pos)
    }
}

impl Solver {
    /// [`Position::probabilities`] under this solver's budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn probabilities(&self, position: &Position) -> Result<Option<Probabilities>, Error> {
        Ok(Probabilities::of(position, &mut self.meter())?)
    }

    /// [`Position::exact_probabilities`] under this solver's budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn exact_probabilities(
        &self,
        position: &Position,
    ) -> Result<Option<ExactProbabilities>, Error> {
        let workspace = &mut Workspace::default();
        let meter = &mut self.meter();
        let Some((analysis, tally)) = Analysis::answer(position, workspace, meter, Tally::new)?
        else {
            return Ok(None);
        };
        let with_mine = tally.with_mine(workspace, meter)?;
        let layouts = count_of(tally.total);
        let ungrouped = [count_of(with_mine.free), layouts.clone(), Count::ZERO];
        let groups = with_mine.groups.into_iter().map(count_of);
        let with_mine = CellValues::new(&analysis.field, workspace, ungrouped, groups);
        Ok(Some(ExactProbabilities { layouts, with_mine }))
    }
}

impl Position {
    /// Every cell's chance of holding a mine; `None` if no layout fits.
    ///
    /// # Errors
    /// If the position is too wide for the default budget.
    ///
    /// ```
    /// use minecount::{Pos, Position};
    /// let odds = "1 4 1\n.1..".parse::<Position>()?.probabilities()?.unwrap();
    /// assert_eq!(odds.to_grid().as_slice(), [Some(0.5), None, Some(0.5), Some(0.0)]);
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn probabilities(&self) -> Result<Option<Probabilities>, Error> {
        Solver::new().probabilities(self)
    }

    /// Every cell's chance of holding a mine, as an exact fraction; `None` if no layout fits.
    ///
    /// # Errors
    /// If the position is too wide for the default budget.
    ///
    /// ```
    /// use minecount::{Pos, Position};
    /// let odds = "2 2 1\n1.\n..".parse::<Position>()?.exact_probabilities()?.unwrap();
    /// assert_eq!(*odds.count(), 3);
    /// assert_eq!(*odds.with_mine(Pos::new(1, 1)).unwrap(), 1);
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn exact_probabilities(&self) -> Result<Option<ExactProbabilities>, Error> {
        Solver::new().exact_probabilities(self)
    }
}
