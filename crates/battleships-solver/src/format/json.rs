//! Our JSON: an object a puzzle, on lines of their own, spread over lines, or in an array.

use std::io::Read;

use grid_core::text::{Line, LineReader, ParseError};
use serde::{Deserialize, Serialize};

use super::MAX_PUZZLE_BYTES;
use crate::{Error, Fleet, Pos, Puzzle, Square};

const NAME: &str = "battleships";
const VERSION: u32 = 1;

/// An unknown field is refused: it is a slip, or a rule of a later version.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    format: Option<String>,
    version: u32,
    fleet: Vec<usize>,
    #[serde(default)]
    touching: bool,
    rows: Vec<Option<usize>>,
    cols: Vec<Option<usize>>,
    givens: Option<Vec<String>>,
}

impl Record {
    fn of(puzzle: &Puzzle) -> Self {
        let sums = |axis| puzzle.sums(axis).iter().map(|sum| sum.map(usize::from)).collect();
        let row = |row| {
            crate::Line::Row(row)
                .positions(puzzle.dims())
                .map(|pos| puzzle.given(pos).map_or('.', Square::symbol))
                .collect()
        };
        Self {
            format: Some(NAME.to_owned()),
            version: VERSION,
            fleet: puzzle.fleet().lengths().collect(),
            touching: puzzle.touching(),
            rows: sums(0),
            cols: sums(1),
            givens: Some((0..puzzle.dims().rows()).map(row).collect()),
        }
    }

    fn puzzle(self) -> Result<Puzzle, Error> {
        if self.format.is_some_and(|name| name != NAME) || self.version != VERSION {
            return Err(Error::invalid(format!(
                "this release reads \"format\": {NAME:?} with \"version\": {VERSION}"
            )));
        }
        let dims = Puzzle::dims_of(self.rows.len(), self.cols.len())?;
        let mut puzzle = Puzzle::new(dims, Fleet::new(self.fleet)?)?;
        puzzle.set_touching(self.touching);
        crate::Line::all(dims)
            .zip(self.rows.into_iter().chain(self.cols))
            .try_for_each(|(line, sum)| puzzle.set_sum(line, sum))?;
        let Some(givens) = self.givens else { return Ok(puzzle) };
        if givens.len() != dims.rows()
            || givens.iter().any(|row| row.chars().count() != dims.cols())
        {
            return Err(Error::invalid(format!(
                "\"givens\" must be {} strings of {} characters, to match the sums",
                dims.rows(),
                dims.cols()
            )));
        }
        for (row, symbols) in givens.iter().enumerate() {
            for (col, symbol) in symbols.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
                let unknown = || {
                    Error::invalid(format!(
                        "found {symbol:?} in \"givens\"; a square is one of .wX<^>vO#"
                    ))
                };
                puzzle.set_given(
                    Pos::new(row, col),
                    Some(Square::from_symbol(symbol).ok_or_else(unknown)?),
                )?;
            }
        }
        Ok(puzzle)
    }
}

/// As [`Format::Json`](crate::format::Format::Json).
#[cfg(feature = "serde")]
impl Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::of(self).serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer)?.puzzle().map_err(serde::de::Error::custom)
    }
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    serde_json::to_string(&Record::of(puzzle)).expect("a record has a JSON form") + "\n"
}

pub(super) fn recognises(line: &Line) -> bool {
    let text = line.text().trim();
    text.starts_with('{')
        || text
            .strip_prefix('[')
            .is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with(['{', ']']))
}

/// Cuts JSON text into its objects, so that an array streams and a bad object spoils no other.
#[derive(Debug)]
pub(super) struct Objects {
    line: Line,
    /// Where the unread part of `line` begins: in bytes, and in characters.
    offset: usize,
    column: usize,
    in_array: bool,
}

impl Objects {
    pub(super) fn new(line: Line) -> Self {
        Self { line, offset: 0, column: 0, in_array: false }
    }

    fn next_char(&mut self) -> Option<char> {
        let next = self.line.text()[self.offset..].chars().next()?;
        (self.offset, self.column) = (self.offset + next.len_utf8(), self.column + 1);
        Some(next)
    }

    fn move_to(&mut self, line: Line) {
        (self.line, self.offset, self.column) = (line, 0, 0);
    }

    /// Gives up the rest of the line.
    fn abandon(&mut self, cause: &str) -> ParseError {
        (self.offset, self.in_array) = (self.line.text().len(), false);
        self.line.error(self.column.max(1), cause)
    }

    /// The next puzzle; `None` where the JSON ends.
    pub(super) fn next(
        &mut self,
        lines: &mut LineReader<impl Read>,
    ) -> Result<Option<Puzzle>, ParseError> {
        loop {
            match self.next_char() {
                Some('{') => return self.read_object(lines).map(Some),
                Some(bracket @ ('[' | ']')) if self.in_array == (bracket == ']') => {
                    self.in_array = !self.in_array
                }
                Some(c) if c == ',' || c.is_whitespace() => {}
                Some(_) => return Err(self.abandon("expected a JSON object that holds a puzzle")),
                None if !self.in_array => return Ok(None),
                None => match lines.next_line()? {
                    Some(line) => self.move_to(line),
                    None => return Err(self.abandon("the input ends inside a JSON array")),
                },
            }
        }
    }

    fn read_object(&mut self, lines: &mut LineReader<impl Read>) -> Result<Puzzle, ParseError> {
        let (first_line, first_column) = (self.line.number(), self.column);
        let (mut text, mut depth, mut in_string, mut escaped) = ("{".to_owned(), 1, false, false);
        while depth > 0 {
            if text.len() > MAX_PUZZLE_BYTES {
                return Err(
                    self.abandon(&format!("a puzzle takes at most {MAX_PUZZLE_BYTES} bytes"))
                );
            }
            let Some(c) = self.next_char() else {
                match lines.next_line()? {
                    // The next object has begun, so this one was cut off.
                    Some(line) if line.text().starts_with('{') => lines.unread(line),
                    Some(line) => {
                        self.move_to(line);
                        text.push('\n');
                        in_string = false;
                        continue;
                    }
                    None => {}
                }
                break;
            };
            text.push(c);
            in_string ^= c == '"' && !escaped;
            escaped = in_string && c == '\\' && !escaped;
            depth += i32::from(!in_string && c == '{') - i32::from(!in_string && c == '}');
        }
        let record: Record = serde_json::from_str(&text).map_err(|error| {
            let (below, message) = (error.line().max(1) - 1, error.to_string());
            let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
            let line = text.lines().nth(below).unwrap_or_default();
            let column =
                line.char_indices().take_while(|&(at, _)| at < error.column()).count().max(1);
            match if below == 0 { first_column - 1 } else { 0 } {
                0 => ParseError::new(first_line + below, column, cause).with_text(line),
                before => ParseError::new(first_line, before + column, cause),
            }
        })?;
        record.puzzle().map_err(|error| ParseError::new(first_line, first_column, error))
    }
}
