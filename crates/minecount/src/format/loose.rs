//! The contest's input as its judges' programs take it: word by word, wherever the lines break.
//!
//! A case in the usual lines is left to the ordinary reader, and so is one that makes no sense
//! word by word, since that reader names the fault.

use std::io::Read;

use grid_core::text::{Line, LineReader, ParseError};
use grid_core::{Dims, Grid};
use solver_support::reading::MAX_LINES_HELD;

use super::case_count::CaseCount;
use super::{rows, text};
use crate::{Cell, Position};

const HEADER_NUMBERS: usize = 3;

/// A case found by looking ahead.
struct Scan {
    /// The case count, if there is one, and the header.
    numbers: Vec<usize>,
    position: Position,
    lines: usize,
    /// The words after the case on its last line.
    rest: Vec<Line>,
}

/// The next case, if its lines break in unusual places.
pub(super) fn read(
    count: &mut CaseCount,
    lines: &mut LineReader<impl Read>,
) -> Result<Option<Position>, ParseError> {
    let Some(first) = lines.next_filled()? else { return Ok(None) };
    lines.unread(first.clone());
    let may_be_count = count.is_at_start();
    let is_count = may_be_count && first.content().value().is_some();
    if is_usual(usize::from(is_count), lines)? || !may_be_count && count.is_due_after(0) {
        return Ok(None);
    }
    let mut found = None;
    if !may_be_count || text::is_header(&first) {
        found = scan(HEADER_NUMBERS, lines)?;
    }
    if found.is_none() && may_be_count {
        found = scan(1 + HEADER_NUMBERS, lines)?;
    }
    let Some(found) = found else { return Ok(None) };
    if found.numbers.len() > HEADER_NUMBERS {
        count.announce(found.numbers[0] as u64, first);
    }
    for _ in 0..found.lines {
        lines.next_line()?;
    }
    found.rest.into_iter().rev().for_each(|word| lines.unread(word));
    Ok(Some(found.position))
}

/// Whether a header stands after `skip` lines, and its rows each on a line under it.
fn is_usual(skip: usize, lines: &mut LineReader<impl Read>) -> Result<bool, ParseError> {
    let Some(header) = lines.peek(skip)?.filter(|line| text::is_header(line)) else {
        return Ok(false);
    };
    let words = header.words();
    let [rows, cols] = [0, 1].map(|at| words[at].value().unwrap_or(0) as usize);
    for row in 1..=rows.min(Dims::MAX_SIDE) {
        if lines.peek(skip + row)?.is_none_or(|line| line.text().trim_end().len() != cols) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Looks for `wanted` numbers and then the cells. A word may hold a part of a row, or whole rows.
fn scan(wanted: usize, lines: &mut LineReader<impl Read>) -> Result<Option<Scan>, ParseError> {
    let mut numbers: Vec<usize> = Vec::new();
    let mut cells: Vec<Cell> = Vec::new();
    let mut blank_lines = 0;
    for ahead in 0.. {
        let Some(line) = lines.peek(ahead)? else { break };
        blank_lines = if line.is_blank() { blank_lines + 1 } else { 0 };
        // A short row must not be made up from the next case's header.
        let is_midway = numbers.len() == wanted && !cells.len().is_multiple_of(numbers[wanted - 2]);
        if blank_lines > MAX_LINES_HELD || is_midway && text::is_header(line) {
            break;
        }
        let mut words = line.text().split_whitespace();
        while let Some(word) = words.next() {
            if numbers.len() < wanted {
                let Ok(number) = word.parse() else { return Ok(None) };
                numbers.push(number);
                continue;
            }
            let [rows, cols, mines] = [3, 2, 1].map(|from_end| numbers[wanted - from_end]);
            let Ok(dims) = Dims::new(rows, cols) else { return Ok(None) };
            let in_row = cells.len() % cols;
            let keeps_to_rows =
                in_row + word.len() <= cols || in_row == 0 && word.len() % cols == 0;
            if !keeps_to_rows || !rows::read_plain(word, &mut cells) {
                return Ok(None);
            }
            if cells.len() >= dims.area() {
                let Ok(cells) = Grid::from_vec(dims, cells) else { return Ok(None) };
                let rest = words.map(|word| Line::new(line.number(), word)).collect();
                let position = Position::new(cells).with_mines(mines);
                return Ok(Some(Scan { numbers, position, lines: ahead + 1, rest }));
            }
        }
    }
    Ok(None)
}
