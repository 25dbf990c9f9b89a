//! Wholly empty rows and columns of a spreadsheet in which an unknown square is an empty cell.
//!
//! Such a line may be a margin, or a line of the grid whose sum was left out. Inside the grid it
//! is always refused. At an edge it is a margin, unless the grid looks as if it lacked a line.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::Range;

use grid_core::text::{Line, LineReader, ParseError};

use super::grid::Typed;
use crate::Puzzle;

const ADVICE: &str = "give it a sum (0, or '?' if hidden), or delete it";

/// The latest runs of blank lines that held an empty spreadsheet row, as line numbers.
#[derive(Default)]
pub(in crate::format) struct EmptyRows(VecDeque<Range<usize>>);

impl EmptyRows {
    /// The next line that is not blank, with a note of the empty rows before it.
    pub(in crate::format) fn next_filled(
        &mut self,
        lines: &mut LineReader<impl Read>,
    ) -> Result<Option<Line>, ParseError> {
        let (mut run, mut has_cells) = (None::<Range<usize>>, false);
        let mut next = lines.next_line()?;
        while let Some(blank) = next.take_if(|line| line.is_blank()) {
            run = Some(run.map_or(blank.number(), |run| run.start)..blank.number() + 1);
            has_cells |= blank.delimiter().is_some();
            next = lines.next_line()?;
        }
        self.0.extend(run.filter(|_| has_cells));
        // One run may stand on each side of every row, and of the column sums.
        if self.0.len() > Puzzle::MAX_SIDE + 2 {
            self.0.pop_front();
        }
        Ok(next)
    }

    /// An error if an empty row or column may belong to the grid made of `rows`.
    pub(super) fn check(&self, typed: &Typed, rows: &[Line]) -> Result<(), ParseError> {
        let (Some(sheet), Some(last)) = (&typed.sheet, rows.last()) else { return Ok(()) };
        let lacks_one = |own: &[Option<usize>], other: &[Option<usize>]| {
            let total = |sums: &[Option<usize>]| sums.iter().copied().sum::<Option<usize>>();
            own.len() + 1 == other.len() || total(own).zip(total(other)).is_some_and(|(a, b)| a < b)
        };
        let unsure = |row: &Line, what: &str| {
            Err(row.error(
                1,
                format!("cannot tell whether the empty {what} is part of the grid; {ADVICE}"),
            ))
        };
        let lacks_row = lacks_one(&typed.rows, &typed.cols);
        let follows_run = |row: &&Line| self.0.iter().any(|run| run.end == row.number());
        if let Some(row) = rows.iter().skip(usize::from(!lacks_row)).find(follows_run) {
            return unsure(row, "row above this one");
        }
        if lacks_row && self.0.iter().any(|run| run.start == last.number() + 1) {
            return unsure(last, "row below this one");
        }
        if sheet.has_spare_column && lacks_one(&typed.cols, &typed.rows) {
            return unsure(&rows[0], "column at the edge");
        }
        Ok(())
    }
}
