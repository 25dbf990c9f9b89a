//! The fewest clicks for one board.

use grid_core::Pos;
use solver_support::work::Meter;
use solver_support::{Budget, Error};

use super::problem::Items;
use super::search::{Found, Search};
use super::sweep::Sweeper;
use super::table::Table;
use crate::model::{Action, Board, Layout};
use crate::query::Solver;

/// Where the count of clicks begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum ClicksFrom {
    /// The unopened board, whatever its position shows.
    #[default]
    Unopened,
    /// The unopened board, with the first click on this cell. That click counts.
    FirstClick(Pos),
    /// The position as it stands. A flag on a mine is free, and any other takes a click to remove.
    Position,
}

/// The fewest clicks that open every safe cell, with flags and chords, for a player who knows the
/// mines. Unless it [is proved](FewestClicks::is_proved), it is the best play found. It displays as
/// a line of figures.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FewestClicks {
    clicks: Vec<(Action, Pos)>,
    lower_bound: usize,
    three_bv: usize,
    three_bv_left: usize,
    zini: usize,
}

impl FewestClicks {
    pub(super) fn new(layout: &Layout, three_bv_left: usize, found: &Found<'_>) -> Self {
        let placed = |&(action, cell): &(Action, u32)| (action, layout.dims().pos(cell as usize));
        Self {
            clicks: found.cleared.clicks.iter().map(placed).collect(),
            lower_bound: found.lower_bound,
            three_bv: layout.three_bv(),
            three_bv_left,
            zini: layout.zini(),
        }
    }

    /// The clicks, in an order in which they can be made.
    pub fn clicks(&self) -> &[(Action, Pos)] {
        &self.clicks
    }

    /// How many they are.
    pub fn count(&self) -> usize {
        self.clicks.len()
    }

    /// No play has fewer clicks than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether the count meets the lower bound.
    pub fn is_proved(&self) -> bool {
        self.count() == self.lower_bound
    }

    /// The whole board's [3BV](Layout::three_bv).
    pub fn three_bv(&self) -> usize {
        self.three_bv
    }

    /// The part of the 3BV that these clicks do: all of it, unless they begin in mid-game.
    pub fn three_bv_left(&self) -> usize {
        self.three_bv_left
    }

    /// The whole board's [ZiNi](Layout::zini).
    pub fn zini(&self) -> usize {
        self.zini
    }

    /// The 3BV done for each click; `None` if no click is needed.
    pub fn ioe(&self) -> Option<f64> {
        (self.count() > 0).then(|| self.three_bv_left as f64 / self.count() as f64)
    }
}

/// The fewest clicks for the unopened `layout`.
pub(crate) fn proved_fewest(
    layout: &Layout,
    budget: &Budget,
    meter: &mut Meter,
) -> Result<usize, Error> {
    must_have_single_mines(layout)?;
    let mut search = Search::new(Sweeper::default(), budget);
    let found = search.run(&Table::unopened(layout), meter)?;
    match search.stop() {
        _ if found.is_proved() => Ok(found.lower_bound),
        Some(stop) => Err(stop.into()),
        None => Err(Error::invalid(format!(
            "a {} board like this is too large for its fewest clicks to be proved",
            layout.dims()
        ))),
    }
}

impl Solver {
    /// The fewest clicks that clear `board`. At a limit of the budget it gives the best play found
    /// and a lower bound. If the budget does not limit the steps, it stops after some seconds' worth.
    ///
    /// # Errors
    /// If the mines are not known, a cell can hold several, the first click is outside the board or on
    /// a mine, or the call is cancelled.
    ///
    /// ```
    /// use minecount::{Board, ClicksFrom, Dims, Layout, Pos, Solver};
    /// let board = Board::from(Layout::new(Dims::new(1, 4)?, [Pos::new(0, 0)])?);
    /// let fewest = |from| Solver::new().fewest_clicks(&board, from).map(|found| found.count());
    /// assert_eq!(fewest(ClicksFrom::Unopened)?, 1);
    /// assert_eq!(fewest(ClicksFrom::FirstClick(Pos::new(0, 1)))?, 2);
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn fewest_clicks(&self, board: &Board, from: ClicksFrom) -> Result<FewestClicks, Error> {
        let layout = board.layout().ok_or_else(|| {
            Error::invalid(
                "the fewest clicks need the mines, and this board has none that fit its position",
            )
        })?;
        must_have_single_mines(layout)?;
        let mut table = match from {
            ClicksFrom::Position => {
                Table::new(layout, layout.numbers().as_slice(), board.position())
            }
            _ => Table::unopened(layout),
        };
        let three_bv_left = Items::of(&table).three_bv();
        if let ClicksFrom::FirstClick(pos) = from {
            layout.opened_at(pos)?;
            table.open(layout.dims().index(pos));
        }
        let found =
            Search::new(Sweeper::default(), self.limits()).run(&table, &mut self.meter())?;
        Ok(FewestClicks::new(layout, three_bv_left, &found))
    }
}

impl Layout {
    /// The fewest clicks that clear the unopened board. [`Solver::fewest_clicks`] has the options.
    ///
    /// ```
    /// use minecount::{Dims, Game, GameState, Layout, Pos};
    /// let layout = Layout::new(Dims::new(3, 3)?, [Pos::new(1, 1)])?;
    /// let fewest = layout.fewest_clicks()?;
    /// assert_eq!((fewest.count(), fewest.is_proved(), fewest.three_bv()), (5, true, 8));
    ///
    /// let mut game = Game::from_layout(layout);
    /// for &(action, pos) in fewest.clicks() {
    ///     game.click(action, Some(pos))?;
    /// }
    /// assert_eq!(game.state(), GameState::Won);
    /// # Ok::<(), minecount::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a cell can hold several mines.
    pub fn fewest_clicks(&self) -> Result<FewestClicks, Error> {
        Solver::new().fewest_clicks(&self.clone().into(), ClicksFrom::Unopened)
    }
}

/// A flag for several mines takes several clicks, which the search does not count.
pub(super) fn must_have_single_mines(layout: &Layout) -> Result<(), Error> {
    match layout.per_cell() {
        1 => Ok(()),
        _ => layout.untouched().must_be_classic("the search for the fewest clicks"),
    }
}
