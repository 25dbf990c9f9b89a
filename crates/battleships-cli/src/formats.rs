//! The flags that name a format, and the writing of puzzles.

use battleships_solver::Puzzle;
use battleships_solver::format::{self, Format};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli_support::{Failure, Session};

pub fn formats(is_offered: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let names =
        Format::ALL.iter().filter(|&&format| is_offered(format)).map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

/// Puzzle `number` (from 1) of the output, in the format of `--to` or else of `--json`.
pub fn written(
    session: &Session,
    puzzle: &Puzzle,
    number: u64,
    to: Option<Format>,
) -> Result<String, Failure> {
    let to = to.unwrap_or(if session.json() { Format::Json } else { Format::Text });
    let text = format::write(puzzle, to)?;
    session.warn_once(format::warnings(puzzle, to));
    Ok(if number > 1 && to == Format::Text { format!("\n{text}") } else { text })
}
