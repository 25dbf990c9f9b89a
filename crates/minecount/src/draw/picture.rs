//! What a picture is to show, and the face that each cell gets for it.

use std::collections::BTreeSet;

use grid_core::{Grid, Neighborhood, Pos};

use super::face::Face;
use super::sums::Sums;
use crate::words::percent;
use crate::{Board, Cell, Hint, Mode, Position, Probabilities};

/// A position and what to show on it.
#[derive(Debug, Clone)]
pub struct Picture<'a> {
    pub(super) position: &'a Position,
    pub(super) probabilities: Option<&'a Probabilities>,
    /// With a heat map, how many numbers each cell has around it, or 1 if it lies in a sum.
    numbers_around: Option<Grid<u8>>,
    pub(super) marked: BTreeSet<Pos>,
    pub(super) sums: Sums,
    pub(super) marked_sums: BTreeSet<usize>,
    pub(super) advice: Option<&'a Hint>,
    fifty_fifties: BTreeSet<Pos>,
    /// The move that a player made.
    pub(super) played: Option<Pos>,
    pub(super) title: Option<String>,
    pub(super) mode: Mode,
    /// Where its first cell lies on the board that it is a part of.
    pub(super) corner: Pos,
    /// A PNG file of the board.
    pub(super) backdrop: Option<&'a [u8]>,
    pub(super) doubtful: BTreeSet<Pos>,
}

