use std::fmt;
use std::str::FromStr;

use grid_core::Dims;
use smallvec::SmallVec;

use super::limits::MAX_SIDE;
use crate::Error;

/// The ships to place. Ships of equal length are interchangeable.
///
/// ```
/// use battleships_solver::Fleet;
/// let fleet: Fleet = "1, 2, 3, 2, 1, 1".parse()?;
/// assert_eq!(fleet, Fleet::usual(3)?);
/// assert_eq!((fleet.to_string().as_str(), fleet.squares()), ("3 2 2 1 1 1", 10));
/// # Ok::<(), battleships_solver::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fleet {
    /// The number of ships of length 1, 2 and so on. The last is not zero.
    counts: SmallVec<[u16; 12]>,
}

impl Fleet {
    /// The most ships in a fleet: one for each square of the largest board.
    pub const MAX_SHIPS: usize = MAX_SIDE * MAX_SIDE;

    /// A straight ship for each of `lengths`.
    ///
    /// # Errors
    /// If there is no ship, more than [`Fleet::MAX_SHIPS`], or a length outside 1 to
    /// [`Puzzle::MAX_SIDE`](crate::Puzzle::MAX_SIDE).
    pub fn new(lengths: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let mut counts = SmallVec::new();
        for (earlier, length) in lengths.into_iter().enumerate() {
            if !(1..=MAX_SIDE).contains(&length) {
                return Err(Error::invalid(format!(
                    "a ship is 1 to {} squares long, not {length}",
                    MAX_SIDE
                )));
            }
            if earlier == Self::MAX_SHIPS {
                return Err(Error::invalid(format!("a fleet has at most {earlier} ships")));
            }
            counts.resize(counts.len().max(length), 0);
            counts[length - 1] += 1;
        }
        if counts.is_empty() {
            Err(Error::invalid("a fleet needs a ship"))
        } else {
            Ok(Self { counts })
        }
    }

    /// One ship of length `longest`, two of the next, and so on down to the singles.
    ///
    /// # Errors
    /// If `longest` is outside 1 to [`Puzzle::MAX_SIDE`](crate::Puzzle::MAX_SIDE).
    pub fn usual(longest: usize) -> Result<Self, Error> {
        Self::new(
            (1..=longest)
                .rev()
                .flat_map(|length| std::iter::repeat_n(length, longest - length + 1)),
        )
    }

    /// 4, 3, 3, 2, 2, 2, 1, 1, 1, 1: the fleet of the 10x10 puzzle.
    pub fn classic() -> Self {
        Self::descending(4)
    }

    /// The usual fleet for a new puzzle of this size.
    pub fn for_board(dims: Dims) -> Self {
        let side = dims.rows().min(dims.cols());
        Self::descending(
            3 + [8, 13, 18, 20, 25, 30].iter().filter(|&&from| side >= from).count() as u16,
        )
    }

    fn descending(longest: u16) -> Self {
        Self { counts: (1..=longest).rev().collect() }
    }

    /// The number of ships of `length`.
    pub fn count(&self, length: usize) -> usize {
        self.counts.get(length.wrapping_sub(1)).map_or(0, |&count| count.into())
    }

    /// The length of the longest ship.
    pub fn longest(&self) -> usize {
        self.counts.len()
    }

    /// The number of ships.
    pub fn ships(&self) -> usize {
        self.groups().map(|(_, count)| count).sum()
    }

    /// The number of squares that the ships cover.
    pub fn squares(&self) -> usize {
        self.groups().map(|(length, count)| length * count).sum()
    }

    /// The length of each ship, longest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> + Clone {
        self.groups().flat_map(|(length, count)| std::iter::repeat_n(length, count))
    }

    /// Each length in the fleet with its number of ships, longest first.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone {
        (1..=self.longest())
            .rev()
            .map(|length| (length, self.count(length)))
            .filter(|group| group.1 > 0)
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lengths().map(|length| length.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fleet({self})")
    }
}

impl FromStr for Fleet {
    type Err = Error;

    /// Reads ship lengths between spaces or commas.
    fn from_str(text: &str) -> Result<Self, Error> {
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let lengths: Result<Vec<usize>, _> = words.map(str::parse).collect();
        Self::new(
            lengths.map_err(|_| {
                Error::invalid("a fleet is a list of ship lengths, such as 3,2,2,1")
            })?,
        )
    }
}
