//! The two passes over one part: in plain floats where their range suffices, else in wide ones.

use std::borrow::Cow;
use std::ops::{AddAssign, Mul};

use smallvec::SmallVec;
use solver_support::GaveUp;
use solver_support::work::Meter;

use super::Chance;
use super::kernels::{PlainFloats, WideFloats};
use super::wide::{Wide, power_of_two};
use crate::engine::circuit::Circuit;
use crate::engine::plan::Plan;

/// Inside values are whole numbers no larger than the part's count, and outside values lie between
/// the root's least weight and its greatest times that count. These bounds keep both in range.
const PLAIN_COUNT: f64 = power_of_two(900);
const PLAIN_WEIGHT: f64 = power_of_two(-1000);

/// A plan's pass up.
#[derive(Debug)]
pub(crate) struct Inside {
    values: Values,
    root: SmallVec<[Wide; 4]>,
}

#[derive(Debug)]
enum Values {
    Plain(Vec<f64>),
    Wide(Vec<Wide>),
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn plain_pass_up(circuit: &Circuit, inside: &mut [f64], meter: &mut Meter) -> Result<(), GaveUp> {
    circuit.pass_up(&PlainFloats, inside, meter)
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn plain_pass_down(
    circuit: &Circuit,
    inside: &[f64],
    outside: &mut [f64],
    meter: &mut Meter,
) -> Result<(), GaveUp> {
    circuit.pass_down(&PlainFloats, inside, outside, meter)
}

impl Plan {
    pub(super) fn pass_up(&self, meter: &mut Meter) -> Result<(), GaveUp> {
        if self.inside.get().is_some() {
            return Ok(());
        }
        let root = self.circuit.root().slots();
        let inside = if self.cells < 900
            || self.totals()[self.circuit.spans.len() - 1] < PLAIN_COUNT.into()
        {
            let mut values = self.leaf_values(|ways| ways as f64);
            plain_pass_up(&self.circuit, &mut values, meter)?;
            Inside {
                root: values[root].iter().map(|&ways| ways.into()).collect(),
                values: Values::Plain(values),
            }
        } else {
            let mut values = self.leaf_values(|ways| Wide::from(ways as f64));
            self.circuit.pass_up(&WideFloats, &mut values, meter)?;
            Inside { root: values[root].into(), values: Values::Wide(values) }
        };
        // Another thread may have done the same for an equal part; either result will do.
        let _ = self.inside.set(inside);
        Ok(())
    }

    /// Each state's ways with any number of mines.
    pub(crate) fn totals(&self) -> Vec<Wide> {
        self.circuit.totals(self.leaves.iter().map(|leaf| Wide::from(leaf.ways() as f64)))
    }

    fn inside(&self) -> &Inside {
        self.inside.get().expect("the pass up comes first")
    }

    /// The part's layouts for each of its mine counts.
    pub(crate) fn ways(&self) -> &[Wide] {
        &self.inside().root
    }

    /// Pushes the chances of each group, given the weight of each of the part's mine counts.
    pub(super) fn pass_down(
        &self,
        weights: &[Wide],
        chances: &mut Vec<Chance>,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let (slots, root) = (self.circuit.slot_count(), self.circuit.root().slots());
        let _memory = (slots > 1 << 12).then(|| meter.reserve(32 * slots as u64)).transpose()?;
        let greatest = weights.iter().copied().fold(Wide::ZERO, Wide::max);
        let in_range = |&weight: &Wide| weight.is_zero() || weight > greatest * PLAIN_WEIGHT.into();
        let inside = match &self.inside().values {
            Values::Plain(inside) if weights.iter().all(in_range) => {
                let mut outside = SmallVec::<[f64; 512]>::new();
                outside.resize(slots, 0.0);
                for (slot, &weight) in outside[root].iter_mut().zip(weights) {
                    *slot = (weight / greatest).to_f64();
                }
                plain_pass_down(&self.circuit, inside, &mut outside, meter)?;
                self.push_chances(&outside, chances);
                return Ok(());
            }
            Values::Plain(inside) => inside.iter().map(|&ways| Wide::from(ways)).collect(),
            Values::Wide(inside) => Cow::Borrowed(&inside[..]),
        };
        let mut outside = vec![Wide::ZERO; slots];
        outside[root].copy_from_slice(weights);
        self.circuit.pass_down(&WideFloats, &inside, &mut outside, meter)?;
        self.push_chances(&outside, chances);
        Ok(())
    }

    fn push_chances<N>(&self, outside: &[N], chances: &mut Vec<Chance>)
    where
        N: Copy + From<f64> + Into<Wide> + AddAssign + Mul<Output = N>,
    {
        let (mut mine, mut safe) = (N::from(0.0), N::from(0.0));
        for (at, (leaf, &weight)) in self.leaves.iter().zip(outside).enumerate() {
            let ways = leaf.ways() as f64;
            mine += weight * N::from(ways * f64::from(leaf.mines));
            safe += weight * N::from(ways * f64::from(leaf.size - leaf.mines));
            if self.leaves.get(at + 1).is_none_or(|next| next.group != leaf.group) {
                chances.push(Chance::new(mine.into(), safe.into()));
                (mine, safe) = (N::from(0.0), N::from(0.0));
            }
        }
    }
}

impl Circuit {
    /// Each state's sum of coefficients, or more where spans were cut, from those of the leaves.
    pub(crate) fn totals(&self, leaves: impl Iterator<Item = Wide>) -> Vec<Wide> {
        let mut totals: Vec<Wide> = leaves.collect();
        totals.resize(self.spans.len(), Wide::ZERO);
        for link in &self.links {
            let product = totals[link.left as usize] * totals[link.right as usize];
            totals[link.out as usize] += product;
        }
        totals
    }
}
