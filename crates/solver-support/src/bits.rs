//! Walking the set bits of a word.

/// The places of the set bits, lowest first.
#[inline(always)]
pub fn set_bits(word: u64) -> SetBits {
    SetBits(word)
}

/// The iterator of [`set_bits`].
#[derive(Debug, Clone)]
pub struct SetBits(u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        place
    }
}
