use std::fmt;

use grid_core::{Adjacency, CellSet, Dims, Pos};
use solver_support::bits::set_bits;

use super::limits::{MAX_BENT_SIDE, MAX_SIDE};
use super::{Axis, Clue, Direction, Line, Square};
use crate::Error;
use crate::bits::{grown, span};

/// A ship in its place.
///
/// ```
/// use battleships_solver::{Direction, Pos, Ship};
/// let ship = Ship::straight(Pos::new(1, 0), Direction::Down, 3).unwrap();
/// assert_eq!(String::from_iter(ship.parts().map(|part| part.square().symbol())), "^Xv");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    row: u8,
    col: u8,
    direction: Direction,
    length: u8,
    /// The rows of a bent ship's box, which has its top left corner at `row` and `col`. All 0 for a straight one.
    bent: [u8; MAX_BENT_SIDE],
}

const STRAIGHT: [u8; MAX_BENT_SIDE] = [0; MAX_BENT_SIDE];

impl Ship {
    /// The ship on `squares`, straight or bent.
    ///
    /// # Errors
    /// If there is no square, they are not joined by their sides, or they fit no board or no
    /// [bent shape](crate::Shape::MAX_BENT_SIDE).
    pub fn covering(squares: impl IntoIterator<Item = Pos>) -> Result<Self, Error> {
        let mut squares: Vec<Pos> = squares.into_iter().collect();
        squares.sort_unstable();
        squares.dedup();
        let (Some(first), Some(last)) = (squares.first(), squares.last()) else {
            return Err(Error::invalid("a ship needs a square"));
        };
        let (left, right) = squares.iter().fold((usize::MAX, 0), |(left, right), pos| {
            (pos.col().min(left), pos.col().max(right))
        });
        if last.row().max(right) >= MAX_SIDE {
            return Err(Error::invalid(format!("a ship lies within {MAX_SIDE} rows and columns")));
        }
        let (top, dims) = (first.row(), Dims::new(last.row() - first.row() + 1, right - left + 1)?);
        let is_straight = dims.rows() == 1 || dims.cols() == 1;
        if !is_straight && dims.rows().max(dims.cols()) > MAX_BENT_SIDE {
            let most = MAX_BENT_SIDE;
            return Err(Error::invalid(format!(
                "a bent ship is at most {most}x{most}, not {dims}"
            )));
        }
        let in_box: Vec<Pos> =
            squares.iter().map(|pos| Pos::new(pos.row() - top, pos.col() - left)).collect();
        let cells = CellSet::from_fn(dims, |pos| in_box.binary_search(&pos).is_ok());
        if Adjacency::orthogonal(dims).components(&cells)?.len() > 1 {
            return Err(Error::invalid("the squares of a ship must be joined by their sides"));
        }
        if is_straight {
            return Ok(Self::over(&squares).expect("a run on a board"));
        }
        let mut bent = STRAIGHT;
        in_box.iter().for_each(|pos| bent[pos.row()] |= 1 << pos.col());
        Ok(Self {
            row: top as u8,
            col: left as u8,
            direction: Direction::Across,
            length: squares.len() as u8,
            bent,
        })
    }

    /// Whether its squares lie in one line.
    #[inline]
    pub fn is_straight(self) -> bool {
        self.bent[0] == 0
    }

    /// The size of the smallest rectangle that holds it.
    pub fn dims(self) -> Dims {
        let [rows, cols] = self.extents().map(|lines| lines.count_ones() as usize);
        Dims::new(rows, cols).expect("a ship has a square")
    }

    /// This ship with the top left corner of that rectangle at `corner`.
    pub(crate) fn moved_to(self, corner: Pos) -> Self {
        Self { row: corner.row() as u8, col: corner.col() as u8, ..self }
    }

    /// This ship, moved to each place on a board of size `dims`.
    pub(crate) fn everywhere(self, dims: Dims) -> impl Iterator<Item = Self> {
        let own = self.dims();
        let [rows, cols] = [(dims.rows(), own.rows()), (dims.cols(), own.cols())]
            .map(|(all, own)| (all + 1).saturating_sub(own));
        (0..rows).flat_map(move |row| (0..cols).map(move |col| self.moved_to(Pos::new(row, col))))
    }

    /// The ship of `length` squares from `start` on; `None` if it is empty or fits no board.
    pub fn straight(start: Pos, direction: Direction, length: usize) -> Option<Self> {
        let (axis, line, at) = match direction {
            Direction::Across => (Axis::Rows, start.row(), start.col()),
            Direction::Down => (Axis::Columns, start.col(), start.row()),
        };
        let side = MAX_SIDE;
        (length > 0 && line < side && at.saturating_add(length) <= side)
            .then(|| Self::on(axis, line, at, length))
    }

    pub(crate) fn on(axis: Axis, line: usize, start: usize, length: usize) -> Self {
        let pos = Line::on(axis, line).pos(start);
        let direction =
            if axis == Axis::Columns && length > 1 { Direction::Down } else { Direction::Across };
        Self {
            row: pos.row() as u8,
            col: pos.col() as u8,
            direction,
            length: length as u8,
            bent: STRAIGHT,
        }
    }

