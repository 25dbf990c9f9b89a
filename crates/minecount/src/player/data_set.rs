//! The positions that the player meets, with their odds and its move, as arrays.
//!
//! In each turn the player opens every cell that is certainly safe, or else guesses. Game `k` has
//! stream `k` of the seed, and its positions follow those of game `k - 1`, so neither the number of
//! threads nor the count asked for changes a position.

use std::ops::Range;

use solver_support::chance::Rng;
use solver_support::work::{Meter, map_ordered, threads};
use solver_support::{Error, ErrorKind};

use super::choice::Rivals;
use super::guess::Guesser;
use super::self_play::SelfPlay;
use crate::engine::field::{CellId, Field, Held, Status};
use crate::episode::{code_of, write_chances};
use crate::game::{FITS, Game};
use crate::generator::Dealer;
use crate::logic::Deduction;
use crate::model::{GameState, Position};

/// A thread plays games of at most so many cells in all at a time: 256 intermediate ones.
const CELLS_IN_A_ROW: u64 = 1 << 16;
const ROWS_PER_THREAD: u64 = 2;
/// The search ends if games of so many cells in all have had no wanted position: some seconds.
const FRUITLESS_CELLS: u64 = 10_000_000;
/// Beside its cells, a game costs about as much as this many more.
const CELLS_OF_OVERHEAD: u64 = 100;
const FEWEST_FRUITLESS_GAMES: u64 = 100;
const BYTES_OF_A_CELL: u64 = 5;
const BYTES_OF_A_LABEL: u64 = size_of::<Label>() as u64;

/// What is said of one position of a [`DataSet`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Label {
    /// The simplest deduction that finds a safe cell; `None` if a guess is needed.
    pub needs: Option<Deduction>,
    /// A cell by its place in reading order. Of the safe cells which that deduction finds, it is the
    /// one with the most undecided neighbours. Where there is none, it is the player's guess.
    pub best: usize,
    /// The game that the position is from.
    pub game: u64,
}

/// Positions from play, one after another, each with its cells in reading order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct DataSet {
    /// The number that each cell shows, or -1.
    pub cells: Vec<i8>,
    /// Each cell's chance of a mine, which is 0 if it is open. Only a certain cell has 0 or 1.
    pub odds: Vec<f32>,
    /// One for each position.
    pub labels: Vec<Label>,
}

impl SelfPlay {
    /// The first `count` positions of these games whose [`Label::needs`] is among the `wanted`.
    ///
    /// # Errors
    /// As [`SelfPlay::run`], and if thousands of games in a row have no such position.
    pub fn data_set(&self, count: usize, wanted: &[Option<Deduction>]) -> Result<DataSet, Error> {
        self.rules.must_be_classic("a data set")?;
        let area = self.rules.dims().area();
        let meter = Meter::new(&self.budget);
        let position_bytes = area as u64 * BYTES_OF_A_CELL + BYTES_OF_A_LABEL;
        let _memory = meter.reserve(position_bytes.saturating_mul(count as u64))?;
        let dealer = self.dealer()?;
        let most_fruitless =
            (FRUITLESS_CELLS / (area as u64 + CELLS_OF_OVERHEAD)).max(FEWEST_FRUITLESS_GAMES);
        let mut set = DataSet {
            cells: Vec::with_capacity(count * area),
            odds: Vec::with_capacity(count * area),
            labels: Vec::with_capacity(count),
        };
        let mut played = 0;
        while set.labels.len() < count {
            let missing = count - set.labels.len();
            // No row goes past this game, so that the threads have no say in giving up either.
            let end = set.labels.last().map_or(0, |label| label.game + 1) + most_fruitless;
            if played == end {
                let message = format!("{most_fruitless} games in a row had no such position");
                return Err(Error::new(ErrorKind::NotFound, message));
            }
            let rows = next_rows(played..end, set.labels.len() as u64, missing as u64, area as u64);
            played = rows.last().map_or(played, |row| row.end);
            let play = |games| self.label_games(games, missing, wanted, &dealer, &mut meter.fork());
            for row in map_ordered(rows, play) {
                if set.labels.len() < count {
                    set.take_from(&row?, count, area);
                }
            }
            meter.report_items(set.labels.len() as u64, count as u64);
        }
        Ok(set)
    }

