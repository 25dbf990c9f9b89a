//! Pieces of output for people that several commands share.

use std::fmt;

use cli_support::Screen;
use minecount::draw::Picture;
use minecount::{Hint, Move, Obstacle, Position};

/// Begins an answer with `picture`.
pub fn picture(screen: &mut Screen<'_>, picture: &Picture<'_>) -> fmt::Result {
    screen.set_apart()?;
    let text = picture.terminal(screen.color());
    write!(screen, "{text}")
}

pub fn obstacle(screen: &mut Screen<'_>, why: &Obstacle) -> fmt::Result {
    writeln!(screen, "no layout fits: {why}")
}

/// The position with its certain cells filled in and the move marked.
pub fn board_with_move(screen: &mut Screen<'_>, position: &Position, hint: &Hint) -> fmt::Result {
    let mut cells = position.cells().clone();
    hint.safe().iter().for_each(|&pos| cells[pos] = minecount::Cell::Safe);
    hint.mines().iter().for_each(|&pos| cells[pos] = minecount::Cell::Mine);
    let known = Position::new(cells).with_adjacency(position.adjacency().clone());
    let board = Picture::of(known.as_ref().unwrap_or(position));
    picture(screen, &board.highlight(hint.next_move().map(Move::pos)))
}

pub fn next_move(screen: &mut Screen<'_>, hint: &Hint) -> fmt::Result {
    match hint.next_move() {
        None => writeln!(screen, "Only mines are left."),
        Some(Move::Guess(guess)) => {
            writeln!(screen, "{guess}")?;
            guess.candidates().iter().try_for_each(|candidate| writeln!(screen, "  {candidate}"))
        }
        Some(other) if !hint.is_exact() => {
            writeln!(screen, "{other} Other cells may be certain too.")
        }
        Some(other) => writeln!(screen, "{other}"),
    }
}
