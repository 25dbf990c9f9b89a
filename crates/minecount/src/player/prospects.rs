//! A first opinion of which cells are worth opening, from their odds alone.

use smallvec::SmallVec;

use crate::engine::field::{CellId, Field, Status};
use crate::engine::float::{Chance, Odds};
use crate::engine::workspace::Workspace;

/// What settling other cells is worth, on top of sparing a guess as risky as the safest is now.
const PROGRESS_BONUS: f64 = 0.03;
const MOST_RISK_SPARED: f64 = 0.3;
/// The share of its safety that a dead cell promises, which puts it after all others.
const DEAD_PROMISE: f64 = 0.1;
/// Finding mines is worth less than finding safe cells, but often leads to them.
const WORTH_OF_MINES: f32 = 0.5;
/// This floor keeps products of up to eight chances clear of zero.
const LEAST_CHANCE: f32 = 1e-4;
/// How often a twin is safe whenever its cell is, and how often not.
const TWIN_SETTLES: f32 = 0.7;
const TWIN_FAILS: f32 = 0.3;
/// Groups are numbered as they are met, so twins are seldom further apart than this.
const TWIN_REACH: usize = 24;
/// Chances closer than this differ only by rounding.
const SAME_CHANCE: f64 = 1e-9;

/// A field with the odds that `workspace` has just given for it.
#[derive(Clone, Copy)]
pub(super) struct Solved<'a> {
    pub field: &'a Field,
    pub odds: &'a Odds,
    pub workspace: &'a Workspace,
}

/// What opening a cell may tell.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Outlook {
    /// Roughly, the chance that its number decides other cells, alone or with one other number.
    pub settles: f32,
    /// Whether it plainly can show only one number. Other cells may be dead less plainly.
    pub is_dead: bool,
    /// Whether a cell of another group in its part has just its odds, and so is most likely safe
    /// whenever it is.
    pub has_twin: bool,
}

/// The safe cells in hand that can tell something.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Hand {
    pub cells: usize,
    /// The likeliest to settle others, with that chance.
    pub best: Option<(CellId, f32)>,
}

impl Hand {
    pub fn add(&mut self, cell: CellId, Outlook { settles, is_dead, .. }: Outlook) {
        self.cells += usize::from(!is_dead);
        if !is_dead && self.best.is_none_or(|(_, best)| settles > best) {
            self.best = Some((cell, settles));
        }
    }
}

/// A cell worth trying as a guess.
#[derive(Debug, Clone, Copy)]
pub(super) struct Prospect {
    pub cell: CellId,
    pub safety: f64,
    pub promise: f64,
}

/// Some undecided cells, and the chances that all are safe and all are mines, were they independent.
#[derive(Clone, Copy)]
struct Together {
    cells: i32,
    safe: f32,
    mines: f32,
}

impl Together {
    const NONE: Self = Self { cells: 0, safe: 1.0, mines: 1.0 };

    fn with(self, chance: Chance) -> Self {
        let [safe, mine] =
            [chance.safe, chance.mine].map(|chance| (chance as f32).max(LEAST_CHANCE));
        Self { cells: self.cells + 1, safe: self.safe * safe, mines: self.mines * mine }
    }

    fn without(self, part: Self) -> Self {
        let share = |all: f32, part: f32| if part > 0.0 { all / part } else { 0.0 };
        Self {
            cells: self.cells - part.cells,
            safe: share(self.safe, part.safe),
            mines: share(self.mines, part.mines),
        }
    }
}

