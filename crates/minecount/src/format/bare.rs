//! Rows without a header, for a board whose total comes from elsewhere.
//!
//! No header says how large such a board is, so the empty cells of a spreadsheet need care. Where
//! hidden cells are marked, empty rows and columns at the edges are margins. Where hidden cells
//! are left empty, an empty row at an edge could be either, and is refused.

use std::io::Read;
use std::ops::Range;

use grid_core::text::{Line, ParseError};
use grid_core::{Dims, Grid, Pos};
use solver_support::reading::Input;

use super::layout;
use super::rows::{self, RowStyle};
use super::signs::{HiddenSigns, Notation};
use crate::{Cell, Position};

/// What the rows so far show about their spreadsheet.
struct Sheet {
    /// The columns from the first with a filled cell to the last.
    filled: Range<usize>,
    marks_hidden_cells: bool,
}

impl Sheet {
    fn note(&mut self, line: &Line, cols: usize, notation: &Notation) {
        let fields = line.fields();
        // A whole row may have been pasted into the first column.
        let is_pasted = fields.len() < cols
            || fields[0].text().len() > 1 && fields[1..].iter().all(|field| field.is_empty());
        let is_filled = |at: &usize| is_pasted || !fields[*at].is_empty();
        if let Some((first, last)) = (0..cols).find(is_filled).zip((0..cols).rfind(is_filled)) {
            self.filled = self.filled.start.min(first)..self.filled.end.max(last + 1);
        }
        // The point of a spreadsheet's `1.0` marks nothing.
        let mut symbols = fields.iter().filter(|field| field.value().is_none());
        self.marks_hidden_cells |= symbols.any(|field| {
            field.text().contains(|c| notation.cell_of(c) == Some(Cell::Hidden) || c == '…')
        });
    }
}

fn is_empty_sheet_row(line: &Line) -> bool {
    line.is_blank() && line.delimiter().is_some()
}

/// Reads rows from `first` to the next gap.
pub(super) fn read(
    first: &Line,
    input: &mut Input<impl Read>,
    notation: &Notation,
) -> Result<Position, ParseError> {
    let style = RowStyle::of(notation);
    let is_sheet = first.delimiter().is_some();
    let follows_empty_row = is_sheet && input.follows_empty_row;
    let mut cells = rows::read(first, None, style)?;
    let cols = cells.len();
    let mut hidden_signs = HiddenSigns::default();
    let mut dims = Dims::new(1, cols).map_err(|error| first.error(1, error))?;
    let mut sheet =
        Sheet { filled: if is_sheet { cols..0 } else { 0..cols }, marks_hidden_cells: false };
    sheet.note(first, cols, notation);
    let mut kept_lines = vec![first.clone()];
    // The first of the empty rows since the last filled one, and the first between two filled ones.
    let (mut below, mut inside) = (None, None);
    let mut last_line = first.number();
    while let Some(line) = input.lines.next_line()? {
        let is_empty_row = is_sheet && is_empty_sheet_row(&line);
        let is_row =
            || !line.is_blank() && !layout::is_start(&line) && notation.is_row(&line, Some(cols));
        if !is_empty_row && (!is_row() || input.is_taken(&line)) {
            if !line.is_blank() && line.number() == last_line + 1 && !layout::is_start(&line) {
                input.doubt_title(&line);
            }
            input.lines.unread(line);
            break;
        }
        cells.extend(rows::read(&line, Some(cols), style)?);
        let grown = Dims::new(cells.len() / cols, cols).map_err(|error| line.error(1, error))?;
        if is_empty_row {
            below = below.or(Some(line));
        } else {
            sheet.note(&line, cols, notation);
            last_line = line.number();
            kept_lines.push(line);
            (dims, inside) = (grown, inside.or(below.take()));
        }
    }
    let doubtful = match sheet.marks_hidden_cells {
        true => inside,
        false => Some(first.clone()).filter(|_| follows_empty_row).or(below),
    };
    if let Some(line) = doubtful {
        let cause =
            "cannot tell which empty rows belong to the board; put ROWS COLS MINES above it";
        return Err(line.error(1, cause));
    }
    let kept = if sheet.marks_hidden_cells { sheet.filled } else { 0..cols };
    kept_lines.iter().for_each(|line| hidden_signs.see(line, kept.clone()));
    hidden_signs.warn_of_mix(&cells, first, notation, input);
    if let Some(title) = input.title_above(first) {
        input.doubt_title(&title);
    }
    let dims = Dims::new(dims.rows(), kept.len()).expect("a marked cell is a filled one");
    let cell = |pos: Pos| -> Cell { cells[pos.row() * cols + kept.start + pos.col()] };
    Ok(Position::new(Grid::from_fn(dims, cell)))
}
