//! The contest's format, and the ways people vary it.

use std::io::Read;

use grid_core::text::{Line, LineReader, ParseError};
use grid_core::{Dims, Grid};

use super::Format;
use super::rows::{self, RowStyle};
use crate::words::counted;
use crate::{Cell, Error, Position, Total};

/// The most all-empty spreadsheet rows that are looked through beyond a board's own rows.
const SPARE_ROWS: usize = 1000;

/// Whether `line` has the form `ROWS COLS MINES`, whatever the values.
pub(super) fn is_header(line: &Line) -> bool {
    line.text().len() < 1 << 17
        && matches!(&line.words()[..], [rows, cols, mines]
            if rows.value().is_some() && cols.value().is_some() && (mines.text() == "?" || mines.value().is_some()))
}

/// Reads the board that starts with `header`. After an error the next board may be some way off.
pub(super) fn read_headed(
    header: &Line,
    lines: &mut LineReader<impl Read>,
    style: RowStyle,
) -> Result<Position, ParseError> {
    let words = header.words();
    let [rows, cols, mines] = &words[..] else {
        return Err(header.error(1, "expected ROWS COLS MINES"));
    };
    let size = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
    let dims =
        Dims::new(size(rows.number("the row count")?), size(cols.number("the column count")?))
            .map_err(|error| rows.error(error))?;
    let total = match mines.text() {
        "?" => Total::Unknown,
        _ => Total::Exactly(size(mines.number("the mine count")?)),
    };
    let mut body =
        Body { dims, style, cells: Vec::with_capacity(dims.area().min(1 << 16)), packed: false };
    while body.rows() < dims.rows() {
        let Some(line) = lines.next_line()? else {
            return Err(lines.error_at_end(body.cut_short()));
        };
        if rows::read_packed(&line, dims.cols(), &mut body.cells) {
            body.packed = dims.cols() > 1;
        } else if line.is_blank() {
            if line.delimiter().is_some() && !body.packed && line.fields().len() >= dims.cols() {
                lines.unread(line);
                body.finish_around_empty_rows(lines)?;
            }
        } else if body.cells.is_empty() && is_caption(&line) {
            continue;
        } else if let Err(error) = body.add(&line) {
            if !is_header(&line) {
                return Err(error);
            }
            let error = line.error(1, body.cut_short());
            lines.unread(line);
            return Err(error);
        }
    }
    Ok(Position::new(Grid::from_vec(dims, body.cells).expect("every row was checked"))
        .with_total(total))
}

/// Whether a line between a header and its rows is only words about the board.
fn is_caption(line: &Line) -> bool {
    !rows::is_nearly_row(line) && line.text().contains(' ') && !line.text().contains('{')
}

struct Body {
    dims: Dims,
    style: RowStyle,
    cells: Vec<Cell>,
    packed: bool,
}

impl Body {
    fn rows(&self) -> usize {
        self.cells.len() / self.dims.cols()
    }

    fn cut_short(&self) -> String {
        format!("the board ends after {} of its {}", self.rows(), counted(self.dims.rows(), "row"))
    }

    fn add(&mut self, line: &Line) -> Result<(), ParseError> {
        let row = rows::read(line, Some(self.dims.cols()), self.style)?;
        // `4 4 10` holds four digits, but it is the next board's header and not a row.
        if is_header(line) && (self.packed || line.delimiter().is_none() && row.len() != 3) {
            return Err(line.error(1, self.cut_short()));
        }
        self.packed |= line.delimiter().is_none() && line.words().len() == 1 && row.len() > 1;
        self.cells.extend(row);
        Ok(())
    }

    /// An all-empty spreadsheet row is either a row of hidden cells or a gap. The row count decides.
    fn finish_around_empty_rows(
        &mut self,
        lines: &mut LineReader<impl Read>,
    ) -> Result<(), ParseError> {
        let (missing, at_top) = (self.dims.rows() - self.rows(), self.rows() == 0);
        let (mut block, mut filled) = (Vec::<Line>::new(), 0);
        while filled < missing && block.len() < 2 * missing + SPARE_ROWS {
            let Some(line) = lines.next_line()? else { break };
            let is_row = line.is_blank() || rows::is_nearly_row(&line);
            let ends = || rows::read(&line, Some(self.dims.cols()), self.style).is_err();
            if !is_row
                || (block.len() >= missing && is_header(&line) && (ends() || filled + 1 < missing))
            {
                lines.unread(line);
                break;
            }
            filled += usize::from(!line.is_blank());
            block.extend((line.delimiter().is_some() || !line.is_blank()).then_some(line));
        }
        if filled == missing {
            return block
                .iter()
                .filter(|line| !line.is_blank())
                .try_for_each(|line| self.add(line));
        }
        // The rows kept are `missing` in a run that covers every filled one.
        let end_of_filled =
            block.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1);
        let first_filled =
            block.iter().position(|line| !line.is_blank()).filter(|_| at_top).unwrap_or(0);
        let earliest = end_of_filled.saturating_sub(missing);
        if earliest != first_filled.min(block.len().saturating_sub(missing)) {
            let cause =
                "cannot tell which empty rows belong to the board; put '.' in its hidden cells";
            return Err(block[0].error(1, cause));
        }
        block.iter().skip(earliest).take(missing).try_for_each(|line| self.add(line))
    }
}

pub(super) fn write(position: &Position) -> Result<String, Error> {
    if let Total::Density(_) = position.total() {
        return Err(Format::Text.cannot_hold("a density; json can"));
    }
    if position.cells().as_slice().iter().any(|cell| matches!(cell, Cell::Open(9..))) {
        return Err(Format::Text.cannot_hold("a number above 8; json can"));
    }
    Ok(write_lossily(position))
}

pub(super) fn write_lossily(position: &Position) -> String {
    let mines = if let Total::Exactly(mines) = position.total() {
        mines.to_string()
    } else {
        "?".to_owned()
    };
    let header = format!("{} {} {mines}\n", position.dims().rows(), position.dims().cols());
    rows::write(position.cells()).fold(header, |text, row| text + &row + "\n")
}
