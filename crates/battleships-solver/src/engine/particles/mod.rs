//! Sequential Monte Carlo over partly filled boards (Del Moral, Doucet and Jasra, 2006).
//!
//! A crowd of boards, the *particles*, each gets one more ship at random. Then the crowd is drawn
//! afresh from itself, in proportion to how promising each has become. The product of the mean
//! weights is an unbiased estimate of the number of solutions, however poor the [`promise`] is: a
//! good one only makes the estimate vary less. The boards that are left at the end are solutions.

mod crowd;
mod promise;
mod scout;

pub(crate) use crowd::Crowd;
pub(crate) use scout::Scout;
