//! The measurements of a position that bear on the chance of winning it. Each is about 1 at most.

use fearless_simd::{Level, dispatch};
use solver_support::bits::set_bits;

use super::inputs::{CellInputs, RegionInputs};
use super::network::{CELL_INPUTS, REGION_INPUTS, Sketch};
use super::order::Order;
use super::planes::{FREE, FRONTIER, LANES, Planes, SAFE, WALL, count};
use super::regions::{Run, find_runs};
use crate::engine::field::CellId;
use crate::player::prospects::{Hand, Outlook, Solved};

/// Cells this much riskier than the safest of their region are not looked at as guesses.
const GUESS_WINDOW: f32 = 0.07;
/// What surely settling other cells adds to the promise of a guess.
const WORTH_OF_SETTLING: f32 = 0.15;
/// The density where no cell is free.
const USUAL_DENSITY: f32 = 0.2;
const NOT_LISTED: u16 = u16::MAX;

/// Sketches positions, and keeps its buffers between them.
#[derive(Debug, Default)]
pub(super) struct Surveyor {
    planes: Planes,
    runs: Vec<Run>,
    /// The sketch's cells, each with its place in the planes; and the other way round.
    listed: Vec<(CellId, usize)>,
    index_at: Vec<u16>,
    region_sums: Vec<RegionSums>,
}

/// Sums over one region.
#[derive(Debug, Default)]
struct RegionSums {
    free: f32,
    frontier: f32,
    safe: f32,
    frontier_mines: f32,
    pairs: f32,
    blocks: f32,
    /// Of the free cells: the sum and the best of their chances of clearing, and their walls.
    clearings: f32,
    best_clearing: f32,
    walls: f32,
    least_risk: f32,
    /// Among the cells that can tell something.
    least_useful_risk: f32,
    best_promise: f32,
    none_settles: f32,
}

/// The cells of each kind in all regions together.
#[derive(Clone, Copy)]
struct BoardSums {
    free: f32,
    frontier: f32,
    safe: f32,
}

/// Combines lanes in halves, which vector instructions can do.
#[inline(always)]
fn reduce([a, b, c, d, e, f, g, h]: [f32; LANES], both: impl Fn(f32, f32) -> f32) -> f32 {
    both(both(both(a, e), both(c, g)), both(both(b, f), both(d, h)))
}

/// From 1 for none, down towards 0.
fn scarcity(amount: f32, half_way: f32) -> f32 {
    half_way / (half_way + amount)
}

/// Adds the first `cells` from `at` on to the sums of pairs, blocks, free cells, their clearings and
/// their walls, and gives a bit for each of the frontier or in hand.
#[inline(always)]
fn add_block(
    planes: &Planes,
    at: usize,
    cells: usize,
    sums: &mut [[f32; LANES]; 5],
    best_clearing: &mut [f32; LANES],
) -> u32 {
    fn lanes<T>(plane: &[T], at: usize) -> &[T; LANES] {
        plane[at..].first_chunk().expect("the border is wider than a block")
    }
    let kinds = lanes(&planes.kinds, at);
    let near = lanes(&planes.near, at);
    let clearing = lanes(&planes.clearing, at);
    let across = lanes(&planes.across, at);
    let down = lanes(&planes.down, at);
    let block = lanes(&planes.block, at);
    let mut listed = 0;
    for lane in 0..LANES {
        let is_inside = (lane as i32) < cells as i32;
        let only = |wanted: bool, value: f32| {
            f32::from_bits(value.to_bits() & 0_u32.wrapping_sub(wanted.into()))
        };
        let is_free = is_inside & (kinds[lane] == FREE);
        let walls = count(near[lane], WALL);
        sums[0][lane] += only(is_inside, across[lane] + down[lane]);
        sums[1][lane] += only(is_inside, block[lane]);
        sums[2][lane] += only(is_free, 1.0);
        sums[3][lane] += only(is_free, clearing[lane]);
        sums[4][lane] += only(is_free, walls);
        let useful = only(is_free & (walls < 8.0), clearing[lane]);
        best_clearing[lane] = useful.greater(best_clearing[lane]);
        listed |= u32::from(is_inside & (kinds[lane] & (FRONTIER | SAFE) != 0)) << lane;
    }
    listed
}

/// Fills `sketch`. `bits` is the logarithm of the position's layouts.
pub(super) fn survey(
    surveyor: &mut Surveyor,
    solved: Solved<'_>,
    bits: f32,
    sketch: &mut Sketch,
) -> Hand {
    dispatch!(Level::new(), _ => surveyor.sketch(solved, bits, sketch))
}

