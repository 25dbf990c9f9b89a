//! One row of cells, as typed: packed, spaced, or saved from a spreadsheet.

use std::collections::BTreeSet;

use grid_core::text::{Field, Line, ParseError};

use crate::Cell;
use crate::words::counted;

/// How to read the rows of one board.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct RowStyle {
    /// The empty spreadsheet columns to the left of the board.
    pub margin: usize,
    /// Whether a cell may show more than 8, which takes a custom adjacency.
    pub large_numbers: bool,
}

impl RowStyle {
    /// For the rows of the board that begins with `header`.
    pub(super) fn under(header: &Line, large_numbers: bool) -> Self {
        let margin = header.fields().iter().take_while(|field| field.is_empty()).count();
        Self { margin, large_numbers }
    }
}

/// The cell for each byte.
static CELLS: [Option<Cell>; 256] = {
    let mut cells = [None; 256];
    let mut byte = 0;
    while byte < 128_u8 {
        cells[byte as usize] = match byte {
            b'0'..=b'8' => Some(Cell::Open(byte - b'0')),
            b'.' | b'?' | b'#' => Some(Cell::Hidden),
            b'F' | b'f' => Some(Cell::Flag),
            b'*' => Some(Cell::Mine),
            b'S' | b's' => Some(Cell::Safe),
            _ => None,
        };
        byte += 1;
    }
    cells
};

pub(super) fn cell_of(symbol: char) -> Option<Cell> {
    CELLS.get(symbol as usize).copied().flatten()
}

pub(crate) fn symbol(cell: Cell) -> String {
    match cell {
        Cell::Hidden => ".".to_owned(),
        Cell::Flag => "F".to_owned(),
        Cell::Mine => "*".to_owned(),
        Cell::Safe => "S".to_owned(),
        Cell::Open(number) => number.to_string(),
    }
}

/// The rows of a position: packed, or spaced if some number has two digits.
pub(super) fn write(cells: &crate::Grid<Cell>) -> impl Iterator<Item = String> {
    let wide = cells.as_slice().iter().any(|cell| matches!(cell, Cell::Open(10..)));
    let gap = if wide { " " } else { "" };
    // A lone cell ends in a space, or its two digits would read as two cells.
    let end = if cells.dims().cols() == 1 { gap } else { "" };
    cells
        .rows()
        .map(move |row| row.iter().map(|&cell| symbol(cell)).collect::<Vec<_>>().join(gap) + end)
}

/// Adds a packed row of exactly `cols` plain symbols to `cells`; false if `line` is anything else.
pub(super) fn read_packed(line: &Line, cols: usize, cells: &mut Vec<Cell>) -> bool {
    let bytes = line.text().as_bytes();
    // Ordinary rows have only digits and dots, and those two tests run in vector lanes.
    let is_number = |byte: u8| byte.wrapping_sub(b'0') <= 8;
    if bytes.len() == cols
        && bytes.iter().fold(true, |all, &byte| all & (is_number(byte) | (byte == b'.')))
    {
        cells.extend(
            bytes
                .iter()
                .map(|&byte| if byte == b'.' { Cell::Hidden } else { Cell::Open(byte - b'0') }),
        );
        return true;
    }
    let plain = bytes.len() == cols && bytes.iter().all(|&byte| CELLS[byte as usize].is_some());
    if plain {
        cells.extend(bytes.iter().map(|&byte| CELLS[byte as usize].unwrap_or_default()));
    }
    plain
}

