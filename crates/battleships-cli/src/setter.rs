//! The commands that the rules of deduction answer.

use battleships_solver::draw::Picture;
use battleships_solver::format::{self, Format};
use battleships_solver::{
    Assumption, Dims, ErrorKind, Fleet, Generator, Grade, Grid, Hint, Line, Step,
};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli_support::{Failure, Session};
use serde_json::{Value, json};

use crate::exact::{no_solution, obstacle_as_json};
use crate::source::{GridFile, Item, clues_as_json, output_format, pos_as_json};

fn line_as_json(line: Line) -> Value {
    match line {
        Line::Row(row) => json!({ "row": row + 1 }),
        Line::Column(col) => json!({ "col": col + 1 }),
        _ => json!(line.to_string()),
    }
}

fn step_as_json(step: &Step, brief: bool) -> Value {
    let mut json = json!({
        "rule": step.rule().name(),
        "grade": step.rule().grade().name(),
        "text": step.to_string(),
        "cells": clues_as_json(step.fixes()),
        "because": Value::from_iter(step.because().iter().map(|&pos| pos_as_json(pos))),
        "lines": Value::from_iter(step.lines().iter().map(|&line| line_as_json(line))),
    });
    if let Some((_, sum)) = step.sum() {
        json["sum"] = sum.into();
    }
    if !brief && !step.cases().is_empty() {
        json["cases"] = Value::from_iter(step.cases().iter().map(|case| {
            let supposed = match case.assumption() {
                Assumption::Square(clue) => vec![clue],
                Assumption::Ship(ship) => ship.parts().collect(),
                _ => Vec::new(),
            };
            let mut json = json!({ "assumption": clues_as_json(&supposed), "contradiction": case.contradiction().to_string() });
            json["steps"] = case.steps().iter().map(|step| step_as_json(step, brief)).collect();
            json
        }));
    }
    json
}

/// Prints that there is no solution, beside the `empty` fields of the answer that could not be given.
fn print_unsolvable(item: &mut Item<'_, '_>, mut empty: Value) -> Result<(), Failure> {
    let obstacle = item.puzzle.obstacle();
    empty["solutions"] = "none".into();
    empty["obstacle"] = obstacle_as_json(obstacle);
    item.print(|| empty, |_| no_solution(obstacle))
}

pub fn explain(item: &mut Item<'_, '_>, brief: bool) -> Result<(), Failure> {
    let puzzle = item.puzzle;
    let Some(explanation) = item.solver.explain(puzzle)? else {
        return print_unsolvable(item, json!({ "solved": false, "steps": [] }));
    };
    let steps = explanation.steps();
    let text = |color| {
        let line = |(number, step): (usize, &Step)| {
            let sentences = if brief { format!("{step}") } else { format!("{step:#}") };
            format!("{number:>3}. {}\n", sentences.replace('\n', "\n     "))
        };
        let end = match explanation.is_complete() {
            true => format!("Solved. The hardest step is {}.", explanation.grade()),
            false => "The rules go no further: the puzzle has several solutions.".to_owned(),
        };
        let reached = Picture::of(puzzle).settled_by(steps).caption(end);
        Picture::of(puzzle).to_terminal(color)
            + &(1..).zip(steps).map(line).collect::<String>()
            + &reached.to_terminal(color)
    };
    let json = || {
        let mut json = json!({ "solved": explanation.is_complete() });
        json["steps"] = steps.iter().map(|step| step_as_json(step, brief)).collect();
        json
    };
    item.print(json, text)
}

