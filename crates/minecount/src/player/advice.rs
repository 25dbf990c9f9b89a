//! The player, and the questions that it answers.

use solver_support::work::Meter;
use solver_support::{Budget, Error, GaveUp, Limit};

use super::choice::Rivals;
use super::endgame::Searched;
use super::guess::Guesser;
use super::hint::{Hint, Move, WinChance};
use super::strength::Strength;
use super::{endgame, estimate};
use crate::engine::pipeline::Analysis;
use crate::engine::workspace::Workspace;
use crate::model::Position;
use crate::query::{Probabilities, Solver};

/// Gives hints, and keeps what it can of each analysis for the next.
///
/// A click changes only the parts of the frontier beside it. The others are not analysed again,
/// so use one player for all the moves of a game. What it has seen before never changes a hint.
///
/// ```
/// use minecount::{Move, Player, Pos, Position};
/// let position: Position = "2 3 1\n1..\n1..".parse()?;
/// let hint = Player::new().hint(&position)?.unwrap();
/// // The only mine is beside the numbers, so the total makes the last column safe.
/// assert_eq!(hint.safe(), [Pos::new(0, 2), Pos::new(1, 2)]);
/// assert!(matches!(hint.next_move(), Some(Move::Safe(_))));
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Player {
    budget: Budget,
    guesser: Guesser<'static>,
}

impl Player {
    /// A player of standard strength with the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// This player with another budget, which applies afresh to each call.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn limits(&self) -> &Budget {
        &self.budget
    }

    /// This player with another strength.
    #[must_use]
    pub fn strength(mut self, strength: Strength) -> Self {
        self.guesser.set_strength(strength);
        self
    }

    /// Every certain cell, and the move to make; `None` if no layout fits.
    ///
    /// If the position is too wide for the budget, the hint is not [exact](Hint::is_exact) and
    /// its move may be an [`Estimate`].
    ///
    /// # Errors
    /// If the call is cancelled, or the budget cannot even hold the board.
    pub fn hint(&mut self, position: &Position) -> Result<Option<Hint>, Error> {
        self.metered_hint(position, &mut Meter::new(&self.budget))
    }

    /// As [`Player::hint`], with the [chance of winning](Hint::win_chance) where a search of the whole
    /// game is in reach. The move is then that search's own, and so are the first candidate and the
    /// reason. One budget covers both; a search that it stops is out of reach like any other.
    ///
    /// # Errors
    /// As [`Player::hint`].
    ///
    /// ```
    /// use minecount::{Dims, Player, Position};
    /// let position = Position::hidden(Dims::new(1, 3)?).with_mines(1);
    /// let hint = Player::new().hint_with_win_chance(&position)?.unwrap();
    /// let win = hint.win_chance().unwrap();
    /// assert_eq!(*win.won(), 2);
    /// assert_eq!(win.best_move(), hint.next_move().map(|next| next.pos()));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn hint_with_win_chance(&mut self, position: &Position) -> Result<Option<Hint>, Error> {
        let meter = &mut Meter::new(&self.budget);
        let Some(mut hint) = self.metered_hint(position, meter)? else { return Ok(None) };
        if hint.is_exact() {
            match endgame::perfect_play(position, &mut self.guesser.workspace, meter) {
                Ok(Searched::Solved { win, safety }) => hint.follow(win, safety),
                Err(gave_up) if gave_up.limit() == Limit::Cancelled => return Err(gave_up.into()),
                _ => {}
            }
        }
        Ok(Some(hint))
    }

    fn metered_hint(
        &mut self,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Hint>, Error> {
        match self.exact_hint(position, meter) {
            Err(gave_up) if gave_up.limit() != Limit::Cancelled => {
                Ok(Some(estimate::hint(position, meter).ok_or(gave_up)?))
            }
            answer => Ok(answer?),
        }
    }

    pub(crate) fn exact_hint(
        &mut self,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Hint>, GaveUp> {
        let Some((mut analysis, odds)) =
            Analysis::with_odds(position, &mut self.guesser.workspace, meter)?
        else {
            return Ok(None);
        };
        let field = &mut analysis.field;
        let changed = odds.decide_certain(field, &self.guesser.workspace);
        let mut hint = Hint::of_decided(field, true);
        if hint.next_move.is_none() && field.unknown_cells() > 0 {
            let total = position.total();
            let fresh =
                if changed { self.guesser.workspace.solve(field, total, meter)? } else { None };
            let odds = fresh.unwrap_or(odds);
            let guess = self.guesser.choose(field, &odds, total, Rivals::Listed, meter)?;
            hint.next_move = Some(Move::Guess(guess));
        }
        Ok(Some(hint))
    }

    /// [`Position::probabilities`], reusing this player's earlier analyses.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn probabilities(&mut self, position: &Position) -> Result<Option<Probabilities>, Error> {
        Ok(Probabilities::of(position, &mut self.guesser.workspace, &mut Meter::new(&self.budget))?)
    }

    /// How many independent parts of frontiers this player has met.
    pub fn parts_met(&self) -> u64 {
        self.guesser.workspace.parts_met
    }

    /// How many of [those](Player::parts_met) it had met before, and did not analyse again.
    pub fn parts_reused(&self) -> u64 {
        self.parts_met().saturating_sub(self.guesser.workspace.parts_planned)
    }
}

impl Solver {
    /// [`Position::hint`] under this solver's budget.
    ///
    /// # Errors
    /// As [`Player::hint`].
    pub fn hint(&self, position: &Position) -> Result<Option<Hint>, Error> {
        Player::new().budget(self.limits().clone()).hint(position)
    }

    /// [`Position::win_chance`] under this solver's budget.
    ///
    /// # Errors
    /// If the search is out of reach, or the budget runs out.
    pub fn win_chance(&self, position: &Position) -> Result<Option<WinChance>, Error> {
        match endgame::perfect_play(position, &mut Workspace::default(), &mut self.meter())? {
            Searched::Solved { win, .. } => Ok(Some(win)),
            Searched::NoLayout => Ok(None),
            Searched::OutOfReach => {
                Err(Error::unsupported("a search of the whole game is out of reach"))
            }
        }
    }
}

impl Position {
    /// Every certain cell, and the move to make; `None` if no layout fits. For a whole game, keep a
    /// [`Player`].
    ///
    /// # Errors
    /// As [`Player::hint`].
    ///
    /// ```
    /// let hint = "1 3 1\n1..".parse::<minecount::Position>()?.hint()?.unwrap();
    /// assert_eq!((hint.mines().len(), hint.safe().len()), (1, 1));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn hint(&self) -> Result<Option<Hint>, Error> {
        Player::new().hint(self)
    }

    /// The exact chance of winning under perfect play, from a search of the whole game tree.
    /// `None` if no layout fits.
    ///
    /// # Errors
    /// [`ErrorKind::Unsupported`](crate::ErrorKind::Unsupported) where that search is out of reach:
    /// past 200,000 layouts, 1,024 undecided cells or a fixed amount of work (some seconds), or
    /// under a density. Also if the position is too wide for the default budget.
    ///
    /// ```
    /// use minecount::{Dims, Position};
    /// let win = Position::hidden(Dims::new(1, 3)?).with_mines(1).win_chance()?.unwrap();
    /// assert_eq!((win.won().to_u64(), win.layouts().to_u64()), (Some(2), Some(3)));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn win_chance(&self) -> Result<Option<WinChance>, Error> {
        Solver::new().win_chance(self)
    }
}
