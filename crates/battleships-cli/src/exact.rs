//! The commands that the exact engines answer.

use std::path::Path;

use battleships_solver::draw::Picture;
use battleships_solver::format::Format;
use battleships_solver::{Clues, Error, Outcome, Solver, answer, contest};
use cli_support::{Failure, Session};

use crate::formats::written;
use crate::item::Item;
use crate::show;
use crate::source::GridFile;

pub fn contest(session: &Session, file: Option<&Path>) -> Result<(), Failure> {
    let solver = Solver::new().budget(session.budget());
    session.contest(file, contest::Reader::new, |case, number| {
        Ok(format!("Case {number}: {}\n", solver.contest(&case)?))
    })
}

pub fn solve(Item { puzzle, solver, out }: Item<'_, '_>) -> Result<(), Failure> {
    let picture = |solution| Picture::of(puzzle).solution(solution);
    let solved = answer::Solved::of(solver, puzzle)?;
    out.answer(&solved, |screen, _| match solved.outcome() {
        Outcome::None(_) => {
            show::picture(screen, &Picture::of(puzzle))?;
            show::no_solution(screen, puzzle)
        }
        Outcome::Unique(only) => {
            show::picture(screen, &picture(only).caption("This is the only solution."))
        }
        Outcome::Multiple(first, second) => {
            for solution in [first, second] {
                show::picture(screen, &picture(solution).highlight(first.differences(second)))?;
            }
            writeln!(screen, "There are several solutions. These two differ in brackets.")
        }
    })
}

fn print_each(
    Item { puzzle, out, .. }: Item<'_, '_>,
    mut list: impl Iterator<Item = Result<answer::Listed, Error>>,
) -> Result<(), Failure> {
    list.try_for_each(|listed| {
        out.answer(&listed?, |screen, listed| match listed.solution() {
            Some(solution) => show::picture(screen, &Picture::of(puzzle).solution(solution)),
            None => show::no_solution(screen, puzzle),
        })
    })
}

pub fn solve_all(item: Item<'_, '_>) -> Result<(), Failure> {
    let mut list = answer::Listed::all(item.solver, item.puzzle).peekable();
    match list.peek() {
        Some(_) => print_each(item, list),
        None => item.out.for_people(|screen| show::no_solution(screen, item.puzzle)),
    }
}

pub fn sample(item: Item<'_, '_>, count: usize, seed: u64) -> Result<(), Failure> {
    let draws = answer::Listed::draws(item.solver, item.puzzle, seed, count)?;
    print_each(item, draws)
}

pub fn clues(
    Item { puzzle, solver, out }: Item<'_, '_>,
    keep_solution: bool,
    max: Option<usize>,
) -> Result<(), Failure> {
    let ask = if keep_solution { answer::Clues::keeping_solution } else { answer::Clues::of };
    let answer = ask(solver, puzzle, max)?;
    out.even_if_late().answer(&answer, |screen, answer| match (answer.found(), max) {
        (Some(found), _) => {
            let revealed = found.clues().iter().map(|clue| clue.pos());
            let picture = Picture::of(answer.puzzle()).highlight(revealed);
            show::picture(screen, &picture.caption(describe(found)))
        }
        (None, Some(max)) if answer.is_solvable() => {
            writeln!(screen, "No set of {max} squares or fewer leaves one solution.")
        }
        (None, _) => show::no_solution(screen, puzzle),
    })
}

/// `clues --to`.
pub fn finished_puzzle(
    session: &Session,
    Item { puzzle, solver, out }: Item<'_, '_>,
    keep_solution: bool,
    max: Option<usize>,
    to: Format,
) -> Result<(), Failure> {
    let ask = if keep_solution { answer::Clues::keeping_solution } else { answer::Clues::of };
    let answer = ask(solver, puzzle, max)?;
    let text = written(session, answer.finished()?, out.number(), Some(to))?;
    if let Some(found) = answer.found().filter(|found| !found.is_proved()) {
        session.warn("", format!("puzzle {}: {}", out.number(), describe(found)));
    }
    out.even_if_late().print(text)
}

fn describe(found: &Clues) -> String {
    let list = show::spaced(found.clues());
    match found.clues().len() {
        0 => "The solution is unique without revealing anything.".to_owned(),
        size if found.is_proved() => format!("Reveal {list}. No fewer than {size} will do."),
        size => format!(
            "Reveal {list}. The limit was reached before these {size} were proved the fewest; at least {} are needed.",
            found.lower_bound()
        ),
    }
}

pub fn check(Item { puzzle, out, .. }: Item<'_, '_>, solution: &GridFile) -> Result<(), Failure> {
    out.answer(&answer::Checked::of(puzzle, &solution.marks(puzzle)?), |screen, checked| {
        if checked.violations().is_empty() {
            return writeln!(screen, "This is a solution.");
        }
        screen.set_apart()?;
        writeln!(screen, "This is not a solution:")?;
        checked.violations().iter().try_for_each(|broken| writeln!(screen, "  {broken}"))
    })
}
