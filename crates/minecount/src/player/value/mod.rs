//! An estimate of the chance of winning from a position inside the look ahead.
//!
//! A few measurements of the position go through a small network, fitted to the outcomes of
//! self-play by the `train` program in `benches/`. It only ranks guesses: no number that a user
//! sees comes from it. It uses only +, *, / and square roots, so every platform ranks alike.

mod outlook;
#[rustfmt::skip]
mod weights;

pub(super) use outlook::Outlook;
pub use weights::NETWORK;

/// The measurements of a position.
pub const INPUTS: usize = 24;
/// The units of the hidden layer.
pub const UNITS: usize = 32;

/// A network with one hidden layer.
#[derive(Debug, Clone)]
pub struct Network {
    /// For each input, its weight into each unit. The first input is always 1.
    pub hidden: [[f32; UNITS]; INPUTS],
    /// The weight of each unit.
    pub output: [f32; UNITS],
}

impl Network {
    /// A smooth step from -1 to 1.
    #[inline]
    pub fn squash(sum: f32) -> f32 {
        sum / (1.0 + sum * sum).sqrt()
    }

    /// The hidden units, and the output between 0 and 1.
    #[inline]
    pub fn evaluate(&self, inputs: &[f32; INPUTS]) -> ([f32; UNITS], f32) {
        let mut units = [0.0; UNITS];
        for (weights, input) in self.hidden.iter().zip(inputs) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += weight * input);
        }
        units.iter_mut().for_each(|unit| *unit = Self::squash(*unit));
        let sum = units.iter().zip(&self.output).map(|(unit, weight)| unit * weight).sum();
        (units, 0.5 + 0.5 * Self::squash(sum))
    }
}
