//! `generate`: new puzzles.

use battleships_solver::format::Format;
use battleships_solver::{Dims, ErrorKind, Fleet, Generator, Grade};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli_support::{Failure, Session};

use crate::formats::{formats, written};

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
    #[arg(long, value_name = "FORMAT", value_parser = formats(Format::is_writable))]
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
    session.progress().set_total(request.count as u64);
    for (number, puzzle) in (1..).zip(generator.puzzles(request.count)) {
        let puzzle = puzzle.map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                Failure::GaveUp(format!("{error}; --max-steps raises the limit"))
            }
            _ => error.into(),
        });
        match puzzle.and_then(|puzzle| written(session, &puzzle, number, request.to)) {
            Ok(text) => session.print(text)?,
            Err(failure) => return session.item_failed("", number, failure),
        }
        session.progress().advance(1);
    }
    Ok(())
}
