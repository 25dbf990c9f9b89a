//! Which cells are next to which.
//!
//! Neighbours are kept as differences between cell indices. A regular grid has at most 36 distinct
//! lists of them, by a cell's distance from each edge and its row's parity, so the table costs a
//! byte a cell and stays in cache on the largest boards.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use crate::{Dims, Error, ErrorKind, Neighborhood, Pos, Symmetry, Topology};

/// A symmetric "is next to" relation on the cells of a grid. Clones share one table.
///
/// No cell is its own neighbour, and none is listed twice, even on a torus so small that two
/// steps lead to the same cell.
///
/// ```
/// use grid_core::{Adjacency, Dims, Neighborhood, Pos, Topology};
/// let torus = Adjacency::new(Dims::new(2, 2)?, Neighborhood::King, Topology::Torus)?;
/// assert_eq!(torus.neighbors(Pos::new(0, 0)).count(), 3);
/// # Ok::<(), grid_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Adjacency {
    dims: Dims,
    rule: Option<(Neighborhood, Topology)>,
    // Built on first use: many callers only ask for the rule.
    table: Arc<OnceLock<Table>>,
}

enum Table {
    Regular { class_of: Vec<u8>, classes: Vec<([i32; MOST_STEPS], u8)> },
    Listed { starts: Vec<u32>, differences: Vec<i32> },
}

/// No regular rule has more steps.
const MOST_STEPS: usize = 8;
/// No regular grid has more distinct lists of differences.
const MOST_CLASSES: usize = 36;

impl Adjacency {
    /// The most neighbours that a cell may have.
    pub const MAX_DEGREE: usize = 63;

    /// The adjacency of a regular rule.
    ///
    /// # Errors
    /// For a hex torus with an odd number of rows, whose top and bottom do not fit together.
    pub fn new(dims: Dims, rule: Neighborhood, topology: Topology) -> Result<Self, Error> {
        if (rule, topology) == (Neighborhood::Hex, Topology::Torus) && dims.rows() % 2 == 1 {
            let message = format!("a hex torus needs an even number of rows, not {}", dims.rows());
            return Err(Error::new(ErrorKind::Adjacency, message));
        }
        Ok(Self { dims, rule: Some((rule, topology)), table: Arc::default() })
    }

    /// Cells that share a side or a corner, on a flat grid.
    pub fn king(dims: Dims) -> Self {
        Self { dims, rule: Some((Neighborhood::King, Topology::Flat)), table: Arc::default() }
    }

    /// Cells that share a side, on a flat grid.
    pub fn orthogonal(dims: Dims) -> Self {
        Self { rule: Some((Neighborhood::Orthogonal, Topology::Flat)), ..Self::king(dims) }
    }

    /// The adjacency in which exactly these pairs are neighbours. Repeats count once.
    ///
    /// # Errors
    /// If a cell is outside the grid, is paired with itself, or gets more than
    /// [`Adjacency::MAX_DEGREE`] neighbours.
    pub fn from_edges(
        dims: Dims,
        edges: impl IntoIterator<Item = (Pos, Pos)>,
    ) -> Result<Self, Error> {
        let mut arcs = Vec::new();
        for (one, other) in edges {
            let (from, to) = (dims.try_index(one)? as i32, dims.try_index(other)? as i32);
            if from == to {
                let message = format!("cell {one} cannot be its own neighbour");
                return Err(Error::new(ErrorKind::Adjacency, message));
            }
            arcs.extend([(from, to), (to, from)]);
        }
        arcs.sort_unstable();
        arcs.dedup();
        let mut starts = vec![0; dims.area() + 1];
        arcs.iter().for_each(|&(from, _)| starts[from as usize + 1] += 1);
        for cell in 0..dims.area() {
            if starts[cell + 1] as usize > Self::MAX_DEGREE {
                let (pos, limit) = (dims.pos(cell), Self::MAX_DEGREE);
                let message = format!("cell {pos} has more than {limit} neighbours");
                return Err(Error::new(ErrorKind::Adjacency, message));
            }
            starts[cell + 1] += starts[cell];
        }
        let differences = arcs.iter().map(|&(from, to)| to - from).collect();
        Ok(Self { dims, rule: None, table: Arc::new(Table::Listed { starts, differences }.into()) })
    }

    /// The size of the grid.
    #[inline]
    pub fn dims(&self) -> Dims {
        self.dims
    }

    /// The rule and topology, or `None` for an adjacency made from edges.
    #[inline]
    pub fn rule(&self) -> Option<(Neighborhood, Topology)> {
        self.rule
    }

