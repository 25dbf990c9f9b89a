//! Squares, lines and ships in words.

use grid_core::Pos;
use solver_support::words::list;

use crate::model::{Line, Ship};

/// A straight run of at least so many squares is named by its ends.
const MIN_RANGE: usize = 4;

/// "a, b or c".
pub(super) fn either(mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} or {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// "(1,2) and (3,1) to (3,6)", as `join` puts it. `squares` are in reading order.
pub(super) fn square_list(squares: &[Pos], join: fn(Vec<String>) -> String) -> String {
    let mut is_named = vec![false; squares.len()];
    let mut names = Vec::new();
    for (first, &pos) in squares.iter().enumerate() {
        if is_named[first] {
            continue;
        }
        let run = |down: usize, right: usize| -> Vec<usize> {
            let along = (0..).map(|i| Pos::new(pos.row() + i * down, pos.col() + i * right));
            let found = along.map_while(|next| squares.binary_search(&next).ok());
            found.take_while(|&index| !is_named[index]).collect()
        };
        match [run(0, 1), run(1, 0)].into_iter().find(|run| run.len() >= MIN_RANGE) {
            Some(run) => {
                names.push(format!("{pos} to {}", squares[run[run.len() - 1]]));
                run.into_iter().for_each(|index| is_named[index] = true);
            }
            None => names.push(pos.to_string()),
        }
    }
    join(names)
}

/// "(1,2) is a ship part, and (2,1) and (2,3) are water".
pub(super) fn statement(parts: &[Pos], water: &[Pos]) -> String {
    let kinds = [(parts, "is a ship part", "are ship parts"), (water, "is water", "are water")];
    let clauses = kinds.into_iter().filter_map(|(squares, one, many)| match squares {
        [] => None,
        [only] => Some(format!("{only} {one}")),
        _ => Some(format!("{} {many}", square_list(squares, list))),
    });
    clauses.collect::<Vec<_>>().join(", and ")
}

/// What `line` is, and what crosses it: "row" and "column".
pub(super) fn kinds_of(line: Line) -> [&'static str; 2] {
    match line {
        Line::Row(_) => ["row", "column"],
        Line::Column(_) => ["column", "row"],
    }
}

/// "rows 1 and 4", or "row 1 and column 4".
pub(super) fn line_list(lines: &[Line]) -> String {
    let number = |&(Line::Row(index) | Line::Column(index)): &Line| index + 1;
    match lines {
        [first, _, ..] if lines.iter().all(|&line| kinds_of(line) == kinds_of(*first)) => {
            format!("{}s {}", kinds_of(*first)[0], list(lines.iter().map(number)))
        }
        _ => list(lines),
    }
}

/// "(1,2)–(1,4)".
pub(super) fn place_name(ship: Ship) -> String {
    match ship.parts().skip(1).last() {
        Some(last) => format!("{}–{}", ship.start(), last.pos()),
        None => ship.start().to_string(),
    }
}

pub(super) fn ship_of(length: usize) -> String {
    if length == 1 { "single".to_owned() } else { format!("ship of {length}") }
}

pub(super) fn ships_of(length: usize) -> String {
    if length == 1 { "singles".to_owned() } else { format!("ships of {length}") }
}

/// "the last ship of 3", or "the last 2 singles".
pub(super) fn last_ships(count: usize, length: usize) -> String {
    match count {
        1 => format!("the last {}", ship_of(length)),
        _ => format!("the last {count} {}", ships_of(length)),
    }
}
