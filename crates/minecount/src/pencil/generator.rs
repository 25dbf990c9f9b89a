//! New puzzles: mines are dealt, every clue is given, and then those that can go are taken away.

use grid_core::{Adjacency, Dims, Grid};
use solver_support::chance::Rng;
use solver_support::work::{Meter, map_in_batches};
use solver_support::{Budget, Error, ErrorKind};

use super::clues::{Clues, Given, show};
use super::deal::{deal, mend};
use super::deduce::{CONSISTENT, Deducer};
use super::grade::Grade;
use super::symmetry::ClueSymmetry;
use super::thin::thinned;
use crate::engine::field::Field;
use crate::model::{Board, Layout, PerCell, Position, Stacking, Total};
use crate::words::counted;

/// By default a search ends after attempts on about this many cells: some seconds of work.
const CELLS_TO_TRY: u64 = 100_000_000;
/// Beside its cells, an attempt costs about as much as this many more.
const CELLS_OF_OVERHEAD: u64 = 100;
/// A large board takes more moves to mend, so it gets at least so many attempts for each cell.
const ATTEMPTS_FOR_A_CELL: u64 = 10;
/// A new deal counts as so many attempts.
const ATTEMPTS_OF_A_DEAL: u64 = 20;
/// After so many deals on a board of at most so many cells, the order of the clues is chosen.
const DEALS_IN_ANY_ORDER: u64 = 2;
const SMALL_BOARD: usize = 15 * 15;
/// The clues, the fields and their trails take as much memory as this many analyses.
const ANALYSES_HELD: u64 = 16;

/// Makes pencil puzzles with one solution, of exactly one [`Grade`].
///
/// No clue could go: without any one of them, the grade's deductions no longer solve the puzzle, and an
/// expert puzzle has a second solution. With a [symmetry](Generator::symmetry), that holds for a clue
/// together with its images. A stated total always stays, whether it is needed or not.
///
/// ```
/// use minecount::pencil::{Generator, Grade};
/// use minecount::{Dims, Total};
/// let generator = Generator::new(Dims::new(6, 6)?, Grade::Medium).mosaic(true).states_total(false);
/// let board = generator.generate()?;
/// assert_eq!(board.position().total(), Total::Unknown);
/// assert_eq!(board.position().count()?, 1);
/// assert!(board.layout().unwrap().fits(board.position()));
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Generator {
    adjacency: Adjacency,
    grade: Grade,
    mines: Option<usize>,
    states_total: bool,
    per_cell: u8,
    has_lines: bool,
    is_mosaic: bool,
    symmetry: ClueSymmetry,
    seed: u64,
    attempts: Option<u64>,
    budget: Budget,
}

impl Generator {
    /// Classic puzzles of this size and grade, which state their total.
    pub fn new(dims: Dims, grade: Grade) -> Self {
        Self::on(Adjacency::king(dims), grade)
    }

    /// The same with other neighbours.
    pub fn on(adjacency: Adjacency, grade: Grade) -> Self {
        Self {
            adjacency,
            grade,
            mines: None,
            states_total: true,
            per_cell: 1,
            has_lines: false,
            is_mosaic: false,
            symmetry: ClueSymmetry::None,
            seed: 0,
            attempts: None,
            budget: Budget::new(),
        }
    }

    /// With so many mines, rather than those of about a quarter of the cells, or in Mosaic of half.
    #[must_use]
    pub fn mines(self, mines: usize) -> Self {
        Self { mines: Some(mines), ..self }
    }

    /// Whether the puzzle tells how many mines there are.
    #[must_use]
    pub fn states_total(self, states_total: bool) -> Self {
        Self { states_total, ..self }
    }

    /// With up to so many mines in a cell.
    #[must_use]
    pub fn per_cell(self, per_cell: u8) -> Self {
        Self { per_cell, ..self }
    }

    /// Whether the totals of rows and columns are clues too. They are the last to be taken away.
    #[must_use]
    pub fn line_sums(self, has_lines: bool) -> Self {
        Self { has_lines, ..self }
    }

    /// Whether a clue counts its own cell too, which may then hold a mine.
    #[must_use]
    pub fn mosaic(self, is_mosaic: bool) -> Self {
        Self { is_mosaic, ..self }
    }

