//! Turns chords in their order into steps on bit masks.
//!
//! An item has a *slot*, which is a bit, from its first chord to its last. A chord has one among
//! the links from its first neighbour to itself, and an opening has one there too. A slot is chosen
//! by the cell, so that a change to the board alters only the steps near it.

use smallvec::SmallVec;
use solver_support::bits::set_bits;

use super::problem::{Kind, NONE, Problem};

const SLOTS: usize = u64::BITS as usize;
/// Multiplying by this gives nearby cells different high bits.
const SCATTER: u32 = 0x9e37_79b1;

/// What deciding on one chord does to a state.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Step {
    pub is_open: bool,
    /// The items that it touches, and those of them that are not mines.
    pub items: u64,
    pub opened: u64,
    /// The mines that no earlier chord touches.
    pub new_mines: u64,
    /// The items that have a slot afterwards.
    pub live_items: u64,
    /// Sets of items that the same later chords touch, where this step may disturb them.
    pub alike: SmallVec<[u64; 6]>,
    /// The links by which an earlier group reaches it, and those that it gives its own group.
    pub joins: u64,
    pub links: u64,
    /// The links that have a slot afterwards.
    pub live_links: u64,
    /// Those of them that are open cells.
    pub open_links: u64,
    /// For each live link, lowest first, the live items that are touched whenever it is used.
    pub items_at_link: SmallVec<[u64; 16]>,
    /// The link of each live opening, and the links on its border.
    pub borders: SmallVec<[(u64, u64); 4]>,
}

/// How many bits of a mask are set, as a number that costs can be added to.
#[inline(always)]
pub(super) fn count(bits: u64) -> i32 {
    bits.count_ones() as i32
}

/// Takes a free slot, by preference that of `cell`.
fn take_slot(used: &mut u64, cell: u32) -> Option<u64> {
    let wanted = cell.wrapping_mul(SCATTER) >> (u32::BITS - SLOTS.ilog2());
    let passed = used.rotate_right(wanted).trailing_ones();
    let slot = (passed < u64::BITS).then(|| 1 << ((wanted + passed) % u64::BITS))?;
    *used |= slot;
    Some(slot)
}

/// A step for each chord; `None` if the slots do not suffice.
pub(super) fn steps(problem: &Problem) -> Option<Vec<Step>> {
    let Problem { chords, items } = problem;
    let touching = problem.touching();
    let mut item_slots = vec![0; items.len()];
    let mut opening_slots = vec![0; items.len()];
    let mut chord_slots = vec![0; chords.len()];
    // For each chord, the slots of those of its items that have one.
    let mut known = vec![0; chords.len()];
    let mut chord_in_slot = [NONE; SLOTS];
    let mut openings: Vec<usize> = Vec::new();
    let (mut live_items, mut live_links, mut open_links) = (0, 0, 0);
    let mut steps = Vec::with_capacity(chords.len());
    for (index, chord) in chords.iter().enumerate() {
        let mut step =
            Step { is_open: chord.is_open, joins: chord_slots[index], ..Step::default() };
        let (mut ended_items, mut ended_links) = (0, chord_slots[index]);
        for item in chord.items.iter().map(|&item| item as usize) {
            let (kind, cell) = (items[item].kind, items[item].cell);
            if item_slots[item] == 0 {
                item_slots[item] = take_slot(&mut live_items, cell)?;
                touching[item].iter().for_each(|&other| known[other as usize] |= item_slots[item]);
                match kind {
                    Kind::Mine => step.new_mines |= item_slots[item],
                    Kind::Lone => {}
                    Kind::Opening => {
                        opening_slots[item] = take_slot(&mut live_links, cell)?;
                        chord_in_slot[opening_slots[item].trailing_zeros() as usize] = NONE;
                        openings.push(item);
                    }
                }
            }
            step.items |= item_slots[item];
            step.opened |= if kind == Kind::Mine { 0 } else { item_slots[item] };
            step.joins |= opening_slots[item];
            step.links |= opening_slots[item];
            if touching[item].last() == Some(&(index as u32)) {
                ended_items |= item_slots[item];
                ended_links |= opening_slots[item];
            }
        }
        for later in chord.links.iter().map(|&it| it as usize).filter(|&other| other > index) {
            if chord_slots[later] == 0 {
                chord_slots[later] = take_slot(&mut live_links, chords[later].cell)?;
                chord_in_slot[chord_slots[later].trailing_zeros() as usize] = later as u32;
                open_links |= if chords[later].is_open { chord_slots[later] } else { 0 };
            }
            step.links |= chord_slots[later];
        }
        live_items &= !ended_items;
        live_links &= !ended_links;
        open_links &= live_links;
        (step.live_items, step.live_links, step.open_links) = (live_items, live_links, open_links);

        let mut items_at = [0; SLOTS];
        let linked = set_bits(live_links).filter(|&slot| chord_in_slot[slot] != NONE);
        linked.clone().for_each(|slot| items_at[slot] = known[chord_in_slot[slot] as usize]);
        openings.retain(|&opening| opening_slots[opening] & live_links != 0);
        for &opening in &openings {
            let border = linked.clone().filter(|&slot| items_at[slot] & item_slots[opening] != 0);
            step.borders
                .push((opening_slots[opening], border.fold(0, |bits, slot| bits | 1 << slot)));
            let later = touching[opening].iter().filter(|&&other| other as usize > index);
            items_at[opening_slots[opening].trailing_zeros() as usize] =
                later.fold(u64::MAX, |common, &other| common & known[other as usize]);
        }
        step.items_at_link = set_bits(live_links).map(|slot| items_at[slot]).collect();
        steps.push(step);
    }
    find_alike(&mut steps);
    Some(steps)
}

/// Going backwards, each chord splits the sets of items that the later ones do not tell apart.
fn find_alike(steps: &mut [Step]) {
    let mut sets: Vec<u64> = Vec::new();
    for index in (0..steps.len()).rev() {
        let live_before = if index == 0 { 0 } else { steps[index - 1].live_items };
        let step = &mut steps[index];
        for at in 0..sets.len() {
            if sets[at] & step.items != 0 {
                step.alike.push(sets[at]);
                sets.push(sets[at] & step.items);
                sets[at] &= !step.items;
            }
        }
        step.alike.sort_unstable();
        sets.push(step.items & !step.live_items);
        sets.retain_mut(|set| {
            *set &= live_before;
            set.count_ones() > 1
        });
    }
}
