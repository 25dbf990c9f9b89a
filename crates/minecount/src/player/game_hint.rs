//! A hint for someone who is playing: one cell, and the reason in words.

use std::fmt;

use grid_core::Pos;
use solver_support::Error;
use solver_support::work::Meter;

use crate::explain::{Step, steps_to_a_safe_cell};
use crate::game::{FITS, Game, GameMode};
use crate::model::{Cell, GameState};
use crate::query::Probabilities;

/// The cell to open next in a [`Game`]. It displays as its reason, in a few sentences.
#[derive(Debug, Clone, PartialEq)]
pub struct GameHint {
    pos: Pos,
    mine: f64,
    mode: GameMode,
    is_flagged: bool,
    steps: Vec<Step>,
}

impl GameHint {
    /// The cell. Flags are not trusted, so it may be under one, which has to come off first.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// Whether no cell is certainly safe.
    pub fn is_guess(&self) -> bool {
        self.mine > 0.0
    }

    /// The chance of surviving it in the game's mode. In a fair or cruel game that is always 1.
    pub fn safety(&self) -> f64 {
        if self.mode.judges_guesses() { 1.0 } else { 1.0 - self.mine }
    }

    /// The steps that show it to be safe, its own last. A guess has none.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

impl fmt::Display for GameHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps.iter().try_for_each(|step| write!(f, "{step} "))?;
        if self.is_guess() {
            f.write_str("No cell is certainly safe, so a guess is needed. ")?;
        }
        let Self { pos, mode, .. } = self;
        write!(f, "{} {pos}", if self.is_flagged { "Unflag and open" } else { "Open" })?;
        if !self.is_guess() {
            f.write_str(".")
        } else if mode.judges_guesses() {
            write!(f, ", or any cell that is not certainly a mine: in a {mode} game it is safe.")
        } else {
            // A guess is never said to be certain. Whole numbers also need no code to print a float.
            let percent = ((self.safety() * 100.0).round() as u32).clamp(1, 99);
            write!(f, ", which is about {percent}% safe. No cell is safer.")
        }
    }
}

impl Game {
    /// A safe cell that the simplest deductions find, or else the safest guess; `None` before the mines are
    /// dealt, and after the end. It goes only by what the player has been shown. For the guess that
    /// wins most often, ask a [`Player`](crate::Player).
    ///
    /// # Errors
    /// If the position is too wide for the [budget](Game::set_budget).
    ///
    /// ```
    /// use minecount::{Dims, Game, Layout, Pos};
    /// let mut game = Game::from_layout(Layout::new(Dims::new(1, 3)?, [Pos::new(0, 1)])?);
    /// game.open(Pos::new(0, 0))?;
    /// assert_eq!(game.hint()?.unwrap().pos(), Pos::new(0, 2));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn hint(&self) -> Result<Option<GameHint>, Error> {
        if self.layout().is_none() || self.state() != GameState::Playing {
            return Ok(None);
        }
        let (mut seen, meter) = (self.seen()?.into_owned(), &mut Meter::new(&self.budget));
        let odds = Probabilities::of(&seen, meter)?.expect(FITS);
        let is_flagged = |pos: Pos| self.position()[pos] == Cell::Flag;
        let mut safest = None;
        for (pos, mine) in odds.iter() {
            let rank = (mine, is_flagged(pos));
            if safest.is_none_or(|(_, best)| rank < best) {
                safest = Some((pos, rank));
            }
            // A flag on a certain mine is a step that the player has made already.
            if rank == (1.0, true) && seen.per_cell() == 1 {
                seen.set_cell(pos, Cell::Mine)?;
            }
        }
        let (safest, (mine, _)) = safest.expect("an unfinished game has a hidden cell");
        let steps = if mine == 0.0 { steps_to_a_safe_cell(&seen, meter)? } else { Vec::new() };
        let pos = steps.last().map_or(safest, |step| step.safe()[0]);
        Ok(Some(GameHint { pos, mine, mode: self.mode(), is_flagged: is_flagged(pos), steps }))
    }
}
