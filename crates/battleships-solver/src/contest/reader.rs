use std::io::Read;

use grid_core::text::{Line, LineReader, ParseError};

use super::{Case, SIDE};
use crate::Error;
use solver_support::words::counted;

/// Streams the cases of the task's input: their number, then two lines of sums for each.
///
/// A case with a bad line is an error, and the cases after it are still read. Input that ends too
/// soon, or goes on after the last case, is an error too.
#[derive(Debug)]
pub struct Reader<R> {
    lines: LineReader<R>,
    announced: Option<u64>,
    read: u64,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self { lines: LineReader::new(input), announced: None, read: 0, ended: false }
    }

    /// The two lines of the next case. After an error nothing more can be read.
    fn next_lines(&mut self) -> Result<Option<[Line; 2]>, ParseError> {
        let announced = match self.announced {
            Some(announced) => announced,
            None => *self.announced.insert(read_header(&mut self.lines)?),
        };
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
            (Some(rows), Some(cols)) => Ok(Some([rows, cols])),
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
}

fn read_header(lines: &mut LineReader<impl Read>) -> Result<u64, ParseError> {
    loop {
        let line = lines
            .next_filled()?
            .ok_or_else(|| lines.error_at_end("the input ends before the number of cases"))?;
        let words = line.words();
        let is_title = words[0].text().chars().filter(|c| c.is_alphabetic()).count() > 2;
        match words[..] {
            _ if is_title => {}
            [count] => return count.number("the number of cases"),
            _ => {
                return Err(
                    words[1].error("the first line holds the number of cases, and nothing else")
                );
            }
        }
    }
}

fn read_sums(line: &Line, what: &str) -> Result<[u8; SIDE], ParseError> {
    let (words, mut sums) = (line.words(), [0; SIDE]);
    for (sum, word) in sums.iter_mut().zip(&words) {
        *sum = crate::format::read_sum(word)? as u8;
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
        let lines = self.next_lines().transpose();
        self.ended = !matches!(lines, Some(Ok(_)));
        let case = |[rows, cols]: [Line; 2]| {
            Ok(Case::new(read_sums(&rows, "row sum")?, read_sums(&cols, "column sum")?))
        };
        Some(lines?.and_then(case).map_err(Error::from))
    }
}
