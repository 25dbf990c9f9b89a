//! Small pieces of English.

use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// "1 mine", "2 mines".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A chance as a percentage that says 0% or 100% only of a certainty.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{}%", chance * 100.0),
        ..0.001 => "under 0.1%".to_owned(),
        0.999.. => "over 99.9%".to_owned(),
        _ => format!("{:.1}%", chance * 100.0),
    }
}
