//! Non-negative floats with an exponent that cannot overflow, since counts pass 10^100000.
//!
//! Nothing is ever subtracted or flushed to zero, so a result is zero only if it is exactly zero,
//! and each operation adds at most one rounding error.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul};

/// The value `mantissa * STEP^exponent`. Unless it is zero, the mantissa lies in `LOW..HIGH`, so
/// that ordinary numbers all have exponent 0 and add without any alignment.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Wide {
    pub(super) mantissa: f64,
    pub(super) exponent: i32,
}

const STEP_BITS: i32 = 512;
const STEP: f64 = power_of_two(STEP_BITS);
const HIGH: f64 = power_of_two(STEP_BITS / 2);
const LOW: f64 = 1.0 / HIGH;

pub(crate) const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

impl Wide {
    /// The lowest exponent of all, so that zero needs no case of its own in sums and comparisons.
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: i32::MIN / 4 };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    #[inline(always)]
    pub(super) fn new(mantissa: f64, exponent: i32) -> Self {
        if (LOW..HIGH).contains(&mantissa) {
            return Self { mantissa, exponent };
        }
        Self::rescaled(mantissa, exponent)
    }

    #[inline]
    fn rescaled(mut mantissa: f64, mut exponent: i32) -> Self {
        debug_assert!(mantissa.is_finite() && mantissa >= 0.0);
        if mantissa == 0.0 {
            return Self::ZERO;
        }
        while mantissa >= HIGH {
            mantissa *= 1.0 / STEP;
            exponent += 1;
        }
        while mantissa < LOW {
            mantissa *= STEP;
            exponent -= 1;
        }
        Self { mantissa, exponent }
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The nearest float, which may be zero or infinite.
    #[inline]
    pub fn to_f64(self) -> f64 {
        let step = if self.exponent > 0 { STEP } else { 1.0 / STEP };
        (0..self.exponent.unsigned_abs().min(3)).fold(self.mantissa, |value, _| value * step)
    }

    /// Enough bits for any whole number of which this is a rounded value.
    pub fn bits_needed(self) -> u64 {
        let padded = self * Self::from(1.0 + 1e-6);
        let in_mantissa = (padded.mantissa.to_bits() >> 52) as i64 - 1022;
        (i64::from(padded.exponent) * i64::from(STEP_BITS) + in_mantissa).max(1) as u64
    }

    /// The logarithm of a value of at least 1, to within 0.09, by the same steps on every platform.
    pub fn rough_log2(self) -> f64 {
        let in_mantissa = self.mantissa.to_bits() as f64 / power_of_two(52) - 1023.0;
        (f64::from(self.exponent) * f64::from(STEP_BITS) + in_mantissa).max(0.0)
    }

    pub fn pow(self, exponent: usize) -> Self {
        (0..usize::BITS - exponent.leading_zeros()).rev().fold(Self::ONE, |power, bit| {
            if exponent >> bit & 1 == 1 { power * power * self } else { power * power }
        })
    }

    pub fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl PartialOrd for Wide {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.exponent, self.mantissa).partial_cmp(&(other.exponent, other.mantissa))
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let (high, low) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match high.exponent - low.exponent {
            0 => Self::new(high.mantissa + low.mantissa, high.exponent),
            1 => Self::new(high.mantissa + low.mantissa * (1.0 / STEP), high.exponent),
            _ => high,
        }
    }
}

impl AddAssign for Wide {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Div for Wide {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}

impl Sum for Wide {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
