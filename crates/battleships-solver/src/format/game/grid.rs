//! A player's grid of calls, typed or from a spreadsheet, with or without labels.

use std::ops::Range;

use grid_core::text::{Field, Frame, Line, ParseError};
use grid_core::{Dims, Grid};
use solver_support::reading::SIGNS_ADVICE;
use solver_support::reading::titles::signs_of;
use solver_support::words::counted;

use super::labels::{Heading, Margin, Series};
use super::signs::{GameSigns, USUAL_SIGNS, kind_of};
use crate::{Alphabet, Call, Game, Letters, Puzzle};

/// What a grid says.
pub(super) struct Paper {
    pub(super) calls: Grid<Option<Call>>,
    /// Where its labels show them.
    pub(super) letters: Option<Letters>,
    pub(super) alphabet: Option<Alphabet>,
}

/// A square as it was typed. An empty cell of a spreadsheet has no sign.
type Cell<'a> = (Option<char>, Field<'a>);

struct Row<'a> {
    line: &'a Line,
    cells: Vec<Cell<'a>>,
}

impl Row<'_> {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.0.is_none())
    }

    /// Drops the empty cells at its end, down to `width`.
    fn trim(&mut self, width: usize) {
        while self.cells.len() > width && self.cells.pop_if(|cell| cell.0.is_none()).is_some() {}
    }
}

/// A call that is written out stands for its first letter.
pub(super) fn is_call_word(word: &Field<'_>) -> bool {
    ["miss", "hit", "sunk"].iter().any(|call| call.eq_ignore_ascii_case(word.text()))
}

fn cells_of(piece: Field<'_>) -> Vec<Cell<'_>> {
    let signs = signs_of(piece).map(|(sign, place)| (Some(sign), place));
    match piece.is_empty() {
        true => vec![(None, piece)],
        false => signs.take(if is_call_word(&piece) { 1 } else { usize::MAX }).collect(),
    }
}

/// The parts of `pieces` within these bytes of their line.
fn within<'a>(pieces: Vec<Field<'a>>, bytes: &Range<usize>) -> impl Iterator<Item = Field<'a>> {
    let (start, end) = (bytes.start, bytes.end);
    let is_inside = move |piece: &Field<'_>| {
        (start == 0 || piece.span().end > start) && piece.span().start < end
    };
    pieces
        .into_iter()
        .filter(is_inside)
        .map(move |piece| piece.slice(start.saturating_sub(piece.span().start), piece.text().len()))
}

/// The squares of `lines`: a spreadsheet's cells if each holds one square, or else every sign.
fn rows_of<'a>(lines: &[&'a Line], margin: Option<&Margin>) -> Vec<Row<'a>> {
    let whole = 0..usize::MAX;
    let bytes = |index: usize| margin.map_or(&whole, |margin| &margin.squares[index]);
    let is_sheet = lines.iter().any(|line| line.delimiter().is_some())
        && lines.iter().enumerate().all(|(index, line)| {
            within(line.fields(), bytes(index)).all(|cell| cells_of(cell).len() == 1)
        });
    let row = |(index, &line): (usize, &&'a Line)| {
        let pieces = if is_sheet { line.fields() } else { line.words() };
        Row { line, cells: within(pieces, bytes(index)).flat_map(cells_of).collect() }
    };
    lines.iter().enumerate().map(row).filter(|row| !row.line.text().trim().is_empty()).collect()
}

/// Drops `most` empty cells from the start of each row, or as many as all have.
fn unindent(rows: &mut [Row<'_>], most: usize) {
    let blanks = |row: &Row<'_>| row.cells.iter().take_while(|cell| cell.0.is_none()).count();
    let indent = rows.iter().map(blanks).fold(most, usize::min);
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..indent)));
}

