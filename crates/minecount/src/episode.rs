//! Minesweeper for a learning program: a [`Game`], with what it shows and its odds as arrays.
//!
//! Both arrays follow the changes that the game reports. The odds rest on a field that is kept from
//! move to move, and a move that tells nothing new leaves them as they are.

use std::cell;

use solver_support::Error;
use solver_support::episode::{Chances, HIDDEN, Playable, Played, Stage, narrowed};
use solver_support::work::Meter;

use crate::engine::field::{CellId, Field, Status};
use crate::engine::float::Odds;
use crate::engine::workspace::Workspace;
use crate::game::{FITS, Game, GameMode};
use crate::generator::Dealer;
use crate::model::{Cell, FirstClick, GameState, Rules};

const FLAG: i8 = -2;
const MINE: i8 = -3;

/// The cells of all the games that are stepped in about 100 microseconds: without solving, and with.
const PLAYED_CELLS: usize = 1 << 17;
const SOLVED_CELLS: usize = 1 << 14;

thread_local! {
    /// Games share most of their small plans, and a workspace for each would crowd the caches.
    static WORKSPACE: cell::Cell<Workspace> = cell::Cell::default();
}

/// The number that stands for `cell` in an array.
#[inline]
pub(crate) fn code_of(cell: Cell) -> i8 {
    match cell {
        Cell::Open(number) => number as i8,
        Cell::Hidden | Cell::Safe => HIDDEN,
        Cell::Flag => FLAG,
        Cell::Mine => MINE,
    }
}

/// Fills `chances` from the `odds` that `workspace` has just given for `field`. An open cell gets 0.
pub(crate) fn write_chances(
    field: &Field,
    odds: &Odds,
    workspace: &Workspace,
    chances: &mut [f32],
) {
    let free = odds.free.map_or(0.0, |free| narrowed(free.mine));
    // A branch on each cell's status would often be mispredicted.
    let mut by_status = [0.0; 4];
    by_status[Status::Unknown as usize] = free;
    by_status[Status::Mine as usize] = 1.0;
    for (chance, slot) in chances.iter_mut().zip(field.slots()) {
        *chance = by_status[slot.status() as usize];
    }
    for (group, chance) in odds.groups.iter().enumerate() {
        let mine = narrowed(chance.mine);
        for &cell in workspace.frontier().cells(group) {
            chances[cell as usize] = mine;
        }
    }
}

/// Games of one kind and mode, one after another.
#[derive(Debug, Clone)]
pub struct Games {
    rules: Rules,
    mode: GameMode,
    game: Game,
    shown: Vec<i8>,
    /// What is shown and what follows from it, once the odds of this game have been asked for.
    field: Option<Field>,
    chances: Chances,
    are_chances_stale: bool,
}

impl Games {
    /// Games under `rules`.
    ///
    /// # Errors
    /// If they have sums or several mines a cell, or some first click leaves no room for the mines.
    pub fn new(rules: Rules, mode: GameMode) -> Result<Self, Error> {
        rules.must_be_classic("an environment")?;
        let rules = if mode == GameMode::NoGuess {
            rules.with_first_click(FirstClick::Zero)
        } else {
            rules
        };
        let dims = rules.dims();
        let neighbours = |&cell: &usize| rules.adjacency().neighbor_indices(cell).len();
        let most_demanding = (0..dims.area()).max_by_key(neighbours).unwrap_or_default();
        Dealer::new(&rules, dims.pos(most_demanding))?;
        Ok(Self {
            game: Game::in_mode(rules.clone(), mode, Some(0)),
            rules,
            mode,
            shown: vec![HIDDEN; dims.area()],
            field: None,
            chances: Chances { cells: Vec::new(), is_exact: true },
            are_chances_stale: true,
        })
    }

    /// The game in hand.
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn solve(&mut self, meter: &mut Meter) -> Result<(), Error> {
        let chances = &mut self.chances.cells;
        chances.resize(self.shown.len(), 0.0);
        if self.game.layout().is_none() {
            let density = self.rules.mines() as f64 / chances.len() as f64;
            let may_hit =
                self.rules.first_click() == FirstClick::Any && self.mode == GameMode::Classic;
            chances.fill(if may_hit { narrowed(density) } else { 0.0 });
            return Ok(());
        }
        let position = self.game.position();
        let field = self.field.get_or_insert_with(|| Field::swept(position));
        field.settle().expect(FITS);
        field.commit();
        // It is taken out, since a thread that waits for others may begin on another game.
        let mut workspace = WORKSPACE.take();
        let odds = workspace.solve(field, position.total(), meter)?.expect(FITS);
        write_chances(field, &odds, &workspace, chances);
        // Opening these will then tell nothing new, unless their numbers do.
        odds.decide_certain(field, &workspace);
        WORKSPACE.set(workspace);
        Ok(())
    }
}

impl Playable for Games {
    fn begin(&mut self, seed: u64, _: &mut Meter) -> Result<(), Error> {
        self.game = Game::in_mode(self.rules.clone(), self.mode, Some(seed));
        self.shown.fill(HIDDEN);
        self.field = None;
        self.are_chances_stale = true;
        Ok(())
    }

    fn shown(&self) -> &[i8] {
        &self.shown
    }

    fn play(&mut self, cell: usize, meter: &mut Meter) -> Result<Played, Error> {
        let dims = self.rules.dims();
        if self.mode != GameMode::Classic {
            self.game.set_budget(meter.budget().clone());
        }
        let change = self.game.open(dims.pos(cell))?;
        let mut opened = 0_u32;
        for &(pos, shows) in change.cells() {
            let cell = dims.index(pos);
            self.shown[cell] = code_of(shows);
            let Cell::Open(number) = shows else { continue };
            opened += 1;
            if let Some(field) = &mut self.field {
                let slot = field.slot(cell as CellId);
                self.are_chances_stale |= slot.status() == Status::Unknown || slot.unknown() > 0;
                field.show(cell as CellId, number);
            } else {
                self.are_chances_stale = true;
            }
        }
        let stage = match change.state() {
            GameState::Playing => Stage::Playing,
            GameState::Won => Stage::Won,
            GameState::Lost(_) => Stage::Lost,
        };
        let safe_cells = dims.area() - self.rules.mines();
        Ok(Played { progress: f64::from(opened) / safe_cells as f64, stage })
    }

    fn chances(&mut self, meter: &mut Meter) -> Result<(&Chances, &[i8]), Error> {
        if self.are_chances_stale {
            self.solve(meter)?;
            self.are_chances_stale = false;
        }
        Ok((&self.chances, &self.shown))
    }

    fn seeks_hits(&self) -> bool {
        false
    }

    fn worth_a_thread(&self, with_odds: bool) -> usize {
        let solves = with_odds || self.mode != GameMode::Classic;
        (if solves { SOLVED_CELLS } else { PLAYED_CELLS }).div_ceil(self.shown.len())
    }
}
