//! The network's inputs, by name.
//!
//! Each is shifted and scaled to be about 1 at most, by the numbers in [`measure`](super::measure).
//! The weights were fitted to those scales and to this order: a change to either needs a new fit.

use super::network::{CELL_INPUTS, REGION_INPUTS};

/// The measurements of a cell that is on the frontier, or safe and not yet open.
pub(super) struct CellInputs {
    /// Always 1.
    pub bias: f32,
    /// It is known to be safe, and can show more than one number.
    pub is_useful_safe_cell: f32,
    /// Its chance of a mine, about one half.
    pub risk: f32,
    /// Greatest where that chance is one half.
    pub uncertainty: f32,
    /// How far that chance is below a quarter.
    pub low_risk: f32,
    /// How close it is to the safest guess of its region.
    pub nearness_to_safest: f32,
    /// Its undecided neighbours that a number sees.
    pub frontier_neighbors: f32,
    /// Those that no number sees.
    pub free_neighbors: f32,
    /// Its neighbours that are mines or off the board.
    pub wall_neighbors: f32,
    /// Those that are safe and not yet open.
    pub safe_neighbors: f32,
    /// Free cells up to two steps away, the nearer counting for more.
    pub free_nearby: f32,
    /// The same for safe cells.
    pub safe_nearby: f32,
    /// The summed variance of its neighbours.
    pub neighbors_doubt: f32,
    /// The chance that, if safe, it has no undecided mine beside it.
    pub clearing: f32,
    /// The chance that all its undecided neighbours are mines.
    pub walled_in: f32,
    /// Its neighbours that seem to hold a mine just when it does not.
    pub tied_neighbors: f32,
    /// One over the fewest undecided cells of any number beside it.
    pub tightest_number: f32,
    /// From 0 for a cell alone in its group, up towards 1.
    pub group_size: f32,
    /// The chance that it is in a 50/50 of two cells.
    pub pair_fifty_fifties: f32,
    /// The chance that it is in a 50/50 of 2x2 cells.
    pub block_fifty_fifties: f32,
    /// The chance that its number decides other cells.
    pub settles: f32,
    /// It can show only one number.
    pub is_dead: f32,
    /// A cell of another group has just its odds.
    pub has_twin: f32,
}

impl CellInputs {
    /// In the order of the weights.
    #[inline(always)]
    pub fn to_array(&self) -> [f32; CELL_INPUTS] {
        [
            self.bias,
            self.is_useful_safe_cell,
            self.risk,
            self.uncertainty,
            self.low_risk,
            self.nearness_to_safest,
            self.frontier_neighbors,
            self.free_neighbors,
            self.wall_neighbors,
            self.safe_neighbors,
            self.free_nearby,
            self.safe_nearby,
            self.neighbors_doubt,
            self.clearing,
            self.walled_in,
            self.tied_neighbors,
            self.tightest_number,
            self.group_size,
            self.pair_fifty_fifties,
            self.block_fifty_fifties,
            self.settles,
            self.is_dead,
            self.has_twin,
        ]
    }
}

/// The measurements of a region.
pub(super) struct RegionInputs {
    /// Always 1.
    pub bias: f32,
    /// It has no useful safe cell.
    pub is_stuck: f32,
    /// From 1 for no useful safe cell, down towards 0.
    pub few_safe_cells: f32,
    /// The chance that none of its safe cells decides another.
    pub none_settles: f32,
    /// The risk of its safest useful guess.
    pub risk: f32,
    /// That risk, if it is stuck.
    pub risk_now: f32,
    /// That risk, times the chance that no safe cell helps.
    pub risk_soon: f32,
    /// The best of its guesses, by safety and by what each may settle.
    pub best_promise: f32,
    /// How much riskier the safest useful guess is than the safest of all.
    pub cost_of_telling: f32,
    /// The chance of a mine on its free cells, if it has any.
    pub free_density: f32,
    /// Its cells that no number sees.
    pub free_cells: f32,
    /// The square root of those.
    pub free_side: f32,
    /// From 1 for none of those, down towards 0.
    pub few_free_cells: f32,
    /// Its free cells times the cube of their density, which 50/50s to come grow with.
    pub mine_triples: f32,
    /// How many of its free cells are expected to have no undecided mine in their 3x3.
    pub clearings: f32,
    /// The best such chance of one cell.
    pub best_clearing: f32,
    /// The mines and edges beside its free cells.
    pub walls: f32,
    /// Its expected 50/50s of two cells.
    pub pair_fifty_fifties: f32,
    /// Its expected 50/50s of 2x2 cells.
    pub block_fifty_fifties: f32,
    /// Its undecided cells that a number sees.
    pub frontier_cells: f32,
    /// From 1 for no undecided cell, down towards 0.
    pub smallness: f32,
    /// Its expected mines for each undecided cell.
    pub density: f32,
    /// Near 1 where its count of mines is known.
    pub knows_its_mines: f32,
    /// From 1 where no other region has a free cell, down towards 0.
    pub few_free_elsewhere: f32,
    /// The same for undecided cells.
    pub few_undecided_elsewhere: f32,
    /// The same for useful safe cells.
    pub few_safe_elsewhere: f32,
    /// From 1 for a single layout of the board, to a half at 2^12.
    pub near_the_end: f32,
    /// The same, to a half at 2^60.
    pub past_the_opening: f32,
}

impl RegionInputs {
    /// In the order of the weights.
    #[inline(always)]
    pub fn to_array(&self) -> [f32; REGION_INPUTS] {
        [
            self.bias,
            self.is_stuck,
            self.few_safe_cells,
            self.none_settles,
            self.risk,
            self.risk_now,
            self.risk_soon,
            self.best_promise,
            self.cost_of_telling,
            self.free_density,
            self.free_cells,
            self.free_side,
            self.few_free_cells,
            self.mine_triples,
            self.clearings,
            self.best_clearing,
            self.walls,
            self.pair_fifty_fifties,
            self.block_fifty_fifties,
            self.frontier_cells,
            self.smallness,
            self.density,
            self.knows_its_mines,
            self.few_free_elsewhere,
            self.few_undecided_elsewhere,
            self.few_safe_elsewhere,
            self.near_the_end,
            self.past_the_opening,
        ]
    }
}
