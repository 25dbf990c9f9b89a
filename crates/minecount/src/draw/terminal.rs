use std::fmt::{self, Display};

use solver_support::markup::ink_on;

use super::Picture;
use super::face::{Face, short_percent};
use crate::Pos;

/// Past three digits the columns' labels would run together, so they show the last three.
const LABELS_WRAP_AT: usize = 1000;

impl Picture<'_> {
    /// Text, with or without the escape codes of a true-colour terminal. A chance is a percentage,
    /// a safe cell `ok`, a mine `*`, and a highlighted cell or the move has `>` before it. Lines
    /// below explain any other sign.
    pub fn to_terminal(&self, colored: bool) -> String {
        self.terminal(colored).to_string()
    }

    /// [`Picture::to_terminal`], made as it is written.
    pub fn terminal(&self, colored: bool) -> impl Display {
        fmt::from_fn(move |f| self.write_terminal(f, colored))
    }

    fn write_terminal(&self, f: &mut fmt::Formatter<'_>, colored: bool) -> fmt::Result {
        let dims = self.position.dims();
        let margin = dims.rows().to_string().len();
        let width = if self.probabilities.is_some() || dims.cols() > 99 { 4 } else { 3 };
        if let Some(title) = &self.title {
            writeln!(f, "{}", title.replace(char::is_control, " "))?;
        }
        write!(f, "{:margin$}", "")?;
        (1..=dims.cols()).try_for_each(|col| write!(f, "{:>width$}", col % LABELS_WRAP_AT))?;
        for row in 0..dims.rows() {
            let indent = if self.is_hex() && row % 2 == 1 { width / 2 } else { 0 };
            write!(f, "\n{:>margin$}{:indent$}", row + 1, "")?;
            for pos in (0..dims.cols()).map(|col| Pos::new(row, col)) {
                let face = self.face(pos);
                let pointer = match Some(pos) {
                    cell if cell == self.played => "@",
                    cell if cell == self.advised_move() || self.marked.contains(&pos) => ">",
                    _ => "",
                };
                let mut cell = format!("{:>width$}", pointer.to_owned() + &label(face));
                if colored && !matches!(face, Face::Number(_)) {
                    let [r, g, b] = face.background();
                    let [ink, ..] = ink_on(face.background());
                    cell = format!("\x1b[48;2;{r};{g};{b};38;2;{ink};{ink};{ink}m{cell}\x1b[0m");
                }
                f.write_str(&cell)?;
            }
        }
        writeln!(f)?;
        if let Some(played) = self.played {
            let is_other = self.advised_move().is_some_and(|best| best != played);
            writeln!(f, "@ the move played{}", if is_other { ", > the best move" } else { "" })?;
        }
        let faces = self.special_faces();
        faces.iter().try_for_each(|(face, caption)| writeln!(f, "{} {caption}", label(*face)))
    }
}

fn label(face: Face) -> String {
    match face {
        Face::Number(number) => number.to_string(),
        Face::Hidden | Face::Away(_) => ".".to_owned(),
        Face::Flag => "F".to_owned(),
        Face::WrongFlag => "!F".to_owned(),
        Face::FiftyFifty => "??".to_owned(),
        Face::Mine => "*".to_owned(),
        Face::Safe => "ok".to_owned(),
        Face::Chance(chance) => short_percent(chance),
    }
}
