//! What the characters of a typed grid mean.

use std::str::FromStr;

use solver_support::reading::SignTable;

use crate::{Error, Square};

const KINDS: [(&str, Option<Square>); 9] = [
    ("unknown", None),
    ("water", Some(Square::Water)),
    ("part", Some(Square::Ship)),
    ("interior", Some(Square::Interior)),
    ("single", Some(Square::Single)),
    ("left", Some(Square::Left)),
    ("right", Some(Square::Right)),
    ("top", Some(Square::Top)),
    ("bottom", Some(Square::Bottom)),
];

/// What the signs of a typed grid mean, where that differs from the defaults.
///
/// It parses from `KIND=CHARACTERS,...`, with the kinds `unknown`, `water`, `part`, `interior`,
/// `single`, `left`, `right`, `top` and `bottom`.
///
/// ```
/// use battleships_solver::format::{Reader, Signs};
/// let signs: Signs = "unknown=_,water=-".parse()?;
/// let puzzle = Reader::new("_ - 1\n_ _ 0\n1 0".as_bytes()).signs(signs).next().unwrap()?;
/// assert_eq!(puzzle.to_string(), "fleet: 1\n. w  1\n. .  0\n1 0");
/// # Ok::<(), battleships_solver::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Signs(SignTable<Option<Square>>);

impl Signs {
    /// The defaults alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// These signs, and each character of `signs` for `square`, which is `None` for an unknown one.
    ///
    /// # Errors
    /// If there is none, or one parts squares or has been given another meaning.
    pub fn with(self, square: Option<Square>, signs: &str) -> Result<Self, Error> {
        self.0.with(square, signs).map(Self)
    }

    /// What `symbol` stands for, if anything.
    pub(super) fn square(&self, symbol: char) -> Option<Option<Square>> {
        self.0.get(symbol).or(match symbol {
            '.' | '·' => Some(None),
            '~' => Some(Some(Square::Water)),
            _ => Square::from_symbol(symbol).map(Some),
        })
    }

    /// Whether `symbol` may stand in a square or a sum.
    pub(super) fn is_sign(&self, symbol: char) -> bool {
        symbol.is_ascii_digit() || symbol == '?' || self.square(symbol).is_some()
    }
}

impl FromStr for Signs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        SignTable::parse(text, &KINDS).map(Self)
    }
}
