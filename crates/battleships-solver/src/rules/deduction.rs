//! What a rule proposes, as bit masks. Most deductions are made inside trials and never shown, so
//! one becomes a [`Step`](crate::Step) only when it is recorded.

use grid_core::Pos;
use smallvec::SmallVec;
use solver_support::bits::set_bits;

use super::contradiction::Contradiction;
use super::grounds::Figure;
use super::line_id::LineId;

/// What a rule returns: a deduction, nothing, or proof that the marks so far cannot be completed.
pub(super) type Found = Result<Option<Deduction>, Contradiction>;

/// Squares of one line to mark as ship parts or as water.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) line: LineId,
    pub(super) squares: u64,
    pub(super) is_ship: bool,
    /// Whether they are water only for being diagonal to the parts of another mark.
    pub(super) is_corner: bool,
}

/// Three are a line and those beside it, and keep a deduction small enough to move in registers.
pub(super) type Marks = SmallVec<[Mark; 3]>;

/// What a deduction rests on besides the squares that it names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cites {
    Nothing,
    /// The sum of its line.
    Sum,
    /// That sum, and every way to meet it.
    Fillings,
    /// The sums of the lines with these indices on the axis of its line, and of all that cross them.
    Sums(u64),
    /// The hidden sums on the axis of its line, whose total is its figure.
    HiddenSums,
    /// Every place for the ship through the one square that it names.
    Covering,
    /// Every place for a ship whose length is its figure.
    Places,
    /// Those, and every way to choose among them.
    Ways,
}

pub(super) struct Deduction {
    /// The line that it looked at, and the squares there that it rests on.
    pub(super) line: LineId,
    pub(super) because: u64,
    pub(super) cites: Cites,
    pub(super) figure: Figure,
    /// Where one function finds two rules: whether this is a use of the second.
    pub(super) is_second_rule: bool,
    /// Whether all its water is that around the ships that it names.
    pub(super) surrounds_ships: bool,
    pub(super) marks: Marks,
}

impl Deduction {
    /// One that rests on the squares `because` of `line`, and marks nothing yet.
    pub(super) fn new(line: LineId, because: u64) -> Self {
        Self {
            line,
            because,
            cites: Cites::Nothing,
            figure: Figure::None,
            is_second_rule: false,
            surrounds_ships: false,
            marks: Marks::new(),
        }
    }

    /// One that rests on no square in particular.
    pub(super) fn of_board() -> Self {
        Self::new(LineId::row(0), 0)
    }

    pub(super) fn naming(self, figure: Figure) -> Self {
        Self { figure, ..self }
    }

    pub(super) fn citing(self, cites: Cites) -> Self {
        Self { cites, ..self }
    }

    pub(super) fn by_second_rule(self) -> Self {
        Self { is_second_rule: true, ..self }
    }

    #[inline]
    pub(super) fn mark(&mut self, line: LineId, squares: u64, is_ship: bool) {
        if squares != 0 {
            self.marks.push(Mark { line, squares, is_ship, is_corner: false });
        }
    }

    #[inline]
    pub(super) fn mark_ship(&mut self, line: LineId, squares: u64) {
        self.mark(line, squares, true);
    }

    #[inline]
    pub(super) fn mark_water(&mut self, line: LineId, squares: u64) {
        self.mark(line, squares, false);
    }

    #[inline]
    pub(super) fn mark_corners(&mut self, line: LineId, squares: u64) {
        if squares != 0 {
            self.marks.push(Mark { line, squares, is_ship: false, is_corner: true });
        }
    }

    /// Takes back its marks on all squares but those that it `keeps`.
    pub(super) fn keep_only(&mut self, keeps: impl Fn(Pos) -> bool) {
        self.marks.retain(|mark| {
            let others = set_bits(mark.squares).filter(|&at| !keeps(mark.line.pos(at)));
            mark.squares &= !others.fold(0, |all, at| all | 1 << at);
            mark.squares != 0
        });
    }

    /// The hidden sum of its line, if working that out is all that it does.
    pub(super) fn shown_sum(&self) -> Option<usize> {
        (self.cites == Cites::HiddenSums && self.marks.is_empty()).then_some(self.figure.number())
    }

    /// Nothing, if it marks nothing.
    #[inline]
    pub(super) fn found(self) -> Found {
        Ok(if self.marks.is_empty() { None } else { Some(self) })
    }
}