pub fn hint(item: &mut Item<'_, '_>, marks: Option<&GridFile>) -> Result<(), Failure> {
    let marks =
        marks.map_or(Ok(Grid::filled(item.puzzle.dims(), None)), |file| file.marks(item.puzzle))?;
    let picture = Picture::of(item.puzzle).marks(&marks);
    let Some(hint) = item.solver.hint(item.puzzle, &marks)? else {
        return print_unsolvable(
            item,
            json!({ "solved": false, "wrong": [], "before": [], "step": null }),
        );
    };
    match hint {
        Hint::Step { step, before, .. } => {
            let text = |color| {
                let steps = [&before[..], std::slice::from_ref(&step)].concat();
                let caption: Vec<String> = steps.iter().map(|step| format!("{step:#}")).collect();
                picture
                    .settled_by(&before)
                    .step(&step)
                    .caption(caption.join("\n"))
                    .to_terminal(color)
            };
            let earlier = Value::from_iter(before.iter().map(|step| step_as_json(step, false)));
            item.print(|| json!({ "solved": false, "wrong": [], "before": earlier, "step": step_as_json(&step, false) }), text)
        }
        Hint::Wrong(wrong) => {
            let names: Vec<String> = wrong.iter().map(ToString::to_string).collect();
            let caption = format!(
                "{} wrong: {}.",
                if wrong.len() == 1 { "This mark is" } else { "These marks are" },
                names.join(" ")
            );
            item.print(
                || json!({ "solved": false, "wrong": Value::from_iter(wrong.iter().map(|&pos| pos_as_json(pos))), "before": [], "step": null }),
                |color| picture.highlight(wrong.iter().copied()).caption(caption).to_terminal(color),
            )
        }
        _ => item.print(
            || json!({ "solved": true, "wrong": [], "before": [], "step": null }),
            |color| picture.caption("Solved.").to_terminal(color),
        ),
    }
}

pub fn grade(item: &mut Item<'_, '_>) -> Result<(), Failure> {
    let Some(rating) = item.solver.grade(item.puzzle)? else {
        return print_unsolvable(item, json!({ "grade": null, "score": null, "rules": {} }));
    };
    let rules = || rating.rules().iter().map(|&(rule, uses)| (rule.name(), uses));
    item.print(
        || json!({ "grade": rating.grade().name(), "score": rating.score(), "rules": Value::from_iter(rules()) }),
        |_| {
            let used: Vec<String> = rules().map(|(rule, uses)| format!("{rule} ×{uses}")).collect();
            format!("{:<6} score {:<4} {}", rating.grade(), rating.score(), used.join(", "))
        },
    )
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Request {
    /// The size of the board
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "10x10")]
    size: Dims,
    /// The hardest tier of rules that each puzzle needs
    #[arg(long, default_value = "medium", ignore_case = true,
          value_parser = PossibleValuesParser::new(Grade::ALL.iter().map(|grade| grade.name())).try_map(|name| name.parse::<Grade>()))]
    grade: Grade,
    /// How many different puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The ships' lengths, such as 4,3,3,2 [default: the usual fleet for the size]
    #[arg(long, value_name = "LENGTHS")]
    fleet: Option<Fleet>,
    /// Hide so many of the sums
    #[arg(long, value_name = "N", default_value_t = 0)]
    hidden_sums: usize,
    /// Give at most so many squares; 0 for none at all
    #[arg(long, value_name = "N")]
    max_givens: Option<usize>,
    /// The format to write [default: text, or json with --json]
    #[arg(long, value_name = "FORMAT", value_parser = crate::arguments::formats(Format::is_writable))]
    to: Option<Format>,
}

pub fn generate(session: &Session, request: Request) -> Result<(), Failure> {
    let generator = Generator::new(request.size, request.grade)
        .seed(request.seed)
        .hidden_sums(request.hidden_sums)
        .budget(session.budget());
    let generator = request
        .fleet
        .into_iter()
        .fold(generator, Generator::fleet)
        .max_givens(request.max_givens.unwrap_or(usize::MAX));
    let to = output_format(session, request.to);
    session.progress().set_total(request.count as u64);
    for (number, puzzle) in (1..).zip(generator.puzzles(request.count)) {
        match puzzle.and_then(|puzzle| format::write(&puzzle, to)) {
            Ok(text) => session.print(if number > 1 && to == Format::Text {
                format!("\n{text}")
            } else {
                text
            })?,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let gave_up = Failure::GaveUp(format!("{error}; --max-steps raises the limit"));
                return session.item_failed("", number, gave_up);
            }
            Err(error) => return session.item_failed("", number, error.into()),
        }
        session.progress().advance(1);
    }
    Ok(())
}
