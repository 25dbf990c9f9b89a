//! Splits what is left of a board into regions that no number joins, now or later.
//!
//! A region is held as runs of cells within a row. Its cells are the undecided ones and the safe or
//! open ones beside them.

use fearless_simd::{Level, dispatch};
use solver_support::bits::set_bits;

use crate::engine::field::{Field, Slot, bits_where};

/// The largest boards that the network was fitted to.
pub(super) const MOST_CELLS: usize = 1024;
/// The widest board whose rows fit a word, with a bit to spare.
pub(super) const MOST_COLS: usize = 63;

#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    /// The same for all runs of a region.
    pub region: u16,
    pub row: u16,
    pub start: u8,
    pub end: u8,
}

fn first_of_region(runs: &[Run], mut run: usize) -> usize {
    while usize::from(runs[run].region) != run {
        run = runs[run].region.into();
    }
    run
}

/// Fills `runs`, region by region and within one in reading order.
pub(super) fn find_runs(field: &Field, runs: &mut Vec<Run>) {
    dispatch!(Level::new(), _ => find_runs_inlined(field, runs))
}

#[inline(always)]
fn find_runs_inlined(field: &Field, runs: &mut Vec<Run>) {
    runs.clear();
    let mut above = 0..0;
    // Whole words vectorise better than rows, which are then cut from two words each.
    let mut words = [0; MOST_CELLS / 64 + 1];
    let cols = field.adjacency().dims().cols();
    for (word, slots) in words.iter_mut().zip(field.slots().chunks(64)) {
        *word = bits_where(slots, Slot::is_in_play);
    }
    for (row, cell) in (0..).zip((0..field.len()).step_by(cols)) {
        let both = u128::from(words[cell / 64]) | u128::from(words[cell / 64 + 1]) << 64;
        let bits = (both >> (cell % 64)) as u64 & ((1 << cols) - 1);
        let mut edges = set_bits(bits ^ bits << 1);
        let first = runs.len();
        while let (Some(start), Some(end)) = (edges.next(), edges.next()) {
            let own = runs.len();
            let start = start as u8;
            let end = end as u8;
            runs.push(Run { region: own as u16, row, start, end });
            for other in above.clone() {
                if runs[other].start <= end && start <= runs[other].end {
                    let [a, b] = [own, other].map(|run| first_of_region(runs, run));
                    runs[a.max(b)].region = a.min(b) as u16;
                }
            }
        }
        above = first..runs.len();
    }
    for run in 0..runs.len() {
        runs[run].region = runs[usize::from(runs[run].region)].region;
    }
    runs.sort_by_key(|run| run.region);
}
