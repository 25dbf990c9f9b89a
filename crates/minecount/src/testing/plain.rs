//! The plain solver: it tries both values for every hidden cell. Keep to about 20 of those.

use grid_core::{Grid, Pos};
use solver_support::Count;

use crate::model::{Cell, Layout, Position, Total};

/// Every layout that fits `position`.
pub fn plain_layouts(position: &Position) -> Vec<Layout> {
    first_layouts(position, usize::MAX)
}

/// Another layout than `layout` that fits `position`, if there is one.
pub(super) fn rival(position: &Position, layout: &Layout) -> Option<Layout> {
    first_layouts(position, 2).into_iter().find(|other| other != layout)
}

pub(super) fn first_layouts(position: &Position, limit: usize) -> Vec<Layout> {
    let mut found = Vec::new();
    let mut mined = position.cells().map(|&cell| match cell {
        Cell::Hidden | Cell::Flag => None,
        known => Some(known == Cell::Mine),
    });
    extend(position, &mut mined, &mut found, limit);
    found
}

fn extend(
    position: &Position,
    mined: &mut Grid<Option<bool>>,
    found: &mut Vec<Layout>,
    limit: usize,
) {
    let can_hold = |cells: &mut dyn Iterator<Item = Pos>, wanted: usize| {
        let (sure, maybe) = cells.fold((0, 0), |(sure, maybe), pos| {
            (
                sure + usize::from(mined[pos] == Some(true)),
                maybe + usize::from(mined[pos] != Some(false)),
            )
        });
        (sure..=maybe).contains(&wanted)
    };
    let numbers_can_hold = position.cells().iter().all(|(pos, &cell)| match cell {
        Cell::Open(number) => can_hold(&mut position.adjacency().neighbors(pos), number.into()),
        _ => true,
    });
    let total_can_hold = match position.total() {
        Total::Exactly(mines) => can_hold(&mut position.dims().positions(), mines),
        _ => true,
    };
    if !numbers_can_hold || !total_can_hold || found.len() == limit {
        return;
    }
    let Some(next) = position.dims().positions().find(|&pos| mined[pos].is_none()) else {
        return found.push(Layout::from_grid(
            mined.map(|&mine| mine == Some(true)),
            position.adjacency().clone(),
        ));
    };
    for value in [Some(false), Some(true)] {
        mined[next] = value;
        extend(position, mined, found, limit);
    }
    mined[next] = None;
}

/// The number of layouts that fit `position`.
///
/// ```
/// assert_eq!(minecount::testing::plain_count(&"1 4 1\n.1..".parse()?), 2);
/// # Ok::<(), minecount::Error>(())
/// ```
pub fn plain_count(position: &Position) -> Count {
    plain_layouts(position).len().into()
}

/// The chance of `event` among `layouts`, which are all those of `position` and not none.
pub fn plain_chance(
    position: &Position,
    layouts: &[Layout],
    event: impl Fn(&Layout) -> bool,
) -> f64 {
    let weight = |layout: &Layout| match position.total() {
        Total::Density(density) => {
            let (mines, cells) = density.fraction();
            (mines as f64 / (cells - mines) as f64).powi(layout.mine_count() as i32)
        }
        _ => 1.0,
    };
    let wanted = layouts.iter().filter(|layout| event(layout)).map(weight).fold(0.0, |a, b| a + b);
    wanted / layouts.iter().map(weight).sum::<f64>()
}

/// Each cell's chance of a mine, with `None` for open cells; `None` if no layout fits.
pub fn plain_probabilities(position: &Position) -> Option<Grid<Option<f64>>> {
    let layouts = Some(plain_layouts(position)).filter(|layouts| !layouts.is_empty())?;
    let mine = |pos: Pos| plain_chance(position, &layouts, |layout| layout.is_mine(pos));
    Some(Grid::from_fn(position.dims(), |pos| (!position[pos].is_open()).then(|| mine(pos))))
}
