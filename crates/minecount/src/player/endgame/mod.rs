//! Perfect play: list the layouts that are left, then search every way to tell them apart.

mod layouts;
mod search;

use solver_support::GaveUp;
use solver_support::work::Meter;

use super::hint::{Hint, Move, WinChance};
use crate::engine::field::Field;
use crate::engine::float::Factorials;
use crate::engine::pipeline::Analysis;
use crate::engine::workspace::Workspace;
use crate::model::{Position, Total};

pub(super) use layouts::{Arena, Layouts};
pub(super) use search::{Breadth, Search};

/// The most that a search of the whole game may take on.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub layouts: f64,
    pub work: u64,
}

impl Reach {
    /// For an exact win chance that was asked for.
    pub const ASKED: Self = Self { layouts: 200_000.0, work: 1_000_000_000 };
}

/// The outcome of a search of the whole game.
pub(super) enum Searched {
    /// With the safety of its first move.
    Solved {
        win: WinChance,
        safety: f64,
    },
    NoLayout,
    OutOfReach,
}

pub(super) fn perfect_play(
    position: &Position,
    reach: Reach,
    workspace: &mut Workspace,
    meter: &mut Meter,
) -> Result<Searched, GaveUp> {
    let Some((mut analysis, odds)) = Analysis::with_odds(position, workspace, meter)? else {
        return Ok(Searched::NoLayout);
    };
    let field = &mut analysis.field;
    let total = position.total();
    if Factorials::default().weigh(&odds, field, total) > reach.layouts.into() {
        return Ok(Searched::OutOfReach);
    }
    odds.decide_certain(field, workspace);
    let odds = workspace.solve(field, total, meter)?.expect("only certain cells were decided");
    let Some(arena) = Arena::whole(field, workspace, total) else {
        return Ok(Searched::OutOfReach);
    };
    let Some(layouts) = Layouts::list(&arena, field, reach.work, meter)? else {
        return Ok(Searched::OutOfReach);
    };
    let safe_move = Hint::of_decided(position, field, true).next_move().map(Move::pos);
    let mut win =
        WinChance { won: 1_u32.into(), layouts: layouts.len().into(), best_move: safe_move };
    let mut safety = 1.0;
    if layouts.len() > 1 {
        let best = Search::run(&layouts, &[], Breadth::FULL, reach.work, meter)?;
        let Some(best) = best.filter(|best| best.proved) else { return Ok(Searched::OutOfReach) };
        win.won = best.won.into();
        if safe_move.is_none() {
            let cell = arena.cells[best.column];
            win.best_move = Some(position.dims().pos(cell as usize));
            safety = odds.of(cell, field, workspace).safe;
        }
    }
    Ok(Searched::Solved { win, safety })
}

/// The chance of winning `field`, which `workspace` has just solved, if `work` is enough to find it.
pub(super) fn exact_value(
    field: &mut Field,
    total: Total,
    workspace: &Workspace,
    work: u64,
    meter: &mut Meter,
) -> Result<Option<f64>, GaveUp> {
    let Some(arena) = Arena::whole(field, workspace, total) else { return Ok(None) };
    let Some(layouts) = Layouts::list(&arena, field, work, meter)? else { return Ok(None) };
    let best = Search::run(&layouts, &[], Breadth::FULL, work, meter)?.filter(|best| best.proved);
    Ok(best.map(|best| f64::from(best.won) / layouts.len() as f64))
}
