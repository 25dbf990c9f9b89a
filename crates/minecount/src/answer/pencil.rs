//! Pencil puzzles: solving and grading them, and help for someone who solves one.

use serde::{Deserialize, Serialize};
use solver_support::ask::{Lines, Question, With};
use solver_support::{answer, request, schema};

use super::outcome::solver;
use crate::pencil::{self, Grade, Marks, Picture, Solutions, Standing};
use crate::{Board, Budget, Error, Layout, Obstacle, Pos, Position, Step};

/// A player's marks, as typed. They can be read only once the puzzle is known.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Lines")]
pub struct Rows {
    /// The text, in any encoding.
    pub text: Vec<u8>,
    /// The name of its file, for errors.
    pub file: Option<String>,
}

schema!(Rows as "Rows", |generator| Lines::json_schema(generator));

impl From<Lines> for Rows {
    fn from(lines: Lines) -> Self {
        Self { text: lines.into_bytes(), file: None }
    }
}

/// The marks of `rows` on `puzzle`, which without any is blank.
fn marks(rows: Option<&Rows>, puzzle: &Position) -> Result<Marks, Error> {
    let Some(rows) = rows else { return Ok(Marks::filled(puzzle.dims(), None)) };
    let marks = pencil::read_marks(&rows.text[..], puzzle);
    marks.map_err(|error| error.with(rows.file.as_deref(), Error::in_file))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum HowMany {
    None,
    Unique,
    Multiple,
}

fn how_many(solutions: &Solutions) -> HowMany {
    match solutions {
        Solutions::None(_) => HowMany::None,
        Solutions::Unique(..) => HowMany::Unique,
        Solutions::Multiple(..) => HowMany::Multiple,
    }
}

fn obstacle(solutions: &Solutions) -> Option<&Obstacle> {
    if let Solutions::None(why) = solutions { Some(why) } else { None }
}

fn grade(solutions: &Solutions) -> Option<Grade> {
    if let Solutions::Unique(_, grade) = solutions { Some(*grade) } else { None }
}

fn rows(layout: &Layout) -> Vec<String> {
    layout.to_string().lines().map(str::to_owned).collect()
}

request! {
    /// A pencil puzzle's solution, and either the proof that it is the only one or a second.
    pub struct PencilCheckRequest {}
}

impl Question<Board> for PencilCheckRequest {
    type Answer = PencilChecked;

    fn ask(&self, board: &Board, budget: Budget) -> Result<PencilChecked, Error> {
        let (solver, puzzle) = (solver(budget), board.position());
        let solutions = solver.pencil_solve(puzzle)?;
        let needs_total = grade(&solutions).is_some() && solver.pencil_needs_total(puzzle)?;
        Ok(PencilChecked { solutions, needs_total })
    }
}

answer! {
    /// Whether a pencil puzzle has no solution, one or several.
    pub struct PencilChecked {
        /// The solutions.
        pub solutions: Solutions,
        /// Whether it has one, but would have several without its total.
        pub needs_total: bool,
    }
    json |checked| {
        let (first, second) = match &checked.solutions {
            Solutions::None(_) => (None, None),
            Solutions::Unique(only, _) => (Some(only), None),
            Solutions::Multiple(one, other) => (Some(one), Some(other)),
        };
        ---
        solutions: HowMany = how_many(&checked.solutions),
        /// A solution: a string for each row, with `*` for a mine and a digit for several.
        layout: Option<Vec<String>> = first.map(rows),
        /// Another, if there are several.
        other?: Option<Vec<String>> = second.map(rows),
        /// Whether it has one solution, but would have several without its total.
        needs_total: bool = checked.needs_total,
        obstacle?: Option<&'a Obstacle> = obstacle(&checked.solutions),
    }
}

request! {
    /// The lowest tier of deductions that solves a pencil puzzle.
    pub struct PencilGradeRequest {}
}

impl Question<Board> for PencilGradeRequest {
    type Answer = PencilGraded;

    fn ask(&self, board: &Board, budget: Budget) -> Result<PencilGraded, Error> {
        Ok(PencilGraded { solutions: solver(budget).pencil_solve(board.position())? })
    }
}

answer! {
    /// The lowest tier of deductions that solves a pencil puzzle.
    pub struct PencilGraded {
        /// The solutions, with the grade.
        pub solutions: Solutions,
    }
    json |graded| {
        ---
        solutions: HowMany = how_many(&graded.solutions),
        /// Null unless there is exactly one solution.
        grade: Option<Grade> = grade(&graded.solutions),
        obstacle?: Option<&'a Obstacle> = obstacle(&graded.solutions),
    }
}

request! {
    /// The steps to the whole solution of a pencil puzzle.
    pub struct PencilExplainRequest {}
}

impl Question<Board> for PencilExplainRequest {
    type Answer = pencil::Explanation;

    fn ask(&self, board: &Board, budget: Budget) -> Result<pencil::Explanation, Error> {
        solver(budget).pencil_explain(board.position())
    }
}

answer! {
    /// The steps by which a person solves a pencil puzzle.
    impl pencil::Explanation as "PencilExplanation";
    json |explanation| {
        ---
        /// With several, the steps go only as far as all agree.
        solutions: HowMany = how_many(explanation.solutions()),
        grade: Option<Grade> = grade(explanation.solutions()),
        steps: &'a [Step] = explanation.steps(),
        obstacle?: Option<&'a Obstacle> = obstacle(explanation.solutions()),
    }
}

request! {
    /// Which marks on a pencil puzzle are wrong and how much is left, without the next step.
    pub required struct PencilCheckMarksRequest {
        /// The player's grid, with `*` for a mine, `x` for an empty cell and `.` for no mark.
        #[arg(skip)]
        marks: Rows,
    }
}

impl Question<Board> for PencilCheckMarksRequest {
    type Answer = Standing;

    fn ask(&self, board: &Board, budget: Budget) -> Result<Standing, Error> {
        let puzzle = board.position();
        solver(budget).pencil_check_marks(puzzle, &marks(Some(&self.marks), puzzle)?)
    }
}

answer! {
    /// Which marks on a pencil puzzle are wrong, and how many are missing.
    impl Standing as "PencilStanding";
    json |standing| {
        ---
        solved: bool = standing.is_solved(),
        wrong: &'a [Pos] = standing.wrong(),
        /// The cells with mines that are not yet marked rightly.
        missing: usize = standing.missing(),
    }
}

request! {
    /// The next step in a pencil puzzle after a player's marks, or those of them that are wrong.
    pub struct PencilHintRequest {
        /// The player's grid, with `*` for a mine, `x` for an empty cell and `.` for no mark.
        #[arg(skip)]
        marks: Option<Rows>,
    }
}

impl Question<Board> for PencilHintRequest {
    type Answer = pencil::Hint;

    fn ask(&self, board: &Board, budget: Budget) -> Result<pencil::Hint, Error> {
        let puzzle = board.position();
        solver(budget).pencil_hint(puzzle, &marks(self.marks.as_ref(), puzzle)?)
    }
}

answer! {
    /// The next step in a pencil puzzle, or the marks that are wrong.
    impl pencil::Hint as "PencilHint";
    json |hint| {
        ---
        solved: bool = *hint == pencil::Hint::Solved,
        wrong: &'a [Pos] = if let pencil::Hint::Wrong(cells) = hint { cells } else { &[] },
        /// The last gives a mark. Any before it only show that a cell holds some mines.
        steps: &'a [Step] = if let pencil::Hint::Steps(steps) = hint { steps } else { &[] },
    }
}

request! {
    /// A pencil puzzle as a magazine prints it, as an SVG document.
    pub struct PencilSvgRequest {
        /// Show the solution.
        #[arg(long)]
        solution: bool,
        /// Show a player's marks.
        #[arg(skip)]
        marks: Option<Rows>,
        /// A heading.
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
    }
}

impl PencilSvgRequest {
    /// The picture of `puzzle`.
    ///
    /// # Errors
    /// If the marks cannot be read, or the solution is asked for and there is not exactly one.
    pub fn picture(&self, puzzle: &Position, budget: Budget) -> Result<Picture, Error> {
        let mut picture = Picture::of(puzzle).marks(&marks(self.marks.as_ref(), puzzle)?);
        if self.solution {
            picture = picture.solution(&solver(budget).pencil_solve(puzzle)?.into_unique()?.0);
        }
        Ok(picture.with(self.title.as_ref(), Picture::title))
    }
}

impl Question<Board> for PencilSvgRequest {
    type Answer = Picture;

    fn ask(&self, board: &Board, budget: Budget) -> Result<Picture, Error> {
        /// What a cell takes while the picture is drawn.
        const BYTES_PER_CELL: u64 = 600;
        let cells = board.position().dims().area() as u64;
        solver_support::work::Meter::new(&budget).reserve(cells * BYTES_PER_CELL)?;
        self.picture(board.position(), budget)
    }
}

answer! {
    /// A picture of a pencil puzzle.
    impl Picture as "PencilSvg";
    json |picture| {
        ---
        svg: String = picture.to_svg(),
    }
}
