//! A layout as text: rows of `*` and `.`, and perhaps a line `start: (ROW,COL)` under them.

use std::fmt::Write;
use std::io::Read;

use grid_core::text::{Field, Line, LineReader, ParseError};
use grid_core::{Neighborhood, Pos, Topology};

use crate::model::Board;
use crate::{Cell, Layout, Position};

const START: &str = "start:";

fn start_of(line: &Line) -> Option<Field<'_>> {
    let text = line.content();
    let is_start = text.text().get(..START.len())?.eq_ignore_ascii_case(START);
    is_start.then(|| text.slice(START.len(), text.text().len()).trimmed(|c| " ()".contains(c)))
}

pub(super) fn is_start(line: &Line) -> bool {
    start_of(line).is_some()
}

/// Whether `line` may be the first row of a layout.
pub(super) fn is_row(line: &Line) -> bool {
    line.content().text().chars().all(|symbol| "*.".contains(symbol))
}

/// The layout that the rows of `shown` are, if a start follows them or nothing else gives them a
/// total.
pub(super) fn read(
    shown: &Position,
    has_total: bool,
    lines: &mut LineReader<impl Read>,
) -> Result<Option<Board>, ParseError> {
    let cells = shown.cells().as_slice();
    let start = lines.peek(0)?.filter(|line| is_start(line)).cloned();
    let is_layout = cells.iter().all(|cell| matches!(cell, Cell::Mine | Cell::Hidden))
        && (start.is_some() || !has_total && cells.contains(&Cell::Mine));
    if !is_layout {
        return Ok(None);
    }
    let mined = shown.cells().map(|&cell| cell == Cell::Mine);
    let board = Board::from(Layout::from_grid(mined, shown.adjacency().clone()));
    let Some(place) = start.as_ref().and_then(start_of) else { return Ok(Some(board)) };
    lines.next_line()?;
    let pos: Pos = place.text().parse().map_err(|error| place.error(error))?;
    let failure = |error| place.error(format!("the first click fails: {error}"));
    board.clicked(pos).map(Some).map_err(failure)
}

/// `layout` as a [`Reader`](super::Reader) takes it: any unusual rule of adjacency, the rows in `*`
/// and `.`, and the first click. A list of edges is left out.
///
/// ```
/// use minecount::{Dims, Layout, Pos, format};
/// let layout = Layout::new(Dims::new(2, 3)?, [Pos::new(1, 2)])?;
/// assert_eq!(format::write_layout(&layout, Some(Pos::new(0, 0))), "...\n..*\nstart: (1,1)\n");
/// # Ok::<(), minecount::Error>(())
/// ```
pub fn write_layout(layout: &Layout, start: Option<Pos>) -> String {
    let (rule, topology) =
        layout.adjacency().rule().unwrap_or((Neighborhood::King, Topology::Flat));
    let mut text = String::new();
    let mut add = |line: std::fmt::Arguments<'_>| _ = writeln!(text, "{line}");
    if rule != Neighborhood::King {
        add(format_args!("adjacency: {rule}"));
    }
    if topology != Topology::Flat {
        add(format_args!("topology: {topology}"));
    }
    add(format_args!("{layout}"));
    if let Some(start) = start {
        add(format_args!("{START} {start}"));
    }
    text
}