    /// The neighbours of `pos`, in reading order.
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    #[track_caller]
    pub fn neighbors(&self, pos: Pos) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.neighbor_indices(self.dims.index(pos)).map(|index| self.dims.pos(index))
    }

    /// The neighbours of the cell at `index` in reading order, as rising indices.
    ///
    /// # Panics
    /// If `index` is outside the grid.
    #[inline(always)]
    pub fn neighbor_indices(&self, index: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.index_offsets(index).iter().map(move |&step| index.wrapping_add_signed(step as isize))
    }

    /// What to add to `index` to get each of its [neighbours](Adjacency::neighbor_indices).
    ///
    /// # Panics
    /// If `index` is outside the grid.
    #[inline(always)]
    #[doc(hidden)]
    pub fn index_offsets(&self, index: usize) -> &[i32] {
        match self.table.get_or_init(|| self.regular_table()) {
            Table::Regular { class_of, classes } => {
                let (offsets, len) = &classes[class_of[index] as usize];
                &offsets[..usize::from(*len).min(MOST_STEPS)]
            }
            Table::Listed { starts, differences } => {
                &differences[starts[index] as usize..starts[index + 1] as usize]
            }
        }
    }

    /// This adjacency with a further index for each of `hubs`, after those of the grid. Its
    /// neighbours are the hub's cells, which are in reading order. Only the calls that take an index
    /// know of them, and [`Adjacency::MAX_DEGREE`] does not hold.
    #[doc(hidden)]
    pub fn with_hubs<'a>(&self, hubs: impl Iterator<Item = &'a [Pos]> + Clone) -> Self {
        let area = self.dims.area();
        let indices = |hub: &'a [Pos]| hub.iter().map(|&pos| self.dims.index(pos));
        let mut starts = vec![0_u32; area + 1];
        hubs.clone().flat_map(indices).for_each(|cell| starts[cell + 1] += 1);
        let (mut differences, mut next_free) = (Vec::new(), Vec::with_capacity(area));
        for cell in 0..area {
            differences.extend_from_slice(self.index_offsets(cell));
            next_free.push(differences.len());
            differences.resize(differences.len() + starts[cell + 1] as usize, 0);
            starts[cell + 1] = differences.len() as u32;
        }
        for (index, hub) in (area..).zip(hubs) {
            for cell in indices(hub) {
                differences[next_free[cell]] = (index - cell) as i32;
                next_free[cell] += 1;
                differences.push(cell as i32 - index as i32);
            }
            starts.push(differences.len() as u32);
        }
        let table = Arc::new(Table::Listed { starts, differences }.into());
        Self { dims: self.dims, rule: None, table }
    }

    /// Every pair of neighbours once, the earlier cell first, in reading order.
    pub fn edges(&self) -> impl Iterator<Item = (Pos, Pos)> {
        self.dims.positions().flat_map(move |pos| {
            self.neighbors(pos).filter(move |&other| other > pos).map(move |other| (pos, other))
        })
    }

    /// The adjacency that a turned or mirrored grid has. Hex rows do not survive a turn, so a hex
    /// adjacency comes back as a list of edges.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let dims = symmetry.dims(self.dims);
        if self.rule.is_some_and(|(rule, _)| rule != Neighborhood::Hex) {
            return Self { dims, rule: self.rule, table: Arc::default() };
        }
        let moved = |pos| symmetry.apply(pos, self.dims);
        Self::from_edges(dims, self.edges().map(|(one, other)| (moved(one), moved(other))))
            .expect("a symmetry keeps edges valid")
    }

    #[cold]
    fn regular_table(&self) -> Table {
        let (rows, cols) = (self.dims.rows(), self.dims.cols());
        let (rule, topology) = self.rule.expect("a listed table is built with its adjacency");
        let inner = |at: usize, side: usize| at >= rule.reach() && at + rule.reach() < side;
        let mut class_of = Vec::with_capacity(rows * cols);
        let mut classes = Vec::with_capacity(MOST_CLASSES);
        for row in 0..rows {
            if row >= 2 && inner(row - 2, rows) && inner(row, rows) {
                class_of.extend_from_within((row - 2) * cols..(row - 1) * cols);
                continue;
            }
            for col in 0..cols {
                if !(col >= 1 && inner(col - 1, cols) && inner(col, cols)) {
                    let differences = self.regular_differences(Pos::new(row, col), rule, topology);
                    let padded =
                        std::array::from_fn(|at| differences.get(at).copied().unwrap_or(0));
                    classes.push((padded, differences.len() as u8));
                }
                class_of.push((classes.len() - 1) as u8);
            }
        }
        Table::Regular { class_of, classes }
    }

    fn regular_differences(
        &self,
        pos: Pos,
        rule: Neighborhood,
        topology: Topology,
    ) -> SmallVec<[i32; MOST_STEPS]> {
        let dims = self.dims;
        let wrap = |at: usize, step: isize, side: usize| {
            (at as isize + step).rem_euclid(side as isize) as usize
        };
        let mut differences: SmallVec<[i32; MOST_STEPS]> = (rule.steps(pos.row()).iter())
            .filter_map(|&(down, right)| match topology {
                Topology::Flat => dims.offset(pos, down, right),
                Topology::Torus => Some(Pos::new(
                    wrap(pos.row(), down, dims.rows()),
                    wrap(pos.col(), right, dims.cols()),
                )),
            })
            .filter(|&other| other != pos)
            .map(|other| dims.index(other) as i32 - dims.index(pos) as i32)
            .collect();
        differences.sort_unstable();
        differences.dedup();
        differences
    }
}

/// Adjacencies are equal if they have the same size and were made from the same rule or edges.
impl PartialEq for Adjacency {
    fn eq(&self, other: &Self) -> bool {
        (self.dims, self.rule) == (other.dims, other.rule)
            && (self.rule.is_some()
                || Arc::ptr_eq(&self.table, &other.table)
                || self.edges().eq(other.edges()))
    }
}

impl Eq for Adjacency {}

impl Hash for Adjacency {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.dims, self.rule).hash(state);
    }
}

impl fmt::Debug for Adjacency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Adjacency({}, ", self.dims)?;
        match self.rule {
            Some((rule, topology)) => write!(f, "{rule}, {topology}")?,
            None => self.edges().try_for_each(|(one, other)| write!(f, "{one}-{other} "))?,
        }
        f.write_str(")")
    }
}
