//! Wholly empty rows and columns of a spreadsheet in which an unknown square is an empty cell.
//!
//! Such a line may be a margin, or a line of the grid whose sum was left out. Inside the grid it
//! is always refused. At an edge it is a margin, unless the grid looks as if it lacked a line.

use grid_core::text::{Line, ParseError};

use super::grid::{Typed, total};

const ADVICE: &str = "give it a sum (0, or '?' if hidden), or delete it";

/// For each row of a grid, and for the line after the last, whether an empty row is above it.
pub(super) struct EmptyRows(pub Vec<bool>);

impl EmptyRows {
    /// An error if an empty row or column may belong to the grid made of `rows`.
    pub(super) fn check(&self, typed: &Typed, rows: &[Line]) -> Result<(), ParseError> {
        let (Some(sheet), Some(last)) = (&typed.sheet, rows.last()) else { return Ok(()) };
        let lacks_one = |own: &[Option<usize>], other: &[Option<usize>]| {
            own.len() + 1 == other.len() || total(own).zip(total(other)).is_some_and(|(a, b)| a < b)
        };
        let unsure = |row: &Line, what: &str| {
            Err(row.error(
                1,
                format!("cannot tell whether the empty {what} is part of the grid; {ADVICE}"),
            ))
        };
        let lacks_row = lacks_one(&typed.rows, &typed.cols);
        let mut inner_rows = rows.iter().zip(&self.0).skip(usize::from(!lacks_row));
        if let Some((row, _)) = inner_rows.find(|&(_, &follows_empty)| follows_empty) {
            return unsure(row, "row above this one");
        }
        if lacks_row && self.0.last() == Some(&true) {
            return unsure(last, "row below this one");
        }
        if sheet.has_spare_column && lacks_one(&typed.cols, &typed.rows) {
            return unsure(&rows[0], "column at the edge");
        }
        Ok(())
    }
}
