//! Lines of up to 64 squares as machine words.

/// The places of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(word: u64) -> Bits {
    Bits(word)
}

#[derive(Clone)]
pub(crate) struct Bits(u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        place
    }
}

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
