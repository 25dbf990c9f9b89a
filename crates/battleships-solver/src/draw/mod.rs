//! Pictures of puzzles.
//!
//! ```
//! use battleships_solver::{Puzzle, draw::Picture};
//! let puzzle: Puzzle = "3x1f3,0,0,1:1,1,1,3,".parse()?;
//! let solution = puzzle.solve()?.into_unique()?;
//! assert!(Picture::of(&puzzle).solution(&solution).to_terminal(false).contains("◀■■■▶"));
//! # Ok::<(), battleships_solver::Error>(())
//! ```

mod terminal;

use grid_core::{Grid, Pos};

use crate::{Probabilities, Puzzle, Solution, Square};

/// A board with its sums and fleet, and whatever is laid over it. Squares off the board are ignored.
#[derive(Debug, Clone)]
pub struct Picture {
    puzzle: Puzzle,
    cells: Grid<Cell>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Cell {
    square: Option<Square>,
    is_given: bool,
    is_highlighted: bool,
    chance: Option<f64>,
}

impl Picture {
    /// The puzzle as a player gets it.
    pub fn of(puzzle: &Puzzle) -> Self {
        let cell = |pos| Cell {
            square: puzzle.given(pos),
            is_given: puzzle.given(pos).is_some(),
            ..Cell::default()
        };
        Self { puzzle: puzzle.clone(), cells: Grid::from_fn(puzzle.dims(), cell) }
    }

    fn with<T>(
        mut self,
        items: impl IntoIterator<Item = (Pos, T)>,
        change: impl Fn(&mut Cell, T),
    ) -> Self {
        for (pos, item) in items {
            self.cells
                .get_mut(pos)
                .into_iter()
                .zip([item])
                .for_each(|(cell, item)| change(cell, item));
        }
        self
    }

    /// Fills in a solution.
    #[must_use]
    pub fn solution(self, solution: &Solution) -> Self {
        self.with(solution.grid().iter(), |cell, &square| cell.square = Some(square))
    }

    /// Fills in a player's marks.
    #[must_use]
    pub fn marks(self, marks: &Grid<Option<Square>>) -> Self {
        self.with(marks.iter(), |cell, &mark| cell.square = mark.or(cell.square))
    }

    /// Makes `squares` stand out.
    #[must_use]
    pub fn highlight(self, squares: impl IntoIterator<Item = Pos>) -> Self {
        self.with(squares.into_iter().map(|pos| (pos, ())), |cell, ()| cell.is_highlighted = true)
    }

    /// Shows each open square's chance of a ship, as a percentage and a colour.
    #[must_use]
    pub fn heat(self, odds: &Probabilities) -> Self {
        self.with(odds.ship().iter(), |cell, &chance| {
            cell.chance = cell.square.is_none().then_some(chance)
        })
    }

    /// The colour of a chance. The scale ends at the largest, since on an open board all are small.
    fn heat_color(&self) -> impl Fn(f64) -> [u8; 3] + use<> {
        let largest = self
            .cells
            .as_slice()
            .iter()
            .filter_map(|cell| cell.chance)
            .fold(f64::MIN_POSITIVE, f64::max);
        move |chance| solver_support::engine::heat_color(chance / largest)
    }
}

/// Only a certain square shows 0 or 100.
fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}