    /// Of a straight ship: its axis, its line on that axis, and its first place on that line.
    pub(crate) fn place(self) -> (Axis, usize, usize) {
        match self.direction {
            Direction::Across => (Axis::Rows, self.row.into(), self.col.into()),
            Direction::Down => (Axis::Columns, self.col.into(), self.row.into()),
        }
    }

    /// For each axis, a bit for each line that it has a part on.
    #[inline(always)]
    pub(crate) fn extents(self) -> [u64; 2] {
        if !self.is_straight() {
            let rows = self.bent.iter().take_while(|&&row| row != 0).count();
            let cols = self.bent.iter().fold(0, |all, row| all | row);
            return [span(self.row.into(), rows), u64::from(cols) << self.col];
        }
        let (axis, line, start) = self.place();
        let (own, crossed) = (1 << line, span(start, self.length()));
        if axis == Axis::Rows { [own, crossed] } else { [crossed, own] }
    }

    /// Each row that it has a part on, with a bit for each of those parts.
    #[inline(always)]
    pub(crate) fn row_masks(self) -> impl Iterator<Item = (usize, u64)> {
        let [rows, cols] = self.extents();
        set_bits(rows).map(move |row| {
            if self.is_straight() {
                return (row, cols);
            }
            (row, u64::from(self.bent[row - usize::from(self.row)]) << self.col)
        })
    }

    /// Its squares and those that touch them, on a board of size `dims`.
    pub(crate) fn with_halo(self, dims: Dims) -> impl Iterator<Item = Pos> {
        let [rows, cols] = self.extents().map(grown);
        let (rows, cols) = (rows & span(0, dims.rows()), cols & span(0, dims.cols()));
        let near_in = move |row: usize| {
            if self.is_straight() {
                return cols;
            }
            let beside = (row.saturating_sub(1)..=row + 1)
                .filter_map(|row| self.bent.get(row.checked_sub(self.row.into())?));
            cols & grown(u64::from(beside.fold(0, |all, row| all | row)) << self.col)
        };
        set_bits(rows)
            .flat_map(move |row| set_bits(near_in(row)).map(move |col| Pos::new(row, col)))
    }

    pub(crate) fn covers(self, pos: Pos) -> bool {
        if self.is_straight() {
            return self.parts().any(|part| part.pos() == pos);
        }
        let (row, col) =
            (pos.row().wrapping_sub(self.row.into()), pos.col().wrapping_sub(self.col.into()));
        row < MAX_BENT_SIDE && col < MAX_BENT_SIDE && self.bent[row] >> col & 1 == 1
    }

    /// The ship on `squares`, which are a run in reading order.
    pub(crate) fn over(squares: &[Pos]) -> Option<Self> {
        let (&first, last) = (squares.first()?, squares.last()?);
        let direction = if first.row() == last.row() { Direction::Across } else { Direction::Down };
        Self::straight(first, direction, squares.len())
    }

    /// Its first square in reading order.
    pub fn start(self) -> Pos {
        let indent = if self.is_straight() { 0 } else { self.bent[0].trailing_zeros() as usize };
        Pos::new(self.row.into(), usize::from(self.col) + indent)
    }

    /// The way it runs; `None` for a single or a bent ship.
    pub fn direction(self) -> Option<Direction> {
        (self.length > 1 && self.is_straight()).then_some(self.direction)
    }

    /// The number of its squares.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// Its squares with their shapes, in reading order.
    pub fn parts(self) -> impl ExactSizeIterator<Item = Clue> + Clone + use<> {
        let ((axis, line, start), length) = (self.place(), self.length());
        (0..length).map(move |i| {
            if !self.is_straight() {
                return self.bent_part(i);
            }
            let square = match (i == 0, i + 1 == length) {
                (true, true) => Square::Single,
                (true, false) => [Square::Left, Square::Top][axis],
                (false, true) => [Square::Right, Square::Bottom][axis],
                (false, false) => Square::Interior,
            };
            Clue::new(Line::on(axis, line).pos(start + i), square)
        })
    }

    #[inline(never)]
    fn bent_part(self, index: usize) -> Clue {
        const SIDE: usize = MAX_BENT_SIDE;
        let at = set_bits(u64::from_le_bytes(self.bent)).nth(index).expect("a part of the ship");
        let (row, col) = (at / SIDE, at % SIDE);
        let has =
            |row: usize, col: usize| row < SIDE && col < SIDE && self.bent[row] >> col & 1 == 1;
        let joined = [
            has(row, col.wrapping_sub(1)),
            has(row.wrapping_sub(1), col),
            has(row, col + 1),
            has(row + 1, col),
        ];
        Clue::new(
            Pos::new(usize::from(self.row) + row, usize::from(self.col) + col),
            Square::joined_to(joined),
        )
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (length, start) = (self.length, self.start());
        match self.direction() {
            None if length > 1 => write!(f, "a bent ship of {length} from {start}"),
            None => write!(f, "a single at {start}"),
            Some(Direction::Across) => write!(f, "a ship of {length} across from {start}"),
            Some(Direction::Down) => write!(f, "a ship of {length} down from {start}"),
        }
    }
}
