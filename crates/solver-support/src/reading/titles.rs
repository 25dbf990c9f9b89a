//! Tells a row of a grid, even a faulty one, from a title. A line is a row if it
//!
//! - has no word and is mostly signs, so that any other character is a slip;
//! - begins with a row, so that the rest is a note; or
//! - is as wide as the row beside it, in a few signs of someone else's.

use std::collections::BTreeSet;

use grid_core::text::{Field, Line};

use super::signs::EMOJI_SELECTOR;

/// A run of signs stays one if fewer than one character in so many is a slip.
const SIGNS_PER_SLIP: usize = 5;
/// So many different letters side by side make a word.
const LETTERS_IN_A_WORD: usize = 3;
/// So many foreign signs may stand in a row of any width: one for hidden cells, one for flags.
const FEW_SIGNS: usize = 2;
/// What a title is underlined with.
const UNDERLINES: [char; 5] = ['=', '-', '_', '~', '─'];

/// Whether a character is a sign of the puzzle, or a digit.
pub type IsSign<'a> = &'a dyn Fn(char) -> bool;

/// The characters of `piece`, each with its place. An ellipsis is three dots.
pub fn signs_of<'a>(piece: Field<'a>) -> impl Iterator<Item = (char, Field<'a>)> {
    piece.symbols().flat_map(|(symbol, place)| match symbol {
        '…' => std::iter::repeat_n(('.', place), 3),
        EMOJI_SELECTOR => std::iter::repeat_n((symbol, place), 0),
        _ => std::iter::repeat_n((symbol, place), 1),
    })
}

/// Whether `line` is a row. `width` is that of the row beside it, if there is one.
pub fn is_row(line: &Line, width: Option<usize>, is_sign: IsSign<'_>) -> bool {
    let look = Look::of(line, is_sign);
    let has_width = |width: usize| look.leading_cells() == width || look.is_foreign_row(width);
    let is_blank_row = line.frame().is_some() && look.pieces.is_empty();
    let is_signs = is_blank_row || look.is_mostly_signs() || look.begins_with_dots();
    !is_fence(line) && (is_signs || width.is_some_and(has_width))
}

/// Whether `line` opens or closes a block of code in Markdown.
pub fn is_fence(line: &Line) -> bool {
    line.text().starts_with("```")
}

/// Whether `line`, which [is no row](is_row) of `width` cells, may be one with cells too few or many.
pub(super) fn is_nearly_row(line: &Line, width: usize, is_sign: IsSign<'_>) -> bool {
    let look = Look::of(line, is_sign);
    let cells: Vec<_> = look.cells(&look.pieces).collect();
    let foreign: Vec<_> = cells.iter().filter(|&&cell| look.slips(cell) > 0).collect();
    let is_mostly_foreign = foreign.len() > FEW_SIGNS && 2 * foreign.len() > cells.len();
    let is_one_off = cells.len().abs_diff(width) <= 1
        && foreign.iter().any(|cell| cell.text().contains(|c: char| c.is_ascii_alphabetic()));
    let is_underline = UNDERLINES.iter().any(|&c| line.text().trim().chars().all(|it| it == c));
    let is_like_title = look.has_word || is_underline || is_fence(line);
    !is_like_title && (is_mostly_foreign || is_one_off) && look.is_foreign_row(cells.len())
}

/// Whether `line` is a row of `width` cells with a note after it.
pub fn begins_with_row(line: &Line, width: usize, is_sign: IsSign<'_>) -> bool {
    let look = Look::of(line, is_sign);
    look.has_word && width > 1 && look.leading_cells() == width
}

/// Whether `line` only numbers what follows it, as `#2`, `2.` and `2)` do.
pub fn is_numbering(line: &Line) -> bool {
    let text = line.content().text();
    let number = text.strip_prefix('#').or(text.strip_suffix(['.', ')', ':']));
    number.is_some_and(|number| number.trim().parse::<u32>().is_ok())
}

/// The cells of `line`, if it may be a row. A note after them does not count.
pub fn width(line: &Line, is_sign: IsSign<'_>) -> Option<usize> {
    let look = Look::of(line, is_sign);
    let width = match (line.delimiter(), look.has_word) {
        (Some(_), _) => sheet_cells(line).len(),
        (None, true) => look.leading_cells(),
        (None, false) => look.cells(&look.pieces).count(),
    };
    Some(width).filter(|&width| width > 1)
}