/// The cells of `line`, which must be `cols` if that is known.
pub(super) fn read(
    line: &Line,
    cols: Option<usize>,
    style: RowStyle,
) -> Result<Vec<Cell>, ParseError> {
    let (mut fields, delimited) = (line.fields(), line.delimiter().is_some());
    let mut separate = fields.len() > 1 || cols == Some(1);
    if delimited {
        let margin = fields.iter().take(style.margin).take_while(|field| field.is_empty()).count();
        fields.drain(..margin);
        let used = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        // A whole row may have been pasted into the first column.
        let pasted = used == 1
            && fields[0].symbols().count() > 1
            && fields[0].value().is_none_or(|_| Some(fields[0].text().len()) == cols);
        fields.truncate(if pasted { 1 } else { cols.unwrap_or(usize::MAX).max(used) });
        separate = !pasted;
    }
    let most = cols.unwrap_or(crate::Dims::MAX_SIDE);
    let mut row: Vec<(Cell, Field<'_>)> = Vec::new();
    for field in fields {
        let one_cell = separate && (style.large_numbers || delimited);
        if field.is_empty() {
            row.push((Cell::Hidden, field));
        } else if one_cell && field.symbols().count() > 1 {
            let number = field.number("an open cell")?;
            row.push((open_cell(number, field, style)?, field));
        } else {
            for (symbol, place) in field.symbols().take(most + 1) {
                match (symbol, cell_of(symbol)) {
                    (_, Some(cell)) => row.push((cell, place)),
                    ('…', _) => row.extend([(Cell::Hidden, place); 3]),
                    ('9', _) => row.push((open_cell(9, place, style)?, place)),
                    _ => {
                        let cause = format!(
                            "found {symbol:?}; a cell is a digit, '.' (hidden), 'F' (flag) or '*' (mine)"
                        );
                        return Err(place.error(cause));
                    }
                }
            }
        }
        if row.len() > most {
            break;
        }
    }
    match (cols, row.get(most)) {
        (Some(cols), _) => check_length(line, row.iter().map(|(_, place)| *place), cols)?,
        (None, Some((_, extra))) => {
            return Err(extra.error(format!("a row has at most {most} cells")));
        }
        (None, None) => {}
    }
    Ok(row.into_iter().map(|(cell, _)| cell).collect())
}

pub(super) fn check_length<'a>(
    line: &Line,
    mut places: impl ExactSizeIterator<Item = Field<'a>>,
    cols: usize,
) -> Result<(), ParseError> {
    let found = places.len();
    match places.nth(cols) {
        Some(extra) => {
            Err(extra
                .error(format!("this row has more than the {} expected", counted(cols, "cell"))))
        }
        None if found < cols => {
            Err(line.error_at_end(format!("this row has {}, not {cols}", counted(found, "cell"))))
        }
        None => Ok(()),
    }
}

fn open_cell(number: u64, place: Field<'_>, style: RowStyle) -> Result<Cell, ParseError> {
    let most = if style.large_numbers { u8::MAX } else { 8 };
    let shown = u8::try_from(number).ok().filter(|&shown| shown <= most);
    shown
        .map(Cell::Open)
        .ok_or_else(|| place.error(format!("found {number}; an open cell shows 0 to {most}")))
}

/// Whether `line` is a row, or so nearly one that it must be a typo and not a title.
pub(super) fn is_nearly_row(line: &Line) -> bool {
    let (mut symbols, mut others, mut letters_in_a_row) = (0, 0, 0);
    for c in line.text().chars() {
        let is_symbol = cell_of(c).is_some() || matches!(c, '…' | '9');
        letters_in_a_row = match c.is_alphabetic() {
            true => letters_in_a_row + usize::from(!is_symbol),
            false => 0,
        };
        if letters_in_a_row >= 3 && symbols < 8 {
            return is_mostly_cells(line);
        }
        symbols += usize::from(is_symbol);
        others += usize::from(!is_symbol && !c.is_whitespace() && !",;|\"".contains(c));
    }
    symbols > 0 && symbols >= others
}

/// Whether `line` is as wide as a row of `cols` cells, and unlike a title repeats a few signs. It
/// may then be a row with other signs for hidden cells and flags.
pub(super) fn is_foreign_row(line: &Line, cols: usize) -> bool {
    let words = line.words();
    let signs: Vec<&str> = match &words[..] {
        // The selector that follows some emoji is no sign of its own.
        [packed] => packed
            .symbols()
            .filter(|&(c, _)| c != '\u{fe0f}')
            .map(|(_, sign)| sign.text())
            .take(cols + 1)
            .collect(),
        _ => words.iter().map(Field::text).collect(),
    };
    let is_foreign = |sign: &&str| sign.parse().ok().and_then(cell_of).is_none();
    let kinds = signs.iter().copied().filter(is_foreign).collect::<BTreeSet<_>>();
    let has_letters = kinds.iter().any(|sign| sign.contains(char::is_alphabetic));
    let are_single = kinds.iter().all(|sign| sign.chars().count() == 1);
    let is_repetitive =
        2 * kinds.len() <= cols && signs.iter().collect::<BTreeSet<_>>().len() < cols;
    signs.len() == cols
        && !is_fence(line)
        && (!has_letters || is_repetitive || are_single && kinds.len() <= 2)
}

/// Whether `line` opens or closes a block of code in Markdown.
pub(super) fn is_fence(line: &Line) -> bool {
    line.text().starts_with("```")
}

/// Whether `line` is a spreadsheet row that has words, such as `n/a`, in only a few of its cells.
fn is_mostly_cells(line: &Line) -> bool {
    let is_cell = |field: &Field<'_>| {
        let mut symbols = field.text().chars();
        symbols.next().and_then(cell_of).is_some() && symbols.next().is_none()
    };
    let filled = line.fields().into_iter().filter(|field| !field.is_empty());
    let (cells, words): (Vec<_>, Vec<_>) = filled.partition(is_cell);
    line.delimiter().is_some() && cells.len() > words.len() + 1
}