    /// The wanted positions of `games`, until there are `enough`.
    fn label_games(
        &self,
        games: Range<u64>,
        enough: usize,
        wanted: &[Option<Deduction>],
        dealer: &Dealer,
        meter: &mut Meter,
    ) -> Result<DataSet, Error> {
        let dims = self.rules.dims();
        let _memory = meter.reserve(dims.area() as u64 * Field::BYTES_PER_CELL)?;
        let mut labeller =
            Labeller { wanted, guesser: Guesser::default(), set: DataSet::default() };
        labeller.guesser.set_strength(self.strength);
        for index in games {
            let layout = dealer.clone().deal(&mut Rng::new(self.seed, index), meter)?;
            let mut game = Game::from_layout(layout);
            game.open(self.start)?;
            while game.state() == GameState::Playing && labeller.set.labels.len() < enough {
                for cell in labeller.take_turn(game.position(), index, meter)? {
                    // A zero has often opened it already.
                    if !game.position().cells().as_slice()[cell as usize].is_open() {
                        game.open(dims.pos(cell as usize))?;
                    }
                }
            }
            // A guess that runs out of budget falls back quietly, which would spoil a label.
            meter.check()?;
        }
        Ok(labeller.set)
    }
}

/// The first few of the `unplayed` games, in a row for each task. Those before had `found` positions.
fn next_rows(unplayed: Range<u64>, found: u64, missing: u64, area: u64) -> Vec<Range<u64>> {
    let rows = threads() as u64 * ROWS_PER_THREAD;
    // The first games only tell how many positions a game has.
    let likely_games = missing.saturating_mul(unplayed.start) / found.max(1);
    let games = likely_games.div_ceil(rows).clamp(1, CELLS_IN_A_ROW.div_ceil(area));
    let start_of = |row: u64| unplayed.end.min(unplayed.start + row * games);
    (0..rows).map(|row| start_of(row)..start_of(row + 1)).collect()
}

impl DataSet {
    /// Adds the first positions of `other`, until there are `count`.
    fn take_from(&mut self, other: &Self, count: usize, area: usize) {
        let taken = other.labels.len().min(count - self.labels.len());
        self.cells.extend_from_slice(&other.cells[..taken * area]);
        self.odds.extend_from_slice(&other.odds[..taken * area]);
        self.labels.extend_from_slice(&other.labels[..taken]);
    }
}

struct Labeller<'a> {
    wanted: &'a [Option<Deduction>],
    guesser: Guesser<'static>,
    set: DataSet,
}

impl Labeller<'_> {
    /// Keeps `position` if it is wanted, and gives the cells to open.
    fn take_turn(
        &mut self,
        position: &Position,
        game: u64,
        meter: &mut Meter,
    ) -> Result<Vec<CellId>, Error> {
        let (total, workspace) = (position.total(), &mut self.guesser.workspace);
        let field = &mut Field::swept(position);
        meter.tick(field.len() as u64)?;
        field.settle_singles().expect(FITS);
        let by_single = most_telling(field, field.cells(Status::Safe), Deduction::Single);
        field.settle().expect(FITS);
        field.commit();
        let mut odds = workspace.solve(field, total, meter)?.expect(FITS);
        let mut to_open = field.cells(Status::Safe);
        let certain = odds.certain_cells(field, workspace);
        let deduced = by_single
            .or_else(|| most_telling(field, to_open.iter().copied(), Deduction::Pair))
            .or_else(|| most_telling(field, safe_among(&workspace.forced_cells()), Deduction::Set))
            .or_else(|| most_telling(field, safe_among(&certain), Deduction::Total));
        to_open.extend(safe_among(&certain));

        let needs = deduced.map(|(_, deduction)| deduction);
        let is_wanted = self.wanted.contains(&needs);
        if is_wanted {
            let start = self.set.cells.len();
            self.set.cells.extend(position.cells().as_slice().iter().map(|&cell| code_of(cell)));
            self.set.odds.resize(self.set.cells.len(), 0.0);
            write_chances(field, &odds, workspace, &mut self.set.odds[start..]);
        }
        let best = if let Some((cell, _)) = deduced {
            cell as usize
        } else {
            if odds.decide_certain(field, workspace) {
                odds = workspace.solve(field, total, meter)?.expect(FITS);
            }
            let guess = self.guesser.choose(field, &odds, total, Rivals::Skipped, meter)?;
            let cell = position.dims().index(guess.best().pos);
            to_open.push(cell as CellId);
            cell
        };
        if is_wanted {
            self.set.labels.push(Label { needs, best, game });
        }
        Ok(to_open)
    }
}

fn safe_among(certain: &[(CellId, Held)]) -> impl Iterator<Item = CellId> {
    certain.iter().filter(|(_, held)| !held.is_mine()).map(|&(cell, _)| cell)
}

/// Of the `safe` cells that `deduction` has found, the first with the most undecided neighbours.
fn most_telling(
    field: &Field,
    safe: impl IntoIterator<Item = CellId>,
    deduction: Deduction,
) -> Option<(CellId, Deduction)> {
    let best = safe.into_iter().min_by_key(|&cell| (-field.slot(cell).unknown(), cell))?;
    Some((best, deduction))
}