impl Surveyor {
    #[inline(always)]
    fn sketch(&mut self, solved: Solved<'_>, bits: f32, sketch: &mut Sketch) -> Hand {
        let mut hand = Hand::default();
        self.planes.load(solved.field, solved.odds, solved.workspace);
        find_runs(solved.field, &mut self.runs);
        for (_, at) in self.listed.drain(..) {
            self.index_at[at] = NOT_LISTED;
        }
        self.index_at.resize(self.planes.kinds.len(), NOT_LISTED);
        self.region_sums.clear();
        sketch.cells.clear();
        sketch.links.clear();
        sketch.regions.clear();
        let free = solved.odds.free.filter(|free| !free.is_certain());
        let density = free.map_or(USUAL_DENSITY, |free| free.mine as f32);
        let runs = std::mem::take(&mut self.runs);
        for region in runs.chunk_by(|a, b| a.region == b.region) {
            let first = self.listed.len();
            let mut sums = self.list_cells(region, density);
            for index in first..self.listed.len() {
                let inputs =
                    self.measure_cell(index, solved, (&mut sums, &mut hand), &mut sketch.links);
                sketch.cells.push(inputs);
            }
            sketch.regions.push((first..self.listed.len(), [0.0; REGION_INPUTS]));
            self.region_sums.push(sums);
        }
        self.runs = runs;
        let all = |part: fn(&RegionSums) -> f32| self.region_sums.iter().map(part).sum::<f32>();
        let board = BoardSums {
            free: all(|sums| sums.free),
            frontier: all(|sums| sums.frontier),
            safe: all(|sums| sums.safe),
        };
        for ((_, inputs), sums) in sketch.regions.iter_mut().zip(&self.region_sums) {
            *inputs = sums.inputs(board, density, bits);
        }
        hand
    }

    /// Lists a region's frontier and safe cells, and sums up its free ones.
    #[inline(always)]
    fn list_cells(&mut self, region: &[Run], density: f32) -> RegionSums {
        let planes = &self.planes;
        let mut sums = RegionSums {
            least_risk: 1.0,
            least_useful_risk: 1.0,
            none_settles: 1.0,
            ..RegionSums::default()
        };
        // Sums run in lanes, and past the end of a run add nothing.
        let mut lane_sums = [[0.0; LANES]; 5];
        let mut best_clearing = [0.0; LANES];
        for run in region {
            let row = usize::from(run.row);
            let end = usize::from(run.end);
            for col in (usize::from(run.start)..end).step_by(LANES) {
                let at = planes.place(row, col);
                let listed = add_block(planes, at, end - col, &mut lane_sums, &mut best_clearing);
                for lane in set_bits(listed.into()) {
                    self.index_at[at + lane] = self.listed.len() as u16;
                    self.listed
                        .push(((row * (planes.stride - 2) + col + lane) as CellId, at + lane));
                    let risk = planes.mine[at + lane];
                    sums.least_risk =
                        if risk > 0.0 && risk < sums.least_risk { risk } else { sums.least_risk };
                }
            }
        }
        [sums.pairs, sums.blocks, sums.free, sums.clearings, sums.walls] =
            lane_sums.map(|lanes| reduce(lanes, |a, b| a + b));
        sums.best_clearing = reduce(best_clearing, f32::greater);
        if sums.free > 0.0 {
            sums.least_risk = sums.least_risk.lesser(density);
            sums.least_useful_risk = density;
            sums.best_promise = 1.0 - density + WORTH_OF_SETTLING * sums.best_clearing;
        }
        sums
    }

