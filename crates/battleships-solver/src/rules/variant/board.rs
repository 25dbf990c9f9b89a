//! The placement model, indexed for the rules. A *square* here is its number in reading order, and a
//! *term* is the number of a square within one sum.

use grid_core::{Dims, Pos};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use solver_support::GaveUp;
use solver_support::bits::set_bits;
use solver_support::work::{Meter, Reservation};

use super::place_set::Group;
use crate::model::{Axis, Clue, Line, Puzzle, Shape, Ship};
use crate::placement::{Model, SumOf};
use crate::rules::record::in_reading_order;

/// What each square of a place takes, with the water around it and its share of the groups.
const BYTES_PER_PART: u64 = 160;

pub(super) type Squares = SmallVec<[usize; 8]>;

pub(super) struct Board {
    pub(super) dims: Dims,
    pub(super) kinds: Vec<Kind>,
    pub(super) places: Vec<Place>,
    pub(super) spots: Vec<Spot>,
    pub(super) sums: Vec<Sum>,
    /// The given ship parts.
    pub(super) givens: Vec<Clue>,
    /// Whether no ship is bent, so that the squares diagonal to a part are water.
    pub(super) clears_corners: bool,
    /// For each axis, the lines whose sums are hidden, if those of the others tell their total.
    pub(super) hidden: [Option<Hidden>; 2],
    _memory: Reservation,
}

pub(super) struct Kind {
    pub(super) shape: Shape,
    pub(super) ships: usize,
    pub(super) places: Group,
}

pub(super) struct Place {
    pub(super) ship: Ship,
    pub(super) kind: usize,
    pub(super) body: Squares,
    /// The squares that touch it.
    pub(super) halo: Vec<usize>,
}

/// What bears on one square.
#[derive(Clone, Default)]
pub(super) struct Spot {
    /// The places that cover it, and those that touch it.
    pub(super) over: Group,
    pub(super) beside: Group,
    /// Each sum that it is in, with its term there.
    pub(super) terms: SmallVec<[(usize, usize); 4]>,
    pub(super) has_outline: bool,
}

pub(super) struct Sum {
    pub(super) of: SumOf,
    pub(super) total: usize,
    pub(super) squares: Vec<usize>,
    pub(super) weights: Vec<i32>,
    /// Whether it adds up values, rather than counting squares.
    pub(super) is_weighted: bool,
    /// Whether it is hidden, and has to be worked out from the fleet first.
    pub(super) is_hidden: bool,
    /// In the order of their first covered terms.
    pub(super) imprints: Vec<Imprint>,
    /// The most weight that one place covers, and that one touches.
    pub(super) most_covered: i32,
    pub(super) most_touched: i32,
}

/// The places that cover the same terms of a sum, and touch the same.
pub(super) struct Imprint {
    pub(super) body: u64,
    pub(super) halo: u64,
    pub(super) places: Group,
}

pub(super) struct Hidden {
    pub(super) lines: Vec<Line>,
    /// The ship squares that they hold together.
    pub(super) total: usize,
}

impl Sum {
    fn new(of: SumOf, total: usize, terms: &[(Pos, usize)], puzzle: &Puzzle) -> Self {
        Self {
            of,
            total,
            squares: terms.iter().map(|&(pos, _)| puzzle.dims().index(pos)).collect(),
            weights: terms.iter().map(|&(_, weight)| weight as i32).collect(),
            is_weighted: matches!(of, SumOf::Line(_)) && puzzle.values().is_some(),
            is_hidden: false,
            imprints: Vec::new(),
            most_covered: 0,
            most_touched: 0,
        }
    }

    #[inline]
    pub(super) fn weight(&self, terms: u64) -> i32 {
        if self.is_weighted {
            set_bits(terms).map(|term| self.weights[term]).sum()
        } else {
            terms.count_ones() as i32
        }
    }

    pub(super) fn squares_of(&self, terms: u64) -> Squares {
        set_bits(terms).map(|term| self.squares[term]).collect()
    }
}

