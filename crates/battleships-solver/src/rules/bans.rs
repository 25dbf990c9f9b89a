//! The places that a trial or a case split has ruled out.

use super::line_id::{LineId, MAX_LINES};
use crate::model::Ship;

#[derive(Default)]
pub(super) struct Bans {
    /// In the order of their banning. None is there twice.
    ships: Vec<Ship>,
    /// By length and line, the starts of those.
    starts: Vec<[u64; MAX_LINES]>,
}

impl Bans {
    pub(super) fn len(&self) -> usize {
        self.ships.len()
    }

    #[inline]
    pub(super) fn starts(&self, line: LineId, length: usize) -> u64 {
        self.starts.get(length).map_or(0, |lines| lines[line.slot()])
    }

    pub(super) fn extend(&mut self, ships: impl IntoIterator<Item = Ship>) {
        for ship in ships {
            if self.starts.len() <= ship.length() {
                self.starts.resize(ship.length() + 1, [0; MAX_LINES]);
            }
            self.flip(ship);
            self.ships.push(ship);
        }
    }

    /// Lifts all but the first `len`.
    pub(super) fn truncate(&mut self, len: usize) {
        for ship in self.ships.split_off(len) {
            self.flip(ship);
        }
    }

    fn flip(&mut self, ship: Ship) {
        let (axis, index, start) = ship.place();
        self.starts[ship.length()][LineId::on(axis, index).slot()] ^= 1 << start;
    }
}
