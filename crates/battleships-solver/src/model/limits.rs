//! How large a board may be.

use grid_core::Dims;

use crate::Error;

/// A line of the board is one machine word in the engines.
pub(super) const MAX_SIDE: usize = 64;

pub(super) fn dims_of(rows: usize, cols: usize) -> Result<Dims, Error> {
    if [rows, cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Ok(Dims::new(rows, cols)?);
    }
    Err(Error::invalid(format!("a board has 1 to {MAX_SIDE} squares a side, not {cols}x{rows}")))
}
