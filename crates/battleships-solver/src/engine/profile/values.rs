//! The vectors on the nodes, in the narrowest arithmetic that holds the count.

use fearless_simd::{Level, dispatch};
use solver_support::big::BigUint;
use solver_support::work::map_ordered;

use super::graph::Layer;
use super::sweep::Move;

/// Entries in one thread's share of a layer.
const SHARE: usize = 1 << 16;

/// A count. Machine words wrap, which is harmless: every count that is read fits.
pub(super) trait Tally:
    Clone + Default + From<u8> + Into<BigUint> + Send + Sync + 'static
{
    /// Adds `other` if `mask` is all ones, and nothing if it is zero.
    fn add_masked(&mut self, other: &Self, mask: u64);
    fn add_product(&mut self, a: &Self, b: &Self);
}

macro_rules! wrapping_tally {
    ($($word:ty),*) => {$(
        impl Tally for $word {
            #[inline(always)]
            fn add_masked(&mut self, other: &Self, mask: u64) {
                *self = self.wrapping_add(other & mask as i64 as Self);
            }

            #[inline(always)]
            fn add_product(&mut self, a: &Self, b: &Self) {
                *self = self.wrapping_add(a.wrapping_mul(*b));
            }
        }
    )*};
}
wrapping_tally!(u64, u128);

impl Tally for BigUint {
    fn add_masked(&mut self, other: &Self, mask: u64) {
        if mask != 0 {
            *self += other;
        }
    }

    fn add_product(&mut self, a: &Self, b: &Self) {
        *self += a * b;
    }
}

/// Indexes a vector by the short ships left, in mixed radix. The last entry is the whole fleet.
pub(super) struct Radix {
    pub(super) entries: usize,
    /// By length: what placing one takes off the index, and for each index from there on a mask
    /// that tells whether one is left. Lengths in the profile take off nothing.
    lengths: Vec<(usize, Vec<u64>)>,
}

impl Radix {
    pub(super) fn new(dense: &[(usize, usize)]) -> Self {
        let entries = dense.iter().map(|&(_, count)| count + 1).product();
        let mut lengths = vec![(0, Vec::new()); crate::Puzzle::MAX_SIDE + 1];
        let mut stride = 1;
        for &(length, count) in dense {
            let mask = |index: usize| {
                if (index / stride).is_multiple_of(count + 1) { 0 } else { u64::MAX }
            };
            lengths[length] = (stride, (stride..entries).map(mask).collect());
            stride *= count + 1;
        }
        Self { entries, lengths }
    }

    #[inline(always)]
    fn of(&self, step: Move) -> (usize, &[u64]) {
        let (Move::Along(length) | Move::Down(length)) = step else { return (0, &[]) };
        let (stride, masks) = &self.lengths[usize::from(length)];
        (*stride, masks)
    }

    /// The index after `step`; `None` if it needs a ship that is not left.
    pub(super) fn after(&self, index: usize, step: Move) -> Option<usize> {
        let (stride, masks) = self.of(step);
        index.checked_sub(stride).filter(|&after| stride == 0 || masks[after] != 0)
    }

    /// Fills `here` with the ways to finish from each node of `layer`, given those from the next.
    pub(super) fn pull<T: Tally>(&self, layer: &Layer, next: &[T], here: &mut Vec<T>) {
        here.resize(layer.nodes() * self.entries, T::default());
        let nodes = SHARE.div_ceil(self.entries);
        map_ordered(
            here.chunks_mut(nodes * self.entries).enumerate().collect(),
            |(share, vectors)| {
                dispatch!(Level::new(), _ => for (node, vector) in (share * nodes..).zip(vectors.chunks_exact_mut(self.entries)) {
                    vector.fill(T::default());
                    for edge in layer.edges(node) {
                        let (stride, masks) = self.of(edge.step);
                        add(&mut vector[stride..], &next[edge.to as usize * self.entries..], masks);
                    }
                });
            },
        );
    }

    /// Carries the ways to reach each node of `layer` on to the next, whose ways to finish are
    /// `finish`. Returns the number of solutions with water on the layer's square.
    pub(super) fn push<T: Tally>(
        &self,
        layer: &Layer,
        here: &[T],
        next: &mut Vec<T>,
        finish: &[T],
    ) -> T {
        next.clear();
        next.resize(finish.len(), T::default());
        let mut water = T::default();
        dispatch!(Level::new(), _ => for (node, vector) in here.chunks_exact(self.entries).enumerate() {
            for edge in layer.edges(node) {
                let (to, (stride, masks)) = (edge.to as usize * self.entries, self.of(edge.step));
                add(&mut next[to..], &vector[stride..], masks);
                if edge.step == Move::Water {
                    vector.iter().zip(&finish[to..]).for_each(|(before, after)| water.add_product(before, after));
                }
            }
        });
        water
    }
}

/// Adds as many entries as the shorter side has. No masks means all of them.
#[inline(always)]
fn add<T: Tally>(sums: &mut [T], terms: &[T], masks: &[u64]) {
    if masks.is_empty() {
        sums.iter_mut().zip(terms).for_each(|(sum, term)| sum.add_masked(term, u64::MAX));
    } else {
        sums.iter_mut()
            .zip(terms)
            .zip(masks)
            .for_each(|((sum, term), &mask)| sum.add_masked(term, mask));
    }
}
