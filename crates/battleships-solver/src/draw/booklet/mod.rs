//! What a book of Battleships has of its own.

mod front;
mod phrases;
mod variants;

use std::collections::BTreeSet;

use grid_core::{Dims, Grid, Symmetry};
use puzzle_print::Printable;
use puzzle_print::press::Press;
use puzzle_print::scene::Scene;

pub use phrases::Phrase;
use phrases::Phrases;

use super::picture::Picture;
use crate::rules::Reasoner;
use crate::{Budget, Error, Grade, Puzzle, Solution, Solver, Square, Variant};

/// A printable book of puzzles (feature `pdf`). Its pages are in black and grey, with the fonts
/// embedded.
///
/// ```
/// use battleships_solver::draw::Booklet;
/// use battleships_solver::{Dims, Generator, Grade};
/// let mut book = Booklet::new("Harbour Puzzles")
///     .page_size("6x9in".parse()?)
///     .gutter("0.25in".parse()?)
///     .title_page("Two for the ferry")
///     .rules_page(true);
/// book.section("Calm waters");
/// for puzzle in Generator::new(Dims::new(8, 8)?, Grade::Easy).puzzles(2) {
///     let puzzle = puzzle?;
///     book.add(&puzzle, Some(Grade::Easy), puzzle.solve()?.solution());
/// }
/// assert!(book.duplicates().is_empty() && book.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), battleships_solver::Error>(())
/// ```
pub type Booklet = puzzle_print::Book<Puzzle>;

impl Printable for Puzzle {
    type Grade = Grade;
    type Solution = Solution;
    type Phrase = Phrase;

    const TITLE: &str = "Battleships";

    fn dims(&self) -> Dims {
        self.dims()
    }

    fn transformed(&self, symmetry: Symmetry) -> Self {
        self.transformed(symmetry)
    }

    fn solved(&self, budget: Budget) -> Result<(Option<Grade>, Solution), Error> {
        let solver = Solver::new().budget(budget);
        let solution = solver.solve(self)?.into_unique()?;
        // The rules of deduction do not cover ships that may touch.
        let grade = match self.touching() {
            true => None,
            false => Some(Reasoner::new(self, &solution, &mut solver.meter())?.grade()?),
        };
        Ok((grade, solution))
    }

    fn filling(solution: &Solution) -> Grid<u8> {
        solution.grid().map(|&square| u8::from(square != Square::Water))
    }

    fn grade_name(grade: Grade) -> Phrase {
        Phrase::of_grade(grade)
    }

    fn variant_names(&self) -> Vec<Phrase> {
        self.variants().map(|variant| Phrase::of_variant(variant).0).collect()
    }

    fn figure(&self, solution: Option<&Solution>, phrases: &Phrases) -> Scene {
        let mut picture = Picture::of(self);
        picture.touching_note = phrases.line(Phrase::Touching);
        let Some(solution) = solution else { return picture.scene(true) };
        // Sums would be too small to read here.
        picture.has_sums = false;
        picture.solution(solution).scene(false)
    }

    fn ornament() -> Scene {
        front::ornament()
    }

    fn short_rules(puzzles: &[&Self], phrases: &Phrases) -> String {
        let mut rules = vec![common_rules(puzzles, phrases)];
        rules.extend(
            variants_of(puzzles)
                .into_iter()
                .map(|variant| phrases.named_rule(Phrase::of_variant(variant))),
        );
        rules.join("\n\n")
    }

    fn set_rules(puzzles: &[&Self], phrases: &Phrases, press: &mut Press<'_>) -> Result<(), Error> {
        let (rules, used) = (common_rules(puzzles, phrases), variants_of(puzzles));
        front::rules_page(press, phrases, &rules, used.contains(&Variant::Bent))?;
        used.into_iter().try_for_each(|variant| variants::illustrated_rule(press, variant, phrases))
    }
}

fn common_rules(puzzles: &[&Puzzle], phrases: &Phrases) -> String {
    let rules = phrases.text(Phrase::Rules);
    if puzzles.iter().any(|puzzle| puzzle.touching()) {
        return format!("{rules}\n\n{}", phrases.text(Phrase::TouchingRule));
    }
    rules.to_owned()
}

fn variants_of(puzzles: &[&Puzzle]) -> BTreeSet<Variant> {
    puzzles.iter().flat_map(|puzzle| puzzle.variants()).collect()
}
