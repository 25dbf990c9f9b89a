//! Strategies that shrink towards small, plain boards.

use grid_core::testing::adjacencies;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{Adjacency, Cell, Density, Dims, Grid, Layout, Pos, Position, Total};

/// A board's mines with, for each cell, a die that decides what the player sees of it.
fn dealt(max_side: usize, usual: bool) -> impl Strategy<Value = (Layout, Grid<u8>)> {
    let side = max_side.clamp(1, 1024);
    // Any row or column can be struck out, last of all, when the cells have become plain.
    let lines = || vec(prop::bool::weighted(0.97), side);
    (adjacencies(side), vec((0..100_u8, 0..20_u8), side * side), 50..90_u8, lines(), lines())
        .prop_map(move |(adjacency, cells, safe_share, rows, cols)| {
            let (rows, cols) =
                (kept(&rows, adjacency.dims().rows()), kept(&cols, adjacency.dims().cols()));
            let dims = Dims::new(rows.len(), cols.len()).expect("some row and column are kept");
            let adjacency = if usual {
                Adjacency::king(dims)
            } else {
                cut_down(&adjacency, dims, &rows, &cols)
            };
            let cells = Grid::from_fn(dims, |pos| cells[rows[pos.row()] * side + cols[pos.col()]]);
            (
                Layout::from_grid(cells.map(|cell| cell.0 >= safe_share), adjacency),
                cells.map(|cell| cell.1),
            )
        })
}

/// The lines below `len` that are to be kept; the first if none is.
fn kept(keep: &[bool], len: usize) -> Vec<usize> {
    let lines: Vec<usize> = (0..len).filter(|&line| keep[line]).collect();
    if lines.is_empty() { vec![0] } else { lines }
}

/// The same rule on the smaller board, or else the edges among the cells kept.
fn cut_down(adjacency: &Adjacency, dims: Dims, rows: &[usize], cols: &[usize]) -> Adjacency {
    let moved = |pos: Pos| {
        Some(Pos::new(rows.binary_search(&pos.row()).ok()?, cols.binary_search(&pos.col()).ok()?))
    };
    let regular =
        adjacency.rule().and_then(|(rule, topology)| Adjacency::new(dims, rule, topology).ok());
    regular.unwrap_or_else(|| {
        let edges = adjacency.edges().filter_map(|(one, other)| moved(one).zip(moved(other)));
        Adjacency::from_edges(dims, edges).expect("some of the edges of an adjacency")
    })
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
pub fn classic_planted(max_side: usize) -> impl Strategy<Value = (Position, Layout)> {
    dealt(max_side, true).prop_map(|(layout, dice)| (show(&layout, &dice, true), layout))
}

/// Positions with every adjacency, kind of cell and kind of total, each with a layout that fits.
pub fn planted(max_side: usize) -> impl Strategy<Value = (Position, Layout)> {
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
    (planted(max_side), 0..6_u8, any::<prop::sample::Index>()).prop_map(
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

/// Positions that exactly one layout fits, with that layout. Keep `max_side` to 5 or so.
pub fn unique_positions(max_side: usize) -> impl Strategy<Value = (Position, Layout)> {
    planted(max_side).prop_map(|(mut position, layout)| {
        let numbers = layout.numbers();
        while let Some(rival) = super::plain::rival(&position, &layout) {
            let differs = |pos: &Pos| rival.is_mine(*pos) != layout.is_mine(*pos);
            let pos = layout.dims().positions().find(differs).expect("a rival differs somewhere");
            let index = layout.dims().index(pos);
            position.cells_mut()[index] =
                if layout.is_mine(pos) { Cell::Mine } else { Cell::Open(numbers[pos]) };
        }
        (position, layout)
    })
}

/// Positions that no layout fits. Keep `max_side` to 5 or so.
pub fn unsolvable_positions(max_side: usize) -> impl Strategy<Value = Position> {
    positions(max_side).prop_filter("no layout fits", |position| {
        super::plain::first_layouts(position, 1).is_empty()
    })
}

/// Positions that two or more layouts fit. Keep `max_side` to 5 or so.
pub fn ambiguous_positions(max_side: usize) -> impl Strategy<Value = Position> {
    let is_ambiguous = |position: &Position| super::plain::first_layouts(position, 2).len() == 2;
    planted(max_side)
        .prop_map(|(position, _)| position)
        .prop_filter("several layouts fit", is_ambiguous)
}
