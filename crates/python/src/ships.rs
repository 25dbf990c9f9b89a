//! Battleships puzzles.

use battleships_solver::Solver;
use battleships_solver::answer::AnyLayout;
use binding_support::ships::{self, Changes};
use binding_support::{Book, Error, parse};
use pyo3::prelude::*;
use solver_support::work::map_ordered;

use crate::reply::{Reply, Warned, int_of, items, stored, warned};
use crate::stream::{Asked, ask};
use crate::watch::{Limits, Watch};

#[pyclass(module = "grid_solvers._native", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Puzzle(pub battleships_solver::Puzzle);

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn parse(py: Python<'_>, input: &[u8], reading: &str) -> Reply<Self> {
        Ok(Self(py.detach(|| ships::puzzle(input, reading))?))
    }

    #[staticmethod]
    fn read<'py>(py: Python<'py>, input: &[u8], reading: &str) -> Reply<Vec<Bound<'py, PyAny>>> {
        items(py, py.detach(|| ships::puzzles(input, reading))?, Self)
    }

    /// The puzzle of a drawing's sums.
    #[staticmethod]
    fn of_drawing(input: &[u8], reading: &str) -> Reply<Self> {
        let solution = ships::drawing(input, reading)?;
        Ok(Self(battleships_solver::Puzzle::from_solution(&solution)?))
    }

    fn json(&self) -> Reply<String> {
        stored(&self.0)
    }

    fn variants(&self) -> Vec<String> {
        self.0.variants().map(|variant| variant.to_string()).collect()
    }

    fn write(&self, format: &str) -> Reply<Warned> {
        Ok(warned(ships::write(&self.0, format)?))
    }

    fn change(&self, request: &str) -> Reply<Self> {
        Ok(Self(parse::<Changes>(request)?.apply(&self.0)?))
    }

    fn count<'py>(&self, py: Python<'py>, limits: Limits) -> Reply<Bound<'py, PyAny>> {
        let ask = |budget| Solver::new().budget(budget).count(&self.0);
        Ok(int_of(py, &Watch::new(limits)?.run_mostly_quick(py, ask)?)?)
    }

    fn ask(&self, py: Python<'_>, name: &str, request: &str, limits: Limits) -> Reply<Asked> {
        ask(py, &self.0, name, request, limits)
    }

    /// The one answer to a question without options for each puzzle, on all threads and under one budget.
    #[staticmethod]
    fn ask_all(
        py: Python<'_>,
        puzzles: Vec<Py<Self>>,
        name: &str,
        limits: Limits,
    ) -> Reply<Vec<String>> {
        Watch::new(limits)?.run(py, |budget| {
            let budget = budget.shared();
            let ask = |puzzle: &Py<Self>| match binding_support::ask(
                &puzzle.get().0,
                name,
                "{}",
                budget.clone(),
            )? {
                binding_support::Reply::One(text) => Ok(text),
                binding_support::Reply::Many(_) => Err(Error::invalid("it has many answers")),
            };
            map_ordered(puzzles.iter().collect(), ask).into_iter().collect()
        })
    }

    #[staticmethod]
    fn booklet(
        py: Python<'_>,
        puzzles: Vec<Py<Self>>,
        request: &str,
        font: Option<Vec<u8>>,
        limits: Limits,
    ) -> Reply<Warned> {
        let puzzles: Vec<_> = puzzles.iter().map(|puzzle| puzzle.get().0.clone()).collect();
        let print = |budget| parse::<Book>(request)?.print(&puzzles, font, budget);
        Ok(warned(Watch::new(limits)?.run(py, print)?))
    }
}

/// Asks for new puzzles: of the fleet in `drawing`, or without one of any.
#[pyfunction]
pub fn ships_ask(
    py: Python<'_>,
    drawing: Option<&[u8]>,
    name: &str,
    request: &str,
    limits: Limits,
) -> Reply<Asked> {
    match drawing {
        Some(drawing) => ask(py, &ships::drawing(drawing, "{}")?, name, request, limits),
        None => ask(py, &AnyLayout, name, request, limits),
    }
}

#[pyfunction]
pub fn ships_contest(py: Python<'_>, input: &[u8], limits: Limits) -> Reply<String> {
    Watch::new(limits)?.run(py, |budget| ships::contest(input, budget))
}
