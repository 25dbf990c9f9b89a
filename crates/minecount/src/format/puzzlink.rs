//! puzz.link URLs: `HOST/p?mines/WIDTH/HEIGHT/CELLS`. They have no total.

use grid_core::text::{Field, ParseError};
use grid_core::{Dims, Grid};
use solver_support::reading::links::{PuzzLink, read_number, unpunctuated};

use crate::model::Board;
use crate::{Cell, Position};

pub(super) fn read(url: Field<'_>) -> Result<Board, ParseError> {
    let mut link = PuzzLink::open(url, "mines", "Minesweeper")?;
    let width = link.next("the width")?;
    let cols = read_number(&width, "the width")?;
    let rows = read_number(&link.next("the height")?, "the height")?;
    let dims = Dims::new(rows, cols).map_err(|error| width.error(error))?;
    let mut body = link.next("the cells")?;
    let mut cells = Grid::filled(dims, Cell::Hidden);
    PuzzLink::read_slots(&mut body, dims.area(), |index, number, place| {
        cells[dims.pos(index)] = match number {
            None => Cell::Safe,
            Some(number @ ..=8) => Cell::Open(number as u8),
            Some(number) => {
                return Err(place.error(format!("found {number}; an open cell shows 0 to 8")));
            }
        };
        Ok(())
    })?;
    if !unpunctuated(body).is_empty() {
        return Err(body.error(format!("the URL has more cells than a {dims} board")));
    }
    link.finish("the cells")?;
    Ok(Position::new(cells).into())
}