impl Board {
    pub(super) fn of(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self, GaveUp> {
        let (model, dims) = (Model::within(puzzle, meter)?, puzzle.dims());
        let parts: u64 = model.places.iter().map(|ship| ship.length() as u64).sum();
        meter.tick(parts)?;
        let sums = model.sums.iter().map(|sum| Sum::new(sum.of, sum.total, &sum.terms, puzzle));
        let mut board = Self {
            dims,
            kinds: Vec::new(),
            places: Vec::with_capacity(model.places.len()),
            spots: vec![Spot::default(); dims.area()],
            sums: sums.collect(),
            givens: Vec::new(),
            clears_corners: puzzle.fleet().is_straight(),
            hidden: Axis::BOTH.map(|axis| Hidden::of(puzzle, axis)),
            _memory: meter.reserve(BYTES_PER_PART * parts)?,
        };
        for Hidden { lines, total } in board.hidden.iter().flatten() {
            if let [line] = lines[..] {
                let terms: Vec<_> = line.positions(dims).map(|pos| (pos, 1)).collect();
                let sum = Sum::new(SumOf::Line(line), *total, &terms, puzzle);
                board.sums.push(Sum { is_hidden: true, ..sum });
            }
        }
        for (index, sum) in board.sums.iter().enumerate() {
            for (term, &square) in sum.squares.iter().enumerate() {
                board.spots[square].terms.push((index, term));
            }
        }
        for outline in puzzle.outlines() {
            board.spots[dims.index(outline.pos())].has_outline = true;
        }
        for (index, kind) in model.kinds.iter().enumerate() {
            let places = Group::of_range(kind.places.clone());
            board.kinds.push(Kind { shape: kind.shape, ships: kind.ships, places });
            model.places[kind.places.clone()].iter().for_each(|&ship| board.add(ship, index));
        }
        board.take_imprints();
        Ok(board)
    }

    fn add(&mut self, ship: Ship, kind: usize) {
        let (dims, place) = (self.dims, self.places.len());
        let body: Squares = ship.parts().map(|part| dims.index(part.pos())).collect();
        let around = ship.with_halo(dims).map(|pos| dims.index(pos));
        let halo: Vec<usize> = around.filter(|square| !body.contains(square)).collect();
        body.iter().for_each(|&square| self.spots[square].over.push(place));
        halo.iter().for_each(|&square| self.spots[square].beside.push(place));
        self.places.push(Place { ship, kind, body, halo });
    }

    fn take_imprints(&mut self) {
        let mut known = FxHashMap::default();
        // The terms of each sum that the place in hand covers and touches, and the sums that it meets.
        let (mut masks, mut met) = (vec![[0_u64; 2]; self.sums.len()], Vec::new());
        for (index, place) in self.places.iter().enumerate() {
            for (zone, squares) in [&place.body[..], &place.halo[..]].into_iter().enumerate() {
                for &(sum, term) in squares.iter().flat_map(|&square| &self.spots[square].terms) {
                    if masks[sum] == [0, 0] {
                        met.push(sum);
                    }
                    masks[sum][zone] |= 1 << term;
                }
            }
            for sum in met.drain(..) {
                let [body, halo] = std::mem::take(&mut masks[sum]);
                let imprints = &mut self.sums[sum].imprints;
                let at = *known.entry((sum, body, halo)).or_insert_with(|| {
                    imprints.push(Imprint { body, halo, places: Group::default() });
                    imprints.len() - 1
                });
                imprints[at].places.push(index);
            }
        }
        for sum in &mut self.sums {
            sum.imprints.sort_by_key(|imprint| imprint.body.trailing_zeros());
            let most = |zone: fn(&Imprint) -> u64| {
                sum.imprints.iter().map(|imprint| sum.weight(zone(imprint))).max().unwrap_or(0)
            };
            (sum.most_covered, sum.most_touched) = (most(|one| one.body), most(|one| one.halo));
        }
    }

    /// The squares that are water if `square` is a ship part, whatever its ship.
    pub(super) fn corners(&self, square: usize) -> impl Iterator<Item = usize> {
        let steps: &[(isize, isize)] =
            if self.clears_corners { &[(-1, -1), (-1, 1), (1, -1), (1, 1)] } else { &[] };
        let pos = self.dims.pos(square);
        let corners =
            steps.iter().filter_map(move |&(down, right)| self.dims.offset(pos, down, right));
        corners.map(|corner| self.dims.index(corner))
    }

    /// `squares` in reading order.
    pub(super) fn positions(&self, squares: &[usize]) -> Vec<Pos> {
        in_reading_order(squares.iter().map(|&square| self.dims.pos(square)).collect())
    }
}

impl Hidden {
    /// Values make the total depend on where the ships lie, and with no sum shown it is just the fleet.
    fn of(puzzle: &Puzzle, axis: Axis) -> Option<Self> {
        let sums = puzzle.sums(axis);
        let hidden = (0..sums.len()).filter(|&index| sums[index].is_none());
        let lines: Vec<Line> = hidden.map(|index| Line::on(axis, index)).collect();
        let shown: usize = sums.iter().flatten().map(|&sum| usize::from(sum)).sum();
        let total = puzzle.fleet().squares().checked_sub(shown)?;
        (puzzle.values().is_none() && (1..sums.len()).contains(&lines.len()))
            .then_some(Self { lines, total })
    }
}
