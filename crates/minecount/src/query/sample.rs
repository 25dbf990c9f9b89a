use grid_core::{Adjacency, Grid};
use solver_support::chance::Rng;

use super::Analysis;
use crate::engine::exact::{Tally, Walker};
use crate::engine::field::Status;
use crate::engine::workspace::Workspace;
use crate::{Error, Layout, Position, Solver};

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
}

impl Iterator for Sampler {
    type Item = Layout;

    fn next(&mut self) -> Option<Layout> {
        self.nth(0)
    }

    /// Skips without drawing.
    fn nth(&mut self, skipped: usize) -> Option<Layout> {
        let index = self.drawn.wrapping_add(skipped as u64);
        self.drawn = index.wrapping_add(1);
        let mut mined = self.known_mines.clone();
        self.walker.draw(&mut Rng::new(self.seed, index), mined.as_mut_slice());
        Some(Layout::from_grid(mined, self.adjacency.clone()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl Sampler {
    /// The next layout; as `next`, which never ends.
    pub fn sample(&mut self) -> Layout {
        self.next().expect("samples never run out")
    }
}

impl Solver {
    /// [`Position::sampler`] under this solver's budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn sampler(&self, position: &Position, seed: u64) -> Result<Option<Sampler>, Error> {
        let mut workspace = Workspace::default();
        let answer = Analysis::answer(position, &mut workspace, &mut self.meter(), Tally::new)?;
        Ok(answer.ok().map(|(Analysis { field, .. }, tally)| {
            let mut known_mines = Grid::filled(position.dims(), false);
            for cell in field.cells(Status::Mine) {
                known_mines.as_mut_slice()[cell as usize] = true;
            }
            let walker = Walker::new(&field, workspace, tally);
            Sampler { walker, known_mines, adjacency: position.adjacency().clone(), seed, drawn: 0 }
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
