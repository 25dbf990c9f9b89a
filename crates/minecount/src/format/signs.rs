//! What the characters of a typed board mean.

use std::io::Read;
use std::ops::Range;
use std::str::FromStr;

use grid_core::text::Line;
use solver_support::NoteKind;
use solver_support::reading::{Input, SIGNS_ADVICE, SignTable, titles};
use solver_support::words::list;

use crate::{Cell, Error};

const KINDS: [(&str, Cell); 5] = [
    ("hidden", Cell::Hidden),
    ("zero", Cell::Open(0)),
    ("flag", Cell::Flag),
    ("mine", Cell::Mine),
    ("safe", Cell::Safe),
];
const HIDDEN_SIGNS: [char; 3] = ['.', '?', '#'];

/// What the signs of a typed board mean, where that differs from the defaults.
///
/// It parses from `KIND=CHARACTERS,...`, with the kinds `hidden`, `zero`, `flag`, `mine` and `safe`.
///
/// ```
/// use minecount::format::{Reader, Signs};
/// let signs: Signs = "hidden=x,zero=-".parse()?;
/// let board = Reader::new("1 4 1\n-1xx".as_bytes()).signs(signs).next().unwrap()?;
/// assert_eq!(board.position().to_string(), "1 4 1\n01..");
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Signs(SignTable<Cell>);

impl Signs {
    /// The defaults alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// These signs, and each character of `signs` for `cell`.
    ///
    /// # Errors
    /// If there is none, or one parts cells or has been given another meaning.
    pub fn with(self, cell: Cell, signs: &str) -> Result<Self, Error> {
        self.0.with(cell, signs).map(Self)
    }

    pub(super) fn is_default(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromStr for Signs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        SignTable::parse(text, &KINDS).map(Self)
    }
}

/// All that the user has said about how rows are written.
#[derive(Debug, Default)]
pub(super) struct Notation {
    pub signs: Signs,
    /// Whether a cell may show more than 8, which takes a custom adjacency.
    pub large_numbers: bool,
    /// Whether a message may name `--signs` and `--mines`, which not every command has.
    pub names_flags: bool,
}

impl Notation {
    pub fn cell_of(&self, symbol: char) -> Option<Cell> {
        self.signs.0.get(symbol).or(match symbol {
            '0'..='8' => Some(Cell::Open(symbol as u8 - b'0')),
            'F' | 'f' => Some(Cell::Flag),
            '*' => Some(Cell::Mine),
            'S' | 's' => Some(Cell::Safe),
            _ if HIDDEN_SIGNS.contains(&symbol) => Some(Cell::Hidden),
            _ => None,
        })
    }

    pub fn is_sign(&self, symbol: char) -> bool {
        symbol.is_ascii_digit() || self.cell_of(symbol).is_some()
    }

    /// Whether `line` is a row, perhaps a faulty one, beside rows of `width` cells.
    pub fn is_row(&self, line: &Line, width: Option<usize>) -> bool {
        titles::is_row(line, width, &|symbol| self.is_sign(symbol))
    }

    pub fn advice(&self) -> String {
        if self.names_flags { format!("; {SIGNS_ADVICE}") } else { String::new() }
    }

    pub fn complaint(&self, symbol: char) -> String {
        let advice = self.advice();
        format!(
            "found {symbol:?}; a cell is a digit, '.' (hidden), 'F' (flag) or '*' (mine){advice}"
        )
    }
}

/// The ways in which one board shows a hidden cell. If there are two, one may stand for a zero.
#[derive(Default)]
pub(super) struct HiddenSigns {
    is_seen: [bool; HIDDEN_SIGNS.len()],
    has_empty_cell: bool,
}

impl HiddenSigns {
    /// For a row of digits and dots.
    pub fn see_plain(&mut self, line: &Line) {
        self.is_seen[0] = self.is_seen[0] || line.text().contains('.');
    }

    /// For any row. In a spreadsheet it fills these `columns`.
    pub fn see(&mut self, line: &Line, columns: Range<usize>) {
        let fields = line.fields();
        // The point of a spreadsheet's `1.0` marks nothing.
        for field in fields.iter().filter(|field| field.value().is_none()) {
            for (symbol, _) in titles::signs_of(*field) {
                if let Some(at) = HIDDEN_SIGNS.iter().position(|&sign| sign == symbol) {
                    self.is_seen[at] = true;
                }
            }
        }
        let is_pasted = fields.iter().any(|field| field.text().len() == columns.len());
        let cells = fields.get(columns).unwrap_or_default();
        self.has_empty_cell |= !is_pasted && cells.iter().any(|cell| cell.is_empty());
    }

    /// Warns if the board that begins on `first` mixes them, and shows no zero.
    pub fn warn_of_mix(
        &self,
        cells: &[Cell],
        first: &Line,
        notation: &Notation,
        input: &mut Input<impl Read>,
    ) {
        let seen = HIDDEN_SIGNS.iter().zip(self.is_seen).filter(|&(_, is_seen)| is_seen);
        let unsaid = seen.filter(|&(&sign, _)| notation.signs.0.get(sign).is_none());
        let mut names: Vec<String> = unsaid.map(|(sign, _)| format!("{sign:?}")).collect();
        if self.has_empty_cell {
            names.push("empty cells".to_owned());
        }
        if names.len() > 1 && !cells.contains(&Cell::Open(0)) {
            let advice = match notation.names_flags {
                true => "; if one stands for a zero, say so, as in --signs zero=.",
                false => "",
            };
            let message = format!("{} are all read as hidden{advice}", list(names));
            input.note(NoteKind::DoubtfulSigns, first, message);
        }
    }
}
