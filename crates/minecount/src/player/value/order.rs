//! The lesser and the greater of two measurements. `f32::min` and `f32::max` look out for NaN, which
//! in WebAssembly takes a call; these are one vector instruction everywhere.

pub(super) trait Order {
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
}

impl Order for f32 {
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        if self < other { self } else { other }
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        if self > other { self } else { other }
    }
}
