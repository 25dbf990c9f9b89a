use std::cmp::Reverse;
use std::fmt;

use grid_core::Dims;
use smallvec::SmallVec;

use super::Shape;
use super::limits::MAX_SIDE;
use crate::Error;

/// The longest ship of a usual fleet, and the shorter sides from which it is a square longer.
const LONGEST_ON_A_SMALL_BOARD: u16 = 3;
const SIDES_FOR_A_LONGER_SHIP: [usize; 6] = [8, 13, 18, 20, 25, 30];

/// The ships to place. Ships of equal shape are interchangeable.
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
    /// The number of straight ships of length 1, 2 and so on. The last is not zero.
    counts: SmallVec<[u16; 12]>,
    /// Each bent shape with its number of ships, the largest first.
    pub(super) bent: Vec<(Shape, usize)>,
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
            Ok(Self { counts, bent: Vec::new() })
        }
    }

    /// A ship for each of `shapes`, straight or bent.
    ///
    /// # Errors
    /// If there is no ship, or more than [`Fleet::MAX_SHIPS`].
    pub fn of_shapes(shapes: impl IntoIterator<Item = Shape>) -> Result<Self, Error> {
        let mut shapes: Vec<Shape> = shapes.into_iter().take(Self::MAX_SHIPS + 1).collect();
        // This refuses too many ships, or none.
        let mut fleet = Self::new(shapes.iter().map(|shape| shape.squares()))?;
        shapes.retain(|shape| !shape.is_straight());
        shapes.sort_unstable_by_key(|&shape| (Reverse(shape.squares()), shape));
        shapes.iter().for_each(|shape| fleet.counts[shape.squares() - 1] -= 1);
        while fleet.counts.last() == Some(&0) {
            fleet.counts.pop();
        }
        fleet.bent = shapes.chunk_by(Shape::eq).map(|same| (same[0], same.len())).collect();
        Ok(fleet)
    }

    /// A straight ship for each of `lengths`, and a ship for each of `shapes`.
    pub(crate) fn mixed(
        lengths: impl IntoIterator<Item = usize>,
        shapes: Vec<Shape>,
    ) -> Result<Self, Error> {
        let mut lengths = lengths.into_iter().peekable();
        if lengths.peek().is_none() {
            return Self::of_shapes(shapes);
        }
        let straight = Self::new(lengths)?;
        if shapes.is_empty() {
            return Ok(straight);
        }
        Self::of_shapes(straight.lengths().map(Shape::straight).chain(shapes))
    }

    /// Whether no ship is bent.
    pub fn is_straight(&self) -> bool {
        self.bent.is_empty()
    }

    /// Each shape in the fleet with its number of ships, the largest first.
    pub fn kinds(&self) -> Vec<(Shape, usize)> {
        let straight = self.groups().map(|(length, count)| (Shape::straight(length), count));
        let mut kinds: Vec<_> = straight.chain(self.bent.iter().copied()).collect();
        kinds.sort_by_key(|(shape, _)| Reverse(shape.squares()));
        kinds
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
        let steps_up = SIDES_FOR_A_LONGER_SHIP.iter().filter(|&&from| side >= from).count();
        Self::descending(LONGEST_ON_A_SMALL_BOARD + steps_up as u16)
    }

    fn descending(longest: u16) -> Self {
        Self { counts: (1..=longest).rev().collect(), bent: Vec::new() }
    }

    /// The number of straight ships of `length`.
    pub fn count(&self, length: usize) -> usize {
        self.counts.get(length.wrapping_sub(1)).map_or(0, |&count| count.into())
    }

    /// The length of the longest straight ship, or 0.
    pub fn longest(&self) -> usize {
        self.counts.len()
    }

    /// The number of ships.
    pub fn ships(&self) -> usize {
        self.groups().map(|(_, count)| count).chain(self.bent.iter().map(|kind| kind.1)).sum()
    }

    /// The number of squares that the ships cover.
    pub fn squares(&self) -> usize {
        let bent = self.bent.iter().map(|&(shape, count)| (shape.squares(), count));
        self.groups().chain(bent).map(|(squares, count)| squares * count).sum()
    }

    /// The length of each straight ship, longest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> + Clone {
        self.groups().flat_map(|(length, count)| std::iter::repeat_n(length, count))
    }

    /// Each length of straight ship with its number of ships, longest first.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone {
        (1..=self.longest())
            .rev()
            .map(|length| (length, self.count(length)))
            .filter(|group| group.1 > 0)
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |shape: Shape| {
            if shape.is_straight() { shape.squares().to_string() } else { shape.to_string() }
        };
        let words = self.kinds().into_iter().flat_map(|(shape, count)| vec![word(shape); count]);
        f.write_str(&words.collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fleet({self})")
    }
}
