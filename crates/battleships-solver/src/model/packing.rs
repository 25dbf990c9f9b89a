//! Bounds that show that a fleet cannot be packed. A search would try every way to nearly do it.

use grid_core::{Dims, Pos};

use super::{Line, Puzzle, Square};

impl Puzzle {
    /// Whether a bound shows that the fleet cannot fit the board.
    pub(super) fn is_crowded(&self) -> bool {
        // Grown by a square to the right and below, ships that do not touch do not overlap.
        let gap = usize::from(!self.touching());
        let (rows, cols) = (self.dims().rows() + gap, self.dims().cols() + gap);
        // With the diagonals in so many colours, a bar has each colour once in so many squares.
        let taken_of_a_colour = |colours: usize| -> usize {
            let bars = self.fleet().groups();
            bars.map(|(length, ships)| ships * (1 + gap) * ((length + gap) / colours)).sum()
        };
        let is_roomy = 2 * taken_of_a_colour(1) <= rows * cols;
        let mut colourings = 1..=self.fleet().longest() + gap;
        let lacks_a_colour =
            |colours| taken_of_a_colour(colours) > rarest_colour(rows, cols, colours);
        let has_hidden_sum = || Line::all(self.dims()).any(|line| self.sum(line).is_none());
        !is_roomy && colourings.any(lacks_a_colour)
            || !self.touching() && (!is_roomy || has_hidden_sum()) && self.lacks_blocks()
    }

    /// Cut into blocks of 2x2 squares, a board has parts of at most one ship in each.
    fn lacks_blocks(&self) -> bool {
        let needed: usize = self.fleet().lengths().map(|length| length.div_ceil(2)).sum();
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .into_iter()
            .any(|shift| self.open_blocks(shift, needed) < needed)
    }

    /// The blocks, up to `enough`, in which a ship could lie when the cuts are shifted so far.
    fn open_blocks(&self, (down, right): (usize, usize), enough: usize) -> usize {
        let dims: Dims = self.dims();
        let is_open = |pos: Pos| {
            dims.contains(pos)
                && self.given(pos) != Some(Square::Water)
                && self.sum(Line::Row(pos.row())) != Some(0)
                && self.sum(Line::Column(pos.col())) != Some(0)
        };
        let pair =
            |block: usize, shift: usize| (2 * block).saturating_sub(shift)..2 * block + 2 - shift;
        let blocks =
            (0..=dims.rows() / 2).flat_map(|row| (0..=dims.cols() / 2).map(move |col| (row, col)));
        let has_open_square = |&(row, col): &(usize, usize)| {
            pair(row, down).any(|row| pair(col, right).any(|col| is_open(Pos::new(row, col))))
        };
        blocks.filter(has_open_square).take(enough).count()
    }
}

/// The squares of the rarest colour, where the diagonals of a board take `colours` in turn.
fn rarest_colour(rows: usize, cols: usize, colours: usize) -> usize {
    // Outside a corner of this size, all colours are equally common.
    let (corner_rows, corner_cols) = (rows % colours, cols % colours);
    (rows * cols - corner_rows * corner_cols) / colours
        + (corner_rows + corner_cols).saturating_sub(colours)
}
