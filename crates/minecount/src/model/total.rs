use std::fmt;
use std::str::FromStr;

use solver_support::Error;

/// What is known about the number of mines on the whole board, known ones included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Total {
    /// Nothing: every layout that fits the numbers is as likely as any other.
    #[default]
    Unknown,
    /// There are this many.
    Exactly(usize),
    /// Each cell got a mine with this chance. Counts are those of [`Total::Unknown`], while
    /// probabilities and samples weigh each layout by its number of mines.
    Density(Density),
}

/// A chance strictly between 0 and 1, held as a fraction so that answers stay exact.
///
/// ```
/// use minecount::Density;
/// for text in ["0.2", "20%", "96/480"] {
///     assert_eq!(text.parse(), Density::new(1, 5));
/// }
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Density {
    mines: u64,
    cells: u64,
}

impl Density {
    /// `mines` in every `cells`.
    ///
    /// # Errors
    /// Unless `0 < mines < cells`.
    pub fn new(mines: u64, cells: u64) -> Result<Self, Error> {
        if mines == 0 || mines >= cells {
            return Err(Error::invalid("a density lies strictly between 0 and 1"));
        }
        let common = num_integer::gcd(mines, cells);
        Ok(Self { mines: mines / common, cells: cells / common })
    }

    /// The numerator and denominator, in lowest terms.
    pub fn fraction(self) -> (u64, u64) {
        (self.mines, self.cells)
    }
}

impl fmt::Display for Density {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.mines, self.cells)
    }
}

impl FromStr for Density {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let fraction = || match text.trim().split_once('/') {
            Some((mines, cells)) => Some((mines.trim().parse().ok()?, cells.trim().parse().ok()?)),
            None => {
                let percent = text.trim().strip_suffix('%');
                let number = percent.unwrap_or(text).trim();
                let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
                let places = decimals.len() as u32 + if percent.is_some() { 2 } else { 0 };
                Some((format!("{whole}{decimals}").parse().ok()?, 10_u64.checked_pow(places)?))
            }
        };
        let (mines, cells) = fraction().ok_or_else(|| {
            Error::invalid(format!("found {text:?}; a density is written 0.2, 20% or 99/480"))
        })?;
        Self::new(mines, cells)
    }
}
