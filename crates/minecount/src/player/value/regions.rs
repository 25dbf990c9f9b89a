//! Splits what is left of a board into regions that no number joins, now or later.
//!
//! A region is held as runs of cells within a row. Its cells are the undecided ones and the safe or
//! open ones beside them.

use crate::engine::field::{Field, Slot, Status};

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

#[inline(always)]
fn is_in_play(slot: Slot) -> bool {
    (slot.status() == Status::Unknown) | (slot.status() != Status::Mine) & (slot.unknown() > 0)
}

fn first_of_region(runs: &[Run], mut run: usize) -> usize {
    while usize::from(runs[run].region) != run {
        run = runs[run].region.into();
    }
    run
}

/// Fills `runs`, region by region and within one in reading order.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub(super) fn find_runs(field: &Field, runs: &mut Vec<Run>) {
    runs.clear();
    let mut above = 0..0;
    for (row, slots) in (0..).zip(field.slots().chunks_exact(field.adjacency().dims().cols())) {
        let bits = (slots.iter().enumerate())
            .fold(0, |bits, (col, &slot)| bits | u64::from(is_in_play(slot)) << col);
        let (mut edges, first) = (crate::engine::ones(bits ^ bits << 1), runs.len());
        while let (Some(start), Some(end)) = (edges.next(), edges.next()) {
            let (own, start, end) = (runs.len(), start as u8, end as u8);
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
