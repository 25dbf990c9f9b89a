use crate::Error;

/// A regular rule for which cells are next to which.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Neighborhood {
    /// The four cells that share a side.
    Orthogonal,
    /// The eight cells that share a side or a corner.
    King,
    /// The eight cells a knight's move away.
    Knight,
    /// Six cells, with rows 1, 3, 5, ... (from 0) set half a cell to the right.
    Hex,
}

/// What happens at the edge of the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// The grid ends.
    Flat,
    /// Opposite edges are joined.
    Torus,
}

impl Neighborhood {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Orthogonal, Self::King, Self::Knight, Self::Hex];

    /// The furthest that a step goes along a row or column.
    pub(crate) const fn reach(self) -> usize {
        if matches!(self, Self::Knight) { 2 } else { 1 }
    }

    /// The steps (down, right) from a cell in `row` to its neighbours, in reading order.
    pub const fn steps(self, row: usize) -> &'static [(isize, isize)] {
        match self {
            Self::Orthogonal => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::King => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
            Self::Knight => {
                &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
            }
            Self::Hex if row.is_multiple_of(2) => {
                &[(-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)]
            }
            Self::Hex => &[(-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)],
        }
    }
}

impl Topology {
    /// Every topology.
    pub const ALL: &[Self] = &[Self::Flat, Self::Torus];
}

crate::named_choices!(Neighborhood, Error, {
    Orthogonal => "orthogonal",
    King => "king",
    Knight => "knight",
    Hex => "hex",
});

crate::named_choices!(Topology, Error, {
    Flat => "flat",
    Torus => "torus",
});
