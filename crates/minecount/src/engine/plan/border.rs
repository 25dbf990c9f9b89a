//! The border of a set of groups: the numbers that see cells both in it and outside it.

use std::ops::RangeInclusive;

use crate::engine::frontier::Shape;

/// A number, with the count of its groups that lie in some set and the mines they could hold.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Share {
    pub number: u32,
    groups: u8,
    fewest: u8,
    most: u8,
    /// How many sums it can have, once [measured](Bounds::measured).
    pub width: u8,
}

impl Share {
    #[inline]
    pub fn add(&mut self, other: Self) {
        self.groups += other.groups;
        self.fewest += other.fewest;
        self.most += other.most;
    }
}

/// A part's numbers and groups, with the mine counts that each group could have.
pub(super) struct Bounds {
    /// Each number's need, and its share of the whole part.
    numbers: Vec<(u8, Share)>,
    groups: Vec<(u8, u8)>,
}

impl Bounds {
    /// Narrows each group's mine counts by its numbers until none changes; `None` if one has no
    /// count left.
    pub fn new(shape: Shape<'_>) -> Option<Self> {
        let mut bounds = Self {
            numbers: shape.needs().iter().map(|&need| (need as u8, Share::default())).collect(),
            groups: Vec::with_capacity(shape.0.len() / 4),
        };
        for (size, seers) in shape.groups() {
            let share = Share { number: 0, groups: 1, fewest: 0, most: size as u8, width: 0 };
            for &number in seers.iter() {
                bounds.numbers[number as usize].1.add(share);
            }
            bounds.groups.push((0, size as u8));
        }
        // Later rounds would gain little, and the tables hold every number exactly in any case.
        for _ in 0..3 {
            let mut narrowed = false;
            for (group, (_, seers)) in shape.groups().enumerate() {
                let old = bounds.groups[group];
                let allowed = bounds.shares(group, seers).map(|share| bounds.sums(share));
                let new = allowed.fold(old, |(fewest, most), sums| {
                    (fewest.max(*sums.start()), most.min(*sums.end()))
                });
                if new.0 > new.1 {
                    return None;
                }
                for &number in seers.iter().take_while(|_| new != old) {
                    let whole = &mut bounds.numbers[number as usize].1;
                    whole.fewest += new.0 - old.0;
                    whole.most -= old.1 - new.1;
                }
                bounds.groups[group] = new;
                narrowed = narrowed || new != old;
            }
            if !narrowed {
                break;
            }
        }
        bounds
            .numbers
            .iter()
            .all(|(need, whole)| (whole.fewest..=whole.most).contains(need))
            .then_some(bounds)
    }

    pub fn number_count(&self) -> usize {
        self.numbers.len()
    }

    /// Whether the number sees nothing outside the set.
    #[inline]
    pub fn is_closed(&self, share: Share) -> bool {
        share.groups == self.numbers[share.number as usize].1.groups
    }

    /// The mines that the share can hold while the number's other groups can make up the rest.
    #[inline]
    pub fn sums(&self, share: Share) -> RangeInclusive<u8> {
        let (need, whole) = self.numbers[share.number as usize];
        let fewest = need.saturating_sub(whole.most - share.most).max(share.fewest);
        fewest..=need.saturating_sub(whole.fewest - share.fewest).min(share.most)
    }

    /// `share` with its width.
    #[inline]
    pub fn measured(&self, share: Share) -> Share {
        let sums = self.sums(share);
        Share { width: sums.end() - sums.start() + 1, ..share }
    }

    /// The mine counts of a group.
    pub fn mines(&self, group: usize) -> RangeInclusive<u8> {
        self.groups[group].0..=self.groups[group].1
    }

    fn shares(&self, group: usize, seers: &[u32]) -> impl Iterator<Item = Share> {
        let (fewest, most) = self.groups[group];
        seers.iter().map(move |&number| Share { number, groups: 1, fewest, most, width: 0 })
    }

    /// The border of one group, which `seers` see.
    pub fn border(&self, group: usize, seers: &[u32]) -> impl Iterator<Item = Share> {
        self.shares(group, seers)
            .filter(|&share| !self.is_closed(share))
            .map(|share| self.measured(share))
    }
}

/// Visits each number on either border, in order, with its joint share and its place in each.
#[inline(always)]
pub(super) fn unite(
    left: &[Share],
    right: &[Share],
    mut visit: impl FnMut(Share, Option<usize>, Option<usize>),
) {
    let mut i = 0;
    let mut j = 0;
    while i < left.len() || j < right.len() {
        let number_at = |border: &[Share], at: usize| border.get(at).map_or(u32::MAX, |s| s.number);
        let mut share =
            Share { number: number_at(left, i).min(number_at(right, j)), ..Share::default() };
        let in_left = (number_at(left, i) == share.number).then_some(i);
        let in_right = (number_at(right, j) == share.number).then_some(j);
        in_left.inspect(|&i| share.add(left[i]));
        in_right.inspect(|&j| share.add(right[j]));
        visit(share, in_left, in_right);
        i += usize::from(in_left.is_some());
        j += usize::from(in_right.is_some());
    }
}
