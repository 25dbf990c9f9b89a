//! Where to shoot next in a two-player game.

use grid_core::{Grid, Pos};
use solver_support::work::Meter;

use super::estimate::EstimatedProbabilities;
use super::game_estimate::GameEstimate;
use super::probabilities::Probabilities;
use super::shot;
use crate::engine::dealer::Dealer;
use crate::engine::ties::Ties;
use crate::engine::{Board, Problem, Wanted, strategy};
use crate::{Budget, Error, Game, Limit, Solver};

/// About a tenth of a second.
const LAST_COUNT_STEPS: u64 = 1 << 22;

/// Each square's chance of a ship, with all the layouts that fit the shots equally likely.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Targeting {
    /// The layouts were counted.
    Exact(Probabilities),
    /// They were too many to count.
    Estimated(EstimatedProbabilities),
}

impl Targeting {
    /// The shot that should end the game soonest, which need not be the likeliest to hit; `None`
    /// once all ships are sunk.
    pub fn best_shot(&self) -> Option<Pos> {
        match self {
            Self::Exact(odds) => odds.best_shot(),
            Self::Estimated(odds) => odds.best_shot(),
        }
    }

    /// In an end game that was searched to its end, the shots still needed on average, with the
    /// [best](Self::best_shot) as the first. No way to play needs fewer. It takes it that a sinking
    /// is called with the ship's length, unless one was called without.
    ///
    /// ```
    /// let game: battleships_solver::Game = "size: 5x1\nfleet: 2".parse()?;
    /// assert_eq!(game.target()?.unwrap().expected_shots(), Some(3.0));
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn expected_shots(&self) -> Option<f64> {
        match self {
            Self::Exact(odds) => odds.expected_shots,
            Self::Estimated(_) => None,
        }
    }

    /// These odds of `game`, whose board that is, with the best shot in place of the likeliest.
    fn aimed(mut self, game: &Game, board: &Board) -> Self {
        let chances = self.to_grid();
        match &mut self {
            Self::Exact(odds) => {
                let shot = shot::choose(game, board, &chances, Some(odds.count()));
                odds.best_shot = shot.map(|shot| shot.pos);
                odds.expected_shots = shot.and_then(|shot| shot.expected);
            }
            Self::Estimated(odds) => {
                odds.best_shot = shot::choose(game, board, &chances, None).map(|shot| shot.pos);
            }
        }
        self
    }

    /// The chances, exact or not. A square that has been hit has 1.
    pub fn to_grid(&self) -> Grid<f64> {
        match self {
            Self::Exact(odds) => odds.to_grid(),
            Self::Estimated(odds) => odds.to_grid(),
        }
    }
}

/// The board of `game`: its hits and misses, less the places that would have been called otherwise.
pub(crate) fn board_of(game: &Game) -> Option<Board> {
    let mut board = Board::of(game.puzzle())?;
    let miscalled: Vec<_> = board.all_places().filter(|&ship| !game.fits_the_calls(ship)).collect();
    miscalled.into_iter().for_each(|ship| board.ban(ship));
    board.settled()
}

/// The odds of `game`, whose board that is; `None` if no layout fits. They are there even if `meter`
/// runs out, unless the call is cancelled.
pub(crate) fn odds_of(
    game: &Game,
    board: &Board,
    seed: u64,
    meter: &mut Meter,
) -> Result<Option<Targeting>, Error> {
    let mut estimate = GameEstimate::new(board, seed);
    let found = count_or_refine(game, board, &mut estimate, meter).or_else(|error| match error
        .gave_up()
        .map(|stop| stop.limit())
    {
        None | Some(Limit::Cancelled) => Err(error),
        Some(_) if estimate.has_layouts() => Ok(Found::Estimate),
        Some(_) => last_try(game, board, &mut estimate).map_err(|_| error),
    })?;
    Ok(match found {
        Found::Counted(odds) => odds.map(Targeting::Exact),
        Found::Estimate => Some(Targeting::Estimated(estimate.odds(game.puzzle())?)),
    })
}

/// A little work beyond the budget: a rough estimate, or a count where layouts are too rare for one.
fn last_try(game: &Game, board: &Board, estimate: &mut GameEstimate<'_>) -> Result<Found, Error> {
    let meter = &mut Meter::new(&Budget::new());
    let ties = Ties::new(board, meter)?;
    if ties.lacks_ships(meter)? {
        return Ok(Found::Counted(None));
    }
    estimate.settle(&ties, meter)?;
    if estimate.has_layouts() {
        return Ok(Found::Estimate);
    }
    let meter = &mut Meter::new(&Budget::new().max_steps(LAST_COUNT_STEPS));
    let census = strategy::census(Some(Problem::Packed(board.clone())), Wanted::Squares, meter)?;
    Ok(Found::Counted(Probabilities::of(&census, game.puzzle(), meter)?))
}

enum Found {
    /// `None` if no layout fits.
    Counted(Option<Probabilities>),
    Estimate,
}

fn count_or_refine(
    game: &Game,
    board: &Board,
    estimate: &mut GameEstimate<'_>,
    meter: &mut Meter,
) -> Result<Found, Error> {
    let ties = Ties::new(board, meter)?;
    let mut census = strategy::quick_census_of_game(board, &ties, meter)?;
    if census.is_none() {
        // A round of the estimate comes first, so that a limit finds it there.
        let dealer = Dealer::new(board, &ties, meter)?;
        estimate.begin(&dealer, meter)?;
        census = strategy::census_of_game(board, estimate.has_layouts(), meter)?;
        if census.is_none() {
            estimate.refine(&dealer, meter)?;
        }
    }
    Ok(match census {
        Some(census) => Found::Counted(Probabilities::of(&census, game.puzzle(), meter)?),
        None => Found::Estimate,
    })
}

impl Solver {
    /// [`Game::target`] under this budget. `seed` is for an estimate. If the budget ends first, the
    /// answer is the estimate so far, or a rough one that takes some milliseconds more.
    ///
    /// # Errors
    /// As that; if the call is cancelled; or if the budget ends, and even a little more work finds no layout.
    pub fn target(&self, game: &Game, seed: u64) -> Result<Option<Targeting>, Error> {
        let meter = &mut self.meter();
        let Some(board) = board_of(game) else { return Ok(None) };
        Ok(odds_of(game, &board, seed, meter)?.map(|odds| odds.aimed(game, &board)))
    }
}

impl Game {
    /// The odds of each square, and the best shot; `None` if no layout fits the shots. They are
    /// exact where that takes a fraction of a second, as it does in every standard game. Otherwise
    /// they are estimated to within 0.02.
    ///
    /// # Errors
    /// If the layouts are too hard to count, and too rare to estimate.
    ///
    /// ```
    /// use battleships_solver::{Call, Dims, Game, Pos};
    /// let mut game = Game::new(Dims::new(1, 5)?, "3".parse()?)?;
    /// game.record(Pos::new(0, 1), Call::Hit)?;
    /// assert_eq!(game.target()?.unwrap().best_shot(), Some(Pos::new(0, 2)));
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn target(&self) -> Result<Option<Targeting>, Error> {
        Solver::new().target(self, 0)
    }
}
