//! The network that turns a [`Sketch`] into a chance of winning.
//!
//! Each cell passes through one layer alone and a second together with its neighbours. A region
//! pools its cells, and two more layers give its *cost*. The chance is `exp(-sum of the costs)`, so
//! a region that two rival guesses both leave alone hardly bears on the choice between them. A
//! second output says how far off that may be, which steers the look ahead.
//! There is only +, * and comparison, in a fixed order, so every platform ranks alike.

use std::ops::Range;
use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use super::order::Order;

/// The measurements of a cell.
pub const CELL_INPUTS: usize = 23;
/// The measurements of a region.
pub const REGION_INPUTS: usize = 28;
/// The width of the layers that cells pass through.
pub const CELL_UNITS: usize = 32;
/// The width of the layers that regions pass through.
pub const REGION_UNITS: usize = 48;
/// Brings the sum over a region's cells to about 1.
pub const SUM_SCALE: f32 = 1.0 / 16.0;

/// The share of the value that a unit of the second output stands for.
pub const DOUBT_SCALE: f32 = 0.15;

/// The fitted network.
pub static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let mut network = Network::default();
    let stored: &[u8; size_of::<Network>()] = include_bytes!("weights.f32le");
    let stored = stored.as_chunks().0;
    for (weight, &bytes) in network.weights().zip(stored) {
        *weight = f32::from_le_bytes(bytes);
    }
    network
});

/// The measurements of a position.
#[derive(Debug, Clone, Default)]
pub struct Sketch {
    /// The frontier's cells and the safe cells in hand, region by region.
    pub cells: Vec<[f32; CELL_INPUTS]>,
    /// The pairs of those cells that are neighbours, each once.
    pub links: Vec<[u16; 2]>,
    /// Each region's cells and its own measurements.
    pub regions: Vec<(Range<usize>, [f32; REGION_INPUTS])>,
}

/// What a position seems to be worth.
#[derive(Debug, Clone, Copy)]
pub struct Opinion {
    /// The chance of winning. It may stray a little above 1.
    pub value: f32,
    /// How far a look one click further is expected to move that. It may stray below 0.
    pub doubt: f32,
}

/// A weight from each of `I` inputs to each of `O` sums.
#[derive(Debug, Clone)]
// So that no vector of weights straddles two cache lines.
#[repr(align(32))]
pub struct Matrix<const I: usize, const O: usize>(pub [[f32; O]; I]);

impl<const I: usize, const O: usize> Default for Matrix<I, O> {
    fn default() -> Self {
        Self([[0.0; O]; I])
    }
}

impl<const I: usize, const O: usize> Matrix<I, O> {
    /// `sums` with the weighted `inputs` added.
    #[inline(always)]
    pub fn add(&self, inputs: &[f32; I], mut sums: [f32; O]) -> [f32; O] {
        for (weights, input) in self.0.iter().zip(inputs) {
            for unit in 0..O {
                sums[unit] += weights[unit] * input;
            }
        }
        sums
    }

    /// Hands `finish` the weighted sums of each of `inputs`, with its own of `outputs`.
    ///
    /// It takes two at a time, since the sums of one alone would wait on each other's additions.
    #[inline(always)]
    pub(super) fn weigh_each(
        &self,
        inputs: &[[f32; I]],
        outputs: &mut [[f32; O]],
        finish: impl Fn(&mut [f32; O], [f32; O]),
    ) {
        // WebAssembly's vectors are too short for the sums of two to stay in registers.
        let paired = if cfg!(target_arch = "wasm32") { 0 } else { inputs.len() / 2 * 2 };
        let (input_pairs, last_inputs) = inputs.split_at(paired);
        let (output_pairs, last_outputs) = outputs.split_at_mut(paired);
        let (input_pairs, output_pairs) =
            (input_pairs.as_chunks().0, output_pairs.as_chunks_mut().0);
        for ([one, other], [first, second]) in input_pairs.iter().zip(output_pairs) {
            let mut ones = [0.0; O];
            let mut others = [0.0; O];
            for (weights, (one, other)) in self.0.iter().zip(one.iter().zip(other)) {
                for unit in 0..O {
                    ones[unit] += weights[unit] * one;
                    others[unit] += weights[unit] * other;
                }
            }
            finish(first, ones);
            finish(second, others);
        }
        for (input, output) in last_inputs.iter().zip(last_outputs) {
            finish(output, self.add(input, [0.0; O]));
        }
    }
}

/// The weights. The first measurement of a cell and of a region is always 1, in place of a bias.
#[derive(Debug, Clone, Default)]
#[expect(missing_docs, reason = "each is named for the values that it weighs")]
pub struct Network {
    pub cell_inputs: Matrix<CELL_INPUTS, CELL_UNITS>,
    pub alone: Matrix<CELL_UNITS, CELL_UNITS>,
    pub neighbors: Matrix<CELL_UNITS, CELL_UNITS>,
    pub region_inputs: Matrix<REGION_INPUTS, REGION_UNITS>,
    pub sum: Matrix<CELL_UNITS, REGION_UNITS>,
    pub most: Matrix<CELL_UNITS, REGION_UNITS>,
    pub first: Matrix<REGION_UNITS, REGION_UNITS>,
    pub second: Matrix<REGION_UNITS, 2>,
    pub shortcut: Matrix<REGION_INPUTS, 2>,
}

