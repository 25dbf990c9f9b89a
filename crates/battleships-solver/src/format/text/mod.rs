//! Our text format: a grid with its sums on any side, typed or saved from a spreadsheet.

mod empty_lines;
mod grid;
mod heading;
mod tokens;

use std::io::Read;

pub(super) use empty_lines::EmptyRows;
use grid_core::text::{Line, LineReader, ParseError};
use grid_core::{Dims, Grid};
pub(super) use heading::Heading;
use tokens::{Kind, Role, Tokens};

use super::reader::recognise;
use crate::{Error, Fleet, Puzzle, Square};
use solver_support::words::counted;

/// How many blank lines a look ahead passes over.
const LOOK_AHEAD: usize = 64;

fn role(line: &Line) -> Role {
    if recognise(line).is_some() || Heading::is_part(line) {
        Role::Words
    } else {
        Tokens::of(line).role()
    }
}

/// The next line that is not blank, if it has this role.
fn next_with(
    wanted: Role,
    empty_rows: &mut EmptyRows,
    lines: &mut LineReader<impl Read>,
) -> Result<Option<Line>, ParseError> {
    let mut next = empty_rows.next_filled(lines)?;
    next.take_if(|line| role(line) != wanted).into_iter().for_each(|line| lines.unread(line));
    Ok(next)
}

/// Words are a title. So is something like `10x10` or `#12`, if it is far from what follows.
pub(super) fn is_title(
    line: &Line,
    heading: &Heading,
    empty_rows: &mut EmptyRows,
    lines: &mut LineReader<impl Read>,
) -> Result<bool, ParseError> {
    let tokens = Tokens::of(line);
    let (role, filled) = (tokens.role(), tokens.filled().1.len());
    let is_number = filled == 1 && tokens.count(Kind::Empty) == 0;
    let width = if is_number { tokens.width() } else { filled };
    let is_grid = tokens.count(Kind::Square(None)) > 2
        || tokens.ends_in_sum_cell
        || tokens.count(Kind::Empty) > 2 && line.words().len() == filled;
    if role == Role::Words
        || heading.has_fleet()
        || width > 5
        || is_grid
        || filled > 1 && tokens.count(Kind::Sum) == filled
    {
        return Ok(role == Role::Words);
    }
    let Some(next) = empty_rows.next_filled(lines)? else { return Ok(false) };
    let is_far = self::role(&next) == Role::Words
        || Tokens::of(&next).width() > width + 1 + usize::from(is_number || role == Role::Row);
    lines.unread(next);
    Ok(is_far)
}

/// Reads the puzzle that begins with `first`. Even a bad one is read to its end, which is noted in
/// `last_line`.
pub(super) fn read(
    first: Line,
    mut heading: Heading,
    last_line: &mut usize,
    empty_rows: &mut EmptyRows,
    lines: &mut LineReader<impl Read>,
) -> Result<Puzzle, ParseError> {
    let above = Tokens::of(&first).role() == Role::Sums;
    let mut rows = if above { Vec::new() } else { vec![first.clone()] };
    while let Some(row) = next_with(Role::Row, empty_rows, lines)? {
        rows.extend((rows.len() <= Puzzle::MAX_SIDE).then_some(row));
    }
    let below =
        if above && !rows.is_empty() { None } else { next_with(Role::Sums, empty_rows, lines)? };
    *last_line = below.as_ref().or(rows.last()).unwrap_or(&first).number();
    // With its fleet a puzzle is whole, and a program may be waiting for the answer.
    if !heading.has_fleet() {
        take_heading_below(&mut heading, *last_line, lines)?;
    }
    if let Some(extra) = rows.get(Puzzle::MAX_SIDE) {
        return Err(extra.error(1, format!("a board has at most {} rows", Puzzle::MAX_SIDE)));
    }
    let typed = match (&below, rows.last()) {
        (Some(cols), None) => grid::of_sums(&first, cols)?,
        (Some(cols), Some(_)) => grid::of_rows(&rows, cols)?,
        (None, Some(_)) if above => grid::of_rows(&rows, &first)?,
        (None, Some(last)) => {
            return Err(last.error_at_end("the grid has no line of column sums above or below it"));
        }
        (None, None) => {
            return Err(first.error(1, "these sums have no grid, and no second line of sums"));
        }
    };
    empty_rows.check(&typed, &rows)?;
    let place = |error: Error| first.error(1, error);
    let dims = Puzzle::dims_of(typed.rows.len(), typed.cols.len()).map_err(place)?;
    let fleet = heading.fleet()?.map_or_else(|| usual_fleet(&typed).map_err(place), Ok)?;
    let mut puzzle = Puzzle::new(dims, fleet).map_err(place)?;
    puzzle.set_touching(heading.touching()?);
    crate::Line::all(dims)
        .zip(typed.rows.into_iter().chain(typed.cols))
        .try_for_each(|(line, sum)| puzzle.set_sum(line, sum))
        .map_err(place)?;
    dims.positions()
        .zip(typed.squares)
        .try_for_each(|(pos, square)| puzzle.set_given(pos, square))
        .map_err(place)?;
    Ok(puzzle)
}

