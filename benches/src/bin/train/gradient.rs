//! The gradient of the value network's squared error.

use fearless_simd::{Level, dispatch};
use minecount::training::{
    CELL_UNITS, DOUBT_SCALE, Example, Matrix, Network, Opinion, REGION_UNITS, SUM_SCALE, Trace,
    add_lanes,
};

const NO_CELL: [f32; CELL_UNITS] = [0.0; CELL_UNITS];

/// A network with the transposes that carry slopes backwards through it.
pub struct Backward<'n> {
    network: &'n Network,
    alone: Matrix<CELL_UNITS, CELL_UNITS>,
    neighbors: Matrix<CELL_UNITS, CELL_UNITS>,
    sum: Matrix<REGION_UNITS, CELL_UNITS>,
    most: Matrix<REGION_UNITS, CELL_UNITS>,
    first: Matrix<REGION_UNITS, REGION_UNITS>,
    trace: Trace,
    /// For each cell, the slopes at its second layer's sums, and their sum over its neighbours.
    own_slopes: Vec<[f32; CELL_UNITS]>,
    neighbors_slopes: Vec<[f32; CELL_UNITS]>,
}

fn transposed<const I: usize, const O: usize>(matrix: &Matrix<I, O>) -> Matrix<O, I> {
    Matrix(std::array::from_fn(|output| matrix.0.map(|weights| weights[output])))
}

/// Adds the gradient of a matrix that took each of `inputs` to sums with these `slopes`.
#[inline(always)]
fn learn<const I: usize, const O: usize>(
    gradient: &mut Matrix<I, O>,
    inputs: &[[f32; I]],
    slopes: &[[f32; O]],
) {
    for (at, row) in gradient.0.iter_mut().enumerate() {
        let mut sums = *row;
        for (inputs, slopes) in inputs.iter().zip(slopes) {
            for unit in 0..O {
                sums[unit] += inputs[at] * slopes[unit];
            }
        }
        *row = sums;
    }
}

/// `slopes` for the units that were active, and 0 for the others.
#[inline(always)]
fn through<const N: usize>(units: &[f32; N], mut slopes: [f32; N]) -> [f32; N] {
    for unit in 0..N {
        slopes[unit] = if units[unit] > 0.0 { slopes[unit] } else { 0.0 };
    }
    slopes
}

impl<'n> Backward<'n> {
    pub fn new(network: &'n Network) -> Self {
        Self {
            network,
            alone: transposed(&network.alone),
            neighbors: transposed(&network.neighbors),
            sum: transposed(&network.sum),
            most: transposed(&network.most),
            first: transposed(&network.first),
            trace: Trace::default(),
            own_slopes: Vec::new(),
            neighbors_slopes: Vec::new(),
        }
    }
}

/// Adds the gradient of half of one example's squared error, and gives the error.
pub fn add_gradient(back: &mut Backward<'_>, example: &Example, gradient: &mut Network) -> f32 {
    dispatch!(Level::new(), _ => add_gradient_inlined(back, example, gradient))
}

#[inline(always)]
fn add_gradient_inlined(back: &mut Backward<'_>, example: &Example, gradient: &mut Network) -> f32 {
    let sketch = &example.sketch;
    let Opinion { value, doubt } = back.network.evaluate(sketch, &mut back.trace);
    // The doubt is a share of the value, but is not allowed to pull on it.
    let at_cost = (example.target - value) * value;
    let at_doubt = (doubt - example.surprise.abs()) * value * DOUBT_SCALE;
    let trace = &back.trace;
    back.own_slopes.clear();
    for ((cells, inputs), region) in sketch.regions.iter().zip(&trace.regions) {
        learn(&mut gradient.shortcut, &[*inputs], &[[at_cost, at_doubt]]);
        learn(&mut gradient.second, &[region.second], &[[at_cost, at_doubt]]);
        let at_second = through(
            &region.second,
            back.network.second.0.map(|[cost, doubt]| cost * at_cost + doubt * at_doubt),
        );
        learn(&mut gradient.first, &[region.first], &[at_second]);
        let at_first = through(&region.first, back.first.add(&at_second, [0.0; REGION_UNITS]));
        learn(&mut gradient.region_inputs, &[*inputs], &[at_first]);
        learn(&mut gradient.sum, &[region.sum], &[at_first]);
        learn(&mut gradient.most, &[region.most], &[at_first]);
        let at_sum = back.sum.add(&at_first, NO_CELL);
        let mut at_most = back.most.add(&at_first, NO_CELL);
        for mixed in &trace.mixed[cells.clone()] {
            let mut slopes = NO_CELL;
            for unit in 0..CELL_UNITS {
                // Of equal cells, only the first counts as the greatest.
                let as_most = if mixed[unit] == region.most[unit] { at_most[unit] } else { 0.0 };
                at_most[unit] -= as_most;
                slopes[unit] = at_sum[unit] * SUM_SCALE + as_most;
            }
            back.own_slopes.push(through(mixed, slopes));
        }
    }
    let own = &mut back.own_slopes;
    let neighbors = &mut back.neighbors_slopes;
    learn(&mut gradient.alone, &trace.alone, own);
    learn(&mut gradient.neighbors, &trace.neighbors, own);
    neighbors.clear();
    neighbors.resize(own.len(), NO_CELL);
    for &[a, b] in &sketch.links {
        add_lanes(&mut neighbors[usize::from(a)], &own[usize::from(b)]);
        add_lanes(&mut neighbors[usize::from(b)], &own[usize::from(a)]);
    }
    for ((own, neighbors), alone) in own.iter_mut().zip(&*neighbors).zip(&trace.alone) {
        let mut slopes = back.alone.add(own, NO_CELL);
        add_lanes(&mut slopes, &back.neighbors.add(neighbors, NO_CELL));
        *own = through(alone, slopes);
    }
    learn(&mut gradient.cell_inputs, &sketch.cells, own);
    value - example.target
}

#[cfg(test)]
mod tests {
    use minecount::training::Trainee;
    use minecount::{Rules, SelfPlay};
    use solver_support::chance::Rng;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let rng = &mut Rng::new(1, 0);
        let mut network = crate::random_network(rng);
        network.second.0.fill([0.1, 0.0]);
        let setup = SelfPlay::new(Rules::expert());
        let examples = Trainee::new(&network).play(&setup, 0.5, rng).unwrap();
        let example = examples.iter().max_by_key(|example| example.sketch.links.len()).unwrap();
        let example = Example { target: 2.0, surprise: 0.0, ..example.clone() };
        let mut gradient = Network::default();
        add_gradient(&mut Backward::new(&network), &example, &mut gradient);
        let slopes: Vec<f32> = gradient.weights().map(|slope| *slope).collect();
        for block in (0..slopes.len()).collect::<Vec<_>>().chunks(300) {
            let length = block.iter().map(|&at| slopes[at] * slopes[at]).sum::<f32>().sqrt();
            let loss = |step: f32| {
                let mut moved = network.clone();
                let weights = moved.weights().zip(&slopes).skip(block[0]).take(block.len());
                for (weight, slope) in weights {
                    *weight += step * slope / length;
                }
                (moved.evaluate(&example.sketch, &mut Trace::default()).value - 2.0).powi(2) / 2.0
            };
            let measured = (loss(0.002) - loss(-0.002)) / 0.004;
            assert!((measured / length - 1.0).abs() < 0.05, "{}: {measured} {length}", block[0]);
        }
    }
}
