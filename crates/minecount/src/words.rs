//! Small pieces of English.

pub(crate) use solver_support::words::{counted, list};

/// A chance as a percentage that says 0% or 100% only of a certainty.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{}%", chance * 100.0),
        ..0.001 => "under 0.1%".to_owned(),
        0.999.. => "over 99.9%".to_owned(),
        _ => format!("{:.1}%", chance * 100.0),
    }
}
