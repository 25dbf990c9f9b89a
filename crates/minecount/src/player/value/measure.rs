//! The measurements of a position that bear on the chance of winning it. Each is about 1 at most.

use super::network::{CELL_INPUTS, REGION_INPUTS, Sketch};
use super::planes::{FREE, FRONTIER, LANES, Planes, SAFE, WALL, count};
use super::regions::{Run, find_runs};
use crate::engine::field::CellId;
use crate::player::prospects::{Hand, Prospects, Solved};

/// Cells this much riskier than the safest of their region are not looked at as guesses.
const GUESS_WINDOW: f32 = 0.07;
const NOT_LISTED: u16 = u16::MAX;

/// Sketches positions, and keeps its buffers between them.
#[derive(Debug, Default)]
pub(super) struct Surveyor {
    planes: Planes,
    runs: Vec<Run>,
    /// The sketch's cells, each with its place in the planes; and the other way round.
    listed: Vec<(CellId, usize)>,
    index_at: Vec<u16>,
    tallies: Vec<Tally>,
}

/// Sums over one region.
#[derive(Debug, Default)]
struct Tally {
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
    let (kinds, near, clearing) =
        (lanes(&planes.kinds, at), lanes(&planes.near, at), lanes(&planes.clearing, at));
    let (across, down, block) =
        (lanes(&planes.across, at), lanes(&planes.down, at), lanes(&planes.block, at));
    let mut listed = 0;
    for lane in 0..LANES {
        let is_inside = (lane as i32) < cells as i32;
        let only = |wanted: bool, value: f32| {
            f32::from_bits(value.to_bits() & 0_u32.wrapping_sub(wanted.into()))
        };
        let (is_free, walls) = (is_inside & (kinds[lane] == FREE), count(near[lane], WALL));
        sums[0][lane] += only(is_inside, across[lane] + down[lane]);
        sums[1][lane] += only(is_inside, block[lane]);
        sums[2][lane] += only(is_free, 1.0);
        sums[3][lane] += only(is_free, clearing[lane]);
        sums[4][lane] += only(is_free, walls);
        let useful = only(is_free & (walls < 8.0), clearing[lane]);
        best_clearing[lane] =
            if useful > best_clearing[lane] { useful } else { best_clearing[lane] };
        listed |= u32::from(is_inside & (kinds[lane] & (FRONTIER | SAFE) != 0)) << lane;
    }
    listed
}

/// Fills `sketch`. `bits` is the logarithm of the position's layouts.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub(super) fn survey(
    surveyor: &mut Surveyor,
    solved: Solved<'_>,
    bits: f32,
    sketch: &mut Sketch,
) -> Hand {
    surveyor.sketch(solved, bits, sketch)
}

impl Surveyor {
    #[inline(always)]
    fn sketch(&mut self, solved: Solved<'_>, bits: f32, sketch: &mut Sketch) -> Hand {
        let mut hand = Hand::default();
        self.planes.load(solved.field, solved.odds, solved.workspace);
        find_runs(solved.field, &mut self.runs);
        self.listed.drain(..).for_each(|(_, at)| self.index_at[at] = NOT_LISTED);
        self.index_at.resize(self.planes.kinds.len(), NOT_LISTED);
        self.tallies.clear();
        sketch.cells.clear();
        sketch.links.clear();
        sketch.regions.clear();
        let free = solved.odds.free.filter(|free| !free.is_certain());
        let density = free.map_or(0.2, |free| free.mine as f32);
        let runs = std::mem::take(&mut self.runs);
        for region in runs.chunk_by(|a, b| a.region == b.region) {
            let first = self.listed.len();
            let mut tally = self.list_cells(region, density);
            for index in first..self.listed.len() {
                let inputs =
                    self.measure_cell(index, solved, (&mut tally, &mut hand), &mut sketch.links);
                sketch.cells.push(inputs);
            }
            sketch.regions.push((first..self.listed.len(), [0.0; REGION_INPUTS]));
            self.tallies.push(tally);
        }
        self.runs = runs;
        let all = |part: fn(&Tally) -> f32| self.tallies.iter().map(part).sum::<f32>();
        let board = [all(|tally| tally.free), all(|tally| tally.frontier), all(|tally| tally.safe)];
        for ((_, inputs), tally) in sketch.regions.iter_mut().zip(&self.tallies) {
            *inputs = tally.inputs(board, density, bits);
        }
        hand
    }

    /// Lists a region's frontier and safe cells, and sums up its free ones.
    #[inline(always)]
    fn list_cells(&mut self, region: &[Run], density: f32) -> Tally {
        let planes = &self.planes;
        let mut tally = Tally {
            least_risk: 1.0,
            least_useful_risk: 1.0,
            none_settles: 1.0,
            ..Tally::default()
        };
        // Sums run in lanes, and past the end of a run add nothing.
        let mut sums = [[0.0; LANES]; 5];
        let mut best_clearing = [0.0; LANES];
        for run in region {
            let (row, end) = (usize::from(run.row), usize::from(run.end));
            for col in (usize::from(run.start)..end).step_by(LANES) {
                let at = planes.place(row, col);
                let listed = add_block(planes, at, end - col, &mut sums, &mut best_clearing);
                for lane in crate::engine::ones(listed.into()) {
                    self.index_at[at + lane] = self.listed.len() as u16;
                    self.listed
                        .push(((row * (planes.stride - 2) + col + lane) as CellId, at + lane));
                    let risk = planes.mine[at + lane];
                    tally.least_risk =
                        if risk > 0.0 && risk < tally.least_risk { risk } else { tally.least_risk };
                }
            }
        }
        [tally.pairs, tally.blocks, tally.free, tally.clearings, tally.walls] =
            sums.map(|lanes| reduce(lanes, |a, b| a + b));
        tally.best_clearing = reduce(best_clearing, f32::max);
        if tally.free > 0.0 {
            tally.least_risk = tally.least_risk.min(density);
            tally.least_useful_risk = density;
            tally.best_promise = 1.0 - density + 0.15 * tally.best_clearing;
        }
        tally
    }

