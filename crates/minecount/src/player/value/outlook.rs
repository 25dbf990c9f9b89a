//! The measurements of a position that bear on the chance of winning it.

use smallvec::SmallVec;

use super::{INPUTS, Network};
use crate::engine::field::{CellId, Field, Mark, Status};
use crate::engine::float::{Odds, Wide};
use crate::engine::workspace::Workspace;

/// A position whose certain cells have been decided but not opened.
pub(crate) struct Outlook {
    /// Each is about 1 at most, and is capped so that larger boards look like those trained on.
    pub inputs: [f32; INPUTS],
    /// The chance of surviving the next click, which the network need not learn.
    pub next_safety: f64,
    pub has_safe_cell: bool,
    /// Safe cells with undecided neighbours; the others tell nothing.
    pub useful_safe_cells: usize,
    pub most_telling_safe_cell: Option<CellId>,
    is_won: bool,
}

impl Outlook {
    pub fn new(
        field: &Field,
        root: Mark,
        odds: &Odds,
        weight: Wide,
        workspace: &Workspace,
    ) -> Self {
        let (frontier, chance) = (workspace.frontier(), |cell| odds.of(cell, field, workspace));
        let is_free = |cell: &CellId| frontier.group_of(*cell).is_none();
        // The chance that a cell's neighbours are all safe or all mines, were they independent.
        let settles = |cell: CellId| {
            let around = field.around(cell, Status::Unknown).map(chance);
            let (safe, mines) =
                around.fold((1.0, 1.0), |(safe, mines), c| (safe * c.safe, mines * c.mine));
            f64::min(safe + mines, 1.0)
        };

        let (mut has_safe_cell, mut useful, mut most_telling) = (false, 0, (0.0, None));
        let (mut none_settles, mut new_ground, mut old_ground) = (1.0, 0.0, 0.0);
        for cell in field.unopened_safe_cells(root) {
            has_safe_cell = true;
            let unknown = f64::from(field.slot(cell).unknown());
            if unknown > 0.0 {
                let (settles, free) = (
                    settles(cell),
                    field.around(cell, Status::Unknown).filter(is_free).count() as f64,
                );
                (useful, none_settles) = (useful + 1, none_settles * (1.0 - settles));
                (new_ground, old_ground) =
                    (new_ground + free, old_ground + (unknown - free) / (1.0 + free));
                if settles >= most_telling.0 {
                    most_telling = (settles, Some(cell));
                }
            }
        }

        let free = odds.free.filter(|free| !free.is_certain());
        let (free_cells, free_risk) =
            free.map_or((0.0, 0.5), |free| (frontier.free_cells() as f64, free.mine));
        // The least risks of cells that can tell something, each with the chance that it settles.
        let mut safest: SmallVec<[(f64, f64); 4]> =
            smallvec::smallvec![(free_risk, 0.3), (free_risk, 0.2), (free_risk, 0.2)];
        let (mut cells, mut mines, mut doubt, mut enclosed, mut least_risk) =
            (0.0, 0.0, 0.0, 0.0, free.map_or(1.0, |f| f.mine));
        for (group, chance) in
            odds.groups.iter().enumerate().filter(|(_, chance)| !chance.is_certain())
        {
            let (members, size) = (frontier.cells(group), frontier.cells(group).len() as f64);
            (cells, mines, doubt) = (
                cells + size,
                mines + size * chance.mine,
                doubt + size * chance.mine * chance.safe,
            );
            enclosed +=
                members.iter().filter(|&&cell| field.slot(cell).unknown() <= 2).count() as f64;
            least_risk = least_risk.min(chance.mine);
            if chance.mine < safest[2].0 {
                let living = members.iter().filter(|&&cell| !field.is_plainly_dead(cell));
                if let Some(settles) = living.map(|&cell| settles(cell)).reduce(f64::max) {
                    safest.insert(
                        safest.partition_point(|other| other.0 <= chance.mine),
                        (chance.mine, settles),
                    );
                    safest.truncate(3);
                }
            }
        }
        let plans = workspace.plans();
        let coin_flips =
            plans.iter().filter(|plan| plan.ways() == [Wide::from(2.0)]).count() as f64;
        let dims = field.adjacency().dims();
        let corners = [0, dims.cols() - 1, dims.area() - dims.cols(), dims.area() - 1]
            .map(|cell| cell as CellId);
        let fresh_corners = corners
            .iter()
            .filter(|&&cell| field.status(cell) == Status::Unknown && is_free(&cell))
            .count() as f64;

        let (useful_count, bits, stuck) =
            (useful as f64, weight.rough_log2(), f64::from(useful == 0));
        let (free_cells, density) =
            (free_cells.min(500.0), if free.is_some() { free_risk.min(0.5) } else { 0.2 });
        let inputs: [f64; INPUTS] = [
            1.0,
            stuck,
            2.0 / (1.0 + useful_count) - 1.0,
            none_settles * 2.0 - 1.0,
            (new_ground / 8.0).min(2.0),
            old_ground / (2.0 + old_ground) * 2.0,
            safest[0].0 * 6.0 - 1.0,
            safest[1].0 * 6.0 - 1.0,
            safest[2].0 * 6.0 - 1.0,
            safest[0].1 * 2.0 - 1.0,
            (density - 0.2) * 10.0,
            free_cells / 250.0 - 1.0,
            free_cells.sqrt() / 10.0 - 1.0,
            free_cells * density * density * density / 3.0,
            (cells / 30.0).min(3.0) - 1.0,
            (mines / 12.0).min(3.0) - 1.0,
            (doubt / 6.0).min(3.0) - 1.0,
            (enclosed / 8.0).min(3.0),
            (bits / 180.0).min(2.0) - 1.0,
            bits / (16.0 + bits) * 2.0 - 1.0,
            (plans.len() as f64 / 4.0).min(3.0) - 0.5,
            (coin_flips / 2.0).min(2.0),
            fresh_corners / 2.0 - 1.0,
            stuck * (safest[0].0 - least_risk) * 4.0,
        ];
        let is_won = field.unknown_cells() == 0;
        Self {
            inputs: inputs.map(|input| input as f32),
            next_safety: if useful > 0 || is_won { 1.0 } else { 1.0 - safest[0].0 },
            has_safe_cell,
            useful_safe_cells: useful,
            most_telling_safe_cell: most_telling.1,
            is_won,
        }
    }

    pub fn value(&self, network: &Network) -> f64 {
        if self.is_won {
            1.0
        } else {
            self.next_safety * f64::from(network.evaluate(&self.inputs).1)
        }
    }
}
