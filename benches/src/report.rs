//! The comparison as Markdown tables and as a chart.

use solver_support::markup::escape_xml;

/// One task, timed for us and for a peer in the same run.
#[derive(Debug, Clone)]
pub struct Race {
    /// What both did.
    pub task: String,
    /// Who the peer is.
    pub peer: String,
    /// Our seconds.
    pub ours: f64,
    /// The peer's seconds.
    pub theirs: f64,
    /// Anything else worth knowing, such as memory or timeouts.
    pub note: String,
}

impl Race {
    /// How many times faster we are; below 1 it is a loss.
    pub fn ratio(&self) -> f64 {
        self.theirs / self.ours
    }
}

/// Three significant digits.
pub fn figure(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].iter().take_while(|&&bound| value < bound).count();
    format!("{value:.decimals$}")
}

/// A time in the unit that suits it.
pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", figure(seconds * 1e6)),
        ..1.0 => format!("{} ms", figure(seconds * 1e3)),
        _ => format!("{} s", figure(seconds)),
    }
}

/// An amount of memory.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", figure(bytes as f64 / 1e6))
}

/// Prints a Markdown table.
pub fn print_table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
    println!("| {} |\n|{}", headings.join(" | "), "---|".repeat(headings.len()));
    rows.into_iter().for_each(|row| println!("| {} |", row.join(" | ")));
    println!();
}

/// Prints races as a Markdown table that points out each loss.
pub fn print_races(races: &[Race]) {
    let row = |race: &Race| {
        let loss = if race.ratio() < 1.0 { " **a loss**" } else { "" };
        let ratio = format!("{}x{loss}", figure(race.ratio()));
        vec![
            race.task.clone(),
            race.peer.clone(),
            time(race.ours),
            time(race.theirs),
            ratio,
            race.note.clone(),
        ]
    };
    print_table(&["Task", "Peer", "Ours", "Peer's", "Ratio", "Note"], races.iter().map(row));
}

/// A bar for each race on a logarithmic axis, as SVG. A loss runs to the left.
pub fn chart(races: &[Race]) -> String {
    const ORIGIN: f64 = 470.0;
    const DECADE: f64 = 80.0;
    let height = 60 + 22 * races.len();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"900\" height=\"{height}\" font-size=\"12\" \
         font-family=\"Helvetica, Arial, sans-serif\">\n<rect width=\"900\" height=\"{height}\" fill=\"#fff\"/>\n\
         <text x=\"10\" y=\"24\" font-size=\"14\" font-weight=\"bold\">Times faster than the peer, on one thread</text>\n"
    );
    for power in 0..5 {
        let x = ORIGIN + DECADE * f64::from(power);
        svg += &format!(
            "<path d=\"M{x} 34V{}\" stroke=\"#ddd\"/><text x=\"{x}\" y=\"26\" text-anchor=\"middle\" fill=\"#666\">{}x</text>\n",
            height - 14,
            10_u32.pow(power)
        );
    }
    for (row, race) in races.iter().enumerate() {
        let (y, length) = (42 + 22 * row, DECADE * race.ratio().log10());
        let (label, color) = (
            format!("{} ({})", race.task, race.peer),
            if length < 0.0 { "#c81e1e" } else { "#1d6fa5" },
        );
        svg += &format!(
            "<path d=\"M{ORIGIN} {y}h{length:.1}v14H{ORIGIN}z\" fill=\"{color}\"/><text x=\"10\" y=\"{}\">{}</text>\
             <text x=\"{:.1}\" y=\"{}\">{}x</text>\n",
            y + 11,
            escape_xml(&label),
            ORIGIN + length.max(0.0) + 6.0,
            y + 11,
            figure(race.ratio())
        );
    }
    svg + "</svg>\n"
}