impl Solved<'_> {
    #[inline]
    fn chance(self, cell: CellId) -> Chance {
        self.odds.of(cell, self.field, self.workspace)
    }

    /// The outlook of a safe or undecided cell.
    pub fn outlook(self, cell: CellId) -> Outlook {
        let field = self.field;
        let mut own = Together::NONE;
        let mut partners: SmallVec<[(CellId, Together); 16]> = SmallVec::new();
        for other in field.around(cell, Status::Unknown) {
            let chance = self.chance(other);
            own = own.with(chance);
            if self.workspace.frontier().group_of(other).is_none() {
                continue;
            }
            for number in field.around(other, Status::Number) {
                match partners.iter_mut().find(|(known, _)| *known == number) {
                    Some((_, shared)) => *shared = shared.with(chance),
                    None => partners.push((number, Together::NONE.with(chance))),
                }
            }
        }

        let mut settles = own.safe + WORTH_OF_MINES * own.mines;
        let mut is_dead = own.cells == 0;
        for &(number, shared) in partners.iter().filter(|(_, shared)| shared.cells > 1) {
            let theirs = field.around(number, Status::Unknown).filter(|&other| other != cell);
            let theirs = theirs.fold(Together::NONE, |all, other| all.with(self.chance(other)));
            let only_own = own.without(shared);
            let only_theirs = theirs.without(shared);
            let need = field.slot(number).need();
            is_dead |= only_own.cells + only_theirs.cells == 0;
            let way = |possible: bool, chance: f32, safe_cells: i32| {
                f32::from(possible) * chance * if safe_cells > 0 { 1.0 } else { WORTH_OF_MINES }
            };
            settles = settles.max(
                way(only_theirs.cells <= need, only_theirs.mines * only_own.safe, only_own.cells)
                    + way(
                        need <= shared.cells,
                        only_theirs.safe * only_own.mines,
                        only_theirs.cells,
                    ),
            );
        }
        let has_twin = field.status(cell) == Status::Unknown && self.has_twin(cell);
        let settles = if has_twin { TWIN_SETTLES + TWIN_FAILS * settles } else { settles };
        Outlook { settles: if is_dead { 0.0 } else { settles.min(1.0) }, is_dead, has_twin }
    }

    fn has_twin(self, cell: CellId) -> bool {
        let frontier = self.workspace.frontier();
        frontier.group_of(cell).is_some_and(|group| {
            let part = frontier.parts().partition_point(|part| part.groups.end <= group);
            let own = self.odds.groups[group].mine;
            let part = &frontier.parts()[part].groups;

            let near =
                part.start.max(group.saturating_sub(TWIN_REACH))..part.end.min(group + TWIN_REACH);
            self.odds.groups[near]
                .iter()
                .filter(|other| (other.mine - own).abs() < SAME_CHANCE)
                .count()
                > 1
        })
    }

    /// The undecided cells whose safety, times their `bonus`, is at least `window` times the best.
    /// The most promising come first, and dead cells last.
    pub fn shortlist(self, window: f64, bonus: impl Fn(CellId) -> f64) -> Vec<Prospect> {
        let field = self.field;
        let frontier = self.workspace.frontier();
        let undecided = |cell: &CellId| field.status(*cell) == Status::Unknown;
        let mut cells: Vec<CellId> =
            frontier.all_cells().iter().copied().filter(undecided).collect();
        let mut safest = 0.0;
        for &cell in &cells {
            if self.chance(cell).safe > safest && !field.is_plainly_dead(cell) {
                safest = self.chance(cell).safe;
            }
        }
        let free = self.odds.free.filter(|free| !free.is_certain());
        if let Some(free) = free.filter(|free| free.safe >= safest * window) {
            safest = safest.max(free.safe);
            cells.extend(self.unlike_free_cells(&cells));
        }
        let progress = (1.0 - safest).min(MOST_RISK_SPARED) + PROGRESS_BONUS;
        let rate = |cell: CellId| {
            let safety = self.chance(cell).safe;
            let bonus = bonus(cell);
            (safety * bonus >= safest * window).then(|| {
                let Outlook { settles, is_dead, .. } = self.outlook(cell);
                let telling =
                    if is_dead { DEAD_PROMISE } else { 1.0 + progress * f64::from(settles) };
                Prospect { cell, safety, promise: safety * bonus * telling }
            })
        };
        let mut ranked: Vec<Prospect> = cells.into_iter().filter_map(rate).collect();
        ranked.sort_unstable_by(|a, b| b.promise.total_cmp(&a.promise).then(a.cell.cmp(&b.cell)));
        ranked
    }

    /// The free cells beside the `frontier`, and of the others, which differ only in how many
    /// neighbours they have, one of each kind.
    fn unlike_free_cells(self, frontier: &[CellId]) -> Vec<CellId> {
        let field = self.field;
        let is_free = |cell: CellId| self.workspace.frontier().group_of(cell).is_none();
        let mut cells: Vec<CellId> =
            frontier.iter().flat_map(|&cell| field.around(cell, Status::Unknown)).collect();
        cells.retain(|&cell| is_free(cell));
        cells.sort_unstable();
        cells.dedup();
        let near = cells.len();
        let mut degrees_met = 0_u64;
        for cell in field.cells(Status::Unknown) {
            let degree = 1 << field.slot(cell).unknown();
            if degrees_met & degree == 0
                && is_free(cell)
                && cells[..near].binary_search(&cell).is_err()
            {
                degrees_met |= degree;
                cells.push(cell);
            }
        }
        cells
    }
}

impl Field {
    /// Whether an undecided cell has no undecided neighbours, or just the same ones as some number.
    pub(super) fn is_plainly_dead(&self, cell: CellId) -> bool {
        let unknown = self.slot(cell).unknown();
        unknown == 0
            || (self.around(cell, Status::Number)).any(|number| {
                self.slot(number).unknown() == unknown + 1
                    && self.seen_only_by(cell, number).is_empty()
            })
    }
}