/// The values inside the network for one sketch.
#[derive(Debug, Default)]
pub struct Trace {
    /// Each cell after the first layer.
    pub alone: Vec<[f32; CELL_UNITS]>,
    /// The sum of those over each cell's neighbours.
    pub neighbors: Vec<[f32; CELL_UNITS]>,
    /// Each cell after the second layer.
    pub mixed: Vec<[f32; CELL_UNITS]>,
    /// Each region's.
    pub regions: Vec<RegionTrace>,
}

/// The values inside the network for one region.
#[derive(Debug)]
pub struct RegionTrace {
    /// The scaled sum over its cells.
    pub sum: [f32; CELL_UNITS],
    /// The greatest over its cells.
    pub most: [f32; CELL_UNITS],
    /// After its first layer.
    pub first: [f32; REGION_UNITS],
    /// After its second layer.
    pub second: [f32; REGION_UNITS],
}

impl Network {
    /// Every weight, in the order of the stored file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        [
            self.cell_inputs.0.as_flattened_mut(),
            self.alone.0.as_flattened_mut(),
            self.neighbors.0.as_flattened_mut(),
            self.region_inputs.0.as_flattened_mut(),
            self.sum.0.as_flattened_mut(),
            self.most.0.as_flattened_mut(),
            self.first.0.as_flattened_mut(),
            self.second.0.as_flattened_mut(),
            self.shortcut.0.as_flattened_mut(),
        ]
        .into_iter()
        .flatten()
    }

    /// What the network makes of `sketch`.
    pub fn evaluate(&self, sketch: &Sketch, trace: &mut Trace) -> Opinion {
        let [cost, doubt] = outputs(self, sketch, trace);
        // (1 - x/n)^n stands in for exp(-x), whose last digits vary by platform.
        let base = 1.0 - f64::from(cost.clamp(-1.0, 40.0)) / 1024.0;
        let value = (0..10).fold(base, |power, _| power * power) as f32;
        Opinion { value, doubt: value * doubt * DOUBT_SCALE }
    }
}

/// Adds `terms` to `sums`, lane by lane.
#[inline(always)]
pub fn add_lanes<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for lane in 0..N {
        sums[lane] += terms[lane];
    }
}

#[inline(always)]
fn greater<const N: usize>(mut values: [f32; N], others: &[f32; N]) -> [f32; N] {
    for lane in 0..N {
        values[lane] = values[lane].greater(others[lane]);
    }
    values
}

fn outputs(network: &Network, sketch: &Sketch, trace: &mut Trace) -> [f32; 2] {
    dispatch!(Level::new(), _ => outputs_inlined(network, sketch, trace))
}

#[inline(always)]
fn outputs_inlined(network: &Network, sketch: &Sketch, trace: &mut Trace) -> [f32; 2] {
    const NO_CELL: [f32; CELL_UNITS] = [0.0; CELL_UNITS];
    const NO_REGION: [f32; REGION_UNITS] = [0.0; REGION_UNITS];
    let Trace { alone, neighbors, mixed, regions } = trace;
    alone.resize(sketch.cells.len(), NO_CELL);
    network.cell_inputs.weigh_each(
        &sketch.cells,
        alone,
        #[inline(always)]
        |cell, sums| *cell = greater(sums, &NO_CELL),
    );
    neighbors.clear();
    neighbors.resize(alone.len(), NO_CELL);
    for &[a, b] in &sketch.links {
        add_lanes(&mut neighbors[usize::from(a)], &alone[usize::from(b)]);
        add_lanes(&mut neighbors[usize::from(b)], &alone[usize::from(a)]);
    }
    mixed.resize(alone.len(), NO_CELL);
    network.alone.weigh_each(alone, mixed, |cell, sums| *cell = sums);
    network.neighbors.weigh_each(
        neighbors,
        mixed,
        #[inline(always)]
        |cell, mut sums| {
            add_lanes(&mut sums, cell);
            *cell = greater(sums, &NO_CELL);
        },
    );
    regions.clear();
    let mut outputs = [0.0; 2];
    for (cells, inputs) in &sketch.regions {
        let mut sum = NO_CELL;
        let mut most = NO_CELL;
        for cell in &mixed[cells.clone()] {
            add_lanes(&mut sum, cell);
            most = greater(most, cell);
        }
        for sum in sum.iter_mut() {
            *sum *= SUM_SCALE;
        }
        let pooled = network.most.add(&most, network.sum.add(&sum, NO_REGION));
        let first = greater(network.region_inputs.add(inputs, pooled), &NO_REGION);
        let second = greater(network.first.add(&first, NO_REGION), &NO_REGION);
        add_lanes(&mut outputs, &network.second.add(&second, [0.0; 2]));
        add_lanes(&mut outputs, &network.shortcut.add(inputs, [0.0; 2]));
        regions.push(RegionTrace { sum, most, first, second });
    }
    outputs
}
