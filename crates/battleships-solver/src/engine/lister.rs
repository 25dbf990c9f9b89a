//! One interface to the engines that list solutions, and the race between them.

use grid_core::Dims;
use solver_support::GaveUp;
use solver_support::bits::set_bits;
use solver_support::work::Meter;

use super::Board;
use super::bitboard::{self, Bitboard, lanes::Lanes};
use super::learning::{Enumeration, Model};
use super::particles::Scout;
use crate::Solution;

/// The most steps between two returns from [`Lister::advance`].
pub(super) const SLICE: u64 = 1 << 13;
/// The bitboard search ends nearly every published puzzle in far fewer steps, before the learning
/// one would have built its model.
const HEAD_START: u64 = 1 << 17;

/// Lists every solution once, in an order that depends only on the puzzle.
pub(crate) struct Lister {
    engine: Engine,
    /// The steps taken so far.
    pub(crate) spent: u64,
}

enum Engine {
    Bitboard(Box<Bitboard>, Dims, Vec<Lanes>),
    Learning(Box<Enumeration>),
    Done,
}

/// Some solutions, in the form in which an engine found them.
pub(crate) enum Batch<'a> {
    Boards(Dims, &'a [Lanes]),
    One(Option<Solution>),
}

impl Lister {
    /// With the engine that lists fastest.
    pub(crate) fn new(board: &Board, meter: &mut Meter) -> Result<Self, GaveUp> {
        Self::bitboard(board).map_or_else(|| Self::learning(board, meter), Ok)
    }

    /// `None` if the bitboard does not take the board, or could not tell its ships apart.
    pub(crate) fn bitboard(board: &Board) -> Option<Self> {
        if board.touching {
            return None;
        }
        let search = Box::new(Bitboard::new(board)?);
        Some(Self { engine: Engine::Bitboard(search, board.dims, Vec::new()), spent: 0 })
    }

    pub(crate) fn learning(board: &Board, meter: &mut Meter) -> Result<Self, GaveUp> {
        let model = Model::new(board, meter)?;
        let engine =
            model.map_or(Engine::Done, |model| Engine::Learning(Box::new(Enumeration::new(model))));
        Ok(Self { engine, spent: 0 })
    }

    /// Works for a short while, or until about `wanted` solutions are found. `None` at the end.
    pub(crate) fn advance(
        &mut self,
        wanted: usize,
        meter: &mut Meter,
    ) -> Result<Option<Batch<'_>>, GaveUp> {
        match &mut self.engine {
            Engine::Bitboard(search, dims, found) if !search.is_done() => {
                found.clear();
                let steps = search.advance(found, wanted, SLICE);
                self.spent += steps;
                meter.tick(steps)?;
                Ok(Some(Batch::Boards(*dims, found)))
            }
            Engine::Learning(search) if !search.is_done() => {
                let (solution, steps) = search.advance(SLICE, meter)?;
                self.spent += steps;
                Ok(Some(Batch::One(solution)))
            }
            _ => Ok(None),
        }
    }
}

impl Batch<'_> {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Boards(_, boards) => boards.len(),
            Self::One(solution) => solution.iter().len(),
        }
    }

    /// The solutions from the one at `first` on.
    pub(crate) fn solutions_from(&self, first: usize) -> impl Iterator<Item = Solution> {
        (first..self.len()).filter_map(move |index| match self {
            Self::Boards(dims, boards) => Some(bitboard::solution(*dims, &boards[index])),
            Self::One(solution) => solution.clone(),
        })
    }

    /// Adds to each square's entry of `tally` the solutions with a ship there.
    pub(crate) fn add_ships(&self, tally: &mut [u64]) {
        match self {
            Self::Boards(dims, boards) => {
                for board in *boards {
                    for (tally, &row) in tally.chunks_mut(dims.cols()).zip(&board.0) {
                        set_bits(row.into()).for_each(|col| tally[col] += 1);
                    }
                }
            }
            Self::One(solution) => {
                for (tally, square) in
                    tally.iter_mut().zip(solution.iter().flat_map(|one| one.grid().as_slice()))
                {
                    *tally += u64::from(square.is_ship());
                }
            }
        }
    }
}

/// `wanted` solutions, or all if there are fewer. The engines take turns, since each stalls on
/// some dense boards that the other finds easy. On a large board with many solutions both stall,
/// so there a scout gets turns too.
pub(crate) fn first_solutions(
    board: &Board,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Solution>, GaveUp> {
    let mut fast = Lister::bitboard(board);
    let mut learning = None::<Lister>;
    let mut scout = Scout::default();
    let mut found: Vec<Solution> = Vec::new();
    while found.len() < wanted {
        let learnt_for = learning.as_ref().map_or(0, |learning| learning.spent);
        let lister = match (&mut fast, &mut learning) {
            (Some(fast), _) if fast.spent < HEAD_START + learnt_for => fast,
            (None, Some(_)) if HEAD_START + scout.spent < learnt_for && Scout::suits(board) => {
                add_new(&mut found, scout.advance(board, meter)?.into_iter(), wanted);
                continue;
            }
            (_, Some(learning)) => learning,
            (_, absent) => absent.insert(Lister::learning(board, meter)?),
        };
        let Some(batch) = lister.advance(wanted - found.len(), meter)? else { break };
        add_new(&mut found, batch.solutions_from(0), wanted);
    }
    Ok(found)
}

fn add_new(found: &mut Vec<Solution>, solutions: impl Iterator<Item = Solution>, wanted: usize) {
    for solution in solutions {
        if !found.contains(&solution) {
            found.push(solution);
        }
        if found.len() == wanted {
            break;
        }
    }
}
