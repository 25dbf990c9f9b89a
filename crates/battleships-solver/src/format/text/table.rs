//! Tells the squares of a variant's grid from its sums, where both may be numbers.
//!
//! The line of column sums is one cell shorter than the rows, and stands above or below them. A
//! grid whose lines are all equally long has no sums.

use grid_core::text::{Field, Frame, Line, ParseError};
use solver_support::reading::titles;
use solver_support::words::counted;

use super::grid::total;
use super::tokens::{Kind, Token};
use crate::Puzzle;

/// Between the things that one square holds.
pub(super) const AND: char = '&';

/// The text of a square or a sum. It may be empty in a spreadsheet.
pub(super) type Cell<'a> = Field<'a>;
type Row<'a> = (&'a Line, Vec<Cell<'a>>);

pub(super) struct Table<'a> {
    pub(super) has_sums: bool,
    pub(super) rows: Vec<Option<usize>>,
    pub(super) cols: Vec<Option<usize>>,
    /// In reading order.
    pub(super) squares: Vec<Cell<'a>>,
}

impl<'a> Table<'a> {
    /// The table that `lines` make, of which at least one is filled.
    pub(super) fn of(
        lines: &'a [Line],
        is_square: impl Fn(Cell<'a>) -> bool,
    ) -> Result<Self, ParseError> {
        let top = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
        let bottom = lines.iter().rposition(|line| !line.is_blank()).unwrap_or(top);
        let filled = &lines[top..=bottom];
        if let Some(extra) = filled.get(Puzzle::MAX_SIDE + 1) {
            return Err(extra.error(1, format!("a board has at most {} rows", Puzzle::MAX_SIDE)));
        }
        let is_sheet = filled.iter().all(|line| line.delimiter().is_some());
        let (mut rows, has_margin) =
            if is_sheet { sheet_cells(filled) } else { (typed_cells(filled), false) };
        let Some((header, is_left)) = take_header(&mut rows, is_sheet) else {
            let is_open = rows.iter().flat_map(|row| &row.1).any(Cell::is_empty);
            if is_open && (has_margin || filled.len() < lines.len()) {
                let cause = "cannot tell which empty rows and columns belong to the grid; put '.' \
                             in its blank squares";
                return Err(filled[0].error(1, cause));
            }
            check_gaps(filled)?;
            let width = rows[0].1.len();
            check_widths(&rows, width, "")?;
            let squares = rows.iter().flat_map(|row| row.1.iter().copied()).collect();
            let (rows, cols) = (vec![None; rows.len()], vec![None; width]);
            return Ok(Self { has_sums: false, rows, cols, squares });
        };
        check_widths(&rows, header.1.len() + 1, ", with the sum")?;
        let on_side = |is_left| Self::with_sums(&rows, &header.1, is_left);
        if let Some(is_left) = is_left {
            return on_side(is_left);
        }
        let is_sound = |table: &Self| table.squares.iter().all(|&cell| is_square(cell));
        let Some(left) = on_side(true).ok().filter(is_sound) else { return on_side(false) };
        let Some(right) = on_side(false).ok().filter(is_sound) else {
            return if left.totals_agree() == Some(false) { on_side(false) } else { Ok(left) };
        };
        // Sums on the left push the column sums past the first cell of the rows.
        let is_indented = header.1[0].column() > rows[0].1[0].column() + rows[0].1[0].text().len();
        Ok(match (left.totals_agree(), right.totals_agree()) {
            (Some(true), Some(false)) => left,
            (Some(false), Some(true)) => right,
            _ if is_indented => left,
            _ => right,
        })
    }

    fn with_sums(rows: &[Row<'a>], header: &[Cell<'a>], is_left: bool) -> Result<Self, ParseError> {
        let cols = header.iter().map(sum).collect::<Result<_, _>>()?;
        let mut table = Self { has_sums: true, rows: Vec::new(), cols, squares: Vec::new() };
        for (_, cells) in rows {
            let mut cells = cells.clone();
            table.rows.push(sum(&cells.remove(if is_left { 0 } else { cells.len() - 1 }))?);
            table.squares.extend(cells);
        }
        Ok(table)
    }

    /// `None` if a sum is hidden.
    fn totals_agree(&self) -> Option<bool> {
        Some(total(&self.rows)? == total(&self.cols)?)
    }
}

fn sum(&field: &Cell<'_>) -> Result<Option<usize>, ParseError> {
    Token { kind: if field.is_empty() { Kind::Empty } else { Kind::Sum }, field }.sum()
}

/// Without sums to end a grid, a blank line may part it from the next puzzle, unless all rows have one.
fn check_gaps(lines: &[Line]) -> Result<(), ParseError> {
    let has_gap =
        |pair: &&[Line]| pair[1].number() > pair[0].number() + 1 && pair[1].frame().is_none();
    let is_double_spaced = lines.windows(2).all(|pair| has_gap(&pair));
    let Some(pair) = lines.windows(2).find(has_gap).filter(|_| !is_double_spaced) else {
        return Ok(());
    };
    let cause = "cannot tell whether this line belongs to the grid above; delete the blank line, or \
                 begin the next puzzle with its 'fleet:'";
    Err(pair[1].content().error(cause))
}

fn check_widths(rows: &[Row<'_>], width: usize, note: &str) -> Result<(), ParseError> {
    let Some((line, cells)) = rows.iter().find(|row| row.1.len() != width) else { return Ok(()) };
    let found = counted(cells.len(), "cell");
    Err(line.error_at_end(format!("this row has {found}, but the grid is {width} wide{note}")))
}

/// The words of each line. If the grid is unspaced, a row's longest word gives a cell for each sign.
fn typed_cells(lines: &[Line]) -> Vec<Row<'_>> {
    /// The squares and a sum.
    const WORDS_OF_AN_UNSPACED_ROW: usize = 2;
    let mut rows: Vec<Row<'_>> = lines.iter().map(|line| (line, line.words())).collect();
    let is_run = |word: &Cell<'_>| {
        word.value().is_none() && !word.text().contains(AND) && titles::signs_of(*word).count() > 1
    };
    let is_short = |words: &[Cell<'_>]| words.len() <= WORDS_OF_AN_UNSPACED_ROW;
    if rows.iter().any(|(_, words)| is_short(words) && words.iter().any(is_run)) {
        for (_, words) in rows.iter_mut().filter(|row| is_short(&row.1)) {
            let longest = (0..words.len()).rev().max_by_key(|&at| words[at].text().len());
            let Some(at) = longest else { continue };
            let signs = titles::signs_of(words[at]).map(|(symbol, place)| match symbol {
                // An ellipsis is three blank squares.
                '.' if place.text() != "." => place.slice(0, 0),
                _ => place,
            });
            words.splice(at..=at, signs.collect::<Vec<_>>());
        }
    }
    rows
}

/// The cells of each line without the empty columns at the edges, and whether there were any. A
/// drawn table has no such margin.
fn sheet_cells(lines: &[Line]) -> (Vec<Row<'_>>, bool) {
    let mut rows: Vec<Row<'_>> = lines.iter().map(|line| (line, line.fields())).collect();
    if lines.iter().all(|line| line.frame() == Some(Frame::Certain)) {
        return (rows, false);
    }
    let is_filled = |cell: &Cell<'_>| !cell.is_empty();
    let left = rows.iter().filter_map(|row| row.1.iter().position(is_filled)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.1.iter().rposition(is_filled)).max().unwrap_or(0);
    let has_margin = left > 0 || rows.iter().any(|row| row.1.len() > right + 1);
    for (_, cells) in &mut rows {
        cells.truncate(right + 1);
        cells.drain(..left.min(cells.len()));
    }
    (rows, has_margin)
}

/// Takes out the line of column sums. A spreadsheet's empty corner tells whether the row sums are
/// on the left.
fn take_header<'a>(rows: &mut Vec<Row<'a>>, is_sheet: bool) -> Option<(Row<'a>, Option<bool>)> {
    let is_sum = |cell: &Cell<'_>| cell.text() == "?" || cell.value().is_some();
    let last = rows.len().checked_sub(1).filter(|&last| last > 0)?;
    for (at, beside) in [(last, last - 1), (0, 1)] {
        let (cells, width) = (&rows[at].1, rows[beside].1.len());
        let (sums, is_left) = match &cells[..] {
            [_, ..] if cells.len() + 1 == width => (&cells[..], None),
            [corner, sums @ ..] if is_sheet && corner.is_empty() => (sums, Some(true)),
            [sums @ .., corner] if is_sheet && corner.is_empty() => (sums, Some(false)),
            _ => continue,
        };
        // A row of a numbers puzzle may have one blank square too, but not every row a sum.
        let has_sum = |row: &Row<'_>| {
            (if is_left == Some(true) { row.1.first() } else { row.1.last() }).is_some_and(is_sum)
        };
        let rows_with_sums = rows.iter().filter(|row| is_left.is_none() || has_sum(row)).count();
        let are_sums = 2 * sums.iter().filter(|cell| is_sum(cell)).count() > sums.len();
        if are_sums && 2 * rows_with_sums > last {
            let sums = sums.to_vec();
            return Some(((rows.remove(at).0, sums), is_left));
        }
    }
    None
}
