//! What one number forces, and what two numbers force together.

use smallvec::SmallVec;

use super::{CellId, Conflict, Field, Status};

impl Field {
    /// Decides all that single numbers force.
    pub fn settle_singles(&mut self) -> Result<(), Conflict> {
        while let Some(number) = self.forcing.pop() {
            let slot = self.slot(number);
            if slot.need() < 0 || slot.need() > slot.unknown() {
                self.forcing.clear();
                return Err(Conflict(number));
            }
            if slot.unknown() > 0 {
                for place in crate::engine::ones(self.mask_around(number, Status::Unknown)) {
                    let offset = self.adjacency.index_offsets(number as usize)[place];
                    self.decide(number.wrapping_add_signed(offset), slot.need() > 0);
                }
            }
        }
        Ok(())
    }

    /// Decides all that single numbers and pairs of numbers force.
    pub fn settle(&mut self) -> Result<(), Conflict> {
        self.settle_singles()?;
        while self.apply_pair_rule(false)? {}
        Ok(())
    }

    /// Tries the two-number rule on the numbers that have changed, on all or only `until_progress`,
    /// and tells whether it decided anything.
    pub fn apply_pair_rule(&mut self, until_progress: bool) -> Result<bool, Conflict> {
        let mut progress = false;
        // Backwards, so that the newest numbers, where a game has just moved, come first.
        for at in (0..self.numbers.len()).rev() {
            let number = self.numbers[at];
            if !(self.slot(number).is_changed() & (self.slot(number).unknown() > 0)) {
                continue;
            }
            let Some((fuller, emptier)) = self.forcing_pair(number) else {
                self.slots[number as usize].set_changed(false);
                continue;
            };
            let (mines, safe) =
                (self.seen_only_by(fuller, emptier), self.seen_only_by(emptier, fuller));
            mines.into_iter().for_each(|cell| self.decide(cell, true));
            safe.into_iter().for_each(|cell| self.decide(cell, false));
            self.settle_singles()?;
            progress = true;
            if until_progress {
                break;
            }
        }
        Ok(progress)
    }

    /// `number` and a partner, such that the first needs so many more mines than the second that
    /// the cells only it sees are all mines, and those only the second sees are all safe.
    pub fn forcing_pair(&mut self, number: CellId) -> Option<(CellId, CellId)> {
        let (mut partners, mut shared) =
            (std::mem::take(&mut self.partners), std::mem::take(&mut self.shared));
        shared.resize(self.slots.len(), 0);
        for cell in self.around(number, Status::Unknown) {
            for other in self.around(cell, Status::Number) {
                partners.push_if(other, shared[other as usize] == 0);
                shared[other as usize] += 1;
            }
        }
        let (own, mut found) = (self.slot(number), None);
        while let Some(other) = partners.pop() {
            let (their, shared) =
                (self.slot(other), i32::from(std::mem::take(&mut shared[other as usize])));
            let (only_own, only_their) = (own.unknown() - shared, their.unknown() - shared);
            let more = own.need() - their.need();
            if ((more == only_own) | (-more == only_their)) & (only_own + only_their > 0) {
                found = Some(if more == only_own { (number, other) } else { (other, number) });
            }
        }
        (self.partners, self.shared) = (partners, shared);
        found
    }

    /// The undecided neighbours of `number` that are not neighbours of `other`.
    pub fn seen_only_by(&self, number: CellId, other: CellId) -> SmallVec<[CellId; 8]> {
        let theirs = self.adjacency.neighbor_indices(other as usize);
        let shared =
            |&cell: &CellId| theirs.clone().fold(false, |any, seen| any | (seen == cell as usize));
        self.around(number, Status::Unknown).filter(|cell| !shared(cell)).collect()
    }
}
