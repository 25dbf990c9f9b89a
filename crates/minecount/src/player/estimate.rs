//! A hint for a position too wide to count: the local rules, and chances fitted to the numbers.
//!
//! Each cell's odds are scaled, number by number, until the chances around every number add up to
//! about what it needs. That treats cells as independent, which they are not.

use solver_support::work::Meter;

use super::hint::{Estimate, Hint, Move};
use crate::engine::field::{CellId, Field, Status};
use crate::model::{Position, Total};

const ROUNDS: usize = 24;
/// Where a known total starts every cell; the first round corrects it.
const USUAL_DENSITY: f32 = 0.2;
/// Chances and their sums keep clear of certainty, from which no scaling could bring them back.
const LEAST_CHANCE: f32 = 0.001;
const MOST_CHANCE: f32 = 0.999;
const LEAST_SUM: f32 = 0.01;

/// `None` if the board does not fit in the budget, or is plainly contradictory.
pub(super) fn hint(position: &Position, meter: &Meter) -> Option<Hint> {
    let _memory = meter.reserve(position.dims().area() as u64 * Field::BYTES_PER_CELL).ok()?;
    let field = Field::settled(position).ok()?;
    let mut hint = Hint::of_decided(position, &field, false);
    if hint.next_move.is_some() {
        return Some(hint);
    }
    let unknown = field.cells(Status::Unknown);
    let (prior, left) = match position.total() {
        Total::Exactly(mines) => (USUAL_DENSITY, Some(mines.checked_sub(field.known_mines())?)),
        Total::Density(density) => {
            (density.fraction().0 as f32 / density.fraction().1 as f32, None)
        }
        Total::Unknown => (0.5, None),
    };
    let mut chances = vec![prior.clamp(LEAST_CHANCE, MOST_CHANCE); field.len()];
    for _ in 0..ROUNDS {
        if let Some(left) = left {
            fit(&mut chances, unknown.iter().copied(), left as f32);
        }
        for number in field.live_numbers() {
            fit(
                &mut chances,
                field.around(number, Status::Unknown),
                field.slot(number).need() as f32,
            );
        }
    }
    let safest =
        unknown.into_iter().min_by(|&a, &b| chances[a as usize].total_cmp(&chances[b as usize]));
    hint.next_move = safest.map(|cell| {
        Move::Estimate(Estimate {
            pos: position.dims().pos(cell as usize),
            safety: 1.0 - f64::from(chances[cell as usize]),
        })
    });
    Some(hint)
}

/// Scales the odds of `cells` so that their chances come closer to adding up to `mines`.
fn fit(chances: &mut [f32], cells: impl Iterator<Item = CellId> + Clone, mines: f32) {
    let (sum, count) = cells
        .clone()
        .fold((0.0, 0.0), |(sum, count), cell| (sum + chances[cell as usize], count + 1.0));
    let up = mines.max(LEAST_SUM) / sum;
    let down = (count - mines).max(LEAST_SUM) / (count - sum);
    for cell in cells {
        let chance = &mut chances[cell as usize];
        *chance = (*chance * up / (*chance * up + (1.0 - *chance) * down))
            .clamp(LEAST_CHANCE, MOST_CHANCE);
    }
}
