use grid_core::{Adjacency, Grid};
use solver_support::chance::Rng;
use solver_support::work::Meter;
use solver_support::{Budget, Error, GaveUp};

use super::solver::Solver;
use crate::engine::exact::{Tally, Walker};
use crate::engine::field::Status;
use crate::engine::pipeline::Analysis;
use crate::engine::workspace::Workspace;
use crate::model::{Layout, Position};

/// An endless stream of layouts that fit one position, all from one analysis. The same seed gives
/// the same stream on every platform.
///
/// Draws are exactly uniform: every choice is made with whole numbers. Under a
/// [`Density`](crate::Density) they follow that density exactly instead.
#[derive(Debug)]
pub struct Sampler {
    walker: Walker,
    known_mines: Grid<bool>,
    adjacency: Adjacency,
    seed: u64,
    drawn: u64,
    /// The account of the analysis, which [`Sampler::try_sample`] goes on with.
    meter: Meter,
}

impl Iterator for Sampler {
    type Item = Layout;

    fn next(&mut self) -> Option<Layout> {
        self.nth(0)
    }

    /// Skips without drawing.
    fn nth(&mut self, skipped: usize) -> Option<Layout> {
        self.drawn = self.drawn.wrapping_add(skipped as u64);
        Some(self.sample())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl Sampler {
    /// The next layout; as `next`, which never ends.
    pub fn sample(&mut self) -> Layout {
        let layout = self.draw(&mut Meter::new(&Budget::new())).expect("no limit applies");
        self.drawn = self.drawn.wrapping_add(1);
        layout
    }

    /// As [`Sampler::sample`], within the budget of the [`Solver`] that made this sampler. That
    /// covers the analysis and all such draws together.
    ///
    /// # Errors
    /// If the budget runs out. The stream then stays where it was.
    pub fn try_sample(&mut self) -> Result<Layout, Error> {
        let layout = self.draw(&mut self.meter.fork())?;
        self.drawn = self.drawn.wrapping_add(1);
        Ok(layout)
    }

    fn draw(&self, meter: &mut Meter) -> Result<Layout, GaveUp> {
        let mut mined = self.known_mines.clone();
        self.walker.draw(&mut Rng::new(self.seed, self.drawn), mined.as_mut_slice(), meter)?;
        Ok(Layout::from_grid(mined, self.adjacency.clone()))
    }
}

impl Solver {
    /// [`Position::sampler`] under this solver's budget, which also bounds [`Sampler::try_sample`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn sampler(&self, position: &Position, seed: u64) -> Result<Option<Sampler>, Error> {
        let mut workspace = Workspace::default();
        let mut meter = self.meter();
        let answer = Analysis::answer(position, &mut workspace, &mut meter, Tally::new)?;
        Ok(answer.map(|(Analysis { field, .. }, tally)| {
            let mut known_mines = Grid::filled(position.dims(), false);
            for cell in field.cells(Status::Mine) {
                known_mines.as_mut_slice()[cell as usize] = true;
            }
            let walker = Walker::new(&field, workspace, tally);
            let adjacency = position.adjacency().clone();
            Sampler { walker, known_mines, adjacency, seed, drawn: 0, meter: meter.fork() }
        }))
    }
}

impl Position {
    /// A source of random layouts that fit; `None` if none does.
    ///
    /// A game can use it to move the mines without changing what the player has seen. To force a
    /// cell, first set it to [`Cell::Safe`](crate::Cell::Safe) or [`Cell::Mine`](crate::Cell::Mine).
    ///
    /// # Errors
    /// If the position is too wide for the default budget.
    ///
    /// ```
    /// use minecount::{Cell, Pos, Position};
    /// let seen: Position = "2 3 2\n1..\n...".parse()?;
    /// let clicked = Pos::new(1, 1);
    /// let kind = seen.clone().with_cell(clicked, Cell::Safe)?.sampler(1)?.unwrap().sample();
    /// assert!(kind.fits(&seen) && !kind.is_mine(clicked));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn sampler(&self, seed: u64) -> Result<Option<Sampler>, Error> {
        Solver::new().sampler(self, seed)
    }
}
