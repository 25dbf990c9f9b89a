//! Literals, and constraints before the search has indexed them.

use std::ops::Not;

/// A variable or its negation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(crate) struct Lit(pub(super) u32);

impl Lit {
    /// The literal that holds when `var` is true.
    pub(super) fn of(var: usize) -> Self {
        Self(var as u32 * 2)
    }

    pub(super) fn var(self) -> usize {
        self.index() / 2
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// At most `bound` of `lits` hold.
pub(super) struct AtMost {
    pub(super) lits: Vec<Lit>,
    pub(super) bound: u32,
    /// How many of them the propagation has seen to hold.
    pub(super) count: u32,
}

#[derive(Default)]
pub(super) struct Formula {
    pub(super) vars: usize,
    /// Each pair's first literal implies its second.
    pub(super) implications: Vec<(Lit, Lit)>,
    pub(super) limits: Vec<AtMost>,
    /// Set once a constraint has turned out to be impossible.
    pub(super) impossible: bool,
}

impl Formula {
    pub(super) fn imply(&mut self, cause: Lit, effect: Lit) {
        self.implications.extend([(cause, effect), (!effect, !cause)]);
    }

    pub(super) fn at_most(&mut self, lits: Vec<Lit>, bound: usize) {
        if bound < lits.len() {
            self.limits.push(AtMost { lits, bound: bound as u32, count: 0 });
        }
    }

    pub(super) fn exactly(&mut self, lits: Vec<Lit>, count: usize) {
        self.impossible |= count > lits.len();
        self.at_most(lits.iter().map(|&lit| !lit).collect(), lits.len().saturating_sub(count));
        self.at_most(lits, count);
    }
}

/// A list for each index, in one array.
pub(super) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    pub(super) fn new(lists: usize, entries: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0_u32; lists + 1];
        entries.clone().for_each(|(list, _)| starts[list] += 1);
        for list in 0..lists {
            starts[list + 1] += starts[list];
        }
        let mut items = vec![T::default(); starts[lists] as usize];
        for (list, item) in entries {
            starts[list] -= 1;
            items[starts[list] as usize] = item;
        }
        Self { starts, items }
    }

    /// Empty for an index past those that it was made with.
    #[inline]
    pub(super) fn get(&self, list: usize) -> &[T] {
        match self.starts.get(list..list + 2) {
            Some(&[from, to]) => &self.items[from as usize..to as usize],
            _ => &[],
        }
    }
}
