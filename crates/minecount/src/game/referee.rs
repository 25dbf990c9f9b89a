//! Decides where the mines of a fair or cruel game lie for one click.
//!
//! The layout is always uniform among those that fit what is shown. If it already gives the outcome
//! that the mode asks for, it is uniform among those that do, and stays; otherwise one of those is
//! drawn. So most clicks need no draw, and a fair click on a safe cell needs no work at all.

use std::borrow::Cow;

use grid_core::Pos;
use solver_support::chance::Rng;
use solver_support::work::Meter;
use solver_support::{Budget, Error, Limit};

use super::mode::GameMode;
use super::play::Game;
use crate::engine::field::{CellId, Field, Status};
use crate::engine::workspace::Workspace;
use crate::model::{Action, Cell, Click, Layout, Position};
use crate::query::draw_from;

/// Unless its budget limits the steps, a click gets this many: about a second of work.
const STEPS_OF_A_CLICK: u64 = 100_000_000;
/// Why a position of a game has a layout.
pub(crate) const FITS: &str = "the game's own layout fits";

impl Game {
    /// All that the player has been shown: the position, with the spared mines as known ones.
    pub(crate) fn seen(&self) -> Result<Cow<'_, Position>, Error> {
        let mut seen = Cow::Borrowed(self.position());
        for &mine in &self.spared {
            seen.to_mut().set_known_mines(mine, self.playback.layout.mines_at(mine))?;
        }
        Ok(seen)
    }

    /// Moves the mines as the mode asks for this click. If it is too wide to judge, gives the mines
    /// that it would open.
    pub(super) fn judge(&mut self, action: Action, pos: Option<Pos>) -> Result<Vec<Pos>, Error> {
        let targets = self.playback.targets(Click { milliseconds: 0, action, pos });
        let cells = targets.iter().map(|&cell| self.position().dims().pos(cell));
        let mines: Vec<Pos> = cells.filter(|&pos| self.playback.layout.is_mine(pos)).collect();
        let hits = !mines.is_empty();
        if targets.is_empty() || !hits && self.mode() == GameMode::Fair {
            return Ok(Vec::new());
        }
        let seen = self.seen()?;
        // The deal has stream 0, and every guess that is survived leaves fewer safe cells.
        let stream = self.playback.safe_cells_left as u64;
        let rng = &mut Rng::new(self.seed.unwrap_or_default(), stream);
        let guess = Guess { seen: &seen, targets: &targets, hits };
        match guess.ruling(self.mode(), rng, &self.budget) {
            Ok(Some(layout)) => self.playback.place_mines(layout),
            Ok(None) => {}
            Err(error) if error.gave_up().is_some_and(|it| it.limit() != Limit::Cancelled) => {
                return Ok(mines);
            }
            Err(error) => return Err(error),
        }
        Ok(Vec::new())
    }
}

/// A click that is about to open `targets`.
struct Guess<'a> {
    /// All that the player has been shown.
    seen: &'a Position,
    targets: &'a [usize],
    /// Whether the mines, as they lie, make it lose.
    hits: bool,
}

impl Guess<'_> {
    /// The layout to which the mines must move first; `None` if they stay.
    fn ruling(
        &self,
        mode: GameMode,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Layout>, Error> {
        // Outside the budget, like the game's own board: however small that is, a spared mine must lose.
        let mut field = Field::settled(self.seen).expect(FITS);
        if self.is_certain(&field) || self.hits && has_safe_cell(&field) {
            return Ok(None);
        }
        let steps = budget.step_limit().unwrap_or(STEPS_OF_A_CLICK);
        let meter = &mut Meter::new(&budget.clone().max_steps(steps));
        let workspace = &mut Workspace::default();
        let odds = workspace.solve(&mut field, self.seen.total(), meter)?;
        odds.expect(FITS).decide_certain(&mut field, workspace);
        let is_needless = has_safe_cell(&field);
        let wanted = if self.is_certain(&field) {
            return Ok(None);
        } else if self.hits && !is_needless {
            vec![self.with_safe(self.targets)]
        } else if !self.hits && is_needless && mode == GameMode::Cruel {
            self.with_some_mine()?
        } else {
            return Ok(None);
        };
        // The cells of a chord may each be safe in some layout, and yet not all in one.
        Ok(draw_from(&wanted, rng, meter)?)
    }

    fn is_certain(&self, field: &Field) -> bool {
        let statuses = || self.targets.iter().map(|&cell| field.status(cell as CellId));
        statuses().all(|status| status == Status::Safe)
            || statuses().any(|status| status == Status::Mine)
    }

    fn with_safe(&self, cells: &[usize]) -> Position {
        let mut position = self.seen.clone();
        for &cell in cells {
            position.cells_mut()[cell] = Cell::Safe;
        }
        position
    }

    /// A position for each target that may be the first to hold mines, and each number of them.
    fn with_some_mine(&self) -> Result<Vec<Position>, Error> {
        let mut cases = Vec::new();
        for (at, &target) in self.targets.iter().enumerate() {
            for mines in 1..=self.seen.per_cell() {
                let case = cases.push_mut(self.with_safe(&self.targets[..at]));
                case.set_known_mines(self.seen.dims().pos(target), mines)?;
            }
        }
        Ok(cases)
    }
}

fn has_safe_cell(field: &Field) -> bool {
    field.slots().iter().any(|slot| slot.status() == Status::Safe)
}
