use solver_support::markup::ink_on;

use super::{Face, Picture, short_percent};
use crate::format::symbol;
use crate::{Cell, Pos};

impl Picture<'_> {
    /// Text, with or without the escape codes of a true-colour terminal. A chance is a percentage,
    /// a safe cell `ok`, a mine `*`, and a highlighted cell has `>` before it.
    pub fn to_terminal(&self, colored: bool) -> String {
        let dims = self.position.dims();
        let margin = dims.rows().to_string().len();
        let width = if self.probabilities.is_some() || dims.cols() > 99 { 4 } else { 3 };
        let printable = |title: &str| title.replace(char::is_control, " ") + "\n";
        let mut text =
            self.title.as_deref().map(printable).unwrap_or_default() + &" ".repeat(margin);
        // Past three digits the labels would run together, so they show the last three.
        text.extend((1..=dims.cols()).map(|col| format!("{:>width$}", col % 1000)));
        for row in 0..dims.rows() {
            let indent = if self.is_hex() && row % 2 == 1 { width / 2 } else { 0 };
            text += &format!("\n{:>margin$}{:indent$}", row + 1, "");
            for pos in (0..dims.cols()).map(|col| Pos::new(row, col)) {
                let face = self.face(pos);
                let pointer = if self.marked.contains(&pos) { ">" } else { "" };
                let cell = format!("{:>width$}", pointer.to_owned() + &label(face));
                if colored && !matches!(face, Face::Number(_)) {
                    let ([r, g, b], [ink, ..]) = (face.background(), ink_on(face.background()));
                    text += &format!("\x1b[48;2;{r};{g};{b};38;2;{ink};{ink};{ink}m{cell}\x1b[0m");
                } else {
                    text += &cell;
                }
            }
        }
        text + "\n"
    }
}

fn label(face: Face) -> String {
    match face {
        Face::Number(number) => symbol(Cell::Open(number)),
        Face::Hidden => symbol(Cell::Hidden),
        Face::Flag => symbol(Cell::Flag),
        Face::Mine => symbol(Cell::Mine),
        Face::Safe => "ok".to_owned(),
        Face::Chance(chance) => short_percent(chance),
    }
}
