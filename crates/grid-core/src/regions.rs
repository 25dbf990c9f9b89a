//! Sets of cells seen through an adjacency.

use crate::{Adjacency, CellSet, Error, Pos};

impl Adjacency {
    /// The cells outside `cells` that are next to one of them.
    ///
    /// # Errors
    /// If `cells` belongs to a grid of another size.
    pub fn halo(&self, cells: &CellSet) -> Result<CellSet, Error> {
        self.dims().must_equal(cells.dims())?;
        let around = cells.iter().flat_map(|pos| self.neighbors(pos));
        CellSet::from_positions(self.dims(), around.filter(|&pos| !cells.contains(pos)))
    }

    /// The connected groups of `cells`, each in reading order, ordered by their first cells.
    ///
    /// # Errors
    /// If `cells` belongs to a grid of another size.
    pub fn components(&self, cells: &CellSet) -> Result<Vec<Vec<Pos>>, Error> {
        self.dims().must_equal(cells.dims())?;
        let mut unvisited = cells.clone();
        let mut components = Vec::new();
        for first in cells.iter() {
            if !unvisited.remove(first) {
                continue;
            }
            let mut members = vec![first];
            let mut next = 0;
            while let Some(&pos) = members.get(next) {
                members.extend(self.neighbors(pos).filter(|&other| unvisited.remove(other)));
                next += 1;
            }
            members.sort_unstable();
            components.push(members);
        }
        Ok(components)
    }
}
