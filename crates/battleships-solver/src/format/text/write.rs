//! Writes our text format.

use crate::{Puzzle, Square};

pub(in crate::format) fn write(puzzle: &Puzzle) -> String {
    let dims = puzzle.dims();
    let sum = |line| puzzle.sum(line).map_or("?".to_owned(), |sum| sum.to_string());
    let cols: Vec<String> = (0..dims.cols()).map(|col| sum(crate::Line::Column(col))).collect();
    let width = cols.iter().map(String::len).max().unwrap_or(1);
    let spaced = |cells: Vec<String>| {
        cells.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(" ")
    };
    let mut text = format!(
        "fleet: {}\n{}",
        puzzle.fleet(),
        if puzzle.touching() { "touching: yes\n" } else { "" }
    );
    for row in (0..dims.rows()).map(crate::Line::Row) {
        let squares = row
            .positions(dims)
            .map(|pos| puzzle.given(pos).map_or('.', Square::symbol).to_string());
        text += &format!("{}  {}\n", spaced(squares.collect()), sum(row));
    }
    text + &spaced(cols) + "\n"
}
