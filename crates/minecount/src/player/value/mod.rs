//! An estimate of the chance of winning from a position inside the look ahead.
//!
//! On the boards that it was fitted to, by the `train` program in `benches/`, it comes from a small
//! network. On others it is a plain formula. It only ranks guesses.

mod measure;
pub(super) mod network;
mod planes;
mod regions;
#[cfg(test)]
mod tests;

use grid_core::{Neighborhood, Topology};
use measure::{Surveyor, survey};
use network::{Network, Opinion, Sketch, Trace};

use super::prospects::{Hand, Solved};
use crate::Total;
use crate::engine::field::{Field, Mark, Status};
use crate::engine::float::Wide;

/// The largest and the densest boards that the network was fitted to.
const MOST_CELLS: usize = 1024;
const MOST_DENSITY: f64 = 0.26;

/// Values positions, and keeps its buffers between them.
#[derive(Debug, Default)]
pub(super) struct Judge {
    surveyor: Surveyor,
    /// Of the position that the network last valued.
    pub sketch: Sketch,
    trace: Trace,
}

/// Whether the network knows boards like that of `field`.
pub(super) fn suits_network(field: &Field, total: Total) -> bool {
    let adjacency = field.adjacency();
    adjacency.rule() == Some((Neighborhood::King, Topology::Flat))
        && field.len() <= MOST_CELLS
        && (planes::LANES..=regions::MOST_COLS).contains(&adjacency.dims().cols())
        && matches!(total, Total::Exactly(mines) if mines as f64 <= MOST_DENSITY * field.len() as f64)
}

impl Judge {
    /// The value of a position with this `weight`, by a network that [suits](suits_network) it.
    pub fn value(
        &mut self,
        network: &Network,
        solved: Solved<'_>,
        weight: Wide,
    ) -> (Opinion, Hand) {
        let hand = survey(&mut self.surveyor, solved, weight.rough_log2() as f32, &mut self.sketch);
        (network.evaluate(&self.sketch, &mut self.trace), hand)
    }
}

/// The chance of getting past the next guess, which each useful safe cell makes less likely to be
/// needed at all.
pub(super) fn plain_value(solved: Solved<'_>, root: Mark) -> (Opinion, Hand) {
    let Solved { field, odds, workspace } = solved;
    let is_option =
        |&cell: &_| field.status(cell) == Status::Unknown && !field.is_plainly_dead(cell);
    let mut risk = odds.free.filter(|free| !free.is_certain()).map_or(0.5, |free| free.mine);
    for (group, chance) in odds.groups.iter().enumerate() {
        if chance.mine < risk && workspace.frontier().cells(group).iter().any(is_option) {
            risk = chance.mine;
        }
    }
    let mut hand = Hand::default();
    field
        .unopened_safe_cells(root)
        .take(64)
        .for_each(|cell| hand.add(cell, solved.prospects(cell)));
    let needed = (0..hand.cells.min(8)).fold(1.0, |needed, _| needed * 0.4);
    let value = if field.unknown_cells() == 0 { 1.0 } else { 1.0 - needed * (0.02 + 0.98 * risk) };
    (Opinion { value: value as f32, doubt: 0.0 }, hand)
}
