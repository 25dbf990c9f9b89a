//! Finds 50/50s, present and possible.
//!
//! A *swap* is two sets of cells, of one size, such that every other cell sees equally many of
//! each, apart from some *walls*. If the walls are all mines, and one set holds the mines and the
//! other none, no number can ever tell which. Half of such layouts are lost whatever is played, so
//! they should count for half when a cell of the swap or its walls is weighed as a guess.

use smallvec::SmallVec;

use crate::engine::field::{CellId, Field, Status};
use crate::engine::float::Odds;
use crate::engine::workspace::Workspace;

type Cells = SmallVec<[CellId; 4]>;

/// Swaps that need more undecided walls than this are too unlikely to matter.
const MOST_OPEN_WALLS: usize = 3;
/// Nor are those whose chance, taking cells as independent, is below this.
const LEAST_CHANCE: f64 = 0.004;
const MOST_SWAPS: usize = 24;

#[derive(Debug, Clone)]
pub(super) struct Swap {
    pub sides: [Cells; 2],
    /// The walls that are still undecided.
    pub walls: Cells,
    /// The chance that it is a 50/50.
    pub chance: f64,
}

impl Swap {
    /// `None` if some cell that cannot be a mine tells the sides apart, or too many may.
    fn between(field: &Field, sides: [Cells; 2], most_walls: usize) -> Option<Self> {
        let adjacency = field.adjacency();
        let sees = |cell: usize, side: &Cells| {
            let around = adjacency.neighbor_indices(cell);
            let is_seen = |own: CellId| {
                around.clone().fold(0, |seen, other| seen | u32::from(other as CellId == own))
            };
            side.iter().map(|&own| is_seen(own)).sum::<u32>()
        };
        let mut walls = Cells::new();
        for &own in sides.iter().flatten() {
            for cell in adjacency.neighbor_indices(own as usize) {
                let status = field.status(cell as CellId);
                let known = |cells: &Cells| cells.contains(&(cell as CellId));
                if status == Status::Mine
                    || sides.iter().any(known)
                    || known(&walls)
                    || sees(cell, &sides[0]) == sees(cell, &sides[1])
                {
                    continue;
                }
                if status != Status::Unknown || walls.len() == most_walls {
                    return None;
                }
                walls.push(cell as CellId);
            }
        }
        Some(Self { sides, walls, chance: 0.0 })
    }

    pub fn cells(&self) -> impl Iterator<Item = CellId> {
        self.sides.iter().flatten().copied()
    }

    /// The side that holds `cell`, and the other.
    pub fn sides_from(&self, cell: CellId) -> [&[CellId]; 2] {
        let [first, second] = &self.sides;
        if first.contains(&cell) { [first, second] } else { [second, first] }
    }

    /// Whether it is two cells with no undecided wall. Exchanging the two then changes nothing about
    /// the game, whatever they hold.
    pub fn is_bare_pair(&self) -> bool {
        self.walls.is_empty() && self.cells().count() == 2
    }

    /// Whether, in the 50/50, the numbers on the side of `cell` would tell all that those on the other
    /// side would.
    ///
    /// What a number tells is the sum over its *view*: its undecided neighbours outside the swap and
    /// its walls. So it is enough that each view of the other side is made of views of this one. In
    /// an open 2x2 block that fails: one diagonal sums north with west, the other north with east.
    pub fn tells_as_much(&self, cell: CellId, field: &Field) -> bool {
        let view = |&own: &CellId| -> Cells {
            field.around(own, Status::Unknown).filter(|&other| !self.involves(other)).collect()
        };
        let [own, other] = self.sides_from(cell);
        let own_views: Vec<Cells> = own.iter().map(view).collect();
        other.iter().map(view).all(|mut unexplained| {
            for own_view in &own_views {
                if own_view.iter().all(|seen| unexplained.contains(seen)) {
                    unexplained.retain(|seen| !own_view.contains(seen));
                }
            }
            unexplained.is_empty()
        })
    }

    pub fn involves(&self, cell: CellId) -> bool {
        self.cells().any(|own| own == cell) || self.walls.contains(&cell)
    }
}

/// The factor by which a cell gains when the layouts of its swaps count for half.
pub(super) fn bonus(swaps: &[Swap], cell: CellId) -> f64 {
    let halved: f64 =
        swaps.iter().filter(|swap| swap.involves(cell)).map(|swap| swap.chance / 2.0).sum();
    1.0 / (1.0 - halved.min(0.5))
}

/// The swaps on the frontier that are likely enough to matter, each with a rough chance.
pub(super) fn possible_swaps(field: &Field, odds: &Odds, workspace: &Workspace) -> Vec<Swap> {
    let frontier = workspace.frontier();
    let dims = field.adjacency().dims();
    let mine = |cell: CellId| odds.of(cell, field, workspace).mine;
    let mut swaps = Vec::new();
    let mut consider = |sides: [&[CellId]; 2], most_walls: usize| {
        if let Some(mut swap) = Swap::between(field, sides.map(Cells::from), most_walls) {
            let on_a_side = sides[0].iter().map(|&cell| mine(cell)).fold(1.0, f64::min);
            swap.chance =
                2.0 * on_a_side * swap.walls.iter().map(|&wall| mine(wall)).product::<f64>();
            if swap.chance >= LEAST_CHANCE {
                swaps.push(swap);
            }
        }
    };
    let mut corners = Vec::new();
    for cells in (0..frontier.group_count()).map(|group| frontier.cells(group)) {
        // The two cells of a pair are seen by the same numbers, so they share a group.
        for (at, &first) in cells.iter().enumerate() {
            for &second in &cells[at + 1..] {
                consider([&[first], &[second]], MOST_OPEN_WALLS);
            }
            let pos = dims.pos(first as usize);
            corners.extend(
                [(0, 0), (0, -1), (-1, 0), (-1, -1)]
                    .iter()
                    .filter_map(|&(up, left)| dims.offset(pos, up, left)),
            );
        }
    }
    corners.sort_unstable();
    corners.dedup();
    for corner in corners.into_iter().filter(|&corner| dims.offset(corner, 1, 1).is_some()) {
        let block =
            [0, 1, dims.cols(), dims.cols() + 1].map(|step| (dims.index(corner) + step) as CellId);
        if block.iter().all(|&cell| field.status(cell) == Status::Unknown) {
            consider([&[block[0], block[3]], &[block[1], block[2]]], MOST_OPEN_WALLS - 1);
        }
    }
    swaps.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    swaps.truncate(MOST_SWAPS);
    swaps
}

/// The 50/50 of a part with just two `layouts`, if nothing can tell them apart.
pub(super) fn of_two_layouts(
    field: &Field,
    cells: &[CellId],
    is_mine_in_first: impl Fn(usize) -> bool,
) -> Option<Swap> {
    let side = |mine: bool| {
        (0..cells.len()).filter(|&at| is_mine_in_first(at) == mine).map(|at| cells[at]).collect()
    };
    Swap::between(field, [side(true), side(false)], 0).map(|swap| Swap { chance: 1.0, ..swap })
}
