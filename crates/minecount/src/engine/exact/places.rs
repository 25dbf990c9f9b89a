//! Where each state's coefficients lie, in a pass that wants only the root.
//!
//! A state's place is handed on after its last link, so that a pass stays within the caches.

use std::ops::Range;

use crate::engine::plan::Plan;

pub(super) struct Places {
    /// For each state. The leaves come first, one coefficient each.
    ranges: Vec<Range<usize>>,
    /// The coefficients that there must be room for. Unless that fits a `usize`, `ranges` is void.
    pub len: u64,
}

impl Places {
    pub fn of(plan: &Plan) -> Self {
        let circuit = &plan.circuit;
        let mut links_left = vec![0_u32; circuit.spans.len()];
        for link in &circuit.links {
            links_left[link.left as usize] += 1;
            links_left[link.right as usize] += 1;
        }
        let mut ranges: Vec<_> = (0..plan.leaves.len()).map(|leaf| leaf..leaf + 1).collect();
        ranges.resize(circuit.spans.len(), 0..0);
        let mut len = plan.leaves.len() as u64;
        // The starts of free places, whose sizes are powers of two, by their exponents.
        let mut free = vec![Vec::new(); u32::BITS as usize];
        let size_of = |state: u32| circuit.spans[state as usize].len.next_power_of_two();
        for link in &circuit.links {
            if ranges[link.out as usize].is_empty() {
                let size = size_of(link.out);
                let start = free[size.ilog2() as usize].pop().unwrap_or_else(|| {
                    len += u64::from(size);
                    (len - u64::from(size)) as usize
                });
                let own_len = circuit.spans[link.out as usize].len as usize;
                ranges[link.out as usize] = start..start.saturating_add(own_len);
            }
            for state in [link.left, link.right] {
                links_left[state as usize] -= 1;
                if links_left[state as usize] == 0 {
                    free[size_of(state).ilog2() as usize].push(ranges[state as usize].start);
                }
            }
        }
        Self { ranges, len }
    }

    #[inline(always)]
    pub fn of_state(&self, state: u32) -> Range<usize> {
        self.ranges[state as usize].clone()
    }

    pub fn of_root(&self) -> Range<usize> {
        self.of_state(self.ranges.len() as u32 - 1)
    }
}
