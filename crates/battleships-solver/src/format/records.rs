//! Two formats of labelled lines, both for the classic fleet: CSPLib's, and Bimaru course files.

use std::io::Read;

use grid_core::Pos;
use grid_core::text::{Field, Line, LineReader, ParseError};
use solver_support::reading::links::read_number;

use super::slots::read_sum;
use crate::{Fleet, Puzzle, Square};

/// The rows, and the columns, of every board in these formats.
const SIDE: usize = 10;
/// The names of the kinds in each format, in the order of [`Square::KINDS`].
const CSPLIB_KINDS: [&str; 7] = ["Water", "Middle", "Left", "Top", "Right", "Bottom", "Circle"];
const BIMARU_KINDS: [&str; 7] = ["W", "M", "L", "T", "R", "B", "C"];

/// The words after `label`, if the line begins with it and goes on with a digit.
fn after<'a>(line: &'a Line, label: &[&str]) -> Option<Vec<Field<'a>>> {
    let start = line.content().text().get(..label[0].len())?;
    let mut words = start.eq_ignore_ascii_case(label[0]).then(|| line.words())?;
    let rest = words.split_off(label.len().min(words.len()));
    let is_labelled =
        words.iter().zip(label).all(|(word, label)| word.text().eq_ignore_ascii_case(label));
    (is_labelled && rest.iter().any(|word| word.text().starts_with(|c: char| c.is_ascii_digit())))
        .then_some(rest)
}

fn numbers_follow(line: &Line, label: &[&str]) -> bool {
    after(line, label).is_some_and(|words| {
        words.len() > 1 && words[..2].iter().all(|word| word.value().is_some())
    })
}

pub(super) fn recognises_csplib(line: &Line) -> bool {
    [&["START-NEW-BOARD"][..], &["Hint:"], &["Row", "tallies:"], &["Column", "tallies:"]]
        .iter()
        .any(|label| numbers_follow(line, label))
}

pub(super) fn recognises_bimaru(line: &Line) -> bool {
    [["ROW"], ["COLUMN"], ["HINT"]]
        .iter()
        .any(|label| after(line, label).is_some_and(|words| words.len() > 2))
}

fn sums(words: &[Field<'_>]) -> Result<Vec<usize>, ParseError> {
    words.iter().map(read_sum).collect()
}

fn give(puzzle: &mut Puzzle, line: &Line, kinds: [&str; 7]) -> Result<(), ParseError> {
    let [_, row, col, kind, ..] = line.words()[..] else {
        return Err(line.error_at_end("a hint has a row, a column and a kind"));
    };
    let found = kinds.iter().position(|name| name.eq_ignore_ascii_case(kind.text()));
    let square = Square::KINDS[found.ok_or_else(|| {
        kind.error(format!("the kinds of hint are {}", solver_support::words::list(kinds)))
    })?];
    let pos = Pos::new(read_number(&row, "a row")?, read_number(&col, "a column")?);
    if puzzle.given(pos).is_some_and(|earlier| earlier != square) {
        return Err(kind.error("an earlier hint gives this square as something else"));
    }
    let outside = format!(
        "this square is not on the {} board; rows and columns count from 0 here",
        puzzle.dims()
    );
    puzzle.set_given(pos, Some(square)).map_err(|_| row.error(outside))
}

/// These formats have no fleet, so a size other than the classic one is a slip.
fn classic(rows: (&Line, Vec<usize>), cols: (&Line, Vec<usize>)) -> Result<Puzzle, ParseError> {
    for (line, sums) in [&rows, &cols] {
        if sums.len() != SIDE {
            return Err(
                line.error_at_end(format!("found {} sums; this format has {SIDE}", sums.len()))
            );
        }
    }
    Puzzle::from_sums(Fleet::classic(), &rows.1, &cols.1).map_err(|error| rows.0.error(1, error))
}

/// Reads from `first` to the next line of `=`. A record has other lines, which say nothing of the puzzle.
pub(super) fn read_csplib(
    first: Line,
    lines: &mut LineReader<impl Read>,
) -> Result<Puzzle, ParseError> {
    let (mut tallies, mut hints, mut surplus) = ([None, None], Vec::new(), None);
    let mut next = Some(first.clone());
    while let Some(line) = next.take_if(|line| !line.content().text().starts_with("==")) {
        let axis =
            ["Row", "Column"].iter().position(|name| after(&line, &[name, "tallies:"]).is_some());
        let is_hint =
            line.content().text().get(..5).is_some_and(|start| start.eq_ignore_ascii_case("Hint:"));
        match axis {
            Some(axis) if tallies[axis].is_none() => tallies[axis] = Some(line),
            None if is_hint && hints.len() < Fleet::MAX_SHIPS => hints.push(line),
            None if !is_hint => {}
            _ => surplus = surplus.or(Some(line)),
        }
        next = lines.next_filled()?;
    }
    if let Some(line) = surplus {
        return Err(
            line.error(1, "this belongs to another board, and boards are parted by a line of '='")
        );
    }
    let [Some(rows), Some(cols)] = tallies else {
        return Err(first.error(1, "this board lacks its 'Row tallies:' or its 'Column tallies:'"));
    };
    let mut puzzle =
        classic((&rows, sums(&rows.words()[2..])?), (&cols, sums(&cols.words()[2..])?))?;
    hints.iter().try_for_each(|hint| give(&mut puzzle, hint, CSPLIB_KINDS))?;
    Ok(puzzle)
}

/// Reads from `first` to the last `HINT` line.
pub(super) fn read_bimaru(
    first: Line,
    lines: &mut LineReader<impl Read>,
) -> Result<Puzzle, ParseError> {
    let mut record = vec![first];
    while let Some(line) = lines.next_filled()? {
        let is_hint = line.words().first().is_some_and(|it| it.text().eq_ignore_ascii_case("HINT"));
        if after(&line, &["ROW"]).is_some() || record.len() >= 3 && !is_hint {
            lines.unread(line);
            break;
        }
        record.extend((record.len() < Fleet::MAX_SHIPS).then_some(line));
    }
    let [rows, cols, count, hints @ ..] = &record[..] else {
        return Err(record[0]
            .error(1, "a course file has a ROW line, a COLUMN line and the number of hints"));
    };
    let labelled = |line: &Line, label: &str| {
        sums(
            &after(line, &[label])
                .ok_or_else(|| line.error(1, format!("expected the {label} line")))?,
        )
    };
    let mut puzzle = classic((rows, labelled(rows, "ROW")?), (cols, labelled(cols, "COLUMN")?))?;
    let announced = read_number(&count.content(), "the number of hints")?;
    if announced != hints.len() {
        return Err(
            count.error(1, format!("{announced} hints are announced, but {} follow", hints.len()))
        );
    }
    hints.iter().try_for_each(|hint| give(&mut puzzle, hint, BIMARU_KINDS))?;
    Ok(puzzle)
}
