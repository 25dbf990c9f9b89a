//! Seeded games of the player by itself.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use grid_core::Pos;
use solver_support::chance::Rng;
use solver_support::work::{Meter, map_ordered};
use solver_support::{Budget, Error, ErrorKind};

use super::choice::Rivals;
use super::guess::Guesser;
use super::record::Record;
use super::strength::Strength;
use crate::engine::field::{CellId, Field};
use crate::game::Game;
use crate::generator::Dealer;
use crate::logic::{Deduction, Logic};
use crate::model::{FirstClick, GameState, Rules, Total};

/// The games that one player plays in a row, keeping its plans and openings.
const GAMES_IN_A_ROW: u64 = 128;
/// The games handed to the threads at a time, so that memory does not grow with their number.
const GAMES_IN_A_BATCH: u64 = 1 << 16;

/// Lets a [`Player`](crate::Player) play seeded games on all threads.
///
/// ```
/// use minecount::{Rules, SelfPlay};
/// let record = SelfPlay::new(Rules::beginner()).seed(1).run(200)?;
/// assert!(record.interval().contains(&0.917));
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct SelfPlay {
    pub(super) rules: Rules,
    pub(super) start: Pos,
    pub(super) strength: Strength,
    pub(super) seed: u64,
    pub(super) budget: Budget,
}

impl SelfPlay {
    /// Games under `rules`, at standard strength and from seed 0. The first click is in a corner,
    /// or a little way in from it where it opens a zero.
    pub fn new(rules: Rules) -> Self {
        let inset = |side: usize| match rules.first_click() {
            FirstClick::Zero => ((side - 1) / 2).min(if side < 12 { 2 } else { 3 }),
            _ => 0,
        };
        let start = Pos::new(inset(rules.dims().rows()), inset(rules.dims().cols()));
        Self { rules, start, strength: Strength::default(), seed: 0, budget: Budget::new() }
    }

    /// With the first click on `start`.
    #[must_use]
    pub fn start(self, start: Pos) -> Self {
        Self { start, ..self }
    }

    /// With another strength.
    #[must_use]
    pub fn strength(self, strength: Strength) -> Self {
        Self { strength, ..self }
    }

    /// With other games. The same seed gives the same record on any number of threads.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// With a budget for the whole run, which also reports the games done.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Plays this many games.
    ///
    /// # Errors
    /// If the rules have sums or several mines a cell, the first click is outside the board or leaves
    /// no room for the mines, or the budget runs out.
    pub fn run(&self, games: u64) -> Result<Record, Error> {
        let mut wins = 0;
        self.play_rows(games, || self.our_player(), |won| wins += u64::from(won))?;
        Ok(Record { games, wins })
    }

    pub(super) fn our_player(&self) -> impl FnMut(&mut Game, &mut Meter) -> Result<(), Error> {
        let mut guesser = Guesser::default();
        guesser.set_strength(self.strength);
        move |game, meter| self.play(game, &mut guesser, meter)
    }

    /// Has a new player play each row of games, on all threads, and tells `take` in order whether
    /// each game was won.
    pub(super) fn play_rows<Player: FnMut(&mut Game, &mut Meter) -> Result<(), Error>>(
        &self,
        games: u64,
        new_player: impl Fn() -> Player + Sync,
        mut take: impl FnMut(bool),
    ) -> Result<(), Error> {
        let meter = Meter::new(&self.budget);
        let done = AtomicU64::new(0);
        let game_bytes = self.rules.dims().area() as u64 * 3 * Field::BYTES_PER_CELL;
        // A board too large for the budget is refused before anything is built for it.
        drop(meter.reserve(game_bytes)?);
        let dealer = self.dealer()?;
        let play_row = |first: u64| -> Result<Vec<bool>, Error> {
            let mut play = new_player();
            let meter = &mut meter.fork();
            let _memory = meter.reserve(game_bytes)?;
            let mut won = Vec::new();
            for index in first..games.min(first.saturating_add(GAMES_IN_A_ROW)) {
                let layout = dealer.clone().deal(&mut Rng::new(self.seed, index), meter)?;
                let mut game = Game::from_layout(layout);
                play(&mut game, meter).map_err(|error| match error.kind() {
                    ErrorKind::Invalid => Error::invalid(format!("game {}: {error}", index + 1)),
                    _ => error,
                })?;
                won.push(game.state() == GameState::Won);
                // A guess that runs out of budget falls back quietly, which would skew the record.
                meter.check()?;
                meter.report_items(done.fetch_add(1, Relaxed) + 1, games);
            }
            Ok(won)
        };
        for first in (0..games).step_by(GAMES_IN_A_BATCH as usize) {
            let rows = (first..games.min(first.saturating_add(GAMES_IN_A_BATCH)))
                .step_by(GAMES_IN_A_ROW as usize);
            for row in map_ordered(rows.collect(), play_row) {
                row?.into_iter().for_each(&mut take);
            }
        }
        Ok(())
    }

    pub(super) fn dealer(&self) -> Result<Dealer, Error> {
        self.rules.must_be_classic("the rating of a player")?;
        Dealer::new(&self.rules, self.start)
    }

    /// The logic of a game whose first click, which was safe, is still to be opened.
    pub(super) fn first_logic(&self) -> Logic {
        let mut logic = Logic::new(Field::new(&self.rules.untouched()), self.rules.mines());
        logic.field.decide(self.rules.dims().index(self.start) as CellId, false);
        logic
    }

    /// The logic and the guesser learn of `game` only through the cells that they reveal.
    fn play(
        &self,
        game: &mut Game,
        guesser: &mut Guesser<'_>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let mut logic = self.first_logic();
        let mut next = self.start;
        while game.playback.reveal(self.rules.dims().index(next)).is_some() {
            let number = &mut |cell| {
                game.playback.reveal(cell as usize).expect("the cell was shown to be safe")
            };
            let odds = loop {
                logic.advance_locally(Deduction::Pair, number, meter)?;
                if logic.is_finished() {
                    return Ok(());
                }
                if let Some(odds) =
                    logic.analyse(Deduction::Total, &mut guesser.workspace, meter)?
                {
                    break odds;
                }
            };
            let total = Total::Exactly(logic.mines);
            next =
                guesser.choose(&mut logic.field, &odds, total, Rivals::Skipped, meter)?.best().pos;
            logic.field.decide(self.rules.dims().index(next) as CellId, false);
        }
        Ok(())
    }
}
