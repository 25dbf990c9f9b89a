//! `generate` and `design`: new puzzles, of random layouts or of drawn ones.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use battleships_solver::format::{Drawings, Format, Signs};
use battleships_solver::{Dims, Error, ErrorKind, Fleet, Generator, Grade, Puzzle};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli_support::{Failure, Input, Session};

use crate::formats::{formats, written};

/// What both commands ask of a puzzle.
#[derive(Args)]
#[command(about = None, long_about = None)]
struct Wishes {
    /// The hardest tier of rules that each puzzle needs
    #[arg(long, default_value = "medium", ignore_case = true,
          value_parser = PossibleValuesParser::new(Grade::ALL.iter().map(|grade| grade.name())).try_map(|name| name.parse::<Grade>()))]
    grade: Grade,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Hide so many of the sums
    #[arg(long, value_name = "N", default_value_t = 0)]
    hidden_sums: usize,
    /// Give at most so many squares; 0 for none at all
    #[arg(long, value_name = "N")]
    max_givens: Option<usize>,
    /// Give so many squares more than the grade needs
    #[arg(long, value_name = "N", default_value_t = 0)]
    extra_givens: usize,
    /// The scores to accept within the grade, such as 120..160, ..160 or 120..
    #[arg(long, value_name = "LEAST..MOST", value_parser = scores, requires = "grade")]
    score: Option<RangeInclusive<u64>>,
    /// The most trials and case splits that an explanation may have
    #[arg(long, value_name = "N")]
    max_trials: Option<usize>,
    /// The format to write [default: text, or json with --json]
    #[arg(long, value_name = "FORMAT", value_parser = formats(Format::is_writable))]
    to: Option<Format>,
}

fn scores(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let ends = text.split_once("..").or(text.split_once('-'));
    ends.and_then(|(least, most)| Some(end(least, 0)?..=end(most, u64::MAX)?))
        .ok_or("a range of scores is LEAST..MOST, and either end may be left out")
}

impl Wishes {
    fn applied_to(&self, generator: Generator) -> Generator {
        (self.score.iter().cloned().fold(generator, Generator::scores))
            .seed(self.seed)
            .hidden_sums(self.hidden_sums)
            .max_givens(self.max_givens.unwrap_or(usize::MAX))
            .extra_givens(self.extra_givens)
            .max_trials(self.max_trials.unwrap_or(usize::MAX))
    }
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Request {
    /// The size of the board
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "10x10")]
    size: Dims,
    /// How many different puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// The ships' lengths, such as 4,3,3,2 [default: the usual fleet for the size]
    #[arg(long, value_name = "LENGTHS")]
    fleet: Option<Fleet>,
    #[command(flatten)]
    wishes: Wishes,
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Design {
    /// Drawings with # for ship and . for water, and a blank line between them [default: standard input]
    file: Option<PathBuf>,
    /// What other signs mean, such as part=*,water=-
    #[arg(long, value_name = "KIND=CHARACTERS,...")]
    signs: Option<Signs>,
    #[command(flatten)]
    wishes: Wishes,
}

/// A search that finds nothing has given up, and has not met bad input.
fn searched(found: Result<Puzzle, Error>) -> Result<Puzzle, Failure> {
    found.map_err(|error| match error.kind() {
        ErrorKind::NotFound => Failure::GaveUp(format!("{error}; --max-steps raises the limit")),
        _ => error.into(),
    })
}

pub fn generate(session: &Session, request: Request) -> Result<(), Failure> {
    let Request { size, count, fleet, wishes } = request;
    let generator = wishes.applied_to(Generator::new(size, wishes.grade)).budget(session.budget());
    let generator = fleet.into_iter().fold(generator, Generator::fleet);
    session.progress().set_total(count as u64);
    for (number, puzzle) in (1..).zip(generator.puzzles(count)) {
        match searched(puzzle).and_then(|puzzle| written(session, &puzzle, number, wishes.to)) {
            Ok(text) => session.print(text)?,
            Err(failure) => return session.item_failed("", number, failure),
        }
        session.progress().advance(1);
    }
    Ok(())
}

pub fn design(session: &Session, request: Design) -> Result<(), Failure> {
    let Design { file, signs, wishes } = request;
    let input = Input::open(file.as_deref())?;
    let name = input.name().to_owned();
    session.batch(&name, Drawings::new(input).signs(signs.unwrap_or_default()), |layout, out| {
        let generator = wishes.applied_to(Generator::for_layout(&layout, wishes.grade)?);
        let puzzle = searched(generator.budget(out.budget()).generate())?;
        out.print(written(session, &puzzle, out.number(), wishes.to)?)
    })
}
