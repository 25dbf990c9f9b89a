//! The keys of two tables laid side by side, and the search for the pairs of them that can merge.

use smallvec::SmallVec;

/// Sums stay below 128, so the top bit of each byte is free to catch a borrow.
pub(super) const GUARDS: u64 = 0x8080_8080_8080_8080;
/// With fewer pairs than this, all are counted as links rather than sampled.
const PAIRS_WORTH_SAMPLING: usize = 1 << 14;
/// About this many states of each side are sampled.
const SAMPLED: usize = 64;

/// How the keys of a merge are laid out: the result's border, then the numbers that close.
#[derive(Default)]
pub(super) struct Lanes {
    pub open_words: usize,
    pub words: usize,
    /// For each side, the lane that each number of its border moves to.
    pub moves: [SmallVec<[u32; 32]>; 2],
    /// For each word, the least sums, and the greatest with the guard bits set.
    pub limits: SmallVec<[(u64, u64); 4]>,
}

impl Lanes {
    #[inline(always)]
    pub fn allow(&self, left: &[u64], right: &[u64]) -> bool {
        (left.iter().zip(right).zip(&self.limits)).all(|((a, b), (least, most))| {
            (((a + b) | GUARDS) - least) & (most - (a + b)) & GUARDS == GUARDS
        })
    }
}

/// The right side of a large merge, sorted by its sums for the first numbers that close.
pub(super) struct Partners<'a> {
    lanes: &'a Lanes,
    keys: &'a [u64],
    sorted: Vec<(u64, u32)>,
}

impl<'a> Partners<'a> {
    pub fn new(lanes: &'a Lanes, keys: &'a [u64]) -> Self {
        let closing = keys.chunks_exact(lanes.words).map(|key| key[lanes.open_words]);
        let mut sorted: Vec<_> = closing.zip(0..).collect();
        sorted.sort_unstable();
        Self { lanes, keys, sorted }
    }

    #[inline]
    pub fn key(&self, state: u32) -> &[u64] {
        &self.keys[state as usize * self.lanes.words..][..self.lanes.words]
    }

    /// The states whose closing sums make up exactly what `key` lacks.
    pub fn of(&self, key: &[u64]) -> &[(u64, u32)] {
        let word = self.lanes.open_words;
        let lacking = self.lanes.limits[word].0 - key[word];
        let from = &self.sorted[self.sorted.partition_point(|&(sums, _)| sums < lacking)..];
        &from[..from.partition_point(|&(sums, _)| sums == lacking)]
    }

    /// The links that the merge will make, from an even sample, so that it can be refused unbuilt.
    pub fn expected_links<'k>(&self, left: impl ExactSizeIterator<Item = &'k [u64]>) -> f64 {
        if left.len().saturating_mul(self.sorted.len()) < PAIRS_WORTH_SAMPLING {
            return (left.len() * self.sorted.len()) as f64;
        }
        // Odd strides do not fall into step with the tables' own periods of two and four.
        let stride = |len: usize| (len / SAMPLED) | 1;
        let outer = stride(left.len());
        let sampled = left.step_by(outer).map(|a| {
            let candidates = self.of(a);
            let inner = stride(candidates.len());
            let allowed = |&&(_, j): &&(u64, u32)| self.lanes.allow(a, self.key(j));
            (candidates.iter().step_by(inner).filter(allowed).count() * inner) as f64
        });
        sampled.sum::<f64>() * outer as f64
    }
}
