//! Comparing chances, for the two testing kits.

/// Whether `found` is within 1e-10 of `truth`, and is 0 or 1 only if that is.
pub fn is_close(found: f64, truth: f64) -> bool {
    let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
    if is_certain(found) || is_certain(truth) {
        found == truth
    } else {
        (found - truth).abs() <= 1e-10 * truth
    }
}
