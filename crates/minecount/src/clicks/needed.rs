//! Whether best play may need a chord.
//!
//! It does not if, whatever is chosen around it, some *change* costs nothing: leaving it out, or
//! chording a *rival* nearby in its place. A change loses the lone numbers that only the chord opened,
//! and may split its group into *pieces*; it saves the flags that only the chord needed.

use solver_support::bits::set_bits;

use super::problem::{Chord, Kind, Problem, Touching};
use super::steps::count;

/// A chord stays once this many surroundings have been tried. Only unusual neighbours have more.
const MOST_SURROUNDINGS: u32 = 1000;
/// Of the chords on an opening's border, only this many are looked at.
const MOST_ON_A_BORDER: usize = 64;
/// Leaving a chord out saves its click, and the start of its group.
const SAVED_BY_LEAVING_OUT: i32 = 2;

/// What another chord has in common with the one under test, as bits of that one's items and links.
#[derive(Clone, Copy, Default)]
struct Overlap {
    items: u64,
    /// Those that it is joined to, itself included.
    links: u64,
}

/// What a change gives up, and its cost apart from that.
struct Change {
    lone: u64,
    mines: u64,
    links: u64,
    cost: i32,
}

/// A chord's items by kind, as bits.
#[derive(Default)]
struct Kinds {
    mines: u64,
    lone: u64,
    openings: u64,
}

/// The room in which chords are tested.
#[derive(Default)]
pub(super) struct Test {
    /// For each chord, the number of its mines.
    mines: Vec<u8>,
    /// For each chord; all empty between tests.
    overlaps: Vec<Overlap>,
    /// The chords whose overlap is not empty, from the links.
    rivals: Vec<u32>,
    links: usize,
    changes: Vec<Change>,
    /// The overlap of each link.
    beside: Vec<Overlap>,
    /// For each other chord at a mine, that mine and the lone numbers that it opens too.
    payers: Vec<(u64, u64)>,
    surroundings: u32,
}

impl Test {
    pub fn new(problem: &Problem) -> Self {
        let mines = |chord: &Chord| {
            chord.items.iter().filter(|&&it| problem.kind(it) == Kind::Mine).count() as u8
        };
        Self {
            mines: problem.chords.iter().map(mines).collect(),
            overlaps: vec![Overlap::default(); problem.chords.len()],
            ..Self::default()
        }
    }

    /// `touching` lists only the chords that are kept.
    pub fn is_needed(
        &mut self,
        index: u32,
        problem: &Problem,
        touching: &Touching,
        is_kept: &[bool],
    ) -> bool {
        let chord = &problem.chords[index as usize];
        self.rivals.clear();
        self.rivals.extend(chord.links.iter().filter(|&&other| is_kept[other as usize]));
        self.links = self.rivals.len();
        let kinds = self.find_rivals(chord, problem, touching);
        self.join_links(problem, touching);
        let unpaid = self.list_payers(index, chord, &kinds, touching);
        self.list_changes(index, problem, &kinds, unpaid);
        self.surroundings = 0;
        self.needs_it_among((1 << self.links) - 1, 0, 0)
    }

    fn find_rivals(&mut self, chord: &Chord, problem: &Problem, touching: &Touching) -> Kinds {
        for (bit, &link) in self.rivals.iter().enumerate() {
            self.overlaps[link as usize].links = 1 << bit;
        }
        let mut kinds = Kinds::default();
        for (bit, &item) in chord.items.iter().enumerate() {
            match problem.kind(item) {
                Kind::Mine => kinds.mines |= 1 << bit,
                Kind::Lone => kinds.lone |= 1 << bit,
                Kind::Opening => kinds.openings |= 1 << bit,
            }
            for &other in touching[item as usize].iter().take(MOST_ON_A_BORDER) {
                let overlap = &mut self.overlaps[other as usize];
                if overlap.items | overlap.links == 0 {
                    self.rivals.push(other);
                }
                overlap.items |= 1 << bit;
            }
        }
        kinds
    }

