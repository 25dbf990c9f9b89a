//! The choice of chords that a position leaves, as a graph.

use grid_core::Pos;
use smallvec::SmallVec;

use super::table::{Spot, Table};

/// What a chord can touch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A mine without a flag. It costs a click if some chord touches it.
    Mine,
    /// A hidden number beside no hidden zero. It costs a click if no chord touches it.
    Lone,
    /// A connected group of hidden zeros. It costs as a lone number does, and joins the chords on
    /// its border.
    Opening,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Item {
    pub kind: Kind,
    /// Its cell, or the first of its zeros.
    pub cell: u32,
}

#[derive(Debug, Clone)]
pub(super) struct Chord {
    pub cell: u32,
    pub pos: Pos,
    /// Its cell is open, so its group needs no click to start.
    pub is_open: bool,
    pub items: SmallVec<[u32; 10]>,
    /// The chords beside it, but for those that an opening joins it to or that are open as it is.
    pub links: SmallVec<[u32; 8]>,
}

/// Chords and items name each other by their places in these lists.
#[derive(Debug, Clone, Default)]
pub(super) struct Problem {
    pub chords: Vec<Chord>,
    pub items: Vec<Item>,
}

pub(super) const NONE: u32 = u32::MAX;

/// The chords at each item, rising.
pub(super) type Touching = Vec<SmallVec<[u32; 10]>>;

/// The items of a position.
pub(super) struct Items {
    list: Vec<Item>,
    /// For each cell, the place of its item, or [`NONE`].
    pub at: Vec<u32>,
}

fn three_bv(items: &[Item]) -> usize {
    items.iter().filter(|item| item.kind != Kind::Mine).count()
}

impl Items {
    pub fn of(Table { spots, adjacency, .. }: &Table<'_>) -> Self {
        let mut items = Vec::new();
        let mut item_at = vec![NONE; spots.len()];
        let mut is_border = vec![false; spots.len()];
        let mut zeros = Vec::new();
        for first in (0..spots.len()).filter(|&cell| spots[cell] == Spot::Zero) {
            if item_at[first] != NONE {
                continue;
            }
            item_at[first] = items.len() as u32;
            items.push(Item { kind: Kind::Opening, cell: first as u32 });
            zeros.push(first);
            while let Some(zero) = zeros.pop() {
                for other in adjacency.neighbor_indices(zero) {
                    is_border[other] = true;
                    if spots[other] == Spot::Zero && item_at[other] == NONE {
                        item_at[other] = item_at[first];
                        zeros.push(other);
                    }
                }
            }
        }
        for (cell, spot) in spots.iter().enumerate() {
            let kind = match spot {
                Spot::Mine => Kind::Mine,
                Spot::Number if !is_border[cell] => Kind::Lone,
                _ => continue,
            };
            item_at[cell] = items.len() as u32;
            items.push(Item { kind, cell: cell as u32 });
        }
        Self { list: items, at: item_at }
    }

    pub fn three_bv(&self) -> usize {
        three_bv(&self.list)
    }
}

impl Problem {
    pub fn new(table: &Table<'_>) -> Self {
        let Table { spots, adjacency, .. } = table;
        let Items { list: items, at: item_at } = Items::of(table);
        let is_border = |cell: usize| item_at[cell] == NONE;
        let mut chords = Vec::with_capacity(spots.len());
        let mut chord_at = vec![NONE; spots.len()];
        for (cell, &spot) in spots.iter().enumerate() {
            let opens = |other: usize| spots[other].is_to_open();
            let around = adjacency.neighbor_indices(cell);
            if !matches!(spot, Spot::Open | Spot::Number) || !around.clone().any(opens) {
                continue;
            }
            let mut touched = SmallVec::new();
            for other in around.chain([cell]) {
                let item = item_at[other];
                if item != NONE && !(spots[other] == Spot::Zero && touched.contains(&item)) {
                    touched.push(item);
                }
            }
            chord_at[cell] = chords.len() as u32;
            chords.push(Chord {
                cell: cell as u32,
                pos: adjacency.dims().pos(cell),
                is_open: spot == Spot::Open,
                items: touched,
                links: SmallVec::new(),
            });
        }
        let mut problem = Self { chords, items };
        for one in 0..problem.chords.len() {
            let cell = problem.chords[one].cell as usize;
            for beside in adjacency.neighbor_indices(cell).filter(|&beside| beside < cell) {
                let other = chord_at[beside] as usize;
                if chord_at[beside] == NONE
                    || spots[cell] == Spot::Open && spots[beside] == Spot::Open
                    || is_border(cell) && is_border(beside) && problem.share_an_opening(one, other)
                {
                    continue;
                }
                problem.chords[one].links.push(other as u32);
                problem.chords[other].links.push(one as u32);
            }
        }
        problem
    }

    pub fn kind(&self, item: u32) -> Kind {
        self.items[item as usize].kind
    }

