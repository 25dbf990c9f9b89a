//! Rivals that move only a few of the target's ships: those are lifted, and put back in another way.

use solver_support::GaveUp;
use solver_support::bits::set_bits;
use solver_support::chance::Rng;
use solver_support::work::Meter;

use crate::engine::Board;
use crate::engine::partial::{Frame, Partial};
use crate::{Ship, Solution, Square};

const MOST_LIFTED: usize = 10;
/// The most boards that are tried for one choice of ships.
const MOST_BOARDS: u32 = 400;
/// So many lines of a board take about one step.
const LINES_PER_STEP: u64 = 12;

pub(super) struct Nearby {
    frame: Frame,
    root: Partial,
    rng: Rng,
}

/// A search for another way to put back some ships.
struct Refit<'a> {
    frame: &'a Frame,
    lifted: &'a [Ship],
    /// The board with none of them, with one, and so on.
    boards: Vec<Partial>,
    boards_tried: u32,
}

impl Nearby {
    /// `board` has been settled.
    pub(super) fn new(board: &Board) -> Self {
        Self { frame: Frame::of(board), root: Partial::of(board), rng: Rng::new(0, 3) }
    }

    /// A rival of `target` that shows `revealed`, if one turns up in so many `tries`.
    pub(super) fn find(
        &mut self,
        target: &Solution,
        revealed: &[usize],
        tries: usize,
        meter: &mut Meter,
    ) -> Result<Option<Solution>, GaveUp> {
        let mut base = self.root.clone();
        let revealed: Vec<_> = revealed.iter().map(|&index| target.clue(index)).collect();
        for water in revealed.iter().filter(|clue| clue.square() == Square::Water) {
            base.flood(&self.frame, water.pos().row(), 1 << water.pos().col());
        }
        let is_pinned = |ship: &Ship| ship.parts().any(|part| revealed.contains(&part));
        let (pinned, mut free): (Vec<Ship>, Vec<Ship>) =
            target.ships().iter().partition(|ship| is_pinned(ship));
        pinned.into_iter().for_each(|ship| _ = base.place(&self.frame, ship));
        if free.is_empty() {
            return Ok(None);
        }
        for attempt in 0..tries {
            // Few ships make a small difference, so those are tried first.
            let lifted = (3 + attempt * MOST_LIFTED / tries).min(MOST_LIFTED).min(free.len());
            self.rng.choose(&mut free, lifted);
            let mut board = base.clone();
            free[lifted..].iter().for_each(|&ship| _ = board.place(&self.frame, ship));
            meter.tick(2 * free.len() as u64)?;
            if let Some(ships) = self.refit(&board, &free[..lifted], meter)? {
                let ships = self.with_fewest_moved(board, free[..lifted].to_vec(), ships, meter)?;
                return Ok(Some(Solution::of(target.dims(), ships)));
            }
        }
        Ok(None)
    }

    /// Puts back each of the `lifted` ships that some rival can do without moving.
    fn with_fewest_moved(
        &self,
        mut board: Partial,
        mut lifted: Vec<Ship>,
        mut rival: Vec<Ship>,
        meter: &mut Meter,
    ) -> Result<Vec<Ship>, GaveUp> {
        // Those that have not moved come first, and then the longest.
        lifted.sort_by_key(|ship| (rival.contains(ship), ship.length()));
        for at in (0..lifted.len()).rev() {
            let (mut fuller, mut rest) = (board.clone(), lifted.clone());
            let ship = rest.remove(at);
            fuller.place(&self.frame, ship);
            if !rival.contains(&ship) {
                let Some(nearer) = self.refit(&fuller, &rest, meter)? else { continue };
                rival = nearer;
            }
            (board, lifted) = (fuller, rest);
        }
        Ok(rival)
    }

    /// All the ships of a solution that completes `board` otherwise than with `lifted`.
    fn refit(
        &self,
        board: &Partial,
        lifted: &[Ship],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Ship>>, GaveUp> {
        let boards = vec![board.clone(); lifted.len() + 1];
        let mut refit = Refit { frame: &self.frame, lifted, boards, boards_tried: 0 };
        let is_found = refit.descend(0, None);
        let boards = u64::from(refit.boards_tried) + lifted.len() as u64;
        meter.tick(boards * (1 + board.lines.len() as u64 / LINES_PER_STEP))?;
        Ok(refit.boards.pop().filter(|_| is_found).map(|board| board.ships))
    }
}

impl Refit<'_> {
    fn descend(&mut self, depth: usize, last: Option<Ship>) -> bool {
        let board = &self.boards[depth];
        if depth == self.lifted.len() {
            return !board.ships.iter().rev().take(depth).all(|ship| self.lifted.contains(ship));
        }
        let mut ships = Vec::new();
        board.options(self.frame, |index, length, starts| {
            let (axis, line) = self.frame.axis_of(index);
            ships.extend(set_bits(starts).map(|start| Ship::on(axis, line, start, length)));
        });
        // Equal ships go in order. With given parts that may miss a rival, which does no harm.
        ships.retain(|&ship| last.is_none_or(|last| last.length() != ship.length() || last < ship));
        for ship in ships {
            if self.boards_tried == MOST_BOARDS {
                break;
            }
            self.boards_tried += 1;
            let (parents, children) = self.boards.split_at_mut(depth + 1);
            let child = &mut children[0];
            child.clone_from(&parents[depth]);
            if child.place(self.frame, ship)
                && child.has_room()
                && self.descend(depth + 1, Some(ship))
            {
                return true;
            }
        }
        false
    }
}