impl<'a> Picture<'a> {
    /// The position as the player sees it.
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            probabilities: None,
            numbers_around: None,
            marked: BTreeSet::new(),
            sums: Sums::of(position),
            marked_sums: BTreeSet::new(),
            advice: None,
            fifty_fifties: BTreeSet::new(),
            played: None,
            title: None,
            mode: Mode::Standard,
            corner: Pos::new(0, 0),
            backdrop: None,
            doubtful: BTreeSet::new(),
        }
    }

    /// The position of `board`. If its [mode](Board::mode) bends the odds, a heat map in SVG says so.
    pub fn of_board(board: &'a Board) -> Self {
        Self { mode: board.mode(), ..Self::of(board.position()) }
    }

    /// With a heat map on the hidden cells. The chance of those away from any number or sum is written once.
    #[must_use]
    pub fn heat(self, probabilities: &'a Probabilities) -> Self {
        let open = self.position.cells().map(|cell| cell.is_open());
        let mut numbers_around = self.position.adjacency().count_neighbors(&open).ok();
        if let Some(numbers) = &mut numbers_around {
            let in_sums = self.position.sums().iter().flat_map(|sum| sum.cells());
            in_sums.for_each(|&pos| numbers[pos] = 1);
        }
        Self { probabilities: Some(probabilities), numbers_around, ..self }
    }

    /// With these cells singled out.
    #[must_use]
    pub fn highlight(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { marked: cells.into_iter().collect(), ..self }
    }

    /// With these of the position's [sums](Position::sums) singled out, such as those of a
    /// [step](crate::Step::sums) or an [obstacle](crate::Obstacle::sums).
    #[must_use]
    pub fn highlight_sums(self, indices: impl IntoIterator<Item = usize>) -> Self {
        Self { marked_sums: indices.into_iter().collect(), ..self }
    }

    /// With what `hint` has found: its move, the certain cells, the 50/50s and the wrong flags.
    #[must_use]
    pub fn hint(self, hint: &'a Hint) -> Self {
        let fifty_fifties = hint.fifty_fifties().iter().flat_map(|fifty| fifty.cells()).collect();
        Self { advice: Some(hint), fifty_fifties, ..self }
    }

    /// With a mark on the cell that a player chose.
    #[must_use]
    pub fn played(self, pos: Pos) -> Self {
        Self { played: Some(pos), ..self }
    }

    /// With a line of text above.
    #[must_use]
    pub fn title(self, title: impl ToString) -> Self {
        Self { title: Some(title.to_string()), ..self }
    }

    /// In SVG, laid over a PNG file that shows the board from edge to edge, as the crate
    /// `minecount-screenshot` cuts it out. Hexagons do not lie as its cells do, and are drawn without it.
    #[must_use]
    pub fn over(self, png: &'a [u8]) -> Self {
        Self { backdrop: (!self.is_hex()).then_some(png), ..self }
    }

    /// In SVG, with these cells marked as ones that may have been misread from a screenshot.
    #[must_use]
    pub fn doubtful(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { doubtful: cells.into_iter().collect(), ..self }
    }

    /// With its lines numbered as those of a larger board, on which its first cell is `corner`.
    #[cfg(feature = "serde")]
    pub(crate) fn numbered_from(self, corner: Pos) -> Self {
        Self { corner, ..self }
    }

    /// The faces of one row.
    pub(super) fn faces(&self, row: usize) -> Vec<Face> {
        let places = || (0..self.position.dims().cols()).map(|col| Pos::new(row, col));
        let mut chances: Vec<_> = places().map(|pos| self.probabilities?.mine(pos)).collect();
        if let Some(hint) = self.advice {
            for (cells, certainty) in [(hint.safe(), 0.0), (hint.mines(), 1.0)] {
                let from_row = &cells[cells.partition_point(|pos| pos.row() < row)..];
                for pos in from_row.iter().take_while(|pos| pos.row() == row) {
                    if let Some(chance) = chances.get_mut(pos.col()) {
                        *chance = Some(certainty);
                    }
                }
            }
        }
        places().zip(chances).map(|(pos, chance)| self.face(pos, chance)).collect()
    }

    fn face(&self, pos: Pos, chance: Option<f64>) -> Face {
        match (self.position[pos], chance) {
            (Cell::Open(number), _) => Face::Number(number),
            (Cell::Flag, Some(0.0)) => Face::WrongFlag,
            (Cell::Safe, _) | (_, Some(0.0)) => Face::Safe,
            (Cell::Mine, _) | (_, Some(1.0)) => Face::Mine,
            _ if self.fifty_fifties.contains(&pos) => Face::FiftyFifty,
            (_, Some(chance)) if self.is_away(pos) => Face::Away(chance),
            (_, Some(chance)) => Face::Chance(chance),
            (Cell::Flag, None) => Face::Flag,
            (Cell::Hidden, None) => Face::Hidden,
        }
    }

    /// The number to write on the flag or the known mine at `pos`, which shows `face`. Where a cell can
    /// hold several mines, a mine without one is at least one.
    pub(super) fn stack_at(&self, pos: Pos, face: Face) -> Option<u8> {
        let mines = self.position.marked(pos);
        match (self.position[pos], face) {
            (Cell::Mine, _) if self.position.per_cell() > 1 => Some(mines),
            (_, Face::Flag | Face::WrongFlag) if mines > 1 => Some(mines),
            _ => None,
        }
    }

    fn is_away(&self, pos: Pos) -> bool {
        self.numbers_around.as_ref().is_some_and(|numbers| numbers[pos] == 0)
    }

    pub(super) fn advised_move(&self) -> Option<Pos> {
        Some(self.advice?.next_move()?.pos())
    }

    /// One of each face that needs explaining and is in the picture, with its caption.
    pub(super) fn special_faces(&self) -> Vec<(Face, String)> {
        if self.probabilities.is_none() && self.advice.is_none() {
            return Vec::new();
        }
        let (mut away, mut has_fifty_fifty, mut has_wrong_flag) = (None, false, false);
        for face in (0..self.position.dims().rows()).flat_map(|row| self.faces(row)) {
            match face {
                Face::Away(chance) => away = away.or(Some(chance)),
                Face::FiftyFifty => has_fifty_fifty = true,
                Face::WrongFlag => has_wrong_flag = true,
                _ => {}
            }
        }
        let mut found = Vec::new();
        if let Some(chance) = away {
            let clues = if self.position.sums().is_empty() { "number" } else { "number or sum" };
            found.push((
                Face::Away(chance),
                format!("away from any {clues}: {} each", percent(chance)),
            ));
        }
        if has_fifty_fifty {
            found.push((Face::FiftyFifty, "a 50/50 that will have to be guessed".to_owned()));
        }
        if has_wrong_flag {
            found.push((Face::WrongFlag, "a wrong flag".to_owned()));
        }
        found
    }

    pub(super) fn is_hex(&self) -> bool {
        matches!(self.position.adjacency().rule(), Some((Neighborhood::Hex, _)))
    }
}