    fn share_an_opening(&self, one: usize, other: usize) -> bool {
        let mut openings =
            self.chords[one].items.iter().filter(|&&it| self.kind(it) == Kind::Opening);
        openings.any(|opening| self.chords[other].items.contains(opening))
    }

    /// The clicks that it takes without a chord.
    pub fn three_bv(&self) -> usize {
        three_bv(&self.items)
    }

    /// No click does more 3BV than the best chord.
    pub fn plain_bound(&self) -> usize {
        let opened =
            |chord: &Chord| chord.items.iter().filter(|&&it| self.kind(it) != Kind::Mine).count();
        self.three_bv().div_ceil(self.chords.iter().map(opened).fold(1, usize::max))
    }

    pub fn touching(&self) -> Touching {
        let mut touching = vec![SmallVec::new(); self.items.len()];
        for (index, chord) in (0..).zip(&self.chords) {
            chord.items.iter().for_each(|&item| touching[item as usize].push(index));
        }
        touching
    }

    /// The chords that are `wanted`, in sets that share no link and no item that `touching` lists.
    pub fn connected(&self, mut wanted: Vec<bool>, mut touching: Touching) -> Vec<Vec<u32>> {
        let mut sets = Vec::new();
        for first in 0..wanted.len() {
            if !std::mem::take(&mut wanted[first]) {
                continue;
            }
            let mut set = vec![first as u32];
            let mut next = 0;
            while let Some(&index) = set.get(next) {
                next += 1;
                let chord = &self.chords[index as usize];
                let sharing =
                    chord.items.iter().flat_map(|&it| std::mem::take(&mut touching[it as usize]));
                let near = sharing.chain(chord.links.iter().copied());
                set.extend(near.filter(|&other| std::mem::take(&mut wanted[other as usize])));
            }
            sets.push(set);
        }
        sets
    }

    /// The problem of just these chords, in this order, and of the items that they touch.
    pub fn of_chords(&self, chosen: &[u32], names: &mut Names) -> Self {
        names.chords.resize(self.chords.len(), NONE);
        names.items.resize(self.items.len(), NONE);
        (0..).zip(chosen).for_each(|(name, &chord)| names.chords[chord as usize] = name);
        let mut items = Vec::new();
        let mut rename = |&item: &u32| {
            if names.items[item as usize] == NONE {
                names.items[item as usize] = items.len() as u32;
                items.push(self.items[item as usize]);
            }
            names.items[item as usize]
        };
        let chords = (chosen.iter().map(|&chord| &self.chords[chord as usize]))
            .map(|chord| {
                let links = chord.links.iter().map(|&other| names.chords[other as usize]);
                Chord {
                    items: chord.items.iter().map(&mut rename).collect(),
                    links: links.filter(|&other| other != NONE).collect(),
                    ..*chord
                }
            })
            .collect();
        for &chord in chosen {
            names.chords[chord as usize] = NONE;
            self.chords[chord as usize]
                .items
                .iter()
                .for_each(|&it| names.items[it as usize] = NONE);
        }
        Self { chords, items }
    }

    /// The chords on either side of a cut across the longer way.
    pub fn halves(&self) -> [Vec<u32>; 2] {
        let sorted = |key: fn(Pos) -> (usize, usize)| {
            let mut keys: Vec<_> = self.chords.iter().map(|it| key(it.pos)).zip(0..).collect();
            keys.sort_unstable();
            let length = keys[keys.len() - 1].0.0 - keys[0].0.0;
            (length, keys.into_iter().map(|(_, chord)| chord).collect::<Vec<u32>>())
        };
        let by_rows = sorted(|pos| (pos.row(), pos.col()));
        let (_, mut first) = by_rows.max(sorted(|pos| (pos.col(), pos.row())));
        let second = first.split_off(first.len() / 2);
        [first, second]
    }

    /// The problem of the chords `left`, once those `made` have done their items of the kinds that
    /// `are_done` and opened their neighbours.
    pub fn after(
        &self,
        made: &[u32],
        left: &[u32],
        are_done: fn(Kind) -> bool,
        names: &mut Names,
    ) -> Self {
        let mut rest = self.clone();
        let mut is_done = vec![false; self.items.len()];
        for chord in made.iter().map(|&chord| &self.chords[chord as usize]) {
            chord.items.iter().for_each(|&item| is_done[item as usize] = are_done(self.kind(item)));
            chord.links.iter().for_each(|&other| rest.chords[other as usize].is_open = true);
        }
        for chord in &mut rest.chords {
            let opens_it = |&item: &u32| is_done[item as usize] && self.kind(item) == Kind::Opening;
            chord.is_open |= chord.items.iter().any(opens_it);
            chord.items.retain(|item| !is_done[*item as usize]);
        }
        rest.of_chords(left, names)
    }
}

/// Room for the new places of chords and items. It is all [`NONE`] between uses.
#[derive(Debug, Default)]
pub(super) struct Names {
    chords: Vec<u32>,
    items: Vec<u32>,
}
