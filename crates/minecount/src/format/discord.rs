//! A Discord message in which each hidden cell is an emoji behind a spoiler.

use super::{Board, Format};
use crate::Error;

const NUMBERS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

pub(super) fn write(board: &Board) -> Result<String, Error> {
    let layout = Format::Discord.layout_of(board)?;
    let mut message = String::new();
    for (pos, &number) in layout.numbers().iter() {
        let emoji = if layout.is_mine(pos) { "boom" } else { NUMBERS[usize::from(number)] };
        let bars = if board.position()[pos].is_open() { "" } else { "||" };
        let ending = if pos.col() + 1 == layout.dims().cols() { "\n" } else { "" };
        message += &format!("{bars}:{emoji}:{bars}{ending}");
    }
    Ok(message)
}
