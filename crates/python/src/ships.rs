//! Battleships puzzles.

use battleships_solver::Solver;
use binding_support::parse;
use binding_support::ships::{self, Book, Changes, Listing, Making, Question, Reading};
use pyo3::prelude::*;
use solver_support::work::map_ordered;

use crate::reply::{Reply, Warned, int_of, items, stored};
use crate::stream::Stream;
use crate::watch::{Limits, Watch};

#[pyclass(module = "grid_solvers._native", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Puzzle(pub battleships_solver::Puzzle);

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn parse(py: Python<'_>, input: &[u8], request: &str) -> Reply<Warned<Self>> {
        let (puzzle, warnings) = py.detach(|| parse::<Reading>(request)?.puzzle(input))?;
        Ok((Self(puzzle), warnings))
    }

    #[staticmethod]
    fn read<'py>(
        py: Python<'py>,
        input: &[u8],
        request: &str,
    ) -> Reply<Warned<Vec<Bound<'py, PyAny>>>> {
        items(py, py.detach(|| parse::<Reading>(request)?.puzzles(input))?, Self)
    }

    /// The puzzle of a drawing's sums.
    #[staticmethod]
    fn of_drawing(input: &[u8], request: &str) -> Reply<Self> {
        let solution = parse::<Reading>(request)?.drawing(input)?;
        Ok(Self(battleships_solver::Puzzle::from_solution(&solution)?))
    }

    fn json(&self) -> Reply<String> {
        stored(&self.0)
    }

    fn write(&self, format: &str) -> Reply<Warned<Vec<u8>>> {
        let file = ships::write(&self.0, format)?;
        Ok((file.bytes, file.warnings))
    }

    fn change(&self, request: &str) -> Reply<Self> {
        Ok(Self(parse::<Changes>(request)?.apply(&self.0)?))
    }

    fn count<'py>(&self, py: Python<'py>, limits: Limits) -> Reply<Bound<'py, PyAny>> {
        let ask = |budget| Solver::new().budget(budget).count(&self.0);
        Ok(int_of(py, &Watch::new(limits)?.run_mostly_quick(py, ask)?)?)
    }

    fn ask(&self, py: Python<'_>, request: &str, limits: Limits) -> Reply<String> {
        Watch::new(limits)?.run(py, |budget| parse::<Question>(request)?.answer(&self.0, budget))
    }

    /// The answer for each puzzle, on all threads and under one budget.
    #[staticmethod]
    fn ask_all(
        py: Python<'_>,
        puzzles: Vec<Py<Self>>,
        request: &str,
        limits: Limits,
    ) -> Reply<Vec<String>> {
        Watch::new(limits)?.run(py, |budget| {
            let (question, budget) = (parse::<Question>(request)?, budget.shared());
            let ask = |puzzle: &Py<Self>| question.answer(&puzzle.get().0, budget.clone());
            map_ordered(puzzles.iter().collect(), ask).into_iter().collect()
        })
    }

    fn listed(&self, py: Python<'_>, request: &str, limits: Limits) -> Reply<Stream> {
        Stream::open(py, limits, |budget| parse::<Listing>(request)?.answers(&self.0, budget))
    }

    #[staticmethod]
    fn booklet(
        py: Python<'_>,
        puzzles: Vec<Py<Self>>,
        request: &str,
        font: Option<Vec<u8>>,
        limits: Limits,
    ) -> Reply<Warned<Vec<u8>>> {
        let puzzles: Vec<_> = puzzles.iter().map(|puzzle| puzzle.get().0.clone()).collect();
        let print = |budget| parse::<Book>(request)?.print(&puzzles, font, budget);
        let file = Watch::new(limits)?.run(py, print)?;
        Ok((file.bytes, file.warnings))
    }
}

#[pyfunction]
pub fn ships_generate(py: Python<'_>, request: &str, limits: Limits) -> Reply<Stream> {
    Stream::open(py, limits, |budget| parse::<Making>(request)?.puzzles(budget))
}

#[pyfunction]
pub fn ships_contest(py: Python<'_>, input: &[u8], limits: Limits) -> Reply<String> {
    Watch::new(limits)?.run(py, |budget| ships::contest(input, budget))
}
