//! Pieces of output for people that several commands share.

use std::fmt;

use battleships_solver::Puzzle;
use battleships_solver::draw::Picture;
use cli_support::Screen;

/// Begins an answer with `picture`.
pub fn picture(screen: &mut Screen<'_>, picture: &Picture) -> fmt::Result {
    screen.set_apart()?;
    let text = picture.to_terminal(screen.color());
    write!(screen, "{text}")
}

pub fn no_solution(screen: &mut Screen<'_>, puzzle: &Puzzle) -> fmt::Result {
    match puzzle.obstacle() {
        Some(reason) => writeln!(screen, "No solution: {reason}."),
        None => writeln!(screen, "No solution."),
    }
}

/// The items with a space between them.
pub fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
