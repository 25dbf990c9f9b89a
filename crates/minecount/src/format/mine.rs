//! `.mine` files: `WIDTHxHEIGHTxMINES`, then the rows.

use std::io::Read;

use grid_core::text::{Field, Line, LineReader, ParseError};
use grid_core::{Dims, Grid};

use super::names::Format;
use super::rows;
use crate::model::Board;
use crate::words::counted;
use crate::{Cell, Error, Layout, Position, Total};

fn header_fields(line: &Line) -> Option<[Field<'_>; 3]> {
    let pieces = line.content().split(|c| matches!(c, 'x' | 'X' | '×')).take(4);
    let fields: Vec<_> = pieces.map(|piece| piece.trimmed(char::is_whitespace)).collect();
    let numeric =
        |field: &Field<'_>| !field.is_empty() && field.text().bytes().all(|b| b.is_ascii_digit());
    fields.try_into().ok().filter(|fields: &[Field<'_>; 3]| fields.iter().all(numeric))
}

pub(super) fn is_header(line: &Line) -> bool {
    header_fields(line).is_some()
}

/// What the player sees, and whether the file says that a mine is there.
fn cell_of(symbol: char) -> Option<(Cell, bool)> {
    Some(match symbol {
        '0'..='8' => (Cell::Open(symbol as u8 - b'0'), false),
        'H' | 'h' => (Cell::Hidden, false),
        '?' | 'm' => (Cell::Hidden, true),
        'F' | 'f' | 'M' => (Cell::Flag, true),
        _ => return None,
    })
}

/// Whether `line` is one more row, where only free text should follow.
pub(super) fn is_row(line: &Line, cols: usize) -> bool {
    let text = line.content().text();
    text.len() == cols && text.chars().all(|symbol| cell_of(symbol).is_some())
}

pub(super) fn read(header: &Line, lines: &mut LineReader<impl Read>) -> Result<Board, ParseError> {
    let [cols, rows, mines] =
        header_fields(header).ok_or_else(|| header.error(1, "expected WIDTHxHEIGHTxMINES"))?;
    let size =
        |field: Field<'_>| field.number("a size").map(|n| usize::try_from(n).unwrap_or(usize::MAX));
    let dims = Dims::new(size(rows)?, size(cols)?).map_err(|error| cols.error(error))?;
    let mut cells = Vec::new();
    for row in 0..dims.rows() {
        let cut_short =
            || format!("the board ends after {row} of its {}", counted(dims.rows(), "row"));
        let line = lines.next_filled()?.ok_or_else(|| lines.error_at_end(cut_short()))?;
        if is_header(&line) {
            let error = line.error(1, cut_short());
            lines.unread(line);
            return Err(error);
        }
        let symbols: Vec<_> =
            line.words().iter().flat_map(Field::symbols).take(dims.cols() + 1).collect();
        for (symbol, place) in &symbols {
            let cause =
                || format!("found {symbol:?}; a cell of a .mine file is a digit, 'H', 'F' or '?'");
            cells.push(cell_of(*symbol).ok_or_else(|| place.error(cause()))?);
        }
        rows::check_length(&line, symbols.iter().map(|(_, place)| *place), dims.cols())?;
    }
    let cells = Grid::from_vec(dims, cells).expect("every row was checked");
    let position = Position::new(cells.map(|cell| cell.0)).with_mines(size(mines)?);
    let layout = Layout::from_grid(cells.map(|cell| cell.1), position.adjacency().clone());
    Ok(match shows_layout(&position, &layout) {
        true => Board::with_marked_mines(position, layout),
        false => position.into(),
    })
}

/// Whether a file with these cells says where the mines are. Flags alone are a player's opinion.
pub(super) fn shows_layout(position: &Position, layout: &Layout) -> bool {
    let has_hidden_cell = position.cells().as_slice().contains(&Cell::Hidden);
    layout.mine_count() == 0 || !has_hidden_cell || has_hidden_mine(position, layout)
}

pub(super) fn has_hidden_mine(position: &Position, layout: &Layout) -> bool {
    layout.mines().any(|pos| position[pos] == Cell::Hidden)
}

pub(super) fn write(board: &Board) -> Result<String, Error> {
    let (position, dims) = (board.position(), board.position().dims());
    let Total::Exactly(mines) = position.total() else {
        return Err(Format::Mine.cannot_hold("an unknown total"));
    };
    let mut text = format!("{dims}x{mines}\n");
    for (pos, &cell) in position.cells().iter() {
        text.push(match cell {
            Cell::Open(number @ ..=8) => char::from(b'0' + number),
            Cell::Hidden if board.layout().is_some_and(|layout| layout.is_mine(pos)) => '?',
            Cell::Hidden => 'H',
            Cell::Flag => 'F',
            _ => {
                return Err(
                    Format::Mine.cannot_hold(&format!("the '{}' at {pos}", rows::symbol(cell)))
                );
            }
        });
        if pos.col() + 1 == dims.cols() {
            text.push('\n');
        }
    }
    Ok(text)
}
