//! Moves mines until a layout's 3BV lies in a range.

use std::ops::RangeInclusive;

use solver_support::GaveUp;
use solver_support::chance::Rng;
use solver_support::work::Meter;

use crate::engine::field::CellId;
use crate::model::Layout;

/// The range that asks for nothing.
pub(crate) const ANY_THREE_BV: RangeInclusive<usize> = 0..=usize::MAX;
/// The moves tried in one attempt, which then costs about as much as a round of repair.
const MOVES_IN_AN_ATTEMPT: usize = 4;

/// How far the 3BV of `layout` lies outside `wanted`.
pub(super) fn distance(layout: &Layout, wanted: &RangeInclusive<usize>) -> usize {
    if *wanted == ANY_THREE_BV {
        return 0;
    }
    let found = layout.three_bv();
    wanted.start().saturating_sub(found).max(found.saturating_sub(*wanted.end()))
}

/// Tries a few moves of one mine among the `allowed` cells, and keeps those that do not take the 3BV
/// further from `wanted`. Tells whether it now lies within.
pub(super) fn approach(
    layout: &mut Layout,
    wanted: &RangeInclusive<usize>,
    allowed: &[CellId],
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<bool, GaveUp> {
    let mut left = distance(layout, wanted);
    for _ in 0..MOVES_IN_AN_ATTEMPT {
        if left == 0 {
            break;
        }
        meter.tick(layout.dims().area() as u64)?;
        let (mines, safe): (Vec<CellId>, Vec<CellId>) =
            allowed.iter().partition(|&&cell| layout.mined()[cell as usize]);
        if mines.is_empty() || safe.is_empty() {
            break;
        }
        let [from, to] = [mines, safe].map(|cells| cells[rng.index(cells.len())] as usize);
        let mut mined = layout.grid().clone();
        mined.as_mut_slice().swap(from, to);
        let moved = Layout::from_grid(mined, layout.adjacency().clone());
        let after = distance(&moved, wanted);
        if after <= left {
            *layout = moved;
            left = after;
        }
    }
    Ok(left == 0)
}
