//! Lines of up to 64 squares as machine words.

/// `length` bits from `start` on. `length` is from 1 to 64.
#[inline(always)]
pub(crate) fn span(start: usize, length: usize) -> u64 {
    u64::MAX >> (64 - length) << start
}

/// The places from which `length` bits in a row are set.
#[inline(always)]
pub(crate) fn run_starts(mut word: u64, length: usize) -> u64 {
    let mut reach = 1;
    while reach < length {
        let step = reach.min(length - reach);
        word &= word >> step;
        reach += step;
    }
    word
}

/// The bits next to those of `word`.
#[inline(always)]
pub(crate) fn beside(word: u64) -> u64 {
    word << 1 | word >> 1
}

/// The bits of `word` with those next to them.
#[inline(always)]
pub(crate) fn grown(word: u64) -> u64 {
    word | beside(word)
}

/// The run of set bits in `word` that holds place `at`.
#[inline(always)]
pub(crate) fn run_around(word: u64, at: usize) -> u64 {
    let start = at + 1 - (word << (63 - at)).leading_ones() as usize;
    span(start, (word >> start).trailing_ones() as usize)
}

/// The first bit of each run of set bits.
#[inline(always)]
pub(crate) fn run_heads(word: u64) -> u64 {
    word & !(word << 1)
}
