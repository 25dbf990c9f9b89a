//! The counting engine: a dynamic programme over the frontier that merges in a tree.
//!
//! 1. [`field`] settles what one or two numbers force.
//! 2. [`frontier`] groups the cells that the same numbers see, and splits them into parts.
//! 3. [`plan`] merges each part's groups in a tree, and records the merges as a [`circuit`].
//! 4. The circuits are evaluated in [`float`]s, [`residue`]s or [`exact`] integers, multiplied
//!    together, and weighed by the binomial for the cells that no number sees.
//!
//! [`workspace`] holds the stages together and keeps plans from one position to the next.

pub(crate) mod circuit;
pub(crate) mod exact;
pub(crate) mod field;
pub(crate) mod float;
pub(crate) mod frontier;
pub(crate) mod plan;
pub(crate) mod refute;
pub(crate) mod residue;
pub(crate) mod workspace;

pub(crate) fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// The places of the set bits, from the lowest.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