/// Whether `line` holds a word, as titles do.
pub fn has_word(line: &Line, is_sign: IsSign<'_>) -> bool {
    Look::of(line, is_sign).has_word
}

/// The cells of a spreadsheet row up to the last filled one, since a title stands at the left.
fn sheet_cells(line: &Line) -> Vec<Field<'_>> {
    let mut cells = line.fields();
    if line.frame().is_none() {
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    }
    cells
}

struct Look<'a> {
    line: &'a Line,
    is_sign: IsSign<'a>,
    pieces: Vec<Field<'a>>,
    has_word: bool,
}

impl<'a> Look<'a> {
    fn of(line: &'a Line, is_sign: IsSign<'a>) -> Self {
        let mut look = Self { line, is_sign, pieces: line.words(), has_word: false };
        look.has_word = look.pieces.iter().any(|&piece| look.is_word(piece));
        look
    }

    fn slips(&self, piece: Field<'_>) -> usize {
        let foreign = signs_of(piece).filter(|&(symbol, _)| !(self.is_sign)(symbol));
        // A spreadsheet may write 3 as `3E+00`.
        if piece.value().is_some() { 0 } else { foreign.count() }
    }

    fn is_signs(&self, piece: Field<'_>) -> bool {
        self.slips(piece) * SIGNS_PER_SLIP < signs_of(piece).count()
    }

    fn is_word(&self, piece: Field<'_>) -> bool {
        let is_varied = |run: &str| run.chars().collect::<BTreeSet<_>>().len() >= LETTERS_IN_A_WORD;
        let mut runs = piece.text().split(|c: char| !c.is_alphabetic());
        !self.is_signs(piece) && !piece.text().contains("..") && runs.any(is_varied)
    }

    /// A cell for each character, but one for a number that stands apart.
    fn cells(&self, pieces: &[Field<'a>]) -> impl Iterator<Item = Field<'a>> {
        let is_spaced = self.pieces.len() > 1 && !self.has_word;
        pieces.iter().flat_map(move |&piece| {
            let is_number = is_spaced && piece.value().is_some();
            let characters = signs_of(piece).map(|(_, place)| place);
            characters.take(if is_number { 1 } else { usize::MAX })
        })
    }

    /// The pieces before the first that holds anything but signs.
    fn leading(&self) -> &[Field<'a>] {
        &self.pieces[..self.pieces.iter().take_while(|&&piece| self.slips(piece) == 0).count()]
    }

    fn leading_cells(&self) -> usize {
        self.cells(self.leading()).count()
    }

    /// No title begins with signs of which two in a row are dots.
    fn begins_with_dots(&self) -> bool {
        let signs = || self.leading().iter().flat_map(|&piece| signs_of(piece)).map(|sign| sign.0);
        signs().zip(signs().skip(1)).any(|pair| pair == ('.', '.'))
    }

    fn is_mostly_signs(&self) -> bool {
        let (mut signs, mut all) = (0, 0);
        for &piece in &self.pieces {
            let is_signs = self.is_signs(piece);
            signs += signs_of(piece).filter(|&(symbol, _)| is_signs || symbol == '.').count();
            all += signs_of(piece).count();
        }
        !self.has_word && signs > 0 && 2 * signs >= all
    }

    fn is_foreign_row(&self, width: usize) -> bool {
        let is_sheet = self.line.delimiter().is_some();
        let cells = if is_sheet {
            sheet_cells(self.line)
        } else if self.pieces.len() == width || self.has_word && self.pieces.len() > 1 {
            self.pieces.clone()
        } else {
            self.cells(&self.pieces).take(width + 1).collect()
        };
        let foreign = cells.iter().filter(|&&cell| self.slips(cell) > 0);
        let kinds: BTreeSet<&str> = foreign.map(Field::text).collect();
        let has_letters = kinds.iter().any(|kind| kind.contains(char::is_alphabetic));
        let are_few = kinds.len() <= FEW_SIGNS && (is_sheet || !self.has_word);
        let are_repeated = 2 * kinds.len() < width;
        cells.len() == width && (!has_letters || are_few || are_repeated)
    }
}
