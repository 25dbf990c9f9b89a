//! Counts the ways to finish boards that lack only a few singles, without listing them.

use fearless_simd::Simd;

use super::five_singles::{FIVE, FiveSingles};
use super::node::{Node, Setting};
use super::pooled_singles::{MOST_POOLED, PooledSingles};
use super::singles::{Finish, SINGLES};

/// It may hold boards back to count them together. Any search of one puzzle may add to it.
#[derive(Default)]
pub(crate) struct Counter {
    counted: u64,
    five: FiveSingles,
    pooled: PooledSingles,
}

impl Counter {
    #[inline(always)]
    pub(super) fn takes(singles: usize, setting: &Setting) -> bool {
        if setting.has_pools() {
            singles <= MOST_POOLED
        } else {
            (SINGLES..=FIVE).contains(&singles)
        }
    }

    /// Takes boards that each lack so many singles.
    #[inline(always)]
    pub(super) fn add<'a, S: Simd>(
        &mut self,
        simd: S,
        setting: &Setting,
        singles: usize,
        nodes: impl Iterator<Item = &'a Node>,
    ) {
        for node in nodes {
            self.counted += match singles {
                _ if setting.has_pools() => self.pooled.add(setting, singles, node),
                FIVE => self.five.count(simd, node, setting.touching),
                _ => Finish::of(simd, node, setting.touching).count(),
            };
        }
    }

    /// Counts a few of the boards held back. False once there are none.
    pub(crate) fn catch_up(&mut self) -> bool {
        self.pooled.count_a_group().inspect(|count| self.counted += count).is_some()
    }

    pub(crate) fn counted(&self) -> u64 {
        self.counted
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.pooled.bytes()
    }
}