/// Takes the settings after `last_line` that can only belong to the grid above them: those that
/// touch it and have a gap below, or that end the input.
fn take_heading_below(
    heading: &mut Heading,
    last_line: usize,
    lines: &mut LineReader<impl Read>,
) -> Result<(), ParseError> {
    let mut is_touching = false;
    for ahead in 0..LOOK_AHEAD {
        match lines.peek(ahead)? {
            Some(line) if Heading::is_part(line) => is_touching |= line.number() == last_line + 1,
            Some(line) if line.is_blank() && !is_touching => {}
            Some(line) if !line.is_blank() => break,
            _ => {
                for _ in 0..ahead {
                    lines.next_line()?.inspect(|line| _ = heading.take(line));
                }
                break;
            }
        }
    }
    Ok(())
}

/// An error if `line`, right under a grid that has been read, is a `touching:` meant for that grid.
pub(super) fn refuse_late_setting(
    line: &Line,
    lines: &mut LineReader<impl Read>,
) -> Result<(), ParseError> {
    if Heading::is_touching(line) && lines.peek(0)?.is_some_and(Line::is_blank) {
        return Err(
            line.error(1, "the grid above was read without this line; put it beside 'fleet:'")
        );
    }
    Ok(())
}

/// The usual fleet with as many squares as the rows' sums, or else the columns', total.
fn usual_fleet(typed: &grid::Typed) -> Result<Fleet, Error> {
    let totals = [&typed.rows, &typed.cols].map(|sums| sums.iter().copied().sum::<Option<usize>>());
    let longest = |total| (1..=Puzzle::MAX_SIDE).find(|n| n * (n + 1) * (n + 2) / 6 == total);
    let advice = "add a line such as 'fleet: 3 2 2 1 1 1' above the grid";
    match (totals.into_iter().flatten().find_map(longest), totals[0].or(totals[1])) {
        (Some(longest), _) => Fleet::usual(longest),
        (None, Some(total)) => Err(Error::invalid(format!(
            "the sums total {total}, which no usual fleet covers; check them, or {advice}"
        ))),
        (None, None) => {
            Err(Error::invalid(format!("with hidden sums the fleet cannot be told; {advice}")))
        }
    }
}

pub(super) fn write(puzzle: &Puzzle) -> String {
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

/// Reads a player's marks, or a proposed solution, for a board of size `dims`.
///
/// It is a grid as in the [text format](super::Format::Text), with `.` for a square left open. The
/// sums and the fleet may be left in, and are ignored.
///
/// # Errors
/// If a square is none of `.wX<^>vO#`, or the grid is not of that size.
///
/// ```
/// use battleships_solver::{Dims, Square, format::read_marks};
/// let marks = read_marks("w #\n. .\n".as_bytes(), Dims::new(2, 2)?)?;
/// assert_eq!(marks.as_slice(), [Some(Square::Water), Some(Square::Ship), None, None]);
/// # Ok::<(), battleships_solver::Error>(())
/// ```
pub fn read_marks(input: impl Read, dims: Dims) -> Result<Grid<Option<Square>>, Error> {
    let (mut lines, mut squares) = (LineReader::new(input), Vec::new());
    let mut starts_empty = false;
    while let Some(line) = lines.next_line()? {
        let mut tokens = Tokens::of(&line);
        let is_empty_row = tokens.count(Kind::Empty) == dims.cols() && squares.len() < dims.area();
        if tokens.count(Kind::Empty) == dims.cols() && line.is_blank() {
            if starts_empty && !is_empty_row {
                let cause =
                    "cannot tell which empty rows belong to the grid; put '.' in its open squares";
                return Err(line.error(1, cause).into());
            }
            starts_empty |= squares.is_empty();
        }
        if line.is_blank() && !is_empty_row || role(&line) != Role::Row {
            continue;
        }
        for end in [tokens.all.len() - 1, 0] {
            if tokens.all.get(end).is_some_and(|token| token.kind == Kind::Sum) {
                tokens.all.remove(end);
            }
        }
        let row: Vec<_> = tokens.all.iter().map(tokens::Token::square).collect::<Result<_, _>>()?;
        if row.len() != dims.cols() || squares.len() == dims.area() {
            let cause = format!(
                "this row of {} does not fit the {dims} board",
                counted(row.len(), "square")
            );
            return Err(line.error_at_end(cause).into());
        }
        squares.extend(row);
    }
    let cause = format!(
        "the grid has {}, but the board has {}",
        counted(squares.len() / dims.cols(), "row"),
        dims.rows()
    );
    Grid::from_vec(dims, squares).map_err(|_| lines.error_at_end(cause).into())
}