    /// Notes the links that each rival is beside, or shares an opening with.
    fn join_links(&mut self, problem: &Problem, touching: &Touching) {
        for (bit, &link) in self.rivals[..self.links].iter().enumerate() {
            let link = &problem.chords[link as usize];
            let mut join = |&other: &u32| {
                let overlap = &mut self.overlaps[other as usize];
                overlap.links |= u64::from(overlap.items | overlap.links != 0) << bit;
            };
            link.links.iter().for_each(&mut join);
            for &item in link.items.iter().filter(|&&item| problem.kind(item) == Kind::Opening) {
                touching[item as usize].iter().take(MOST_ON_A_BORDER).for_each(&mut join);
            }
        }
    }

    /// Gives the mines whose flags a change may save. The others may be paid for by a chord that
    /// opens none of this one's lone numbers.
    fn list_payers(
        &mut self,
        index: u32,
        chord: &Chord,
        kinds: &Kinds,
        touching: &Touching,
    ) -> u64 {
        self.payers.clear();
        let mut unpaid = kinds.mines;
        for bit in set_bits(kinds.mines) {
            let others = touching[chord.items[bit] as usize].iter().filter(|&&it| it != index);
            let opened = others.map(|&other| self.overlaps[other as usize].items & kinds.lone);
            if opened.clone().any(|opened| opened == 0) {
                unpaid &= !(1 << bit);
            } else {
                self.payers.extend(opened.map(|opened| (1 << bit, opened)));
            }
        }
        unpaid
    }

    /// Lists the changes that could ever cost nothing, and empties the overlaps.
    fn list_changes(&mut self, index: u32, problem: &Problem, kinds: &Kinds, unpaid: u64) {
        let is_open = |chord: u32| problem.chords[chord as usize].is_open;
        let links = self.rivals[..self.links].iter().enumerate();
        let open_links: u64 = links.map(|(bit, &link)| u64::from(is_open(link)) << bit).sum();
        let Kinds { mines, lone, openings } = *kinds;
        let pieces = count(openings) + i32::from(is_open(index));
        self.changes.clear();
        self.changes.push(Change {
            lone,
            mines: unpaid,
            links: u64::MAX,
            cost: pieces - SAVED_BY_LEAVING_OUT,
        });
        self.beside.clear();
        for (at, &rival) in self.rivals.iter().enumerate() {
            let Overlap { items, mut links } = std::mem::take(&mut self.overlaps[rival as usize]);
            links |= if is_open(rival) { open_links } else { 0 };
            if at < self.links {
                self.beside.push(Overlap { items, links });
            }
            let new_mines = i32::from(self.mines[rival as usize]) - count(items & mines);
            let rejoined = count(items & openings) + i32::from(is_open(rival) && is_open(index));
            let cost = new_mines + pieces - rejoined;
            if rival != index && cost <= count(unpaid & !items) {
                self.changes.push(Change {
                    lone: lone & !items,
                    mines: unpaid & !items,
                    links: !links,
                    cost,
                });
            }
        }
    }

    /// Whether every change costs something, with the links `pieces` and some of the `free` ones
    /// chosen, each in a piece of its own. Other chords touch the items `done`.
    fn needs_it_among(&mut self, free: u64, pieces: u64, done: u64) -> bool {
        self.needs_it_with_payers(0, pieces, done)
            || set_bits(free).any(|link| {
                let Overlap { items, links: joined } = self.beside[link];
                let earlier = free & ((1 << link) - 1);
                self.needs_it_among(earlier & !joined, pieces | 1 << link, done | items)
            })
    }

    /// The same, with some of the payers from the `first` on chosen.
    fn needs_it_with_payers(&mut self, first: usize, pieces: u64, done: u64) -> bool {
        self.surroundings += 1;
        let loss = |change: &Change| {
            change.cost + count(change.lone & !done) + count(change.links & pieces)
        };
        if self.surroundings > MOST_SURROUNDINGS {
            return true;
        }
        if self.changes.iter().any(|change| loss(change) <= 0) {
            return false;
        }
        self.changes.iter().all(|change| loss(change) > count(change.mines & !done))
            || (first..self.payers.len()).any(|at| {
                let (mine, opened) = self.payers[at];
                done & mine == 0 && self.needs_it_with_payers(at + 1, pieces, done | mine | opened)
            })
    }
}