    #[inline(always)]
    fn measure_cell(
        &self,
        index: usize,
        solved: Solved<'_>,
        (sums, hand): (&mut RegionSums, &mut Hand),
        links: &mut Vec<[u16; 2]>,
    ) -> [f32; CELL_INPUTS] {
        let planes = &self.planes;
        let (cell, at) = self.listed[index];
        let stride = self.planes.stride;
        let kind = planes.kinds[at];
        let mine = planes.mine[at];
        let earlier = [at - stride - 1, at - stride, at - stride + 1, at - 1];
        for other in earlier.map(|place| self.index_at[place]) {
            if other != NOT_LISTED {
                links.push([other, index as u16]);
            }
        }
        let around = |plane: &[f32]| {
            let row = |start: usize| *plane[start..].first_chunk::<3>().expect("there is a border");
            let [a, b, c] = row(earlier[0]);
            let [d, _, e] = row(at - 1);
            let [f, g, h] = row(at + stride - 1);
            [a, b, c, d, e, f, g, h]
        };
        let others = around(&planes.mine);
        let doubt = reduce(others.map(|other| other * (1.0 - other)), |a, b| a + b);
        let walled =
            reduce(others.map(|other| if other > 0.0 { other } else { 1.0 }), |a, b| a * b);
        // Opposite chances nearly always mean that one cell decides the other.
        let is_tied =
            |other: f32| (other > 0.0) & (other < 1.0) & ((other + mine - 1.0).abs() < 1e-5);
        let tied = reduce(others.map(|other| if is_tied(other) { 1.0 } else { 0.0 }), |a, b| a + b);
        let tightest = reduce(around(&planes.tightness), f32::greater);
        let is_safe = kind == SAFE;
        let is_option = is_safe || mine <= sums.least_risk + GUESS_WINDOW;
        let Outlook { settles, is_dead, has_twin } =
            if is_option { solved.outlook(cell) } else { Outlook::default() };
        let pairs =
            planes.across[at] + planes.across[at - 1] + planes.down[at] + planes.down[at - stride];
        let blocks = [0, 1, stride, stride + 1].map(|back| planes.block[at - back]).iter().sum();
        let promise = (1.0 - mine) * (1.0 + WORTH_OF_SETTLING * settles);
        if is_safe {
            sums.safe += f32::from(!is_dead);
            sums.none_settles *= 1.0 - settles;
            hand.add(cell, Outlook { settles, is_dead, has_twin });
        } else {
            sums.frontier += 1.0;
            sums.frontier_mines += mine;
            if !is_dead {
                sums.least_useful_risk = sums.least_useful_risk.lesser(mine);
                sums.best_promise = sums.best_promise.greater(promise);
            }
        }
        let near = planes.near[at] - kind;
        let far = planes.far[at];
        let guess = f32::from(!is_safe);
        let group = solved.workspace.frontier().group_of(cell).filter(|_| !is_safe);
        let group_size = group.map_or(1, |group| solved.workspace.frontier().cells(group).len());
        CellInputs {
            bias: 1.0,
            is_useful_safe_cell: f32::from(is_safe && !is_dead),
            risk: guess * (mine * 2.0 - 1.0),
            uncertainty: mine.lesser(1.0 - mine) * 2.0,
            low_risk: guess * (1.0 - 4.0 * mine).greater(0.0),
            nearness_to_safest: guess
                * (1.0 - (mine - sums.least_risk) / GUESS_WINDOW).greater(0.0),
            frontier_neighbors: count(near, FRONTIER) / 3.0 - 1.0,
            free_neighbors: count(near, FREE) / 3.0,
            wall_neighbors: count(near, WALL) / 3.0 - 0.5,
            safe_neighbors: count(near, SAFE).lesser(3.0) / 2.0,
            free_nearby: count(far, FREE) / 24.0,
            safe_nearby: 1.0 - scarcity(count(far, SAFE), 6.0),
            neighbors_doubt: doubt - 0.7,
            clearing: planes.clearing[at] / (1.0 - mine).greater(1e-6) * 2.0 - 0.5,
            walled_in: walled * 2.0,
            tied_neighbors: tied / 2.0,
            tightest_number: tightest * 4.0 - 1.5,
            group_size: 1.0 - 1.0 / group_size as f32,
            pair_fifty_fifties: pairs.sqrt() * 2.0,
            block_fifty_fifties: f32::sqrt(blocks) * 2.0,
            settles: settles * 2.0,
            is_dead: f32::from(is_dead),
            has_twin: f32::from(has_twin),
        }
        .to_array()
    }
}

impl RegionSums {
    fn inputs(&self, board: BoardSums, density: f32, bits: f32) -> [f32; REGION_INPUTS] {
        let stuck = f32::from(self.safe == 0.0);
        let free = self.free;
        let cells = self.free + self.frontier;
        let mines = self.frontier_mines + free * density;
        let risk = self.least_useful_risk.lesser(0.5);
        let density = density.lesser(0.5);
        let has_free = f32::from(free > 0.0);
        RegionInputs {
            bias: 1.0,
            is_stuck: stuck,
            few_safe_cells: scarcity(self.safe, 1.0),
            none_settles: self.none_settles,
            risk: risk * 4.0 - 1.0,
            risk_now: stuck * risk * 4.0,
            risk_soon: self.none_settles * risk * 4.0,
            best_promise: (self.best_promise.greater(0.5) - 0.85) * 5.0,
            cost_of_telling: (risk - self.least_risk.lesser(risk)) * 4.0,
            free_density: has_free * (density - 0.2) * 10.0,
            free_cells: free / 250.0,
            free_side: free.sqrt() / 10.0,
            few_free_cells: scarcity(free, 4.0),
            mine_triples: free * density * density * density / 3.0,
            clearings: self.clearings / 40.0,
            best_clearing: self.best_clearing * 2.0,
            walls: self.walls / 150.0,
            pair_fifty_fifties: self.pairs.lesser(4.0),
            block_fifty_fifties: self.blocks.lesser(2.0),
            frontier_cells: self.frontier / 30.0,
            smallness: scarcity(cells, 6.0),
            density: (mines / cells - 0.25) * 3.0,
            knows_its_mines: scarcity((mines - (mines + 0.5) as i32 as f32).abs(), 0.02)
                * scarcity(free, 4.0),
            few_free_elsewhere: scarcity(board.free - free, 4.0),
            few_undecided_elsewhere: scarcity(board.free + board.frontier - cells, 10.0),
            few_safe_elsewhere: scarcity(board.safe - self.safe, 1.0),
            near_the_end: scarcity(bits.greater(0.0), 12.0),
            past_the_opening: scarcity(bits.greater(0.0), 60.0),
        }
        .to_array()
    }
}
