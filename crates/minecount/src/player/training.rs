//! Games for fitting the value network, used by `benches/`. They may change in any release.
//!
//! At each guess, and for a few clicks after it, the network's value is set against its mean value
//! one click later. That difference has no noise, since the engine gives every outcome's chance. A
//! position's target is its value plus its own difference and a fading share of the later ones.
//! A training game never ends on a mine: the mines are moved, and the risk is counted instead.

use solver_support::chance::Rng;
use solver_support::work::Meter;
use solver_support::{Budget, Error};

use super::endgame;
use super::guess::{Guesser, SAFETY_WINDOW};
use super::prospects::Solved;
use super::self_play::SelfPlay;
use crate::engine::field::{CellId, Status};
use crate::game::{FITS, Game};
use crate::logic::Deduction;
use crate::model::{Cell, Total};

pub use super::value::network::{
    CELL_UNITS, DOUBT_SCALE, Matrix, NETWORK, Network, Opinion, REGION_UNITS, SUM_SCALE, Sketch,
    Trace, add_lanes,
};

/// With this few layouts left, a game ends in its exact value.
const SOLVED_LAYOUTS: f64 = 400.0;
const SOLVING_WORK: u64 = 100_000;
/// One guess in this many is drawn from the shortlist, so that rival guesses are learnt too.
const EXPLORE_EVERY: u64 = 3;
const EXPLORED: usize = 12;
/// After a guess, plain logic takes over soon after this many safe cells are in hand, and at the
/// latest after this many clicks.
const PLENTY_SAFE: usize = 4;
const MOST_CLICKS: u32 = 14;
/// With plenty in hand, logic takes over after one click in this many.
const BREAK_OUT_EVERY: u64 = 5;
/// The share of a click's outcomes that may be left out.
const UNLIKELY: f64 = 0.002;

/// A position, and what it turned out to be worth.
#[derive(Debug, Clone)]
pub struct Example {
    /// Its measurements.
    pub sketch: Sketch,
    /// The value to learn.
    pub target: f32,
    /// The mean value one click later, less its own.
    pub surprise: f32,
}

/// A position on a game's path.
struct Visit {
    sketch: Sketch,
    value: f64,
    /// The mean value one click later, and the safety of that click if it was the one made; `None`
    /// where plain logic took over.
    next: Option<(f64, f64)>,
}

/// A player with a network on trial.
#[derive(Debug)]
pub struct Trainee<'n>(Guesser<'n>);

impl<'n> Trainee<'n> {
    /// A player that values positions with `network`.
    pub fn new(network: &'n Network) -> Self {
        Self(Guesser::with_network(network))
    }

    /// Plays one game and gives its examples. Each later difference counts `fade` times as much as
    /// the one before.
    pub fn play(
        &mut self,
        setup: &SelfPlay,
        fade: f64,
        rng: &mut Rng,
    ) -> Result<Vec<Example>, Error> {
        let mut examples = Vec::new();
        let mut target = 1.0;
        let mut error = 0.0;
        for Visit { sketch, value, next } in self.walk(setup, rng)?.into_iter().rev() {
            if let Some((mean, safety)) = next {
                target = mean + fade * safety * error;
                examples.push(Example {
                    sketch,
                    target: target as f32,
                    surprise: (mean - value) as f32,
                });
            }
            error = target - value;
        }
        Ok(examples)
    }

    fn walk(&mut self, setup: &SelfPlay, rng: &mut Rng) -> Result<Vec<Visit>, Error> {
        let guesser = &mut self.0;
        let meter = &mut Meter::new(&Budget::new());
        let mut game = Game::from_layout(setup.dealer()?.deal(rng, meter)?);
        let mut logic = setup.first_logic();
        let dims = game.position().dims();
        let total = Total::Exactly(logic.mines);
        let mut visits = Vec::new();
        loop {
            logic.advance(
                Deduction::Total,
                &mut |cell| click(&mut game, cell),
                &mut guesser.workspace,
                meter,
            )?;
            if logic.field.unknown_cells() == 0 {
                return Ok(visits);
            }
            let mut lookahead = guesser.lookahead(&mut logic.field, total);
            for clicks_made in 0.. {
                let node = lookahead.leaf(meter)?.expect(FITS);
                let sketch = lookahead.tree.judge.sketch.clone();
                let visit = visits.push_mut(Visit { sketch, value: node.value, next: None });
                let has_broken_out =
                    node.hand.cells >= PLENTY_SAFE && rng.below(BREAK_OUT_EVERY) == 0;
                if clicks_made > 0
                    && (node.hand.cells == 0 || clicks_made > MOST_CLICKS || has_broken_out)
                {
                    break;
                }
                if clicks_made == 0 && node.weight <= SOLVED_LAYOUTS.into() {
                    let field = &mut *lookahead.field;
                    let workspace = &*lookahead.workspace;
                    if let Some(exact) =
                        endgame::exact_value(field, total, workspace, SOLVING_WORK, meter)?
                    {
                        visit.next = Some((exact, 0.0));
                        return Ok(visits);
                    }
                }
                let clicks = lookahead.expand(&node, UNLIKELY, meter)?;
                let (mean, _) = lookahead.tree.best_two(clicks.clone());
                let best = lookahead.tree.clicks[clicks].iter().find(|click| click.value == mean);
                let (mut cell, safety) =
                    best.map(|best| (best.cell, best.safety)).expect("some cell is undecided");
                visit.next = Some((mean, safety));
                if clicks_made == 0 && rng.below(EXPLORE_EVERY) == 0 {
                    let (odds, _) = lookahead.solve(meter)?.expect(FITS);
                    let solved = Solved {
                        field: lookahead.field,
                        odds: &odds,
                        workspace: lookahead.workspace,
                    };
                    let rivals = solved.shortlist(SAFETY_WINDOW, |_| 1.0);
                    let rival: CellId = rivals[rng.index(rivals.len().min(EXPLORED))].cell;
                    if rival != cell {
                        cell = rival;
                        visit.next = Some((mean, 0.0));
                    }
                }
                let pos = dims.pos(cell as usize);
                if lookahead.field.status(cell) == Status::Unknown
                    && game.layout().is_some_and(|layout| layout.is_mine(pos))
                {
                    let spared = game.position().clone().with_cell(pos, Cell::Safe)?;
                    game.move_mines(
                        spared.sampler(rng.next_u64())?.expect("the cell may be safe").sample()?,
                    )?;
                }
                lookahead.field.show(cell, click(&mut game, cell));
            }
        }
    }
}

/// Opens a cell that has been shown to be safe, and gives its number.
fn click(game: &mut Game, cell: CellId) -> u8 {
    let pos = game.position().dims().pos(cell as usize);
    match (game.open(pos).map(|change| change.state()), game.position()[pos]) {
        (Ok(_), Cell::Open(number)) => number,
        _ => unreachable!("a cell shown to be safe holds no mine"),
    }
}
