//! Gathers the lines of one typed puzzle.

use std::io::Read;

use grid_core::text::{Line, ParseError};
use solver_support::reading::{Input, titles};

use super::empty_lines::EmptyRows;
use super::grid::{self, Typed};
use super::settings::{read_fleet, read_touching, usual_fleet};
use super::tokens::{Kind, Role, Tokens};
use crate::format::signs::Signs;
use crate::format::slots::assemble;
use crate::{Error, Puzzle};

/// A title in our own signs, such as `10x10` or `No. 12`, has at most so many of them.
const SIGNS_IN_A_TITLE: usize = 5;
/// It is also narrower than the line below by more than a sum and a slip.
const WIDTHS_APART: usize = 2;
/// Other programs' files have up to so many lines of numbers above their rows.
const MOST_HEADER_LINES: usize = 4;

fn role(line: &Line, width: Option<usize>, signs: &Signs, input: &Input<impl Read>) -> Role {
    if input.is_taken(line) { Role::Words } else { Tokens::of(line, signs).role(width) }
}

fn width_of(line: &Line, signs: &Signs) -> Option<usize> {
    titles::width(line, &|symbol| signs.is_sign(symbol))
}

/// Words are a title. So is something like `10x10` or `#12`, if it is unlike what follows.
pub(in crate::format) fn is_title(
    line: &Line,
    signs: &Signs,
    input: &mut Input<impl Read>,
) -> Result<bool, ParseError> {
    let tokens = Tokens::of(line, signs);
    let filled = tokens.filled().1;
    let is_short = filled.len() <= SIGNS_IN_A_TITLE
        && tokens.count(Kind::Square(None)) + tokens.count(Kind::Empty) <= WIDTHS_APART
        && (filled.len() == 1 || line.words().len() < filled.len());
    if tokens.role(None) != Role::Words && (!is_short || input.has_setting("fleet")) {
        return Ok(false);
    }
    let Some(next) = input.peek_filled(0)? else { return Ok(tokens.role(None) == Role::Words) };
    let below = Tokens::of(&next, signs);
    Ok(match role(&next, None, signs, input) {
        _ if tokens.role(None) == Role::Words => {
            input.is_taken(&next) || tokens.role(width_of(&next, signs)) == Role::Words
        }
        Role::Words => true,
        Role::Row | Role::Sums => below.width() > tokens.width() + WIDTHS_APART,
    })
}

/// The lines of a puzzle.
struct Block {
    rows: Vec<Line>,
    empty_rows: EmptyRows,
    sums_above: Option<Line>,
    sums_below: Option<Line>,
}

/// Takes the lines from `first` to the end of its puzzle, even if that is a bad one.
fn gather(first: &Line, signs: &Signs, input: &mut Input<impl Read>) -> Result<Block, ParseError> {
    let mut block = Block {
        rows: Vec::new(),
        empty_rows: EmptyRows(Vec::new()),
        sums_above: None,
        sums_below: None,
    };
    let mut width = width_of(first, signs);
    if Tokens::of(first, signs).role(None) == Role::Sums {
        block.sums_above = Some(first.clone());
        width = width.map(|sums| sums + 1);
    } else {
        block.rows.push(first.clone());
        block.empty_rows.0.push(input.follows_empty_row);
        if let Some(title) = input.title_above(first) {
            input.doubt_title(&title);
        }
    }
    loop {
        let next = input.next_filled()?;
        // One row past the limit is kept, for the error to point at.
        let has_room = block.rows.len() <= Puzzle::MAX_SIDE;
        if has_room {
            block.empty_rows.0.push(input.follows_empty_row);
        }
        let Some(line) = next else { return Ok(block) };
        let lacks_sums = block.sums_above.is_none() || block.rows.is_empty();
        match role(&line, width, signs, input) {
            Role::Row if has_room => block.rows.push(line),
            Role::Row => {}
            Role::Sums if lacks_sums => return Ok(Block { sums_below: Some(line), ..block }),
            role => {
                if role == Role::Words && !lacks_sums && !input.follows_gap {
                    input.doubt_title(&line);
                }
                input.unread_filled(line);
                return Ok(block);
            }
        }
    }
}

/// An error if rows stand right under two lines of sums, which are then the head of some other
/// program's file. Those rows are consumed.
fn refuse_foreign_file(
    sums: &Line,
    signs: &Signs,
    input: &mut Input<impl Read>,
) -> Result<(), ParseError> {
    let mut has_rows = false;
    for ahead in 0..MOST_HEADER_LINES {
        if !input.is_at_hand(ahead) {
            break;
        }
        let Some(next) = input.lines.peek(ahead)?.filter(|next| !next.is_blank()).cloned() else {
            break;
        };
        let found = role(&next, width_of(sums, signs), signs, input);
        if found != Role::Sums {
            has_rows = found == Role::Row && !titles::is_numbering(&next);
            break;
        }
    }
    if !has_rows {
        return Ok(());
    }
    while let Some(next) = input.lines.peek(0)?.cloned()
        && !next.is_blank()
        && role(&next, width_of(sums, signs), signs, input) != Role::Words
    {
        input.lines.next_line()?;
    }
    Err(sums.error(1, "rows follow several lines of numbers, as in no format that we know"))
}

/// Reads the puzzle that begins with `first`.
pub(in crate::format) fn read(
    first: Line,
    signs: &Signs,
    input: &mut Input<impl Read>,
) -> Result<Puzzle, ParseError> {
    let block = gather(&first, signs, input)?;
    // With its fleet a puzzle is whole, and a program may be waiting for the answer.
    input.keep_settings_below(!input.has_setting("fleet"))?;
    if let Some(extra) = block.rows.get(Puzzle::MAX_SIDE) {
        return Err(extra.error(1, format!("a board has at most {} rows", Puzzle::MAX_SIDE)));
    }
    let typed = match (&block.sums_above, block.rows.last(), &block.sums_below) {
        (Some(rows), None, Some(cols)) => {
            refuse_foreign_file(cols, signs, input)?;
            grid::of_sums(rows, cols, signs)?
        }
        (Some(cols), Some(_), _) | (None, _, Some(cols)) => {
            grid::of_rows(&block.rows, cols, signs)?
        }
        (None, Some(last), None) => {
            grid::check_signs(&block.rows, signs)?;
            return Err(last.error_at_end("the grid has no line of column sums above or below it"));
        }
        (_, None, None) => {
            return Err(first.error(1, "these sums have no grid, and no second line of sums"));
        }
    };
    block.empty_rows.check(&typed, &block.rows)?;
    let fleet = input.take_setting("fleet").map(|line| read_fleet(&line)).transpose()?;
    let touching = input.take_setting("touching").map(|line| read_touching(&line)).transpose()?;
    let fleet = fleet.map_or_else(|| usual_fleet(&typed), Ok);
    let Typed { rows, cols, squares, .. } = typed;
    let puzzle = fleet.and_then(|fleet| assemble(fleet, &rows, &cols, &squares));
    let mut puzzle = puzzle.map_err(|error: Error| first.error(1, error))?;
    puzzle.set_touching(touching.unwrap_or(false));
    Ok(puzzle)
}
