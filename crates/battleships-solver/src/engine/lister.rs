//! One interface to the engines that list solutions, and the race between them.

use grid_core::Dims;
use solver_support::GaveUp;
use solver_support::bits::set_bits;
use solver_support::work::Meter;

use super::Board;
use super::bitboard::{self, Bitboard, lanes::Lanes};
use super::learning::{Enumeration, Model};
use crate::Solution;

/// The most steps between two returns from [`Lister::advance`].
const SLICE: u64 = 1 << 13;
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

    pub(crate) fn bitboard(board: &Board) -> Option<Self> {
        Some(Self::around(Bitboard::new(board)?, board.dims))
    }

    fn around(search: Bitboard, dims: Dims) -> Self {
        Self { engine: Engine::Bitboard(Box::new(search), dims, Vec::new()), spent: 0 }
    }

    pub(crate) fn learning(board: &Board, meter: &mut Meter) -> Result<Self, GaveUp> {
        let model = Model::new(board, meter)?;
        let engine =
            model.map_or(Engine::Done, |model| Engine::Learning(Box::new(Enumeration::new(model))));
        Ok(Self { engine, spent: 0 })
    }

    /// Listers that share the solutions between them, if the bitboard engine takes the board.
    pub(crate) fn parts(board: &Board, parts: usize) -> Option<Vec<Self>> {
        Some(
            Bitboard::new(board)?
                .divide(parts)
                .into_iter()
                .map(|part| Self::around(part, board.dims))
                .collect(),
        )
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
/// some dense boards that the other finds easy.
pub(crate) fn first_solutions(
    board: &Board,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Solution>, GaveUp> {
    let (mut fast, mut learning) = (Lister::bitboard(board), None::<Lister>);
    let mut found: Vec<Solution> = Vec::new();
    while found.len() < wanted {
        let turn = HEAD_START + learning.as_ref().map_or(0, |learning| learning.spent);
        let lister = match (&mut fast, &mut learning) {
            (Some(fast), _) if fast.spent < turn => fast,
            (_, Some(learning)) => learning,
            (_, absent) => absent.insert(Lister::learning(board, meter)?),
        };
        let Some(batch) = lister.advance(wanted - found.len(), meter)? else { break };
        for solution in batch.solutions_from(0) {
            if !found.contains(&solution) {
                found.push(solution);
            }
            if found.len() == wanted {
                break;
            }
        }
    }
    Ok(found)
}
