use grid_core::{Adjacency, Grid};
use solver_support::engine::Rng;

use super::Analysis;
use crate::engine::exact::{Tally, Walker};
use crate::engine::field::Status;
use crate::engine::workspace::Workspace;
use crate::{Answer, Error, Layout, Position, Solver};

/// Draws layouts that fit one position, all from one analysis.
///
/// Draws are exactly uniform: every choice is made with whole numbers. Under a
/// [`Density`](crate::Density) they follow that density exactly instead.
#[derive(Debug)]
pub struct Sampler {
    walker: Walker,
    known_mines: Grid<bool>,
    adjacency: Adjacency,
}

impl Sampler {
    /// Sample number `index` of `seed`; the same on every platform.
    pub fn sample(&self, seed: u64, index: u64) -> Layout {
        let mut mined = self.known_mines.clone();
        self.walker.draw(&mut Rng::new(seed, index), mined.as_mut_slice());
        Layout::from_grid(mined, self.adjacency.clone())
    }

    /// The endless, independent samples of `seed`, from number 0.
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = Layout> {
        (0..).map(move |index| self.sample(seed, index))
    }
}

impl Solver {
    /// [`Position::sampler`] under this solver's budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn sampler(&self, position: &Position) -> Result<Answer<Sampler>, Error> {
        let mut workspace = Workspace::default();
        let answer = Analysis::answer(position, &mut workspace, &mut self.meter(), Tally::new)?;
        Ok(answer.map(|(Analysis { field, .. }, tally)| {
            let mut known_mines = Grid::filled(position.dims(), false);
            for cell in field.cells(Status::Mine) {
                known_mines.as_mut_slice()[cell as usize] = true;
            }
            let walker = Walker::new(&field, workspace, tally);
            Sampler { walker, known_mines, adjacency: position.adjacency().clone() }
        }))
    }
}

impl Position {
    /// A source of random layouts that fit.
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
    /// let kind = seen.clone().with_cell(clicked, Cell::Safe)?.sampler()??.sample(1, 0);
    /// assert!(kind.fits(&seen) && !kind.is_mine(clicked));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn sampler(&self) -> Result<Answer<Sampler>, Error> {
        Solver::new().sampler(self)
    }
}
