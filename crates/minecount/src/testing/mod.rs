//! A kit for property-testing Minesweeper solvers: ours, or yours.
//!
//! It has strategies that shrink to tiny boards, a plain [`reference`](mod@reference) solver that
//! shares no logic with the engine, and [`laws`] that any counter must obey.
//!
//! ```
//! use minecount::testing::{laws, positions};
//! use proptest::prelude::*;
//!
//! let my_counter = |position: &minecount::Position| position.count().unwrap();
//! proptest!(|(position in positions(3))| {
//!     laws::count_matches_the_reference(my_counter, &position)?;
//! });
//! ```

pub mod laws;
pub mod reference;

use grid_core::testing::adjacencies;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{Adjacency, Cell, Density, Grid, Layout, Position, Total};

/// A board's mines with, for each cell, a die that decides what the player sees of it.
fn dealt(max_side: usize, usual: bool) -> impl Strategy<Value = (Layout, Grid<u8>)> {
    let side = max_side.clamp(1, 1024);
    // Cells belong to fixed places in the largest board, so a smaller board keeps its corner.
    (adjacencies(side), vec((0..100_u8, 0..20_u8), side * side), 50..90_u8).prop_map(
        move |(adjacency, cells, safe_share)| {
            let adjacency = if usual { Adjacency::king(adjacency.dims()) } else { adjacency };
            let cells = Grid::from_fn(adjacency.dims(), |pos| cells[pos.row() * side + pos.col()]);
            (
                Layout::from_grid(cells.map(|cell| cell.0 >= safe_share), adjacency),
                cells.map(|cell| cell.1),
            )
        },
    )
}

/// Layouts on every adjacency, with sides up to `max_side`.
pub fn layouts(max_side: usize) -> impl Strategy<Value = Layout> {
    dealt(max_side, false).prop_map(|(layout, _)| layout)
}

fn show(layout: &Layout, dice: &Grid<u8>, plain: bool) -> Position {
    let (mut position, numbers) = (layout.untouched(), layout.numbers());
    for (cell, (pos, &die)) in position.cells_mut().iter_mut().zip(dice.iter()) {
        *cell = match (die, layout.is_mine(pos)) {
            (10..18, false) => Cell::Open(numbers[pos]),
            _ if plain => Cell::Hidden,
            (18, _) => Cell::Flag,
            (19, true) => Cell::Mine,
            (19, false) => Cell::Safe,
            _ => Cell::Hidden,
        };
    }
    position
}

/// Positions as in the ordinary game, each with a layout that fits: eight neighbours, a known
/// total, and only hidden and open cells.
pub fn classic_positions(max_side: usize) -> impl Strategy<Value = (Position, Layout)> {
    dealt(max_side, true).prop_map(|(layout, dice)| (show(&layout, &dice, true), layout))
}

/// Positions with every adjacency, kind of cell and kind of total, each with a layout that fits.
pub fn planted_positions(max_side: usize) -> impl Strategy<Value = (Position, Layout)> {
    (dealt(max_side, false), 0..6_u64).prop_map(|((layout, dice), kind)| {
        let position = show(&layout, &dice, false);
        let total = match kind {
            4 => Total::Unknown,
            5 => Total::Density(Density::new(2, 7).expect("a proper fraction")),
            _ => position.total(),
        };
        (position.with_total(total), layout)
    })
}

/// Positions with no layout, one or many: planted ones, some with a number or the total changed.
pub fn positions(max_side: usize) -> impl Strategy<Value = Position> {
    (planted_positions(max_side), 0..6_u8, any::<prop::sample::Index>()).prop_map(
        |((mut position, layout), fault, place)| {
            let place = place.index(position.dims().area());
            match fault {
                3 => position.cells_mut()[place] = Cell::Open(1),
                4 => {
                    position.cells_mut()[place] = Cell::Open(layout.numbers().as_slice()[place] + 1)
                }
                5 => return position.with_mines(place),
                _ => {}
            }
            position
        },
    )
}
