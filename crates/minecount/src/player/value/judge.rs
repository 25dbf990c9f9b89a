//! Which estimate suits a board, and the plain formula.

use grid_core::{Neighborhood, Topology};

use super::measure::{Surveyor, survey};
use super::network::{Network, Opinion, Sketch, Trace};
use super::{planes, regions};
use crate::engine::field::{Field, Mark, Status};
use crate::engine::wide::Wide;
use crate::model::Total;
use crate::player::prospects::{Hand, Solved};

/// The densest boards that the network was fitted to.
const MOST_DENSITY: f64 = 0.26;

/// For the plain formula: the chance that a useful safe cell does not spare the next guess.
const STILL_STUCK: f64 = 0.4;
const MOST_SAFE_LOOKED_AT: usize = 64;
const MOST_SAFE_COUNTED: usize = 8;
/// Even a nearly safe guess costs a little. The two add up to 1.
const COST_OF_ANY_GUESS: f64 = 0.02;
const COST_OF_RISK: f64 = 0.98;

/// Values positions, and keeps its buffers between them.
#[derive(Debug, Default)]
pub(in crate::player) struct Judge {
    surveyor: Surveyor,
    /// Of the position that the network last valued.
    pub sketch: Sketch,
    trace: Trace,
}

/// Whether the network knows boards like that of `field`.
pub(in crate::player) fn suits_network(field: &Field, total: Total) -> bool {
    let adjacency = field.adjacency();
    adjacency.rule() == Some((Neighborhood::King, Topology::Flat))
        && field.len() <= regions::MOST_CELLS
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
pub(in crate::player) fn plain_value(solved: Solved<'_>, root: Mark) -> (Opinion, Hand) {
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
    for cell in field.unopened_safe_cells(root).take(MOST_SAFE_LOOKED_AT) {
        hand.add(cell, solved.outlook(cell));
    }
    let needed = (0..hand.cells.min(MOST_SAFE_COUNTED)).fold(1.0, |needed, _| needed * STILL_STUCK);
    let value = if field.unknown_cells() == 0 {
        1.0
    } else {
        1.0 - needed * (COST_OF_ANY_GUESS + COST_OF_RISK * risk)
    };
    (Opinion { value: value as f32, doubt: 0.0 }, hand)
}
