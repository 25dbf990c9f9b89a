//! The commands that the exact engines answer.

use std::path::Path;

use battleships_solver::draw::Picture;
use battleships_solver::{
    ClueGoal, Clues, Error, Grid, Obstacle, Outcome, Solution, Solver, Square, contest,
};
use cli_support::{Failure, Session};
use serde_json::{Value, json};

use crate::source::{GridFile, Item, clues_as_json, pos_as_json};

pub fn contest(session: &Session, file: Option<&Path>) -> Result<(), Failure> {
    let solver = Solver::new().budget(session.budget());
    session.contest(file, contest::Reader::new, |case, number| {
        Ok(format!("Case {number}: {}\n", solver.contest(&case)?))
    })
}

pub fn no_solution(obstacle: Option<Obstacle>) -> String {
    obstacle.map_or("No solution.".to_owned(), |reason| format!("No solution: {reason}."))
}

pub fn obstacle_as_json(obstacle: Option<Obstacle>) -> Value {
    obstacle.map(|obstacle| json!({ "text": obstacle.to_string() })).into()
}

pub fn solve(item: &mut Item<'_, '_>) -> Result<(), Failure> {
    let puzzle = item.puzzle;
    let picture = |solution| Picture::of(puzzle).solution(solution);
    match &item.solver.solve(puzzle)? {
        &Outcome::None(obstacle) => item.print(
            || json!({ "solutions": "none", "grid": null, "obstacle": obstacle_as_json(obstacle) }),
            |color| Picture::of(puzzle).caption(no_solution(obstacle)).to_terminal(color),
        ),
        Outcome::Unique(only) => item.print(
            || json!({ "solutions": "unique", "grid": only.rows() }),
            |color| picture(only).caption("This is the only solution.").to_terminal(color),
        ),
        Outcome::Multiple(first, second) => {
            let marked = |solution| picture(solution).highlight(first.differences(second));
            item.print(
                || json!({ "solutions": "multiple", "grid": first.rows(), "other": second.rows() }),
                |color| {
                    marked(first).to_terminal(color)
                        + &marked(second)
                            .caption("There are several solutions. These two differ in brackets.")
                            .to_terminal(color)
                },
            )
        }
    }
}

fn print_each(
    item: &mut Item<'_, '_>,
    solutions: impl Iterator<Item = Result<Solution, Error>>,
) -> Result<(), Failure> {
    let puzzle = item.puzzle;
    solutions.into_iter().try_for_each(|solution| {
        let solution = solution?;
        item.print(
            || json!({ "grid": solution.rows() }),
            |color| Picture::of(puzzle).solution(&solution).to_terminal(color),
        )
    })
}

pub fn solve_all(item: &mut Item<'_, '_>) -> Result<(), Failure> {
    let mut solutions = item.solver.solutions(item.puzzle).peekable();
    if solutions.peek().is_none() && !item.is_json() {
        let caption = no_solution(item.puzzle.obstacle());
        return item.print(|| json!(null), |_| caption);
    }
    print_each(item, solutions)
}

pub fn sample(item: &mut Item<'_, '_>, count: usize, seed: u64) -> Result<(), Failure> {
    let puzzle = item.puzzle;
    match item.solver.sampler(puzzle, seed)? {
        Some(sampler) => print_each(item, sampler.take(count)),
        None => item.print(|| json!({ "grid": null }), |_| no_solution(puzzle.obstacle())),
    }
}

pub fn count(item: &mut Item<'_, '_>, up_to: Option<u64>) -> Result<(), Failure> {
    let count = match up_to {
        Some(cap) => item.solver.count_up_to(item.puzzle, cap)?.into(),
        None => item.solver.count(item.puzzle)?,
    };
    match up_to.map(|cap| count == cap) {
        None => item.print(|| json!({ "count": count.to_string() }), |_| count.to_string()),
        Some(capped) => item.print(
            || json!({ "count": count.to_string(), "capped": capped }),
            |_| format!("{}{count}", if capped { "at least " } else { "" }),
        ),
    }
}

