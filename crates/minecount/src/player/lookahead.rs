//! Weighs a click by the positions it can lead to.
//!
//! Each number that a cell could show gives a new position, whose exact odds and weight come from
//! the engine. Its worth is that of the best click in it or, at the end of the search, an estimate
//! of the chance of winning from it.

use solver_support::GaveUp;
use solver_support::engine::Meter;

use super::training::Example;
use super::value::{Network, Outlook};
use crate::Total;
use crate::engine::field::{CellId, Field, Mark, Status};
use crate::engine::float::{Factorials, Odds, Wide};
use crate::engine::workspace::Workspace;

/// A cell is considered if its safety is at least this share of the best.
const SAFETY_WINDOW: f64 = 0.86;
/// How much a cell's chance of settling its neighbours counts, beside safety, in a first ranking.
const PROMISE: f64 = 0.12;
/// The guesses tried in a position inside the search.
const REPLIES: usize = 3;
const REPLIES_IN_TRAINING: usize = 4;
/// An outcome less likely than this is not searched further.
const WORTH_DEEPENING: f64 = 0.04;
/// With this many useful safe cells in hand, opening one of them tells little about the rest.
const PLENTY_SAFE: usize = 4;

pub(super) struct Lookahead<'a> {
    pub field: &'a mut Field,
    pub workspace: &'a mut Workspace,
    pub factorials: &'a mut Factorials,
    pub network: &'a Network,
    pub total: Total,
    /// The position that the guess is for.
    pub root: Mark,
    /// Links and groups so far: unlike the meter's steps, they do not depend on the kept plans.
    pub work: usize,
    /// The chance of reaching the position being searched; `None` at the root.
    pub path: Option<f64>,
    /// In training, each position searched further is noted with the value that the search found.
    pub examples: Option<Vec<Example>>,
}

/// What a click is worth.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Worth {
    /// The estimated chance of surviving it and going on to win.
    pub value: f64,
    /// The chance that it is safe and shows another cell to be.
    pub progress: f64,
    /// The numbers that it could show. With only one it tells nothing but that it was safe.
    pub outcomes: u32,
}

/// The most promising undecided cells, each with its safety, in the order to try them.
pub(super) fn shortlist(
    field: &Field,
    odds: &Odds,
    workspace: &Workspace,
    bonus: impl Fn(CellId) -> f64,
) -> Vec<(CellId, f64)> {
    let (frontier, chance) = (workspace.frontier(), |cell| odds.of(cell, field, workspace));
    let is_free = |cell: CellId| frontier.group_of(cell).is_none();
    let undecided = |cell: &CellId| field.status(*cell) == Status::Unknown;
    let mut cells: Vec<CellId> = frontier.all_cells().iter().copied().filter(undecided).collect();
    let safest = cells
        .iter()
        .filter(|&&cell| !field.is_plainly_dead(cell))
        .map(|&cell| chance(cell).safe)
        .fold(0.0, f64::max);
    if odds.free.is_some_and(|free| free.safe >= safest * SAFETY_WINDOW) {
        // Away from the frontier, free cells differ only in how many neighbours they have.
        let mut near: Vec<CellId> =
            cells.iter().flat_map(|&cell| field.around(cell, Status::Unknown)).collect();
        near.retain(|&cell| is_free(cell));
        near.sort_unstable();
        near.dedup();
        let mut degrees_met = 0_u64;
        for cell in field.cells(Status::Unknown) {
            let degree = 1 << field.slot(cell).unknown();
            if degrees_met & degree == 0 && is_free(cell) && near.binary_search(&cell).is_err() {
                degrees_met |= degree;
                cells.push(cell);
            }
        }
        cells.extend(near);
    }
    let safest = safest.max(odds.free.map_or(0.0, |free| free.safe));
    let promise = |cell: CellId| {
        // A free neighbour blurs the number most; one on the frontier is tied to other numbers.
        let clear = |other: CellId| if is_free(other) { chance(other).safe } else { 0.93 };
        let telling = if field.is_plainly_dead(cell) {
            -4.0
        } else {
            field.around(cell, Status::Unknown).map(clear).product()
        };
        chance(cell).safe * bonus(cell) * (1.0 + PROMISE * telling)
    };
    cells.retain(|&cell| chance(cell).safe * bonus(cell) >= safest * SAFETY_WINDOW);
    let mut ranked: Vec<(CellId, f64)> =
        cells.into_iter().map(|cell| (cell, promise(cell))).collect();
    ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    ranked.into_iter().map(|(cell, _)| (cell, chance(cell).safe)).collect()
}

