//! Chooses the way to plan a part.

use solver_support::GaveUp;
use solver_support::work::{Meter, Reservation};

use super::border::Bounds;
use super::draft::Draft;
use super::search::{Search, Unfinished};
use super::{order, sweep, tables};
use crate::engine::frontier::Shape;
use crate::model::VARIANTS;

/// A search gets this many choices for each group before the cost of tables is even estimated.
const QUICK_CHOICES: u64 = 200;
/// It then gets a choice for so much of that estimate, which annealing usually cuts by about as much
/// as a choice costs more than a link.
const COST_OF_A_CHOICE: f64 = 100.0;
/// And never more than some seconds' worth, so that a hopeless part is still refused.
const MOST_CHOICES: u64 = 8_000_000;
/// A test for any layout is one of many, and its caller can do without the answer.
const CHOICES_OF_A_TEST: u64 = 30_000;

/// The links of `shape`, or `None` if its numbers cannot all hold.
///
/// A thin part takes a sweep. Any other takes tables, unless the position `has_sums` and a search ends
/// in less time than they would. Without sums, numbers see few cells and leave far too many layouts.
pub(super) fn draft(
    shape: Shape<'_>,
    has_sums: bool,
    memory: &mut Reservation,
    meter: &mut Meter,
) -> Result<Option<Draft>, GaveUp> {
    if let Ok(draft) = sweep::build(shape) {
        return Ok(draft);
    }
    let mut search = if VARIANTS && has_sums { Search::new(shape, meter)? } else { None };
    if VARIANTS && let Some(search) = &mut search {
        let choices = search.groups() as u64 * QUICK_CHOICES;
        if let Some(draft) = if_finished(search.all(choices, meter))? {
            return Ok(draft);
        }
    }
    let Some(bounds) = Bounds::new(shape) else { return Ok(None) };
    let tree = order::first_tree(shape, &bounds, meter)?;
    if VARIANTS && let Some(search) = &mut search {
        let choices = MOST_CHOICES.min((tree.cost() / COST_OF_A_CHOICE) as u64);
        if let Some(draft) = if_finished(search.all(choices, meter))? {
            return Ok(draft);
        }
    }
    drop(search);
    tables::build(shape, &order::improve(tree, meter)?, memory, meter)
}

/// Whether a short search proves that the numbers of `shape` cannot all hold; `None` if the part is
/// too large to search.
pub(crate) fn is_refuted_by_search(
    shape: Shape<'_>,
    meter: &mut Meter,
) -> Result<Option<bool>, GaveUp> {
    let Some(search) = Search::new(shape, meter)? else { return Ok(None) };
    Ok(Some(if_finished(search.any(CHOICES_OF_A_TEST, meter))? == Some(false)))
}

fn if_finished<T>(outcome: Result<T, Unfinished>) -> Result<Option<T>, GaveUp> {
    match outcome {
        Ok(answer) => Ok(Some(answer)),
        Err(Unfinished::TooLong) => Ok(None),
        Err(Unfinished::GaveUp(gave_up)) => Err(gave_up),
    }
}

#[cfg(test)]
mod tests {
    use grid_core::{Dims, Pos};
    use solver_support::Budget;

    use super::*;
    use crate::engine::field::Field;
    use crate::engine::frontier::Frontier;
    use crate::engine::plan::Plan;
    use crate::{Cell, Position, Stacking, Sum};

    #[test]
    fn a_search_finds_the_layouts_that_tables_do_even_when_it_is_resumed() {
        let (meter, mut impossible) = (&mut Meter::new(&Budget::new()), 0);
        for seed in 0..60 {
            let (per_cell, dims) = (1 + seed % 2, Dims::new(6 - 2 * (seed % 2), 5).unwrap());
            let blank =
                Position::hidden(dims).with_per_cell(per_cell as u8, Stacking::Slots).unwrap();
            let layout = blank
                .clone()
                .with_mines(10)
                .sampler(seed as u64)
                .unwrap()
                .unwrap()
                .sample()
                .unwrap();
            let rows = (0..dims.rows()).map(|row| Sum::row(dims, row, 0).unwrap());
            let lines = rows.chain((0..dims.cols()).map(|col| Sum::column(dims, col, 0).unwrap()));
            let sums =
                lines.map(|it| Sum::new(it.cells().to_vec(), layout.mines_in(it.cells())).unwrap());
            let mut position = blank.with_sums(sums).unwrap();
            for pos in [Pos::new(1, 1), Pos::new(2, 3)] {
                position.set_cell(pos, Cell::Open(layout.numbers()[pos].max(3))).unwrap();
            }
            let Ok(field) = Field::settled(&position) else { continue };
            let mut frontier = Frontier::default();
            frontier.split(&field);
            for shape in frontier.parts().iter().map(|part| frontier.shape(part)) {
                let mut search = Search::new(shape, meter).unwrap().unwrap();
                let searched =
                    (3..).find_map(|choices| if_finished(search.all(choices, meter)).unwrap());
                let tabled = draft(shape, false, &mut meter.reserve(0).unwrap(), meter).unwrap();
                assert_eq!(is_refuted_by_search(shape, meter), Ok(Some(tabled.is_none())));
                impossible += usize::from(tabled.is_none());
                let [searched, tabled] = [searched.unwrap(), tabled].map(|draft| {
                    let plan = Plan::from_live_states(draft?, 0, field.ways);
                    let leaves = plan.leaves.iter().map(|leaf| (leaf.group, leaf.mines));
                    Some((leaves.collect::<Vec<_>>(), plan.totals().pop()))
                });
                assert_eq!(searched, tabled, "{seed}");
            }
        }
        assert!((1..50).contains(&impossible), "{impossible}");
    }
}
