//! Deals mines at random, keeping the promise to the first click.

use grid_core::{Grid, Pos};
use solver_support::Error;
use solver_support::chance::Rng;

use crate::engine::field::CellId;
use crate::model::{FirstClick, Layout, Rules};

/// Deals mines uniformly among the cells that the first click leaves for them.
#[derive(Debug, Clone)]
pub(crate) struct Dealer {
    rules: Rules,
    /// Those cells, in any order.
    pub cells: Vec<CellId>,
}

impl Dealer {
    /// The dealer for a first click on `start`.
    pub fn new(rules: &Rules, start: Pos) -> Result<Self, Error> {
        let start_cell = rules.dims().try_index(start)?;
        let mut allowed = vec![true; rules.dims().area()];
        allowed[start_cell] = rules.first_click() == FirstClick::Any;
        if rules.first_click() == FirstClick::Zero {
            for cell in rules.adjacency().neighbor_indices(start_cell) {
                allowed[cell] = false;
            }
        }
        let cells: Vec<CellId> =
            (0..allowed.len() as CellId).filter(|&cell| allowed[cell as usize]).collect();
        if cells.len() < rules.mines() {
            return Err(Error::invalid(format!(
                "a zero at {start} leaves room for {} mines, not {}",
                cells.len(),
                rules.mines()
            )));
        }
        Ok(Self { rules: rules.clone(), cells })
    }

    pub fn deal(&mut self, rng: &mut Rng) -> Layout {
        rng.choose(&mut self.cells, self.rules.mines());
        let mut mined = Grid::filled(self.rules.dims(), false);
        for &cell in &self.cells[..self.rules.mines()] {
            mined.as_mut_slice()[cell as usize] = true;
        }
        Layout::from_grid(mined, self.rules.adjacency().clone())
    }
}
