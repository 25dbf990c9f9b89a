//! The task's input.

use std::collections::VecDeque;
use std::io::Read;

use grid_core::text::{Field, Line, LineReader, ParseError};

use super::case::{Case, SIDE};
use crate::Error;
use crate::format::read_sum_as;
use solver_support::reading::MAX_LINES_HELD;
use solver_support::words::counted;

/// Streams the cases of the task's input: their number, then two lines of sums for each.
///
/// As for the judges' programs, the lines may break between any two numbers. A case with a bad line
/// is an error, and the cases after it are still read. Input that ends too soon, or goes on after the
/// last case, is an error too.
#[derive(Debug)]
pub struct Reader<R> {
    lines: LineReader<R>,
    announced: Option<u64>,
    read: u64,
    ended: bool,
    /// Whole cases of sums, from lines that break in unusual places.
    loose_sums: VecDeque<Result<u8, ParseError>>,
}

const SUMS_IN_A_CASE: usize = 2 * SIDE;

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: LineReader::new(input),
            announced: None,
            read: 0,
            ended: false,
            loose_sums: VecDeque::new(),
        }
    }

    /// The next case, which may be a bad one. After an outer error nothing more can be read.
    fn next_case(&mut self) -> Result<Option<Result<Case, ParseError>>, ParseError> {
        let announced = match self.announced {
            Some(announced) => announced,
            None => {
                let announced = self.read_header()?;
                *self.announced.insert(announced)
            }
        };
        if self.read < announced && (!self.loose_sums.is_empty() || self.gather(0, announced)?) {
            self.read += 1;
            let sums: Vec<_> = self.loose_sums.drain(..SUMS_IN_A_CASE).collect();
            let case = |sums: Vec<u8>| {
                Case::new(
                    std::array::from_fn(|at| sums[at]),
                    std::array::from_fn(|at| sums[SIDE + at]),
                )
            };
            return Ok(Some(sums.into_iter().collect::<Result<_, _>>().map(case)));
        }
        let mut next = || self.lines.next_filled();
        if self.read == announced {
            let cause = format!(
                "the input goes on after the {} announced",
                counted(announced as usize, "case")
            );
            return next()?.map_or(Ok(None), |extra| Err(extra.content().error(cause)));
        }
        self.read += 1;
        match (next()?, next()?) {
            (Some(rows), Some(cols)) => {
                let rows = read_sums(&rows, "row sum");
                Ok(Some(rows.and_then(|rows| Ok(Case::new(rows, read_sums(&cols, "column sum")?)))))
            }
            (rows, _) => {
                let missing = if rows.is_some() { "column" } else { "row" };
                let cause = format!(
                    "the input ends before the {missing} sums of case {} of {announced}",
                    self.read
                );
                Err(self.lines.error_at_end(cause))
            }
        }
    }

    /// Takes the lines up to the first that ends a case, less their first `skip` words. False if there
    /// is none, or if the lines have the usual ten sums but for a slip: that must not shift the rest.
    fn gather(&mut self, skip: usize, announced: u64) -> Result<bool, ParseError> {
        let most = (announced - self.read).saturating_mul(SUMS_IN_A_CASE as u64);
        let (mut lines, mut sums, mut filled, mut usual) = (0, 0, 0, 0);
        while sums == 0 || sums % SUMS_IN_A_CASE != 0 {
            let Some(line) = self.lines.peek(lines)? else { return Ok(false) };
            let words = words_of(line).count() - if lines == 0 { skip } else { 0 };
            lines += 1;
            sums += words;
            filled += usize::from(words > 0);
            usual += usize::from(words == SIDE);
            let has_slip = skip == 0 && filled > 2 && 2 * usual > filled;
            if has_slip || sums as u64 > most || lines - filled > MAX_LINES_HELD {
                return Ok(false);
            }
        }
        for at in 0..lines {
            let Some(line) = self.lines.next_line()? else { break };
            let words = words_of(&line).skip(if at == 0 { skip } else { 0 });
            self.loose_sums.extend(words.map(|word| read_sum_as::<u8>(&word)));
        }
        Ok(true)
    }

    fn read_header(&mut self) -> Result<u64, ParseError> {
        loop {
            let at_end = "the input ends before the number of cases";
            let line = self.lines.next_filled()?.ok_or_else(|| self.lines.error_at_end(at_end))?;
            let words = line.words();
            // A row of a drawn table may be empty.
            let Some(first) = words.first() else { continue };
            let is_title = first.text().chars().filter(|c| c.is_alphabetic()).count() > 2;
            if is_title {
                continue;
            }
            let announced = first.number("the number of cases")?;
            let Some(second) = words.get(1) else { return Ok(announced) };
            self.lines.unread(line.clone());
            return match self.gather(1, announced)? {
                true => Ok(announced),
                false => Err(second.error("the first number counts the cases, but whole cases of twenty sums do not follow")),
            };
        }
    }
}

/// Unlike [`Line::words`], as many as there are: one line may hold the whole input.
fn words_of(line: &Line) -> impl Iterator<Item = Field<'_>> {
    line.whole().split(|c| c.is_whitespace() || ",;|\"".contains(c)).filter(|word| !word.is_empty())
}

fn read_sums(line: &Line, what: &str) -> Result<[u8; SIDE], ParseError> {
    let (words, mut sums) = (line.words(), [0; SIDE]);
    for (sum, word) in sums.iter_mut().zip(&words) {
        *sum = read_sum_as(word)?;
    }
    let cause = || format!("found {}; a case has {SIDE}", counted(words.len(), what));
    match words.get(SIDE) {
        Some(extra) => Err(extra.error(cause())),
        None if words.len() < SIDE => Err(line.error_at_end(cause())),
        None => Ok(sums),
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let case = self.next_case().transpose();
        self.ended = !matches!(case, Some(Ok(_)));
        Some(case?.flatten().map_err(Error::from))
    }
}