impl Field {
    /// Whether an undecided cell can show only one number, because it has no undecided neighbours
    /// or just the same ones as some number. Other cells may be dead less plainly.
    pub(super) fn is_plainly_dead(&self, cell: CellId) -> bool {
        let unknown = self.slot(cell).unknown();
        unknown == 0
            || (self.around(cell, Status::Number)).any(|number| {
                self.slot(number).unknown() == unknown + 1
                    && self.seen_only_by(cell, number).is_empty()
            })
    }
}

impl Lookahead<'_> {
    /// The odds and weight of the field as it stands, if any layout fits it.
    pub fn solve(&mut self, meter: &mut Meter) -> Result<Option<(Odds, Wide)>, GaveUp> {
        let Some(odds) = self.workspace.solve(self.field, self.total, meter)? else {
            return Ok(None);
        };
        self.work +=
            self.workspace.plans().iter().map(|plan| 8 + plan.circuit.links.len()).sum::<usize>();
        let weight = self.factorials.weigh(&odds, self.field, self.total);
        Ok(Some((odds, weight)))
    }

    /// The worth of opening `cell`, whose chance of being safe is `safety`, in a position of this
    /// `weight`, looking `depth` clicks ahead.
    pub fn click(
        &mut self,
        cell: CellId,
        safety: f64,
        weight: Wide,
        depth: u32,
        meter: &mut Meter,
    ) -> Result<Worth, GaveUp> {
        let (mark, mut worth, mut unexplored) = (self.field.mark(), Worth::default(), safety);
        for number in self.field.numbers_in_reach(cell) {
            self.field.show(cell, number);
            let outcome = self.outcome(weight, depth - 1, meter);
            self.field.undo(mark);
            let Some((chance, value, progress)) = outcome? else { continue };
            worth.value += chance * value;
            worth.progress += if progress { chance } else { 0.0 };
            worth.outcomes += 1;
            unexplored -= chance;
            if unexplored < 1e-12 * safety {
                break;
            }
        }
        Ok(worth)
    }

    /// The chance of the field as it stands, given one of weight `before`; its value; and whether
    /// it has a safe cell to open.
    fn outcome(
        &mut self,
        before: Wide,
        depth: u32,
        meter: &mut Meter,
    ) -> Result<Option<(f64, f64, bool)>, GaveUp> {
        let Some((odds, weight)) = self.solve(meter)? else { return Ok(None) };
        let chance = (weight / before).to_f64();
        let outlook = self.outlook(&odds, weight);
        let mut value = outlook.value(self.network);
        let (path, useful) = (self.path, outlook.useful_safe_cells);
        let is_worth_it = match path {
            None => chance >= WORTH_DEEPENING && useful < PLENTY_SAFE,
            // Further down only the likeliest lines go on, and the last click is never a guess.
            Some(path) => {
                path * chance * f64::from(depth) >= 2.0 * WORTH_DEEPENING
                    && useful < PLENTY_SAFE - 1
                    && (useful > 0 || depth > 1)
            }
        };
        if depth > 0 && is_worth_it && self.field.unknown_cells() > 0 {
            self.path = Some(path.unwrap_or(1.0) * chance);
            let replies = match outlook.most_telling_safe_cell {
                Some(cell) => vec![(cell, 1.0)],
                None => shortlist(self.field, &odds, self.workspace, |_| 1.0),
            };
            let most_replies = if self.examples.is_some() { REPLIES_IN_TRAINING } else { REPLIES };
            for (tried, &(cell, safety)) in replies.iter().take(most_replies).enumerate() {
                let reply = self.click(cell, safety, weight, depth, meter)?.value;
                value = if tried == 0 { reply } else { value.max(reply) };
            }
            self.path = path;
            if let Some(examples) = &mut self.examples {
                examples.push(Example::new(&outlook, value));
            }
        }
        Ok(Some((chance, value, outlook.has_safe_cell)))
    }

    /// Decides the certain cells of the field just solved, and sums it up.
    pub fn outlook(&mut self, odds: &Odds, weight: Wide) -> Outlook {
        self.field.decide_certain(odds, self.workspace);
        Outlook::new(self.field, self.root, odds, weight, self.workspace)
    }
}
