//! Perfect play: list the layouts that are left, then search every way to tell them apart.

mod layouts;
mod search;

pub(super) use layouts::{Layouts, Region};
pub(super) use search::{Breadth, Search};
use solver_support::GaveUp;
use solver_support::work::Meter;

use super::{Hint, WinChance};
use crate::Total;
use crate::engine::field::Field;
use crate::engine::float::{Factorials, Odds};
use crate::engine::workspace::Workspace;

/// The reach of an exact win chance that was asked for.
const MOST_LAYOUTS: f64 = 200_000.0;
const MOST_WORK: u64 = 1_000_000_000;

pub(super) fn win_chance(
    field: &mut Field,
    total: Total,
    odds: &Odds,
    workspace: &mut Workspace,
    meter: &mut Meter,
) -> Result<Option<WinChance>, GaveUp> {
    if Factorials::default().weigh(odds, field, total) > MOST_LAYOUTS.into() {
        return Ok(None);
    }
    field.decide_certain(odds, workspace);
    workspace.solve(field, total, meter)?;
    let Some(region) = Region::whole(field, workspace, total) else { return Ok(None) };
    let Some(layouts) = Layouts::list(&region, field, MOST_WORK, meter)? else { return Ok(None) };
    let mut best_move = Hint::of_decided(field, true).next_move.map(|safe| safe.pos());
    let mut won = 1;
    if layouts.len() > 1 {
        let Some(best) =
            Search::run(&layouts, &[], Breadth::FULL, MOST_WORK, meter)?.filter(|best| best.proved)
        else {
            return Ok(None);
        };
        best_move =
            best_move.or(Some(field.adjacency().dims().pos(region.cells[best.column] as usize)));
        won = best.won;
    }
    Ok(Some(WinChance { won: won.into(), layouts: layouts.len().into(), best_move }))
}

/// The chance of winning `field`, which `workspace` has just solved, if `work` is enough to find it.
pub(super) fn exact_value(
    field: &mut Field,
    total: Total,
    workspace: &Workspace,
    work: u64,
    meter: &mut Meter,
) -> Result<Option<f64>, GaveUp> {
    let Some(region) = Region::whole(field, workspace, total) else { return Ok(None) };
    let Some(layouts) = Layouts::list(&region, field, work, meter)? else { return Ok(None) };
    let best = Search::run(&layouts, &[], Breadth::FULL, work, meter)?.filter(|best| best.proved);
    Ok(best.map(|best| f64::from(best.won) / layouts.len() as f64))
}
