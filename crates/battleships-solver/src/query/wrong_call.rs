//! Which call of a two-player game is to blame when no layout fits.

use grid_core::Pos;
use solver_support::work::Meter;

use super::target::{board_of, odds_of};
use crate::engine::{Problem, strategy};
use crate::{Error, Game, Solver};

/// A search nearly always finds a layout, or sees that there is none, within so many steps. A fleet
/// that only just lacks room is quicker to count.
const SEARCH_STEPS: u64 = 1 << 18;

impl Solver {
    /// [`Game::wrong_call`] under this budget.
    ///
    /// # Errors
    /// As that, or if the budget ends first.
    pub fn wrong_call(&self, game: &Game) -> Result<Option<Pos>, Error> {
        let (calls, meter) = (game.calls_in_turn(), &mut self.meter());
        // A call never adds layouts, so the prefixes that fit come first.
        let (mut fitting, mut failing) = (0, calls.len() + 1);
        while fitting < failing {
            let middle = fitting.midpoint(failing);
            if has_layout(&game.without(&calls[middle..]), meter)? {
                fitting = middle + 1;
            } else {
                failing = middle;
            }
        }
        Ok(failing.checked_sub(1).and_then(|last| calls.get(last).copied()))
    }
}

fn has_layout(game: &Game, meter: &mut Meter) -> Result<bool, Error> {
    let Some(board) = board_of(game) else { return Ok(false) };
    let mut lister = strategy::lister(&Problem::Packed(board.clone()), meter)?;
    while lister.spent < SEARCH_STEPS {
        match lister.advance(1, meter)? {
            None => return Ok(false),
            Some(batch) if batch.len() > 0 => return Ok(true),
            Some(_) => {}
        }
    }
    // The count may need its memory.
    drop(lister);
    Ok(odds_of(game, &board, 0, meter)?.is_some())
}

impl Game {
    /// The square of the first call that no layout fits, given those before it. The slip itself may
    /// be in one of those. The calls of a [grid](Game::grid) come first: its misses, and then the
    /// rest, row by row. `None` if a layout fits them all, or the fleet does not even fit the board.
    ///
    /// # Errors
    /// As [`Game::target`].
    ///
    /// ```
    /// use battleships_solver::Game;
    /// let game: Game = "fleet: 2\nA1 hit\nA2 miss\nB1 miss\nC3 miss".parse()?;
    /// assert_eq!(game.wrong_call()?, Some(game.square("B1")?));
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn wrong_call(&self) -> Result<Option<Pos>, Error> {
        Solver::new().wrong_call(self)
    }
}