    /// With the clues in such a pattern.
    #[must_use]
    pub fn symmetry(self, symmetry: ClueSymmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// With other puzzles than those of 0. The same seed gives the same puzzles on every platform.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// With another limit on the search for one puzzle. Moving a mine is one attempt, and a new deal 20.
    #[must_use]
    pub fn attempts(self, attempts: u64) -> Self {
        Self { attempts: Some(attempts), ..self }
    }

    /// With another budget, which applies afresh to each puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Tells, without dealing, whether every puzzle would fail.
    ///
    /// # Errors
    /// If the mines do not fit, the board does not have the symmetry, a cell or a line could hold too
    /// many mines, or the budget cannot hold the board.
    pub fn validate(&self) -> Result<(), Error> {
        match self.clone().attempts(0).puzzle(0) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    /// The first of the seed's puzzles.
    ///
    /// # Errors
    /// As [`Generator::puzzle`].
    pub fn generate(&self) -> Result<Board, Error> {
        self.puzzle(0)
    }

    /// The first `count` of the seed's puzzles, made a few at a time on all threads.
    pub fn puzzles(&self, count: usize) -> impl Iterator<Item = Result<Board, Error>> + use<> {
        let generator = self.clone();
        map_in_batches(count, move |index| generator.puzzle(index as u64))
    }

    /// Puzzle number `index` of the seed: its position is the puzzle, and its layout the solution.
    ///
    /// # Errors
    /// As [`Generator::validate`]; if no puzzle is found within the attempts
    /// ([`ErrorKind::NotFound`]); or if the budget runs out.
    pub fn puzzle(&self, index: u64) -> Result<Board, Error> {
        let (dims, mines) = (self.adjacency.dims(), self.mine_count()?);
        // Each grade has streams of its own, or a book of one seed would repeat its solutions.
        let rng = &mut Rng::new(self.seed, index ^ (self.grade as u64).reverse_bits());
        let meter = &mut Meter::new(&self.budget);
        let _memory = meter.reserve(dims.area() as u64 * ANALYSES_HELD * Field::BYTES_PER_CELL)?;
        let total = if self.states_total { Total::Exactly(mines) } else { Total::Unknown };
        let untouched = Position::untouched(self.adjacency.clone(), total, PerCell::ONE)
            .with_per_cell(self.per_cell, Stacking::Uniform)?;
        let clues = Clues::new(untouched, self.symmetry, self.is_mosaic, self.has_lines)?;
        let mut deducer = Deducer::new(total);
        let mut attempts = self.allowed_attempts();
        for number in 0.. {
            if attempts == 0 {
                break;
            }
            let mut counts = deal(&clues, mines, rng);
            // With every clue given, trials would be slow and seldom needed.
            let test = (&clues, &deducer, self.grade.min(Grade::Medium));
            let is_solvable = mend(&mut counts, test, &mut attempts, rng, meter)?;
            attempts = attempts.saturating_sub(ATTEMPTS_OF_A_DEAL);
            if !is_solvable {
                continue;
            }
            let candidates = self.candidates(&clues, &counts, number, rng);
            if let Some(given) = self.needed(&candidates, (&clues, &counts), &mut deducer, meter)? {
                let puzzle = clues.puzzle(&given)?.with_per_cell(self.per_cell, Stacking::Slots)?;
                let counts = Grid::from_vec(dims, counts)?;
                let layout = Layout::stacked(counts, self.adjacency.clone(), puzzle.per_cell);
                return Ok(Board::of_game(puzzle, layout, None));
            }
        }
        let (grade, mines, attempts) =
            (self.grade, counted(mines, "mine"), self.allowed_attempts());
        let message = format!("found no {grade} {dims} puzzle with {mines} in {attempts} attempts");
        Err(Error::new(ErrorKind::NotFound, message))
    }

    fn mine_count(&self) -> Result<usize, Error> {
        let (dims, per_cell) = (self.adjacency.dims(), usize::from(self.per_cell));
        PerCell::new(self.per_cell, Stacking::Uniform)?;
        let mined_cells = dims.area().div_ceil(if self.is_mosaic { 2 } else { 4 });
        let mines = self.mines.unwrap_or(mined_cells * (1 + per_cell) / 2);
        if mines > dims.area() * per_cell {
            return Err(Error::invalid(format!("a {dims} board has no room for {mines} mines")));
        }
        Ok(mines)
    }

    fn allowed_attempts(&self) -> u64 {
        let cells = self.adjacency.dims().area() as u64;
        let usual = (CELLS_TO_TRY / (cells + CELLS_OF_OVERHEAD)).max(ATTEMPTS_FOR_A_CELL * cells);
        self.attempts.unwrap_or(usual)
    }

    /// All the clues for the mines in `counts`, in the order in which they are to go, in the deal with
    /// this number from 0.
    fn candidates(&self, clues: &Clues, counts: &[u8], deal: u64, rng: &mut Rng) -> Vec<Given> {
        let mut given: Vec<Given> = clues.in_cells(counts).collect();
        let mut on_lines: Vec<Given> = clues.on_lines(counts).collect();
        rng.shuffle(&mut given);
        rng.shuffle(&mut on_lines);
        // Pairs solve most small puzzles that keep their empty and full clues. Losing those first makes a
        // puzzle harder, and a large one far too hard to test.
        let has_too_few_chances = deal >= DEALS_IN_ANY_ORDER && counts.len() <= SMALL_BOARD;
        if self.grade >= Grade::Hard && has_too_few_chances {
            given.sort_by_key(|orbit| !clues.has_empty_or_full(orbit));
        }
        given.append(&mut on_lines);
        given
    }

    /// Those of the `candidates` that cannot go; `None` if they are too easy.
    fn needed(
        &self,
        candidates: &[Given],
        (clues, counts): (&Clues, &[u8]),
        deducer: &mut Deducer,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Given>>, Error> {
        let given = thinned(candidates, counts, &clues.field, deducer, self.grade, meter)?;
        let Some(below) = self.grade.below() else { return Ok(Some(given)) };
        let mut field = clues.field.clone();
        show(&mut field, &given);
        deducer.deduce(&mut field, below, meter)?.expect(CONSISTENT);
        Ok((field.unknown_cells() > 0).then_some(given))
    }
}
