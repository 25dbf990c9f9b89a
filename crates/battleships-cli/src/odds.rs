//! `count`, `probabilities` and `target`: exact, or estimated and labelled so.

use std::fmt;
use std::path::Path;

use battleships_solver::draw::Picture;
use battleships_solver::format::GameReader;
use battleships_solver::{
    Error, ErrorKind, EstimatedProbabilities, Pos, Precision, Probabilities, Puzzle, Solver,
    Targeting, answer,
};
use clap::Args;
use cli_support::{Failure, Input, Screen, Session};

use crate::item::Item;
use crate::show;

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Estimating {
    /// Estimate, with a 95% interval, where there are too many solutions to count
    #[arg(long)]
    estimate: bool,
    /// The same seed gives the same estimate
    #[arg(long, value_name = "N", default_value_t = 0, requires = "estimate")]
    seed: u64,
    /// How wide the interval may be, in percent of the estimate [default: 7]
    #[arg(long, value_name = "PERCENT", requires = "estimate", value_parser = percent)]
    width: Option<f64>,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse::<f64>().ok().filter(|&number| number > 0.0);
    number.map(|number| number / 100.0).ok_or("give a number above 0")
}

impl Estimating {
    fn precision(&self) -> Option<Precision> {
        self.estimate
            .then(|| self.width.into_iter().fold(Precision::seeded(self.seed), Precision::width))
    }
}

fn exact_failure(error: Error) -> Failure {
    match error.into() {
        Failure::GaveUp(message) => {
            Failure::GaveUp(format!("{message}, and --estimate gives an estimate"))
        }
        other => other,
    }
}

fn estimate_failure(error: Error) -> Failure {
    if error.kind() == ErrorKind::NotFound {
        Failure::GaveUp(error.to_string())
    } else {
        error.into()
    }
}

pub fn count(
    Item { puzzle, solver, out }: Item<'_, '_>,
    cap: Option<u64>,
    estimating: &Estimating,
) -> Result<(), Failure> {
    if let Some(precision) = estimating.precision() {
        let estimated =
            answer::EstimatedCount::of(solver, puzzle, precision).map_err(estimate_failure)?;
        return out
            .even_if_late()
            .answer(&estimated, |screen, it| writeln!(screen, "{}", it.found()));
    }
    out.answer(
        &answer::Counted::of(solver, puzzle, cap).map_err(exact_failure)?,
        |screen, counted| {
            let bound = if counted.is_capped() { "at least " } else { "" };
            writeln!(screen, "{bound}{}", counted.count())
        },
    )
}

pub fn probabilities(
    Item { puzzle, solver, out }: Item<'_, '_>,
    estimating: &Estimating,
) -> Result<(), Failure> {
    if let Some(precision) = estimating.precision() {
        let estimated = answer::EstimatedProbabilities::of(solver, puzzle, precision)
            .map_err(estimate_failure)?;
        return out.even_if_late().answer(&estimated, |screen, answer| match answer.found() {
            Some(odds) => show_estimated(screen, puzzle, odds, "solutions"),
            None => show::no_solution(screen, puzzle),
        });
    }
    let exact = answer::Probabilities::of(solver, puzzle).map_err(exact_failure)?;
    out.answer(&exact, |screen, answer| match answer.found() {
        Some(odds) => show_exact(screen, puzzle, odds, "solutions"),
        None => show::no_solution(screen, puzzle),
    })
}

pub fn target(session: &Session, file: Option<&Path>, seed: u64) -> Result<(), Failure> {
    let input = Input::open(file)?;
    let name = input.name().to_owned();
    session.batch(&name, GameReader::new(input), |game, out| {
        let solver = Solver::new().budget(out.budget());
        let target = answer::Target::of(&solver, &game, seed).map_err(estimate_failure)?;
        out.even_if_late().answer(&target, |screen, target| match target.found() {
            Some(_) if game.is_won() => writeln!(screen, "Every ship is sunk."),
            Some(Targeting::Exact(odds)) => show_exact(screen, game.puzzle(), odds, "layouts"),
            Some(Targeting::Estimated(odds)) => {
                show_estimated(screen, game.puzzle(), odds, "layouts")
            }
            _ => writeln!(screen, "No layout fits these shots; one of the calls is wrong."),
        })
    })
}

fn show_exact(
    screen: &mut Screen<'_>,
    puzzle: &Puzzle,
    odds: &Probabilities,
    noun: &str,
) -> fmt::Result {
    show::picture(screen, &Picture::of(puzzle).heat(odds).highlight(odds.best_shot()))?;
    write!(screen, "Percent of the {} {noun} with a ship on each square.", odds.count())?;
    show_best_shot(screen, odds.best_shot().and_then(|shot| Some((shot, odds.ship(shot)?))), "")
}

fn show_estimated(
    screen: &mut Screen<'_>,
    puzzle: &Puzzle,
    odds: &EstimatedProbabilities,
    noun: &str,
) -> fmt::Result {
    show::picture(screen, &Picture::of(puzzle).highlight(odds.best_shot()).estimated_heat(odds))?;
    write!(screen, "The {noun} number {}.", odds.count())?;
    show_best_shot(
        screen,
        odds.best_shot().and_then(|shot| Some((shot, odds.ship(shot)?))),
        "about ",
    )
}

fn show_best_shot(screen: &mut Screen<'_>, best: Option<(Pos, f64)>, hedge: &str) -> fmt::Result {
    match best {
        Some((shot, chance)) => {
            writeln!(screen, " The best shot is {shot}, at {hedge}{:.2}%.", 100.0 * chance)
        }
        None => writeln!(screen),
    }
}
