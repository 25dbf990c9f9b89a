//! What a picture shows, square by square, before it is laid out.

use grid_core::{Grid, Pos};

use crate::{Line, Probabilities, Puzzle, Solution, Square, Step};

/// A board with its sums and fleet, and whatever is laid over it. Squares off the board are ignored.
#[derive(Debug, Clone)]
pub struct Picture {
    pub(super) puzzle: Puzzle,
    pub(super) cells: Grid<Cell>,
    /// The lines whose sums a step rests on.
    pub(super) lines: Vec<Line>,
    pub(super) title: String,
    pub(super) caption: String,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cell {
    pub(super) square: Option<Square>,
    pub(super) is_given: bool,
    pub(super) is_highlighted: bool,
    /// Whether a step rests on it.
    pub(super) is_premise: bool,
    pub(super) chance: Option<f64>,
}

impl Picture {
    /// The puzzle as a player gets it.
    pub fn of(puzzle: &Puzzle) -> Self {
        let cell = |pos| Cell {
            square: puzzle.given(pos),
            is_given: puzzle.given(pos).is_some(),
            ..Cell::default()
        };
        Self {
            puzzle: puzzle.clone(),
            cells: Grid::from_fn(puzzle.dims(), cell),
            lines: Vec::new(),
            title: String::new(),
            caption: String::new(),
        }
    }

    fn with<T>(
        mut self,
        items: impl IntoIterator<Item = (Pos, T)>,
        change: impl Fn(&mut Cell, T),
    ) -> Self {
        for (pos, item) in items {
            if let Some(cell) = self.cells.get_mut(pos) {
                change(cell, item);
            }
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

    /// Fills in what `steps` settle.
    #[must_use]
    pub fn settled_by(mut self, steps: &[Step]) -> Self {
        for (line, sum) in steps.iter().filter_map(Step::sum) {
            // A step of another puzzle may name a line off the board, which is ignored.
            let _ = self.puzzle.set_sum(line, Some(sum));
        }
        let fixes = steps.iter().flat_map(Step::fixes).map(|fix| (fix.pos(), fix.square()));
        self.with(fixes, |cell, square| cell.square = Some(square)).with_settled_shapes()
    }

    /// Shows one step: the squares that it settles stand out, what it rests on is tinted, and its
    /// sentence is the caption.
    #[must_use]
    pub fn step(mut self, step: &Step) -> Self {
        self.lines = step.lines().to_vec();
        let picture = self
            .with(step.because().iter().map(|&pos| (pos, ())), |cell, ()| cell.is_premise = true);
        picture
            .settled_by(std::slice::from_ref(step))
            .highlight(step.fixes().iter().map(|fix| fix.pos()))
            .caption(step)
    }

    /// Gives each part of unknown shape the one that its neighbours have come to show.
    fn with_settled_shapes(self) -> Self {
        let shape = |pos| {
            let side = |(down, right)| {
                self.cells
                    .dims()
                    .offset(pos, down, right)
                    .map_or(Some(false), |next| self.cells[next].square.map(Square::is_ship))
            };
            let [left, above, right, below] = [(0, -1), (-1, 0), (0, 1), (1, 0)].map(side);
            Some((pos, Square::joined_to([left?, above?, right?, below?])))
        };
        let shapes: Vec<_> = self
            .cells
            .iter()
            .filter(|(_, cell)| cell.square == Some(Square::Ship))
            .filter_map(|(pos, _)| shape(pos))
            .collect();
        self.with(shapes, |cell, square| cell.square = Some(square))
    }

    /// Puts a heading above the board.
    #[must_use]
    pub fn title(self, title: impl ToString) -> Self {
        Self { title: title.to_string(), ..self }
    }

    /// Puts a sentence below the fleet.
    #[must_use]
    pub fn caption(self, caption: impl ToString) -> Self {
        Self { caption: caption.to_string(), ..self }
    }

    pub(super) fn sum_label(&self, line: Line) -> String {
        self.puzzle.sum(line).map_or("?".to_owned(), |sum| sum.to_string())
    }

    /// Makes `squares` stand out.
    #[must_use]
    pub fn highlight(self, squares: impl IntoIterator<Item = Pos>) -> Self {
        self.with(squares.into_iter().map(|pos| (pos, ())), |cell, ()| cell.is_highlighted = true)
    }

    /// Shows each open square's chance of a ship, as a percentage and a colour.
    #[must_use]
    pub fn heat(self, odds: &Probabilities) -> Self {
        self.with(odds.iter(), |cell, chance| cell.chance = cell.square.is_none().then_some(chance))
    }

    /// The colour of a chance. The scale ends at the largest, since on an open board all are small.
    pub(super) fn heat_color(&self) -> impl Fn(f64) -> [u8; 3] + use<> {
        let largest = self
            .cells
            .as_slice()
            .iter()
            .filter_map(|cell| cell.chance)
            .fold(f64::MIN_POSITIVE, f64::max);
        move |chance| solver_support::markup::heat_color(chance / largest)
    }
}

/// Only a certain square shows 0 or 100.
pub(super) fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}