/// Reads the grid in `lines`, which are not all blank. `size` is what the game's settings say.
pub(super) fn read_grid(
    lines: &[&Line],
    size: Option<Dims>,
    likeliest: Alphabet,
    signs: &GameSigns,
) -> Result<Paper, ParseError> {
    let first = *lines.iter().find(|line| !line.is_blank()).expect("a line that is not blank");
    let (heading, mut lines) = without_heading(lines, likeliest);
    let filled: Vec<&Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    if filled.is_empty() {
        return Err(first.content().error("these labels have no rows under them"));
    }
    let margin = Margin::of(&filled, likeliest, |sign| signs.is_sign(sign))?;
    let has_gap = lines.split(|line| line.is_blank()).filter(|run| !run.is_empty()).count() > 1;
    if margin.is_some() {
        lines = filled;
    }
    let mut rows = rows_of(&lines, margin.as_ref());

    let cells = || rows.iter().filter(|row| margin.is_some() || !row.is_blank());
    let cells = || cells().flat_map(|row| &row.cells);
    let is_unknown = |cell: &Cell<'_>| cell.0.is_some_and(|sign| signs.meaning(sign) == Some(None));
    let blanks_are_squares = cells().any(|cell| cell.0.is_none()) && !cells().any(is_unknown);
    let stated_width = heading.as_ref().map(|it| it.width).or(size.map(Dims::cols));
    if !blanks_are_squares {
        rows.retain(|row| margin.is_some() || !row.is_blank());
        unindent(&mut rows, usize::MAX);
        rows.iter_mut().for_each(|row| row.trim(0));
    } else if heading.is_some() || margin.is_some() {
        // A label shows where the squares begin, so a spreadsheet may have more cells, or fewer.
        unindent(
            &mut rows,
            heading.as_ref().filter(|_| margin.is_none()).map_or(0, |it| it.indent),
        );
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let width = stated_width.unwrap_or(widest);
        for row in &mut rows {
            row.trim(width);
            row.cells.resize(row.cells.len().max(width), (None, row.line.whole()));
        }
    }

    if rows.is_empty() {
        return Err(first.content().error("this grid has no squares"));
    }
    let meanings = meanings_of(&rows, signs)?;
    let dims = dims_of(&rows, stated_width)?;
    let is_framed = rows.iter().all(|row| row.line.frame() == Some(Frame::Certain));
    let is_square = dims.rows() == dims.cols();
    let is_plain_to_see = match (heading.is_some(), margin.is_some()) {
        (true, true) => true,
        (false, false) => dims == Game::standard().dims(),
        _ => is_square,
    };
    let doubt = match size {
        Some(size) if size != dims => Some(format!("this grid is {dims}, but the size is {size}")),
        None if blanks_are_squares && !is_framed && !is_plain_to_see => Some(format!(
            "empty cells hide where this grid ends; label its rows and columns, or, if it is \
             {dims}, add 'size: {dims}'"
        )),
        None if has_gap && !blanks_are_squares && margin.is_none() && !is_square => {
            Some("a blank line parts the rows of this grid; begin each game with 'size:'".into())
        }
        _ => None,
    };
    if let Some(cause) = doubt {
        return Err(first.content().error(cause));
    }

    let mut calls = Grid::from_vec(dims, meanings).expect("rows of one width");
    let (across, down) = (heading.map(|it| it.series), margin.map(|it| it.series));
    if matches!(down, Some(Series::Countdown(_))) {
        let upturned: Vec<_> = calls.as_slice().rchunks(dims.cols()).flatten().copied().collect();
        calls.as_mut_slice().copy_from_slice(&upturned);
    }
    let (letters, alphabet) = match (across, down) {
        (Some(Series::Letters(_)), Some(Series::Letters(_))) => {
            return Err(first.content().error("both the rows and the columns have letters"));
        }
        (Some(Series::Letters(alphabet)), _) => (Some(Letters::Columns), Some(alphabet)),
        (_, Some(Series::Letters(alphabet))) => (Some(Letters::Rows), Some(alphabet)),
        (Some(_), Some(_)) => (Some(Letters::Nowhere), None),
        _ => (None, None),
    };
    Ok(Paper { calls, letters, alphabet })
}

/// The labels of the columns, which may stand above the rows, below them or both; and the rest.
fn without_heading<'a>(
    mut lines: &[&'a Line],
    likeliest: Alphabet,
) -> (Option<Heading>, Vec<&'a Line>) {
    let heading_at = |at: Option<usize>, lines: &[&Line]| {
        at.and_then(|at| Some((at, Heading::of(lines[at], likeliest)?)))
    };
    let above = heading_at(lines.iter().position(|line| !line.is_blank()), lines);
    if let Some((at, _)) = above {
        lines = &lines[at + 1..];
    }
    let below = heading_at(lines.iter().rposition(|line| !line.is_blank()), lines)
        .filter(|(_, below)| above.as_ref().is_none_or(|(_, above)| above.series == below.series));
    if let Some((at, _)) = below {
        lines = &lines[..at];
    }
    (above.or(below).map(|(_, heading)| heading), lines.to_vec())
}

fn dims_of(rows: &[Row<'_>], stated_width: Option<usize>) -> Result<Dims, ParseError> {
    let width = stated_width.unwrap_or(rows[0].cells.len());
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        let squares = counted(row.cells.len(), "square");
        let cause = format!("this row has {squares}, but the grid is {width} wide");
        return Err(match row.cells.get(width) {
            Some((_, extra)) => extra.error(cause),
            None => row.line.error_at_end(cause),
        });
    }
    Puzzle::dims_of(rows.len(), width).map_err(|error| rows[0].line.content().error(error))
}

/// What each square means. Whoever uses two signs means two things by them, as with a dot for a miss
/// among empty cells, or `X` for a sunk ship beside `x`.
fn meanings_of(rows: &[Row<'_>], signs: &GameSigns) -> Result<Vec<Option<Call>>, ParseError> {
    let mut seen: Vec<(Option<Call>, Option<char>)> = Vec::new();
    let mut meanings = Vec::new();
    for &(sign, place) in rows.iter().flat_map(|row| &row.cells) {
        let name = |sign: Option<char>| sign.map_or("an empty cell".into(), |it| format!("{it:?}"));
        let refusal = |cause: String| place.error(cause).with_advice(SIGNS_ADVICE);
        let meaning = sign.map_or(Some(None), |sign| signs.meaning(sign));
        let meaning =
            meaning.ok_or_else(|| refusal(format!("found {}; {USUAL_SIGNS}", name(sign))))?;
        meanings.push(meaning);
        if sign.is_some_and(|sign| signs.is_stated(sign)) {
            continue;
        }
        let form = sign.map(|sign| if sign == 'X' { sign } else { sign.to_ascii_lowercase() });
        match seen.iter().find(|earlier| earlier.0 == meaning) {
            Some(&(_, other)) if other != form => {
                let (other, sign, kind) = (name(other), name(sign), kind_of(meaning));
                return Err(refusal(format!("{other} and {sign} would both mean '{kind}'")));
            }
            Some(_) => {}
            None => seen.push((meaning, form)),
        }
    }
    Ok(meanings)
}
