//! Lays typed rows against their line of column sums.

use grid_core::text::{Line, ParseError};

use super::tokens::{Kind, Token, Tokens};
use crate::Square;
use crate::format::signs::Signs;
use solver_support::words::counted;

/// The sums and squares of a typed puzzle.
pub(super) struct Typed {
    pub(super) rows: Vec<Option<usize>>,
    pub(super) cols: Vec<Option<usize>>,
    /// In reading order; empty if there is no grid.
    pub(super) squares: Vec<Option<Square>>,
    pub(super) sheet: Option<Sheet>,
}

impl Typed {
    /// The totals of the rows' sums and of the columns', where none is hidden.
    pub(super) fn totals(&self) -> [Option<usize>; 2] {
        [&self.rows, &self.cols].map(|sums| total(sums))
    }
}

/// `None` if one of `sums` is hidden.
pub(super) fn total(sums: &[Option<usize>]) -> Option<usize> {
    sums.iter().copied().sum()
}

/// A spreadsheet whose unknown squares are empty cells.
pub(super) struct Sheet {
    /// Whether an empty column lies beside the grid, opposite the row sums.
    pub(super) has_spare_column: bool,
}

/// A row's sum, on either side, and its other tokens.
struct Row<'a> {
    tokens: Tokens<'a>,
    sum_at: usize,
    is_left: bool,
}

impl<'a> Row<'a> {
    fn of(tokens: Tokens<'a>, prefers_left: bool) -> Result<Self, ParseError> {
        let line = tokens.line;
        tokens.check_signs()?;
        let (first, filled) = tokens.filled();
        let last = first + filled.len().max(1) - 1;
        let ends = if prefers_left { [first, last] } else { [last, first] };
        let sum_at = ends.into_iter().find(|&at| tokens.all.get(at).is_some_and(Token::may_be_sum));
        let sum_at = sum_at.ok_or_else(|| {
            line.error_at_end("this row has no sum at either end; a hidden sum is written '?'")
        })?;
        Ok(Self { is_left: sum_at == first && filled.len() > 1, tokens, sum_at })
    }

    /// The squares as they are typed, which in a spreadsheet leaves out empty cells at the far end.
    fn typed(&self) -> &[Token<'a>] {
        let filled = self.tokens.filled().1;
        if self.is_left { &filled[1..] } else { &filled[..filled.len() - 1] }
    }

    /// The squares under sums in the spreadsheet columns `span`, if the row lines up with them.
    fn under(
        &self,
        span: std::ops::Range<usize>,
        usual_sum_at: usize,
    ) -> Option<Vec<Option<&Token<'a>>>> {
        let strays = (0..self.tokens.all.len()).any(|at| {
            !span.contains(&at) && at != self.sum_at && self.tokens.all[at].kind != Kind::Empty
        });
        let is_cut = self.tokens.all.len() < span.end && self.tokens.count(Kind::Square(None)) > 0;
        let is_sheet = self.tokens.line.delimiter().is_some()
            && !span.contains(&self.sum_at)
            && self.sum_at == usual_sum_at;
        (is_sheet && !strays && !is_cut).then(|| span.map(|at| self.tokens.all.get(at)).collect())
    }
}

/// The most frequent of `values`, and the first of those.
fn usual(values: impl Iterator<Item = usize> + Clone) -> usize {
    values
        .clone()
        .min_by_key(|&value| values.clone().filter(|&other| other != value).count())
        .unwrap_or(0)
}

/// The sums of a line. If `unspaced`, each character is one.
fn sums(tokens: &Tokens<'_>, unspaced: bool) -> Result<Vec<Option<usize>>, ParseError> {
    match unspaced {
        true => tokens
            .line
            .content()
            .symbols()
            .map(|(_, field)| Token { kind: Kind::Sum, field }.sum())
            .collect(),
        false => tokens.filled().1.iter().map(Token::sum).collect(),
    }
}

/// Two bare lines of sums, as in the contest task.
pub(super) fn of_sums(rows: &Line, cols: &Line, signs: &Signs) -> Result<Typed, ParseError> {
    let read = |line: &Line| sums(&Tokens::of(line, signs), line.words().len() == 1);
    Ok(Typed { rows: read(rows)?, cols: read(cols)?, squares: Vec::new(), sheet: None })
}

pub(super) fn of_rows(
    rows: &[Line],
    column_sums: &Line,
    signs: &Signs,
) -> Result<Typed, ParseError> {
    let rows: Vec<_> = rows.iter().map(|row| Tokens::of(row, signs)).collect();
    let is_sum = |token: Option<&Token<'_>>| token.is_some_and(|token| token.kind == Kind::Sum);
    let has_right_sums = rows.iter().any(|row| is_sum(row.filled().1.last()));
    let prefers_left = !has_right_sums && rows.iter().any(|row| is_sum(row.filled().1.first()));
    let rows = rows.into_iter().map(|row| Row::of(row, prefers_left));
    let rows: Vec<Row<'_>> = rows.collect::<Result<_, _>>()?;
    let is_sheet = rows.iter().all(|row| row.tokens.count(Kind::Square(None)) == 0)
        && rows.iter().any(|row| row.tokens.count(Kind::Empty) > 0);
    let (header, typed_width) =
        (Tokens::of(column_sums, signs), usual(rows.iter().map(|row| row.typed().len())));
    let cols = sums(&header, column_sums.words().len() == 1 && typed_width > 1)?;
    let (width, first) = (cols.len(), header.filled().0);
    let sum_at = usual(rows.iter().map(|row| row.sum_at));
    let squares_of = |row| match Row::under(row, first..first + width, sum_at) {
        None if row.typed().len() == width && (!is_sheet || row.sum_at == sum_at) => {
            Some(row.typed().iter().map(Some).collect())
        }
        lined_up => lined_up,
    };
    // Empty cells between the grid and its row sums look just like a missing column sum.
    let has_gap = is_sheet && (sum_at > first + width || sum_at + 1 < first);
    if has_gap || rows.iter().filter(|row| squares_of(row).is_none()).count() * 2 > rows.len() {
        let found =
            format!("found {}, which the rows do not line up with", counted(width, "column sum"));
        return Err(column_sums.error_at_end(if is_sheet {
            found
        } else {
            format!("{found}: they have {}", counted(typed_width, "square"))
        }));
    }
    let has_spare_column =
        if sum_at < first { header.all.len() > first + width } else { first > 0 };
    let sheet = is_sheet.then_some(Sheet { has_spare_column });
    let mut typed = Typed { rows: Vec::new(), cols, squares: Vec::new(), sheet };
    for row in &rows {
        let (sum, length) = (&row.tokens.all[row.sum_at], row.typed().len());
        row.typed().iter().try_for_each(|token| token.square().map(drop))?;
        let squares = squares_of(row).ok_or_else(|| match is_sheet {
            true => sum.field.error(format!(
                "this row does not line up with the {}",
                counted(width, "column sum")
            )),
            false => sum.field.error(format!(
                "this row has {}, but the grid is {width} wide",
                counted(length, "square")
            )),
        })?;
        typed.rows.push(sum.sum()?);
        for token in squares {
            typed.squares.push(token.map_or(Ok(None), Token::square)?);
        }
    }
    Ok(typed)
}