    #[inline(always)]
    fn measure_cell(
        &self,
        index: usize,
        solved: Solved<'_>,
        (tally, hand): (&mut Tally, &mut Hand),
        links: &mut Vec<[u16; 2]>,
    ) -> [f32; CELL_INPUTS] {
        let (planes, (cell, at), stride) = (&self.planes, self.listed[index], self.planes.stride);
        let (kind, mine) = (planes.kinds[at], planes.mine[at]);
        let earlier = [at - stride - 1, at - stride, at - stride + 1, at - 1];
        for other in earlier.map(|place| self.index_at[place]) {
            if other != NOT_LISTED {
                links.push([other, index as u16]);
            }
        }
        let around = |plane: &[f32]| {
            let row = |start: usize| *plane[start..].first_chunk::<3>().expect("there is a border");
            let ([a, b, c], [d, _, e], [f, g, h]) =
                (row(earlier[0]), row(at - 1), row(at + stride - 1));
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
        let tightest = reduce(around(&planes.tightness), |a, b| if a > b { a } else { b });
        let is_safe = kind == SAFE;
        let is_option = is_safe || mine <= tally.least_risk + GUESS_WINDOW;
        let Prospects { settles, is_dead, has_twin } =
            if is_option { solved.prospects(cell) } else { Prospects::default() };
        let pairs =
            planes.across[at] + planes.across[at - 1] + planes.down[at] + planes.down[at - stride];
        let blocks = [0, 1, stride, stride + 1].map(|back| planes.block[at - back]).iter().sum();
        let promise = (1.0 - mine) * (1.0 + 0.15 * settles);
        if is_safe {
            tally.safe += f32::from(!is_dead);
            tally.none_settles *= 1.0 - settles;
            hand.add(cell, Prospects { settles, is_dead, has_twin });
        } else {
            tally.frontier += 1.0;
            tally.frontier_mines += mine;
            if !is_dead {
                tally.least_useful_risk = tally.least_useful_risk.min(mine);
                tally.best_promise = tally.best_promise.max(promise);
            }
        }
        let (near, far, guess) = (planes.near[at] - kind, planes.far[at], f32::from(!is_safe));
        let group = solved.workspace.frontier().group_of(cell).filter(|_| !is_safe);
        let group_size = group.map_or(1, |group| solved.workspace.frontier().cells(group).len());
        [
            1.0,
            f32::from(is_safe && !is_dead),
            guess * (mine * 2.0 - 1.0),
            mine.min(1.0 - mine) * 2.0,
            guess * (1.0 - 4.0 * mine).max(0.0),
            guess * (1.0 - (mine - tally.least_risk) / GUESS_WINDOW).max(0.0),
            count(near, FRONTIER) / 3.0 - 1.0,
            count(near, FREE) / 3.0,
            count(near, WALL) / 3.0 - 0.5,
            count(near, SAFE).min(3.0) / 2.0,
            count(far, FREE) / 24.0,
            1.0 - scarcity(count(far, SAFE), 6.0),
            doubt - 0.7,
            planes.clearing[at] / (1.0 - mine).max(1e-6) * 2.0 - 0.5,
            walled * 2.0,
            tied / 2.0,
            tightest * 4.0 - 1.5,
            1.0 - 1.0 / group_size as f32,
            pairs.sqrt() * 2.0,
            f32::sqrt(blocks) * 2.0,
            settles * 2.0,
            f32::from(is_dead),
            f32::from(has_twin),
        ]
    }
}

impl Tally {
    fn inputs(&self, board: [f32; 3], density: f32, bits: f32) -> [f32; REGION_INPUTS] {
        let [all_free, all_frontier, all_safe] = board;
        let (stuck, free, cells) =
            (f32::from(self.safe == 0.0), self.free, self.free + self.frontier);
        let mines = self.frontier_mines + free * density;
        let (risk, density) = (self.least_useful_risk.min(0.5), density.min(0.5));
        let has_free = f32::from(free > 0.0);
        [
            1.0,
            stuck,
            scarcity(self.safe, 1.0),
            self.none_settles,
            risk * 4.0 - 1.0,
            stuck * risk * 4.0,
            self.none_settles * risk * 4.0,
            (self.best_promise.max(0.5) - 0.85) * 5.0,
            (risk - self.least_risk.min(risk)) * 4.0,
            has_free * (density - 0.2) * 10.0,
            free / 250.0,
            free.sqrt() / 10.0,
            scarcity(free, 4.0),
            free * density * density * density / 3.0,
            self.clearings / 40.0,
            self.best_clearing * 2.0,
            self.walls / 150.0,
            self.pairs.min(4.0),
            self.blocks.min(2.0),
            self.frontier / 30.0,
            scarcity(cells, 6.0),
            (mines / cells - 0.25) * 3.0,
            // Near 1 where the region's count of mines is known.
            scarcity((mines - (mines + 0.5) as i32 as f32).abs(), 0.02) * scarcity(free, 4.0),
            scarcity(all_free - free, 4.0),
            scarcity(all_free + all_frontier - cells, 10.0),
            scarcity(all_safe - self.safe, 1.0),
            scarcity(bits.max(0.0), 12.0),
            scarcity(bits.max(0.0), 60.0),
        ]
    }
}
