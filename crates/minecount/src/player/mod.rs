//! Hints and play: the certain cells, and the best guess where there is none.

mod coin_flips;
mod endgame;
mod estimate;
mod guess;
mod hint;
mod lookahead;
mod openings;
mod prospects;
mod self_play;
mod strength;
pub mod training;
mod value;

pub use hint::{Candidate, Estimate, Guess, Hint, Move, Reason, WinChance};
pub use self_play::{Record, SelfPlay};
use solver_support::work::Meter;
use solver_support::{Budget, GaveUp, Limit};
pub use strength::Strength;

use crate::engine::field::{CellId, Field, Status};
use crate::engine::workspace::Workspace;
use crate::query::Analysis;
use crate::{Error, Position, Probabilities, Solver};
use guess::Guesser;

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
        let meter = &mut Meter::new(&self.budget);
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
        let Ok((mut analysis, odds)) =
            Analysis::with_odds(position, &mut self.guesser.workspace, meter)?
        else {
            return Ok(None);
        };
        let field = &mut analysis.field;
        let changed = field.decide_certain(&odds, &self.guesser.workspace);
        let mut hint = Hint::of_decided(field, true);
        if hint.next_move.is_none() && field.unknown_cells() > 0 {
            let fresh = changed
                .then(|| self.guesser.workspace.solve(field, position.total(), meter))
                .transpose()?;
            let guess = self.guesser.choose(
                field,
                &fresh.flatten().unwrap_or(odds),
                position.total(),
                true,
                meter,
            )?;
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

impl Hint {
    /// The hint of the cells that `field` has decided. Its move is the safe cell with the most
    /// undecided neighbours, which is likeliest to tell something.
    fn of_decided(field: &Field, exact: bool) -> Self {
        let pos = |cell: CellId| field.adjacency().dims().pos(cell as usize);
        let [safe, mines] = [Status::Safe, Status::Mine].map(|status| field.cells(status));
        let best = safe.iter().min_by_key(|&&cell| -field.slot(cell).unknown());
        let next_move = best.map(|&cell| Move::Safe(pos(cell)));
        let [safe, mines] = [safe, mines].map(|cells| cells.into_iter().map(pos).collect());
        Self { safe, mines, next_move, exact }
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
        let (workspace, meter) = (&mut Workspace::default(), &mut self.meter());
        let Ok((mut analysis, odds)) = Analysis::with_odds(position, workspace, meter)? else {
            return Ok(None);
        };
        let win =
            endgame::win_chance(&mut analysis.field, position.total(), &odds, workspace, meter)?;
        win.map(Some)
            .ok_or_else(|| Error::unsupported("a search of the whole game is out of reach"))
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
