//! Pictures of a position, with or without each cell's chance of a mine.
//!
//! ```
//! use minecount::Position;
//! use minecount::draw::Picture;
//!
//! let position: Position = "1 4 1\n.1..".parse()?;
//! let odds = position.probabilities()?.unwrap();
//! let picture = Picture::of(&position).heat(&odds);
//! assert_eq!(picture.to_terminal(false).lines().nth(1), Some("1 50%   1 50%  ok"));
//! assert!(picture.title("a < b").to_svg().contains("a &#60; b"));
//! # Ok::<(), minecount::Error>(())
//! ```

mod svg;
mod terminal;

use std::collections::BTreeSet;

use grid_core::{Neighborhood, Pos};
use solver_support::markup::heat_color;

use crate::{Cell, Position, Probabilities};

/// A position and what to show on it.
#[derive(Debug, Clone)]
pub struct Picture<'a> {
    position: &'a Position,
    probabilities: Option<&'a Probabilities>,
    marked: BTreeSet<Pos>,
    title: Option<String>,
}

type Color = [u8; 3];

const OPEN: Color = [247, 247, 244];
const HIDDEN: Color = [176, 184, 194];
const SAFE: Color = [150, 215, 205];
const MINE: Color = [38, 38, 46];

/// What one cell shows.
#[derive(Clone, Copy)]
enum Face {
    Number(u8),
    Hidden,
    Flag,
    Safe,
    Mine,
    Chance(f64),
}

impl Face {
    fn background(self) -> Color {
        match self {
            Self::Number(_) => OPEN,
            Self::Hidden | Self::Flag => HIDDEN,
            Self::Safe => SAFE,
            Self::Mine => MINE,
            Self::Chance(chance) => heat_color(chance),
        }
    }
}

/// A chance in whole percent, in three characters at most, that never rounds to a certainty.
fn short_percent(chance: f64) -> String {
    match (chance * 100.0).round() as u8 {
        0 => "<1%".to_owned(),
        100.. => ">99".to_owned(),
        percent => format!("{percent}%"),
    }
}

impl<'a> Picture<'a> {
    /// The position as the player sees it.
    pub fn of(position: &'a Position) -> Self {
        Self { position, probabilities: None, marked: BTreeSet::new(), title: None }
    }

    /// With a heat map on the hidden cells.
    #[must_use]
    pub fn heat(self, probabilities: &'a Probabilities) -> Self {
        Self { probabilities: Some(probabilities), ..self }
    }

    /// With these cells singled out.
    #[must_use]
    pub fn highlight(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { marked: cells.into_iter().collect(), ..self }
    }

    /// With a line of text above.
    #[must_use]
    pub fn title(self, title: impl ToString) -> Self {
        Self { title: Some(title.to_string()), ..self }
    }

    fn face(&self, pos: Pos) -> Face {
        match (self.position[pos], self.probabilities.and_then(|odds| odds.mine(pos))) {
            (Cell::Open(number), _) => Face::Number(number),
            (Cell::Safe, _) | (_, Some(0.0)) => Face::Safe,
            (Cell::Mine, _) | (_, Some(1.0)) => Face::Mine,
            (_, Some(chance)) => Face::Chance(chance),
            (Cell::Flag, None) => Face::Flag,
            (Cell::Hidden, None) => Face::Hidden,
        }
    }

    fn is_hex(&self) -> bool {
        matches!(self.position.adjacency().rule(), Some((Neighborhood::Hex, _)))
    }
}
