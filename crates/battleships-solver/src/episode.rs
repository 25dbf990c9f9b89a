//! The two-player game for a learning program: a [`Game`] against a random fleet, with its calls and
//! its odds as arrays.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use solver_support::episode::{Chances, HIDDEN, Playable, Played, Stage, narrowed};
use solver_support::work::{Meter, alone};
use solver_support::{Budget, Error, ErrorKind};

use crate::model::{Call, Game, Solution};
use crate::query::{Sampler, Targeting, board_of, odds_of};
use crate::solver::Solver;

const MISS: i8 = 0;
/// The shot that sinks a ship shows this plus the ship's length.
const HIT: i8 = 1;
/// The squares of all the games that are stepped in about 100 microseconds, without their odds.
const PLAYED_SQUARES: usize = 1 << 16;
const FITS: &str = "the game's own layout fits";

/// What all the games on one board have in common, and is slow to work out.
#[derive(Debug)]
struct Opening {
    game: Game,
    fleets: Mutex<Sampler>,
    chances: OnceLock<Chances>,
}

/// Games on one board and with one fleet, one after another.
#[derive(Debug, Clone)]
pub struct Games {
    opening: Arc<Opening>,
    most_shots: usize,
    game: Game,
    layout: Solution,
    shown: Vec<i8>,
    chances: Option<Chances>,
}

impl Games {
    /// Games that begin as `game`, which has no shots, and are lost unless `most_shots` win them.
    ///
    /// # Errors
    /// If the fleet does not fit, or `budget` ends before that is known.
    pub fn new(game: Game, most_shots: usize, budget: Budget) -> Result<Self, Error> {
        let Some(mut fleets) = Solver::new().budget(budget).sampler(game.puzzle(), 0)? else {
            let message = format!("the fleet does not fit on a {} board", game.dims());
            return Err(Error::new(ErrorKind::NoSolution, message));
        };
        let layout = fleets.sample()?;
        let opening =
            Opening { game: game.clone(), fleets: fleets.into(), chances: OnceLock::new() };
        let shown = vec![HIDDEN; game.dims().area()];
        Ok(Self { opening: Arc::new(opening), most_shots, game, layout, shown, chances: None })
    }

    /// The game in hand.
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn solve(&self, meter: &Meter) -> Result<Chances, Error> {
        let is_opening = self.game.shots().is_empty();
        if is_opening && let Some(chances) = self.opening.chances.get() {
            return Ok(chances.clone());
        }
        let board = board_of(&self.game).expect(FITS);
        // On an account of its own, so that the work for other games has no say in the method.
        let odds = odds_of(&self.game, &board, 0, &mut Meter::new(meter.budget()))?.expect(FITS);
        let cells = odds.to_grid().as_slice().iter().copied().map(narrowed).collect();
        let chances = Chances { cells, is_exact: matches!(odds, Targeting::Exact(_)) };
        if is_opening {
            self.opening.chances.get_or_init(|| chances.clone());
        }
        Ok(chances)
    }
}

impl Playable for Games {
    fn begin(&mut self, seed: u64, meter: &mut Meter) -> Result<(), Error> {
        let mut fleets = self.opening.fleets.lock().unwrap_or_else(PoisonError::into_inner);
        // A thread that waited for others could begin on another game, and so wait for this lock.
        self.layout = alone(|| fleets.first_of(seed, meter))?;
        drop(fleets);
        self.game = self.opening.game.clone();
        self.shown.fill(HIDDEN);
        self.chances = None;
        Ok(())
    }

    fn shown(&self) -> &[i8] {
        &self.shown
    }

    fn play(&mut self, cell: usize, _: &mut Meter) -> Result<Played, Error> {
        let call = self.game.fire_at(&self.layout, self.game.dims().pos(cell))?;
        self.chances = None;
        self.shown[cell] = match call {
            Call::Miss => MISS,
            Call::Hit => HIT,
            Call::Sunk(length) => HIT + length.unwrap_or_default() as i8,
        };
        let stage = if matches!(call, Call::Sunk(_)) && self.game.is_won() {
            Stage::Won
        } else if self.game.shots().len() >= self.most_shots {
            Stage::Lost
        } else {
            Stage::Playing
        };
        // Every game ends with all its hits, so only the misses can tell good play from bad.
        let ships = self.game.fleet().squares() as f64;
        let water = self.shown.len() as f64 - ships;
        Ok(Played { progress: if call == Call::Miss { -1.0 / water } else { 1.0 / ships }, stage })
    }

    fn chances(&mut self, meter: &mut Meter) -> Result<(&Chances, &[i8]), Error> {
        let chances = match self.chances.take() {
            Some(chances) => chances,
            None => self.solve(meter)?,
        };
        Ok((self.chances.insert(chances), &self.shown))
    }

    fn seeks_hits(&self) -> bool {
        true
    }

    fn worth_a_thread(&self, with_odds: bool) -> usize {
        if with_odds { 1 } else { PLAYED_SQUARES.div_ceil(self.shown.len()) }
    }
}
