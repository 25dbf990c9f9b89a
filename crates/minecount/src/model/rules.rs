use grid_core::{Adjacency, Dims};
use solver_support::Error;

use super::position::{Position, must_fit};
use super::total::Total;
use crate::words::counted;

/// What the first click is promised.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum FirstClick {
    /// Nothing: it may hit a mine.
    Any,
    /// It is safe.
    #[default]
    Safe,
    /// It is safe and shows a zero, so that it opens an area.
    Zero,
}

impl FirstClick {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Any, Self::Safe, Self::Zero];
}

grid_core::named_choices!(FirstClick, Error, {
    Any => "any",
    Safe => "safe",
    Zero => "zero",
});

/// One of the three usual kinds of board.
///
/// ```
/// use minecount::{Preset, Rules};
/// assert_eq!("expert".parse::<Preset>()?.rules(), Rules::expert());
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 9x9 with 10 mines.
    Beginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
}

impl Preset {
    /// Every preset, from the smallest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Intermediate, Self::Expert];

    /// Its size and mines.
    pub fn rules(self) -> Rules {
        match self {
            Self::Beginner => Rules::beginner(),
            Self::Intermediate => Rules::intermediate(),
            Self::Expert => Rules::expert(),
        }
    }

    /// Checks that a board of size `dims` is of this kind. It may stand on its side, and a beginner's
    /// may be 8x8, as in the older programs.
    ///
    /// # Errors
    /// If it has another size.
    pub fn check_size(self, dims: Dims) -> Result<(), Error> {
        let own = self.rules().dims();
        let is_old_beginner = self == Self::Beginner && (dims.rows(), dims.cols()) == (8, 8);
        if dims == own || dims == own.transposed() || is_old_beginner {
            return Ok(());
        }
        Err(Error::invalid(format!("this board is {dims}, but the {self} preset is {own}")))
    }
}

grid_core::named_choices!(Preset, Error, {
    Beginner => "beginner",
    Intermediate => "intermediate",
    Expert => "expert",
});

/// A kind of board: its size, neighbours and number of mines, and what the first click is promised.
///
/// ```
/// use minecount::{Dims, FirstClick, Rules};
/// let rules = Rules::new(Dims::new(16, 30)?, 99)?.with_first_click(FirstClick::Zero);
/// assert_eq!(rules, Rules::expert().with_first_click(FirstClick::Zero));
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    adjacency: Adjacency,
    mines: usize,
    first_click: FirstClick,
}

impl Rules {
    /// A board of size `dims` with `mines` mines, the usual eight neighbours and a safe first click.
    ///
    /// # Errors
    /// If the mines leave no cell to open.
    pub fn new(dims: Dims, mines: usize) -> Result<Self, Error> {
        if mines >= dims.area() {
            return Err(Error::invalid(format!(
                "{} leave no safe cell on a {dims} board",
                counted(mines, "mine")
            )));
        }
        Ok(Self { adjacency: Adjacency::king(dims), mines, first_click: FirstClick::Safe })
    }

    fn standard(rows: usize, cols: usize, mines: usize) -> Self {
        let dims = Dims::new(rows, cols).expect("a standard size");
        Self { adjacency: Adjacency::king(dims), mines, first_click: FirstClick::Safe }
    }

    /// 9x9 with 10 mines.
    pub fn beginner() -> Self {
        Self::standard(9, 9, 10)
    }

    /// 16x16 with 40 mines.
    pub fn intermediate() -> Self {
        Self::standard(16, 16, 40)
    }

    /// 30x16 with 99 mines.
    pub fn expert() -> Self {
        Self::standard(16, 30, 99)
    }

    /// These rules with other neighbours.
    ///
    /// # Errors
    /// If the adjacency is for a grid of another size.
    pub fn with_adjacency(self, adjacency: Adjacency) -> Result<Self, Error> {
        must_fit(&adjacency, self.dims())?;
        Ok(Self { adjacency, ..self })
    }

    /// These rules with another promise to the first click.
    #[must_use]
    pub fn with_first_click(self, first_click: FirstClick) -> Self {
        Self { first_click, ..self }
    }

    /// The size of the board.
    pub fn dims(&self) -> Dims {
        self.adjacency.dims()
    }

    /// Which cells are neighbours.
    pub fn adjacency(&self) -> &Adjacency {
        &self.adjacency
    }

    /// The number of mines.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// What the first click is promised.
    pub fn first_click(&self) -> FirstClick {
        self.first_click
    }

    pub(crate) fn untouched(&self) -> Position {
        Position::untouched(self.adjacency.clone(), Total::Exactly(self.mines))
    }
}
