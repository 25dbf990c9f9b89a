//! What one typed line holds, and whether it is a row, a line of sums, or words.

use std::collections::BTreeSet;

use grid_core::text::{Field, Line, ParseError};

use crate::Square;
use crate::format::{MAX_PUZZLE_BYTES, read_sum};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Square(Option<Square>),
    /// A number or `?`.
    Sum,
    /// An empty spreadsheet cell.
    Empty,
    Bad,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) field: Field<'a>,
}

impl Token<'_> {
    pub(super) fn sum(&self) -> Result<Option<usize>, ParseError> {
        match self.kind {
            _ if self.field.text() == "?" => Ok(None),
            Kind::Empty => {
                Err(self.field.error("this sum is missing; a hidden sum is written '?'"))
            }
            _ => read_sum(&self.field).map(Some),
        }
    }

    pub(super) fn square(&self) -> Result<Option<Square>, ParseError> {
        match self.kind {
            Kind::Square(square) => Ok(square),
            Kind::Empty => Ok(None),
            _ => Err(self.field.error(format!(
                "found {:?}; a square is one of . w X < ^ > v O #",
                self.field.text()
            ))),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Row,
    Sums,
    Words,
}

pub(super) struct Tokens<'a> {
    pub(super) line: &'a Line,
    pub(super) all: Vec<Token<'a>>,
    /// Tokens that stand apart from any word, as those of a grid do.
    marks: usize,
    /// Whether it is a spreadsheet row that ends in a short cell: its sum, even if that reads `n/a`.
    /// A title would stand at the left.
    pub(super) ends_in_sum_cell: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn of(line: &'a Line) -> Self {
        let mut tokens = Self { line, all: Vec::new(), marks: 0, ends_in_sum_cell: false };
        let (mut is_sheet, mut empty_cells) = (true, 0);
        for cell in if line.text().len() > MAX_PUZZLE_BYTES { Vec::new() } else { line.fields() } {
            let before = tokens.all.len();
            if !cell.is_empty() {
                tokens.ends_in_sum_cell = is_sheet && empty_cells > 2 && cell.text().len() <= 10;
            }
            empty_cells += usize::from(cell.is_empty());
            for word in
                cell.split(|c| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
            {
                tokens.push_word(word);
            }
            is_sheet &= tokens.all.len() <= before + 1;
            tokens.all.extend(cell.is_empty().then_some(Token { kind: Kind::Empty, field: cell }));
        }
        // Tabs and bars between longer pieces only align them.
        tokens.all.retain(|token| is_sheet || token.kind != Kind::Empty);
        tokens
    }

    fn push_word(&mut self, word: Field<'a>) {
        let before = self.all.len();
        let mut numbers = word.split(|c| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let mut in_number = false;
        if word.text().starts_with(|c: char| c.is_ascii_digit()) && word.value().is_some() {
            self.all.push(Token { kind: Kind::Sum, field: word });
        } else {
            for (symbol, field) in word.symbols() {
                let (kind, times) = match symbol {
                    '0'..='9' if in_number => continue,
                    '0'..='9' | '?' => (Kind::Sum, 1),
                    '.' | '·' => (Kind::Square(None), 1),
                    '…' => (Kind::Square(None), 3),
                    '~' => (Kind::Square(Some(Square::Water)), 1),
                    _ => (
                        Square::from_symbol(symbol)
                            .map_or(Kind::Bad, |square| Kind::Square(Some(square))),
                        1,
                    ),
                };
                in_number = symbol.is_ascii_digit();
                let field = if in_number { numbers.next().unwrap_or(field) } else { field };
                self.all.extend(std::iter::repeat_n(Token { kind, field }, times));
            }
        }
        let new = &self.all[before..];
        let count = |kind| new.iter().filter(|token| token.kind == kind).count();
        // One slip in an unspaced row leaves it a row.
        self.marks += if count(Kind::Bad) == 0 || count(Kind::Bad) == 1 && new.len() > 5 {
            new.len()
        } else {
            count(Kind::Square(None))
        };
    }

    /// Without the empty cells at both ends, and the number of those before it.
    pub(super) fn filled(&self) -> (usize, &[Token<'a>]) {
        let is_filled = |token: &Token<'_>| token.kind != Kind::Empty;
        let first = self.all.iter().position(is_filled).unwrap_or(0);
        (first, &self.all[first..self.all.iter().rposition(is_filled).map_or(0, |last| last + 1)])
    }

    pub(super) fn count(&self, kind: Kind) -> usize {
        self.all.iter().filter(|token| token.kind == kind).count()
    }

    /// Its squares and sums, with an unspaced line of sums counted digit by digit.
    pub(super) fn width(&self) -> usize {
        if self.line.words().len() == 1 && self.role() == Role::Sums {
            self.line.content().symbols().count()
        } else {
            self.all.len()
        }
    }

    /// Whether it is a sum beside squares in a few signs that are not ours, such as `- - - 2`.
    fn is_foreign_row(&self) -> bool {
        let filled = self.filled().1;
        let ends_in_sum =
            [filled.first(), filled.last()].iter().flatten().any(|end| end.kind == Kind::Sum);
        if !ends_in_sum || self.count(Kind::Sum) > 1 {
            return false;
        }
        let foreign = filled.iter().filter(|token| token.kind == Kind::Bad);
        let signs: BTreeSet<&str> = foreign.map(|token| token.field.text()).collect();
        let words = self.line.words();
        let kinds_of_word = words.iter().map(Field::text).collect::<BTreeSet<_>>().len();
        // The words of a title seldom repeat.
        let is_repetitive = words.len() > 3 && 2 * (kinds_of_word - 1) <= words.len();
        let has_letters = signs.iter().any(|sign| sign.contains(char::is_alphabetic));
        let is_unspaced_row = words.len() == 2
            && (self.count(Kind::Square(None)) > 1
                || signs.len() == 1 && self.count(Kind::Bad) > 3);
        match words.len() == filled.len() {
            true => is_repetitive || filled.len() > 2 && signs.len() <= 2,
            false => is_repetitive || filled.len() > 3 && (!has_letters || is_unspaced_row),
        }
    }

    /// A line with a slip or two keeps the role that it nearly has.
    pub(super) fn role(&self) -> Role {
        let (bad, sums, empty) =
            (self.count(Kind::Bad), self.count(Kind::Sum), self.count(Kind::Empty));
        let squares = self.all.len() - bad - sums - empty;
        let is_sheet_row = empty > 2
            && sums == 1
            && self
                .line
                .words()
                .iter()
                .all(|word| word.value().is_some() || word.symbols().count() == 1);
        let is_garbled_id = sums > 7 && self.line.text().matches(',').count() > 7;
        let is_garbled_sums = bad == 1
            && self.line.words().len() == 1
            && self.line.text().matches(char::is_numeric).count() > 4;
        let is_words = bad > 0 && (self.marks < 3 || bad > 2 && 2 * bad > self.marks);
        if bad > 1 && self.is_foreign_row() {
            Role::Row
        } else if self.all.is_empty()
            || is_words
                && !is_sheet_row
                && !self.ends_in_sum_cell
                && !is_garbled_id
                && !is_garbled_sums
        {
            Role::Words
        } else if sums > 1 && sums > squares + bad || sums > 0 && squares + empty == 0 {
            Role::Sums
        } else {
            Role::Row
        }
    }
}
