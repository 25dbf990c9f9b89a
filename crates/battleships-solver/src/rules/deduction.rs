//! What a rule proposes, as bit masks. Most deductions are made inside trials and never shown, so
//! one becomes a [`Step`](crate::Step) only when it is recorded.

use smallvec::SmallVec;

use super::contradiction::Contradiction;
use super::line_id::LineId;

/// What a rule returns: a deduction, nothing, or proof that the marks so far cannot be completed.
pub(super) type Found = Result<Option<Deduction>, Contradiction>;

/// Squares of one line to mark as ship parts or as water.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) line: LineId,
    pub(super) squares: u64,
    pub(super) is_ship: bool,
}

/// Three are a line and those beside it, and keep a deduction small enough to move in registers.
pub(super) type Marks = SmallVec<[Mark; 3]>;

/// What a deduction rests on besides the squares that it names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cites {
    Nothing,
    /// The sum of its line.
    Sum,
    /// The hidden sums on the axis of its line, whose total is its number.
    HiddenSums,
    /// Every place for a ship whose length is its number.
    Places,
}

pub(super) struct Deduction {
    /// The line that it looked at, and the squares there that it rests on.
    pub(super) line: LineId,
    pub(super) because: u64,
    pub(super) cites: Cites,
    /// The sum, length or count that the rule's sentence names.
    pub(super) number: usize,
    /// Where one function finds two rules: whether this is a use of the second.
    pub(super) is_second_rule: bool,
    pub(super) marks: Marks,
}

impl Deduction {
    /// One that rests on the squares `because` of `line`, and marks nothing yet.
    pub(super) fn new(line: LineId, because: u64, number: usize) -> Self {
        let marks = Marks::new();
        Self { line, because, cites: Cites::Nothing, number, is_second_rule: false, marks }
    }

    /// One that rests on no square in particular.
    pub(super) fn of_board(number: usize) -> Self {
        Self::new(LineId::row(0), 0, number)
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
            self.marks.push(Mark { line, squares, is_ship });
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

    /// The hidden sum of its line, if working that out is all that it does.
    pub(super) fn shown_sum(&self) -> Option<usize> {
        (self.cites == Cites::HiddenSums && self.marks.is_empty()).then_some(self.number)
    }

    /// Nothing, if it marks nothing.
    #[inline]
    pub(super) fn found(self) -> Found {
        Ok(if self.marks.is_empty() { None } else { Some(self) })
    }
}
