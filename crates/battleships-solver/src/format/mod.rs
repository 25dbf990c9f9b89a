//! Reading and writing puzzles. A [`Reader`] tells the formats apart by their content.
//!
//! ```
//! use battleships_solver::Puzzle;
//! use battleships_solver::format::{Format, write};
//! let puzzle: Puzzle = "< . . 2\n. . . 0\n. . . ?\n2 1 0\nfleet: 2 1".parse()?;
//! assert_eq!(write(&puzzle, Format::Boats)?, "3x3f2,1,1:2,1,0,2,0,-,L\n");
//! # Ok::<(), battleships_solver::Error>(())
//! ```

mod boats;
mod json;
mod puzzlink;
mod reader;
mod records;
mod text;

use std::fmt;
use std::str::FromStr;

use grid_core::text::{Field, ParseError};
pub use reader::{MAX_PUZZLE_BYTES, Reader};
pub use text::read_marks;

use crate::{Error, Puzzle};

/// A way to write a puzzle down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A grid with its sums, as people type it.
    Text,
    /// One JSON object a puzzle, with a format version.
    Json,
    /// A game ID of Boats.
    Boats,
    /// A puzz.link URL.
    PuzzLink,
    /// The records of CSPLib problem 14. Only read.
    CspLib,
    /// `ROW`, `COLUMN` and `HINT` lines, as in Bimaru course projects. Only read.
    Bimaru,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Text, Self::Json, Self::Boats, Self::PuzzLink, Self::CspLib, Self::Bimaru];

    /// Whether [`write()`] takes it.
    pub const fn is_writable(self) -> bool {
        !matches!(self, Self::CspLib | Self::Bimaru)
    }
}

grid_core::named_choices!(Format, Error, {
    Text => "text",
    Json => "json",
    Boats => "boats",
    PuzzLink => "puzzlink",
    CspLib => "csplib",
    Bimaru => "bimaru",
});

/// `puzzle` in `format`, with a final line ending. Such texts can be joined into one file.
///
/// # Errors
/// If the format is only read, or cannot hold all of the puzzle.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String, Error> {
    match format {
        Format::Text => Ok(text::write(puzzle)),
        Format::Json => Ok(json::write(puzzle)),
        Format::CspLib | Format::Bimaru => {
            Err(Error::unsupported(format!("the {format} format is read, but not written")))
        }
        _ if puzzle.touching() => Err(Error::unsupported(format!(
            "the {format} format cannot say that ships may touch; text and json can"
        ))),
        Format::Boats => Ok(boats::write(puzzle)),
        Format::PuzzLink => puzzlink::write(puzzle),
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// Reads one puzzle in any [`Format`].
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut puzzles = Reader::new(text.as_bytes());
        match (puzzles.next().transpose()?, puzzles.next().transpose()?) {
            (Some(only), None) => Ok(only),
            _ => Err(Error::invalid(
                "the text holds several puzzles; a format::Reader reads them all",
            )),
        }
    }
}

/// The [text format](Format::Text).
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(text::write(self).trim_end())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Puzzle({}{})",
            boats::write(self).trim_end(),
            if self.touching() { ", touching" } else { "" }
        )
    }
}

/// A whole number that a `usize` holds on every platform.
fn read_number(field: &Field<'_>, what: &str) -> Result<usize, ParseError> {
    let number = u32::try_from(field.number(what)?);
    number
        .map(|number| number as usize)
        .map_err(|_| field.error(format!("{} is too large for {what}", field.text())))
}

pub(crate) fn read_sum(field: &Field<'_>) -> Result<usize, ParseError> {
    match read_number(field, "a sum")? {
        sum @ ..=Puzzle::MAX_SUM => Ok(sum),
        sum => Err(field.error(format!("the sum {sum} is more than any line can hold"))),
    }
}

/// The columns and then the rows: the order of the sums in IDs and URLs.
fn columns_then_rows(dims: grid_core::Dims) -> impl Iterator<Item = crate::Line> {
    (0..dims.cols()).map(crate::Line::Column).chain((0..dims.rows()).map(crate::Line::Row))
}

/// Writes slots as `token` spells them, and each run of empty ones as letters from `one` to `z`.
fn run_length<T>(
    slots: impl Iterator<Item = Option<T>>,
    one: char,
    token: impl Fn(T) -> String,
) -> String {
    let (mut text, mut in_run) = (String::new(), false);
    for slot in slots {
        let is_empty = slot.is_none();
        match (slot, text.chars().next_back()) {
            (Some(value), _) => text += &token(value),
            (None, Some(run @ ..'z')) if in_run => {
                text.replace_range(text.len() - 1.., &char::from(run as u8 + 1).to_string())
            }
            (None, _) => text.push(one),
        }
        in_run = is_empty;
    }
    text
}
