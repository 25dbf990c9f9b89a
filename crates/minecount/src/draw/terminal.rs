//! A picture as text for a terminal.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

use grid_core::text::printable;
use solver_support::color::{Color, ink_on};

use super::Picture;
use super::face::{Face, short_percent};
use super::sums::rule_caption;
use crate::Pos;
use crate::words::numeral;

/// Past three digits the columns' labels would run together, so they show the last three.
const LABELS_WRAP_AT: usize = 1000;
/// Up to this label, a narrow cell still has a space before it.
const LAST_NARROW_LABEL: usize = 99;

impl Picture<'_> {
    /// Text, with or without the escape codes of a true-colour terminal. A chance is a percentage,
    /// a safe cell `ok`, a mine `*`, and a highlighted cell or the move has `>` before it. Lines
    /// below explain any other sign. It is made as it is written; `to_string` gives it whole.
    pub fn to_terminal(&self, colored: bool) -> impl Display {
        fmt::from_fn(move |f| self.write_terminal(f, colored))
    }

    fn write_terminal(&self, f: &mut fmt::Formatter<'_>, colored: bool) -> fmt::Result {
        let dims = self.position.dims();
        let (above, before) = (self.corner.row(), self.corner.col());
        let margin = (above + dims.rows()).to_string().len();
        let is_wide = self.probabilities.is_some()
            || before + dims.cols() > LAST_NARROW_LABEL
            || self.position.per_cell() > 1;
        let width = if is_wide { 4 } else { 3 } + self.longest_tag();
        let is_classic = self.position.is_classic();
        if let Some(title) = &self.title {
            writeln!(f, "{}", printable(title))?;
        }
        write!(f, "{:margin$}", "")?;
        (1..=dims.cols())
            .try_for_each(|col| write!(f, "{:>width$}", (before + col) % LABELS_WRAP_AT))?;
        let advised_move = self.advised_move();
        let mut line = String::new();
        // A cell is mostly like the one before it, whose text then serves again.
        let (mut shown, mut text) = (None, String::new());
        for row in 0..dims.rows() {
            let indent = if self.is_hex() && row % 2 == 1 { width / 2 } else { 0 };
            line.clear();
            write!(line, "\n{:>margin$}{:indent$}", above + row + 1, "")?;
            for (col, face) in self.faces(row).into_iter().enumerate() {
                let pos = Pos::new(row, col);
                let pointer = match Some(pos) {
                    cell if cell == self.played => Some('@'),
                    cell if cell == advised_move || self.marked.contains(&pos) => Some('>'),
                    _ => None,
                };
                if !is_classic || shown != Some((face, pointer)) {
                    shown = Some((face, pointer));
                    text.clear();
                    let (label, ground) = self.cell_look(pos, face);
                    write_cell(&mut text, &label, ground.filter(|_| colored), pointer, width)?;
                }
                line.push_str(&text);
            }
            if !self.sums.of_row.is_empty() {
                let padding = if self.is_hex() { width / 2 - indent } else { 0 };
                write!(line, "{:padding$} |", "")?;
                if let Some(&index) = self.sums.of_row.get(&row) {
                    write!(line, " {:>2}", self.sum_label(index))?;
                }
            }
            f.write_str(&line)?;
        }
        writeln!(f)?;
        self.write_column_sums(f, margin, width)?;
        if let Some(played) = self.played {
            let is_other = self.advised_move().is_some_and(|best| best != played);
            writeln!(f, "@ the move played{}", if is_other { ", > the best move" } else { "" })?;
        }
        let faces = self.special_faces();
        faces.iter().try_for_each(|(face, caption)| writeln!(f, "{} {caption}", label(*face)))?;
        self.write_rules(f)
    }

    /// The mines of the sum at `index`, after `>` if it is singled out.
    fn sum_label(&self, index: usize) -> String {
        let pointer = if self.marked_sums.contains(&index) { ">" } else { "" };
        format!("{pointer}{}", self.position.sums()[index].mines())
    }

    /// What stands before a cell's own sign: the clue of its block and the letters of its regions.
    fn tag(&self, pos: Pos) -> String {
        let clue = self.sums.around.get(&pos).map(|&index| self.sum_label(index));
        let tag = clue.unwrap_or_default() + &self.sums.letters_at(pos);
        if tag.is_empty() { tag } else { tag + ":" }
    }

    fn longest_tag(&self) -> usize {
        let lettered = self.sums.lettered_cells().map(|(pos, _)| pos);
        lettered
            .chain(self.sums.around.keys().copied())
            .map(|pos| self.tag(pos).len())
            .max()
            .unwrap_or(0)
    }

    /// A cell's text, and its ground unless that is the terminal's own.
    fn cell_look(&self, pos: Pos, face: Face) -> (Cow<'static, str>, Option<Color>) {
        let ground = match (face, self.sums.regions_at(pos)) {
            (Face::Hidden | Face::Flag | Face::Number(_), [region, ..]) => Some(region.tint),
            (Face::Number(_), _) => None,
            _ => Some(face.background()),
        };
        if self.position.is_classic() {
            return (label(face), ground);
        }
        let stack = self.stack_at(pos, face).map(numeral).unwrap_or_default();
        (format!("{}{}{stack}", self.tag(pos), label(face)).into(), ground)
    }

    fn write_column_sums(
        &self,
        f: &mut fmt::Formatter<'_>,
        margin: usize,
        width: usize,
    ) -> fmt::Result {
        let Some(&last) = self.sums.of_column.keys().last() else { return Ok(()) };
        let rule = "-".repeat(width * self.position.dims().cols() - 1);
        write!(f, "{:margin$} {rule}\n{:margin$}", "", "")?;
        for col in 0..=last {
            let sum = self.sums.of_column.get(&col).map(|&index| self.sum_label(index));
            write!(f, "{:>width$}", sum.unwrap_or_default())?;
        }
        writeln!(f)
    }

    /// The lines that explain the sums and the stacks.
    fn write_rules(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.sums.is_mosaic() {
            writeln!(f, "N: N mines in that cell and its neighbours")?;
        }
        for region in &self.sums.regions {
            let pointer = if self.marked_sums.contains(&region.index) { ">" } else { "" };
            let letter = region.letter.map(|letter| format!("{letter}: ")).unwrap_or_default();
            writeln!(f, "{pointer}{letter}{}", region.caption(self.position))?;
        }
        if !self.marked_sums.is_empty() {
            writeln!(f, "> on a sum: it is used here")?;
        }
        rule_caption(self.position).map_or(Ok(()), |caption| writeln!(f, "{caption}"))
    }
}

fn write_cell(
    text: &mut String,
    label: &str,
    ground: Option<Color>,
    pointer: Option<char>,
    width: usize,
) -> fmt::Result {
    if let Some(ground @ [r, g, b]) = ground {
        let [ink, ..] = ink_on(ground);
        write!(text, "\x1b[48;2;{r};{g};{b};38;2;{ink};{ink};{ink}m")?;
    }
    let padding = width.saturating_sub(label.len() + usize::from(pointer.is_some()));
    text.extend(std::iter::repeat_n(' ', padding).chain(pointer));
    text.push_str(label);
    if ground.is_some() {
        text.push_str("\x1b[0m");
    }
    Ok(())
}

fn label(face: Face) -> Cow<'static, str> {
    match face {
        Face::Number(number) => numeral(number),
        Face::Hidden | Face::Away(_) => ".".into(),
        Face::Flag => "F".into(),
        Face::WrongFlag => "!F".into(),
        Face::FiftyFifty => "??".into(),
        Face::Mine => "*".into(),
        Face::Safe => "ok".into(),
        Face::Chance(chance) => short_percent(chance).into(),
    }
}