pub fn probabilities(item: &mut Item<'_, '_>) -> Result<(), Failure> {
    let puzzle = item.puzzle;
    let Some(odds) = item.solver.probabilities(puzzle)? else {
        return item.print(
            || json!({ "count": "0", "ship": null, "best_shot": null }),
            |_| no_solution(puzzle.obstacle()),
        );
    };
    let (count, best, chances) = (odds.count().to_string(), odds.best_shot(), odds.to_grid());
    let shot = best.map(|pos| format!(" The best shot is {pos}, at {:.2}%.", 100.0 * chances[pos]));
    let caption = format!(
        "Percent of the {count} solutions with a ship on each square.{}",
        shot.unwrap_or_default()
    );
    item.print(
        || json!({ "count": count, "ship": chances.rows().collect::<Vec<_>>(), "best_shot": best.map(pos_as_json) }),
        |color| Picture::of(puzzle).heat(&odds).highlight(best).caption(caption).to_terminal(color),
    )
}

pub fn clues(
    item: &mut Item<'_, '_>,
    keep_solution: bool,
    max: Option<usize>,
) -> Result<(), Failure> {
    let (puzzle, goal) = match keep_solution {
        true => (
            item.puzzle.without_givens(),
            item.solver.solve(item.puzzle)?.at_most_one()?.map(ClueGoal::solution),
        ),
        false => (item.puzzle.clone(), Some(ClueGoal::any_solution())),
    };
    let found = goal
        .map(|goal| {
            item.solver.fewest_clues(&puzzle, &max.into_iter().fold(goal, ClueGoal::at_most))
        })
        .transpose()?;
    let Some(found) = found.flatten() else {
        let caption = match max {
            Some(max) if item.solver.count_up_to(item.puzzle, 1)? == 1 => {
                format!("No set of {max} squares or fewer leaves one solution.")
            }
            _ => no_solution(item.puzzle.obstacle()),
        };
        return item.print(
            || json!({ "size": null, "proved": true, "lower_bound": null, "clues": [], "grid": null }),
            |_| caption,
        );
    };
    let clues = found.clues();
    let picture = Picture::of(&puzzle.with_givens(clues.iter().copied())?)
        .highlight(clues.iter().map(|clue| clue.pos()));
    item.print(
        || {
            let (proved, grid) = (found.is_proved(), found.solution().rows());
            json!({ "size": clues.len(), "proved": proved, "lower_bound": found.lower_bound(), "clues": clues_as_json(clues), "grid": grid })
        },
        |color| picture.caption(describe(&found)).to_terminal(color),
    )
}

fn describe(found: &Clues) -> String {
    let list: Vec<String> = found.clues().iter().map(ToString::to_string).collect();
    match (list.len(), list.join(" ")) {
        (0, _) => "The solution is unique without revealing anything.".to_owned(),
        (size, list) if found.is_proved() => {
            format!("Reveal {list}. No fewer than {size} will do.")
        }
        (size, list) => format!(
            "Reveal {list}. The limit was reached before these {size} were proved the fewest; at least {} are needed.",
            found.lower_bound()
        ),
    }
}

pub fn check(item: &mut Item<'_, '_>, solution: &GridFile) -> Result<(), Failure> {
    let grid: Grid<Square> = solution.marks(item.puzzle)?.map(|mark| mark.unwrap_or(Square::Water));
    let broken: Vec<String> = item.puzzle.check(&grid).iter().map(ToString::to_string).collect();
    item.print(
        || json!({ "valid": broken.is_empty(), "violations": broken }),
        |_| {
            if broken.is_empty() {
                "This is a solution.".to_owned()
            } else {
                format!("This is not a solution:\n  {}", broken.join("\n  "))
            }
        },
    )
}
