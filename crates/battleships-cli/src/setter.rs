//! The commands that the rules of deduction answer.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::sync::{Mutex, PoisonError};

use battleships_solver::draw::Picture;
use battleships_solver::format::Format;
use battleships_solver::{Hint, Pos, answer};
use cli_support::{Failure, Screen, Session};

use crate::formats::written;
use crate::item::Item;
use crate::show;
use crate::source::{GridFile, Source};

/// What a puzzle takes while it waits to be sorted, besides a byte for each square.
const PUZZLE_BYTES: u64 = 512;

/// Sets the later lines of a step under its first, which has the number before it. A case split
/// can run to gigabytes, so this is done as the text goes by.
struct Indented<'a, 'screen>(&'a mut Screen<'screen>);

impl Write for Indented<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(&text.replace('\n', "\n     "))
    }
}

pub fn explain(Item { puzzle, solver, out }: Item<'_, '_>, brief: bool) -> Result<(), Failure> {
    out.answer(&answer::Explanation::of(solver, puzzle)?.brief(brief), |screen, answer| {
        let Some(explanation) = answer.found() else { return show::no_solution(screen, puzzle) };
        show::picture(screen, &Picture::of(puzzle).labels())?;
        for (number, step) in (1..).zip(explanation.steps()) {
            match answer.is_brief() {
                true => write!(screen, "{number:>3}. {step}")?,
                false => write!(Indented(screen), "{number:>3}. {step:#}")?,
            }
            writeln!(screen)?;
        }
        show::picture(screen, &Picture::of(puzzle).labels().settled_by(explanation.steps()))?;
        match explanation.is_complete() {
            true => writeln!(screen, "Solved. The hardest step is {}.", explanation.grade()),
            false => writeln!(screen, "The rules go no further: the puzzle has several solutions."),
        }
    })
}

pub fn hint(
    Item { puzzle, solver, out }: Item<'_, '_>,
    marks: Option<&GridFile>,
) -> Result<(), Failure> {
    let marks = marks.map(|file| file.marks(puzzle)).transpose()?;
    out.answer(&answer::Hint::of(solver, puzzle, marks.as_ref())?, |screen, answer| {
        let picture = marks.iter().fold(Picture::of(puzzle), Picture::marks);
        match answer.found() {
            None => show::no_solution(screen, puzzle),
            Some(Hint::Step { step, before, .. }) => {
                show::picture(screen, &picture.settled_by(before).step(step).caption(""))?;
                before.iter().chain([step]).try_for_each(|step| writeln!(screen, "{step:#}"))
            }
            Some(Hint::Wrong(wrong)) => show_wrong(screen, picture, wrong),
            Some(_) => show::picture(screen, &picture.caption("Solved.")),
        }
    })
}

fn show_wrong(screen: &mut Screen<'_>, picture: Picture, wrong: &[Pos]) -> fmt::Result {
    show::picture(screen, &picture.labels().highlight(wrong.iter().copied()))?;
    let subject = if wrong.len() == 1 { "This mark is" } else { "These marks are" };
    writeln!(screen, "{subject} wrong: {}.", show::spaced(wrong))
}

pub fn check_marks(
    Item { puzzle, solver, out }: Item<'_, '_>,
    marks: &GridFile,
) -> Result<(), Failure> {
    let marks = marks.marks(puzzle)?;
    out.answer(&answer::Standing::of(solver, puzzle, &marks)?, |screen, answer| {
        let Some(standing) = answer.found() else { return show::no_solution(screen, puzzle) };
        match (standing.wrong(), standing.missing()) {
            ([], 0) => writeln!(screen, "Solved."),
            ([], missing) => {
                writeln!(screen, "Every mark is right. Ship squares still to find: {missing}.")
            }
            (wrong, _) => show_wrong(screen, Picture::of(puzzle).marks(&marks), wrong),
        }
    })
}

pub fn grade(Item { puzzle, solver, out }: Item<'_, '_>) -> Result<(), Failure> {
    out.answer(&answer::Graded::of(solver, puzzle)?, |screen, graded| {
        let Some(rating) = graded.found() else { return show::no_solution(screen, puzzle) };
        write!(screen, "{:<6} score {:<4} ", rating.grade(), rating.score())?;
        let used = rating.rules().iter().map(|(rule, uses)| format!("{rule} ×{uses}"));
        writeln!(screen, "{}", used.collect::<Vec<_>>().join(", "))
    })
}

/// Puzzles with the same score keep their order. One that has none is reported and left out.
pub fn sort(session: &Session, source: &Source, to: Option<Format>) -> Result<(), Failure> {
    let scored = Mutex::new(BTreeMap::new());
    source.answer(session, |Item { puzzle, solver, out }| {
        let graded = answer::Graded::of(solver, puzzle)?;
        let rating =
            graded.found().ok_or_else(|| Failure::invalid("the puzzle has no solution"))?;
        let mut scored = scored.lock().unwrap_or_else(PoisonError::into_inner);
        session
            .must_fit_memory(scored.len() as u64 * (PUZZLE_BYTES + puzzle.dims().area() as u64))?;
        scored.insert((rating.score(), out.number()), puzzle.clone());
        Ok(())
    })?;
    let sorted = scored.into_inner().unwrap_or_else(PoisonError::into_inner).into_values();
    (1..)
        .zip(sorted)
        .try_for_each(|(number, puzzle)| session.print(written(session, &puzzle, number, to)?))
}
