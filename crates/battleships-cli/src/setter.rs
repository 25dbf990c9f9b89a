//! The commands that the rules of deduction answer.

use std::fmt::{self, Write};

use battleships_solver::draw::Picture;
use battleships_solver::{Hint, Pos, answer};
use cli_support::{Failure, Screen};

use crate::item::Item;
use crate::show;
use crate::source::GridFile;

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
