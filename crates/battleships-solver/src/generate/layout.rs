//! Random layouts of a fleet.

use grid_core::Dims;
use solver_support::bits::set_bits;
use solver_support::chance::Rng;

use crate::bits::{beside, run_starts, span};
use crate::{Fleet, Ship, Solution};

/// Tries at placing a fleet from nothing, before a known layout is stirred instead.
const FRESH_TRIES: usize = 8;

/// The squares that are free for another ship, by rows and by columns.
struct Free([Vec<u64>; 2]);

impl Free {
    fn around(dims: Dims, ships: &[Ship]) -> Self {
        let mut free = Self([
            vec![span(0, dims.cols()); dims.rows()],
            vec![span(0, dims.rows()); dims.cols()],
        ]);
        ships.iter().for_each(|&ship| free.take(ship));
        free
    }

    fn take(&mut self, ship: Ship) {
        let (axis, line, start) = ship.place();
        let [lines, along] =
            [1 << line, span(start, ship.length())].map(|body| body | beside(body));
        for (axis, lines, along) in [(axis, lines, along), (1 - axis, along, lines)] {
            let on_board = span(0, self.0[axis].len());
            set_bits(lines & on_board).for_each(|line| self.0[axis][line] &= !along);
        }
    }

    fn pick(&self, length: usize, rng: &mut Rng) -> Option<Ship> {
        let lines = (0..length.min(2)).flat_map(|axis| {
            self.0[axis]
                .iter()
                .enumerate()
                .map(move |(line, &free)| (axis, line, run_starts(free, length)))
        });
        let places: usize = lines.clone().map(|(.., starts)| starts.count_ones() as usize).sum();
        let chosen = (places > 0).then(|| rng.index(places))?;
        lines
            .flat_map(|(axis, line, starts)| {
                set_bits(starts).map(move |start| Ship::on(axis, line, start, length))
            })
            .nth(chosen)
    }
}

/// The ships placed at random from the longest down; `None` if they keep running out of room.
pub(super) fn fresh(dims: Dims, fleet: &Fleet, rng: &mut Rng) -> Option<Solution> {
    let attempt = |_| {
        let mut free = Free::around(dims, &[]);
        fleet
            .lengths()
            .map(|length| free.pick(length, rng).inspect(|&ship| free.take(ship)))
            .collect::<Option<Vec<Ship>>>()
    };
    (0..FRESH_TRIES).find_map(attempt).map(|ships| Solution::of(dims, ships))
}

/// `layout` after a ship has been moved to a random free place, `moves` times.
pub(super) fn stirred(layout: &Solution, moves: usize, rng: &mut Rng) -> Solution {
    let mut ships = layout.ships().to_vec();
    for _ in 0..moves {
        let lifted = ships.swap_remove(rng.index(ships.len()));
        ships
            .push(Free::around(layout.dims(), &ships).pick(lifted.length(), rng).unwrap_or(lifted));
    }
    Solution::of(layout.dims(), ships)
}
