use solver_support::markup::ink_on;

use super::picture::{Cell, Picture, percent};
use crate::{Line, Square};

const RESET: &str = "\x1b[0m";

fn glyph(square: Option<Square>) -> char {
    square.map_or(Square::UNKNOWN_GLYPH, Square::glyph)
}

impl Picture {
    /// The picture as lines of text, with ANSI colours if `color`. It reads without them too:
    /// highlighted squares stand in brackets.
    pub fn to_terminal(&self, color: bool) -> String {
        let dims = self.puzzle.dims();
        let sum = |line| self.sum_label(line);
        let cols: Vec<String> = (0..dims.cols()).map(|col| sum(Line::Column(col))).collect();
        let percents = self
            .cells
            .as_slice()
            .iter()
            .filter_map(|cell| cell.chance)
            .map(|chance| percent(chance).to_string().len());
        let width = cols.iter().map(String::len).chain(percents).max().unwrap_or(1);
        let (rule, heat) = ("─".repeat((width + 1) * dims.cols() + 1), self.heat_color());

        let line_of =
            |words: &str| if words.is_empty() { String::new() } else { format!("{words}\n") };
        let mut text = format!("{}┌{rule}┐\n", line_of(&self.title));
        for (row, cells) in self.cells.rows().enumerate() {
            text.push('│');
            let mut before = &Cell::default();
            for (col, cell) in cells.iter().chain([before]).enumerate() {
                let is_joined = joins(before.square, cell.square, self.puzzle.touching());
                let style = match (cell.chance.map(&heat), cell.square) {
                    (Some(back @ [r, g, b]), _) => {
                        format!("\x1b[48;2;{r};{g};{b};38;2;{0};{0};{0}m", ink_on(back)[0])
                    }
                    _ if cell.is_highlighted => "\x1b[1;31m".to_owned(),
                    (_, Some(Square::Water)) => {
                        if cell.is_given { "\x1b[1;36m" } else { "\x1b[34m" }.to_owned()
                    }
                    (_, square) => if cell.is_given {
                        "\x1b[1;33m"
                    } else if square.is_some() {
                        ""
                    } else {
                        "\x1b[2m"
                    }
                    .to_owned(),
                };
                let gap = match (before.is_highlighted, cell.is_highlighted) {
                    (false, true) => '[',
                    (true, false) => ']',
                    _ if is_joined => '■',
                    _ => ' ',
                };
                let body = match cell.chance {
                    _ if col == dims.cols() => String::new(),
                    Some(chance) => format!("{:>width$}", percent(chance)),
                    None if is_joined => format!("{:■>width$}", glyph(cell.square)),
                    None => format!("{:>width$}", glyph(cell.square)),
                };
                text += &match (color && !style.is_empty(), cell.chance) {
                    (false, _) => format!("{gap}{body}"),
                    (true, Some(_)) => format!("{style}{gap}{body}{RESET}"),
                    (true, None) => format!("{gap}{style}{body}{RESET}"),
                };
                before = cell;
            }
            text += &format!("│ {}\n", sum(Line::Row(row)));
        }
        let cols: String = cols.iter().map(|sum| format!(" {sum:>width$}")).collect();
        text + &format!("└{rule}┘\n {cols}\n{}\n", self.legend()) + &line_of(&self.caption)
    }

    fn legend(&self) -> String {
        let group = |(length, count): (usize, usize)| {
            let ship = if length == 1 {
                "●".to_owned()
            } else {
                format!("◀{}▶", "■".repeat(2 * length - 3))
            };
            format!("{ship} ×{count}")
        };
        let groups: Vec<String> = self.puzzle.fleet().groups().map(group).collect();
        format!(
            "  {}{}",
            groups.join("   "),
            if self.puzzle.touching() { "   (ships may touch)" } else { "" }
        )
    }
}

/// Whether two squares side by side are surely parts of one ship.
fn joins(left: Option<Square>, right: Option<Square>, touching: bool) -> bool {
    let may_be_upright = touching && left == Some(Square::Interior) && right == left;
    !may_be_upright
        && matches!(left, Some(Square::Left | Square::Interior))
        && matches!(right, Some(Square::Interior | Square::Right))
}
