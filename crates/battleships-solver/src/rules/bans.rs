//! The places that a trial or a case split has ruled out.

use super::sheet::Id;
use crate::Ship;

#[derive(Default)]
pub(super) struct Bans {
    /// In the order of their banning. None is there twice.
    ships: Vec<Ship>,
    /// By length and line, the starts of those.
    starts: Vec<[u64; 128]>,
}

impl Bans {
    pub(super) fn len(&self) -> usize {
        self.ships.len()
    }

    #[inline]
    pub(super) fn starts(&self, id: Id, length: usize) -> u64 {
        self.starts.get(length).map_or(0, |lines| lines[id.0 % 128])
    }

    pub(super) fn extend(&mut self, ships: impl IntoIterator<Item = Ship>) {
        for ship in ships {
            self.starts.resize(self.starts.len().max(ship.length() + 1), [0; 128]);
            self.flip(ship);
            self.ships.push(ship);
        }
    }

    /// Lifts all but the first `len`.
    pub(super) fn truncate(&mut self, len: usize) {
        self.ships.split_off(len).into_iter().for_each(|ship| self.flip(ship));
    }

    fn flip(&mut self, ship: Ship) {
        let (axis, line, start) = ship.place();
        self.starts[ship.length()][Id::of(axis, line).0] ^= 1 << start;
    }
}
