//! What was read from a picture, and how sure that is.

use minecount::{Cell, Dims, Error, Grid, Pos, Position, Total};
use solver_support::words::list;

use crate::counter::{self, Counter};
use crate::lattice::Side;
use crate::pixels::Area;
use crate::read::Read;

/// The board in a picture.
///
/// Its [position](Screenshot::position) claims only what holds in every plausible reading, so an
/// answer about it is true even if a doubtful cell was misread.
#[derive(Debug, Clone, PartialEq)]
pub struct Screenshot {
    cells: Grid<Read>,
    kinds: Grid<usize>,
    area: Area,
    counter: Option<Counter>,
    /// The sides at the picture's edge, and those where the board is seen to go on.
    unseen: Vec<Side>,
    cut: Vec<Side>,
    is_literal: bool,
}

impl Screenshot {
    pub(crate) fn new(
        cells: Grid<Read>,
        kinds: Grid<usize>,
        area: Area,
        counter: Option<Counter>,
        unseen: Vec<Side>,
        cut: Vec<Side>,
    ) -> Self {
        Self { cells, kinds, area, counter, unseen, cut, is_literal: false }
    }

    /// This reading with each cell as it most likely is, and no line added at a cut side. It is for
    /// writing the board down: answers about its position do not allow for doubt.
    #[must_use]
    pub fn literal(self) -> Self {
        Self { is_literal: true, ..self }
    }

    /// This reading, given that the board does not go on beyond the picture's edge.
    ///
    /// # Errors
    /// If the picture shows that it does.
    pub fn whole(self) -> Result<Self, Error> {
        if !self.cut.is_empty() {
            return Err(Error::invalid(format!(
                "the board is cut off at the {}, so its total says nothing of the part in the picture",
                list(&self.cut)
            )));
        }
        Ok(Self { unseen: Vec::new(), ..self })
    }

    /// The position. A doubtful number is [`Cell::Safe`] in it, and any other doubtful cell is hidden.
    /// A line of hidden cells lies beyond each of the [cut sides](Screenshot::cut_sides).
    pub fn position(&self) -> Position {
        let cells =
            Grid::from_fn(self.dims(), |pos| match self.inner(pos).map(|pos| self.cells[pos]) {
                Some(read) if self.is_literal => read.likeliest,
                Some(read) => read.claimed(),
                None => Cell::Hidden,
            });
        Position::new(cells).with_total(self.total().map_or(Total::Unknown, Total::Exactly))
    }

    /// The size of the position.
    pub fn dims(&self) -> Dims {
        let (seen, [top, bottom, left, right]) = (self.cells.dims(), self.added());
        Dims::new(seen.rows() + top + bottom, seen.cols() + left + right)
            .expect("far below the limit")
    }

    /// Where the position lies in the picture. Its cells divide that evenly.
    pub fn area(&self) -> Area {
        let (seen, all, [top, _, left, _]) = (self.cells.dims(), self.dims(), self.added());
        let (width, height) =
            (self.area.width / seen.cols() as f32, self.area.height / seen.rows() as f32);
        Area::new(
            self.area.left - left as f32 * width,
            self.area.top - top as f32 * height,
            all.cols() as f32 * width,
            all.rows() as f32 * height,
        )
    }

    /// The cells that may be misread, in reading order, each with what it most likely is.
    pub fn doubtful(&self) -> Vec<(Pos, Cell)> {
        let reads =
            self.dims().positions().filter_map(|pos| Some((pos, self.cells[self.inner(pos)?])));
        reads
            .filter(|(_, read)| read.at_least.is_some())
            .map(|(pos, read)| (pos, read.likeliest))
            .collect()
    }

    /// The sides beyond which the board may go on.
    pub fn cut_sides(&self) -> Vec<Side> {
        Side::ALL.into_iter().filter(|&side| self.may_go_on(side)).collect()
    }

    /// The number of mines, if the picture's counter tells it beyond doubt.
    pub fn total(&self) -> Option<usize> {
        let (counter, reads) = (self.counter?, self.cells.as_slice());
        let may_be_flag = |read: &Read| read.at_least == Some(Cell::Hidden);
        let rests_on_doubt = matches!(counter, Counter::Left(_)) && reads.iter().any(may_be_flag);
        let total = counter.total(reads.iter().filter(|read| read.likeliest == Cell::Flag).count());
        // That a miscount of the flags gives just the usual total is too much of a coincidence.
        let is_sure =
            (!rests_on_doubt || total == self.usual_total()) && self.cut_sides().is_empty();
        total.filter(|_| is_sure || self.is_literal)
    }

    /// What the picture's counter shows, if it counts down with the flags.
    pub fn mines_left(&self) -> Option<isize> {
        if let Some(Counter::Left(left)) = self.counter { Some(left) } else { None }
    }

    /// The mines that games usually have on a board of this size. It is never assumed.
    pub fn usual_total(&self) -> Option<usize> {
        counter::usual_total(self.cells.dims()).filter(|_| self.cut.is_empty())
    }

    /// A number that the cells that look alike share, or `None` for a cell that the picture lacks.
    pub fn look(&self, pos: Pos) -> Option<usize> {
        self.inner(pos).map(|pos| self.kinds[pos])
    }

    /// Says what the cell at `pos` is, which ends any doubt of it.
    ///
    /// # Errors
    /// If the picture lacks that cell.
    pub fn correct(&mut self, pos: Pos, cell: Cell) -> Result<(), Error> {
        let lacking = || Error::invalid(format!("cell {pos} is not in the picture"));
        let inner = self.inner(pos).ok_or_else(lacking)?;
        self.cells[inner] = Read::sure(cell);
        Ok(())
    }

    /// A sentence for the doubtful cells and one for the cut sides, where there are any.
    pub fn warnings(&self) -> Vec<String> {
        let (doubtful, cut) = (self.doubtful(), self.cut_sides());
        let mut warnings = Vec::new();
        if !doubtful.is_empty() {
            let effect = if self.is_literal {
                "compare them with the picture"
            } else {
                "the answer does not rely on them"
            };
            let cells = list(doubtful.iter().map(|(pos, _)| pos));
            warnings.push(format!("doubtful cells, which may be misread: {cells}; {effect}"));
        }
        if !cut.is_empty() {
            let verb = if self.cut.is_empty() { "may be" } else { "is" };
            let effect =
                if self.is_literal { "" } else { "; a line of hidden cells stands for the rest" };
            warnings.push(format!(
                "the board {verb} cut off at the {}, so the neighbours of the numbers there are doubtful{effect}",
                list(cut)
            ));
        }
        warnings
    }

    fn may_go_on(&self, side: Side) -> bool {
        self.cut.contains(&side) || self.unseen.contains(&side)
    }

    /// The lines added at each of [`Side::ALL`].
    fn added(&self) -> [usize; 4] {
        Side::ALL.map(|side| usize::from(!self.is_literal && self.may_go_on(side)))
    }

    /// The cell of the picture that is at `pos` in the position.
    fn inner(&self, pos: Pos) -> Option<Pos> {
        let [top, _, left, _] = self.added();
        let inner = Pos::new(pos.row().checked_sub(top)?, pos.col().checked_sub(left)?);
        self.cells.get(inner).map(|_| inner)
    }
}
