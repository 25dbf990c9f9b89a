//! The outcome of each way to choose a guess.

use solver_support::GaveUp;
use solver_support::work::Meter;

use super::endgame::{Arena, Breadth, Layouts, Search};
use super::hint::{Merit, Reason};
use super::strength::Effort;
use crate::engine::field::{CellId, Field};

/// Whether a guess lists other cells even where the choice is clear.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rivals {
    Listed,
    Skipped,
}

/// A cell to guess, and why.
pub(super) struct Choice {
    pub cell: CellId,
    pub reason: Reason,
    /// The cells of the 50/50 that the reason speaks of.
    pub partners: Vec<CellId>,
    /// The chance of winning, if a search has found it.
    pub value: Option<Merit>,
}

impl Choice {
    pub fn new(cell: CellId, reason: Reason) -> Self {
        Self { cell, reason, partners: Vec::new(), value: None }
    }

    /// Whether no other move wins more often.
    pub fn is_proved(&self) -> bool {
        !matches!(self.reason, Reason::Lookahead | Reason::Safest)
    }

    /// The best move in `arena` that a search finds within the effort, trying `first` first.
    pub fn by_search(
        arena: &Arena,
        field: &mut Field,
        first: &[CellId],
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<Option<Self>, GaveUp> {
        let Some(layouts) = Layouts::list(arena, field, effort.endgame_work, meter)? else {
            return Ok(None);
        };
        let column_of = |cell: &CellId| arena.cells.iter().position(|own| own == cell);
        let first: Vec<usize> = first.iter().filter_map(column_of).collect();
        let is_small = layouts.len() as f64 <= effort.perfect_layouts;
        let breadth = if is_small { Breadth::FULL } else { Breadth::NARROW };
        let best = Search::run(&layouts, &first, breadth, effort.endgame_work, meter)?;
        // A narrow search may miss better play later on.
        let merit = if is_small { Merit::WinChance } else { Merit::EstimatedWinChance };
        Ok(best.map(|best| Self {
            cell: arena.cells[best.column],
            reason: if best.proved { Reason::PerfectPlay } else { Reason::Lookahead },
            partners: Vec::new(),
            value: Some(merit(f64::from(best.won) / layouts.len() as f64)),
        }))
    }
}
