//! The pass up over one part: in plain floats where their range suffices, else in wide ones.

use fearless_simd::{Level, dispatch};
use smallvec::SmallVec;
use solver_support::GaveUp;
use solver_support::work::Meter;

use super::draft::Leaf;
use crate::engine::circuit::Circuit;
use crate::engine::kernels::{PlainFloats, WideFloats};
use crate::engine::wide::{Wide, power_of_two};

/// Inside values are whole numbers no larger than the part's count, and outside values are at most
/// that count times the greatest weight. A count of this many bits keeps both in range.
const PLAIN_BITS: usize = 900;
const PLAIN_COUNT: f64 = power_of_two(PLAIN_BITS as i32);

/// The inside polynomial of every state of a part.
#[derive(Debug)]
pub(crate) struct Inside {
    pub values: InsideValues,
    /// The part's layouts for each of its mine counts.
    pub root: SmallVec<[Wide; 4]>,
}

#[derive(Debug)]
pub(crate) enum InsideValues {
    Plain(Vec<f64>),
    Wide(Vec<Wide>),
}

fn plain_pass_up(circuit: &Circuit, inside: &mut [f64], meter: &mut Meter) -> Result<(), GaveUp> {
    dispatch!(Level::new(), _ => circuit.pass_up(&PlainFloats, inside, meter))
}

impl Inside {
    pub(super) fn new(
        circuit: &Circuit,
        leaves: &[Leaf],
        cells: usize,
        meter: &mut Meter,
    ) -> Result<Self, GaveUp> {
        let root = circuit.root().slots();
        let count = || totals(circuit, leaves)[circuit.spans.len() - 1];
        if cells < PLAIN_BITS || count() < PLAIN_COUNT.into() {
            let mut values = leaf_values(circuit, leaves, |ways| ways as f64);
            plain_pass_up(circuit, &mut values, meter)?;
            let root = values[root].iter().map(|&ways| ways.into()).collect();
            Ok(Self { root, values: InsideValues::Plain(values) })
        } else {
            let mut values = leaf_values(circuit, leaves, |ways| Wide::from(ways as f64));
            circuit.pass_up(&WideFloats, &mut values, meter)?;
            Ok(Self { root: values[root].into(), values: InsideValues::Wide(values) })
        }
    }
}

pub(super) fn leaf_values<N: Clone>(
    circuit: &Circuit,
    leaves: &[Leaf],
    number: impl Fn(u64) -> N,
) -> Vec<N> {
    let mut values = Vec::with_capacity(circuit.slot_count());
    values.extend(leaves.iter().map(|leaf| number(leaf.ways())));
    values.resize(circuit.slot_count(), number(0));
    values
}

pub(super) fn totals(circuit: &Circuit, leaves: &[Leaf]) -> Vec<Wide> {
    circuit.totals(leaves.iter().map(|leaf| Wide::from(leaf.ways() as f64)))
}
