//! The placement model of straight ships and plain line sums, packed as bit masks by rows and by columns.

use grid_core::{Dims, Pos};
use rustc_hash::FxHashMap;
use solver_support::bits::set_bits;

use crate::bits::{beside, run_starts, span};
use crate::model::Axis::{self, Columns, Rows};
use crate::model::SIDES;
use crate::placement::{Kind, Model, Sum, SumOf};
use crate::{Fleet, Line, Puzzle, Shape, Ship, Square};

/// What is known of one row or column.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineFacts {
    /// Squares that are not known to be water.
    pub(crate) open: u64,
    /// Squares that are known to be ship parts.
    pub(crate) must: u64,
    /// Squares given with a shape; then those that begin, continue or end a ship along this line,
    /// and the singles.
    shaped: u64,
    first: u64,
    pub(crate) interior: u64,
    last: u64,
    single: u64,
    pub(crate) sum: Option<u8>,
}

#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) dims: Dims,
    pub(crate) fleet: Fleet,
    pub(crate) touching: bool,
    pub(crate) lines: [Vec<LineFacts>; 2],
    /// By axis, line and length, the starts that are ruled out. Each such ship would cover a square
    /// that must hold one.
    banned: FxHashMap<(Axis, usize, usize), u64>,
}

impl Board {
    /// `None` if `puzzle`, which is classic, plainly has no solution.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        debug_assert!(puzzle.is_classic(), "a board cannot hold a variant");
        if puzzle.wrong_total().or_else(|| puzzle.lack_of_room()).is_some() {
            return None;
        }
        let dims = puzzle.dims();
        let lines = [(Rows, dims.cols()), (Columns, dims.rows())].map(|(axis, length)| {
            let blank = |sum: &Option<u16>| {
                let sum = sum.map(|sum| u8::try_from(sum).unwrap_or(u8::MAX));
                LineFacts { open: span(0, length), sum, ..LineFacts::default() }
            };
            puzzle.sums(axis).iter().map(blank).collect()
        });
        let mut board = Self {
            dims,
            fleet: puzzle.fleet().clone(),
            touching: puzzle.touching(),
            lines,
            banned: FxHashMap::default(),
        };
        for given in puzzle.givens() {
            board.give(given.pos(), given.square())?;
        }
        Some(board)
    }

    fn give(&mut self, pos: Pos, square: Square) -> Option<()> {
        self.mark(Rows, pos.row(), 1 << pos.col(), square.is_ship());
        if matches!(square, Square::Water | Square::Ship) {
            return Some(());
        }
        if square.is_corner() {
            return None;
        }
        for (axis, line, at) in [(Rows, pos.row(), pos.col()), (Columns, pos.col(), pos.row())] {
            let facts = &mut self.lines[axis][line];
            facts.shaped |= 1 << at;
            match (square, axis) {
                (Square::Left, Rows) | (Square::Top, Columns) => facts.first |= 1 << at,
                (Square::Right, Rows) | (Square::Bottom, Columns) => facts.last |= 1 << at,
                (Square::Interior, _) => facts.interior |= 1 << at,
                (Square::Single, _) => facts.single |= 1 << at,
                _ => {}
            }
        }
        for step in SIDES {
            let inward = square.inward() == Some(step);
            match self.dims.offset(pos, step.0, step.1) {
                None if inward => return None,
                Some(next) if inward || square != Square::Interior && !self.touching => {
                    self.mark(Rows, next.row(), 1 << next.col(), inward);
                }
                _ => {}
            }
        }
        Some(())
    }

    /// Records `squares` of a line as ship parts or as water. Returns whether that is news.
    fn mark(&mut self, axis: Axis, line: usize, squares: u64, ship: bool) -> bool {
        let facts = self.lines[axis][line];
        let news = squares & if ship { !facts.must } else { facts.open };
        for at in set_bits(news) {
            for (axis, line, at) in [(axis, line, at), (axis.cross(), at, line)] {
                match ship {
                    true => self.lines[axis][line].must |= 1 << at,
                    false => self.lines[axis][line].open &= !(1 << at),
                }
            }
        }
        news != 0
    }

    /// Draws the conclusions that single lines allow; `None` on a contradiction.
    pub(crate) fn settled(mut self) -> Option<Self> {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for axis in Axis::BOTH {
                for line in 0..self.lines[axis].len() {
                    let LineFacts { open, must, sum, .. } = self.lines[axis][line];
                    let possible = must.count_ones()..=open.count_ones();
                    if must & !open != 0 || sum.is_some_and(|sum| !possible.contains(&sum.into())) {
                        return None;
                    }
                    if sum == Some(*possible.start() as u8) || sum == Some(*possible.end() as u8) {
                        changed |=
                            self.mark(axis, line, open & !must, sum == Some(*possible.end() as u8));
                    }
                    for next in [line.wrapping_sub(1), line + 1] {
                        if !self.touching && next < self.lines[axis].len() {
                            changed |= self.mark(axis, next, beside(must), false);
                        }
                    }
                }
            }
        }
        Some(self)
    }

    /// The places on a line where a ship of `length` may start. A single counts on both axes.
    pub(crate) fn starts(&self, axis: Axis, line: usize, length: usize) -> u64 {
        let facts = &self.lines[axis][line];
        if facts.sum.is_some_and(|sum| usize::from(sum) < length) {
            return 0;
        }
        let (shift, fits) = (length - 1, |role: u64| !facts.shaped | role);
        let mut starts = run_starts(facts.open, length);
        starts &= if length == 1 {
            fits(facts.single)
        } else {
            fits(facts.first) & fits(facts.last) >> shift
        };
        if length > 2 {
            starts &= run_starts(fits(facts.interior), length - 2) >> 1;
        }
        if !self.touching {
            starts &= !(facts.must << 1 | facts.must >> shift >> 1);
        }
        if self.has_bans() {
            starts &= !self.banned.get(&(axis, line, length)).unwrap_or(&0);
        }
        starts
    }

    /// The lines along which a ship of `length` could lie.
    fn lines_for(&self, length: usize) -> impl Iterator<Item = (Axis, usize)> {
        let lines = |axis: Axis| (0..self.lines[axis].len()).map(move |line| (axis, line));
        Axis::for_length(length).flat_map(lines)
    }

    /// Every place that a ship of `length` could take.
    pub(crate) fn places(&self, length: usize) -> impl Iterator<Item = Ship> {
        self.lines_for(length).flat_map(move |(axis, line)| {
            let fits_across =
                move |&at: &usize| length > 1 || self.starts(Columns, at, 1) >> line & 1 == 1;
            let starts = set_bits(self.starts(axis, line, length)).filter(fits_across);
            starts.map(move |start| Ship::on(axis, line, start, length))
        })
    }

    /// Those of every length in the fleet, longest first.
    pub(crate) fn all_places(&self) -> impl Iterator<Item = Ship> {
        self.fleet.groups().flat_map(|(length, _)| self.places(length))
    }

    /// This board, unpacked.
    pub(crate) fn model(&self) -> Model {
        let (mut kinds, mut places) = (Vec::new(), Vec::new());
        for (length, ships) in self.fleet.groups() {
            let start = places.len();
            self.places(length).for_each(|ship| places.push(ship));
            kinds.push(Kind { shape: Shape::straight(length), ships, places: start..places.len() });
        }
        let lines = Line::all(self.dims).zip(self.lines.iter().flatten());
        let sums = lines.filter_map(|(line, facts)| {
            let terms = set_bits(facts.open).map(|at| (line.pos(at), 1));
            Some(Sum { of: SumOf::Line(line), total: facts.sum?.into(), terms: terms.collect() })
        });
        Model {
            dims: self.dims,
            kinds,
            places,
            musts: self.dims.positions().filter(|&pos| self.is_must(pos)).collect(),
            sums: sums.collect(),
            keeps_apart: !self.touching,
        }
    }

    /// Rules out `ship`, which covers a square that must hold one.
    pub(crate) fn ban(&mut self, ship: Ship) {
        let (axis, line, start) = ship.place();
        *self.banned.entry((axis, line, ship.length())).or_default() |= 1 << start;
        if ship.length() == 1 {
            *self.banned.entry((axis.cross(), start, 1)).or_default() |= 1 << line;
        }
    }

    pub(crate) fn has_bans(&self) -> bool {
        !self.banned.is_empty()
    }

    /// Whether `pos` is known to hold a ship.
    pub(crate) fn is_must(&self, pos: Pos) -> bool {
        self.lines[Rows][pos.row()].must >> pos.col() & 1 == 1
    }

    /// The number of such squares under `ship`.
    pub(crate) fn musts_under(&self, ship: Ship) -> usize {
        let (axis, line, start) = ship.place();
        (self.lines[axis][line].must & span(start, ship.length())).count_ones() as usize
    }

    /// The number of such squares.
    pub(crate) fn musts(&self) -> usize {
        self.lines[Rows].iter().map(|line| line.must.count_ones() as usize).sum()
    }

    /// Whether some sum says more than that its line is water.
    pub(crate) fn has_sums(&self) -> bool {
        self.lines.iter().flatten().any(|line| line.sum.is_some_and(|sum| sum > 0))
    }

    /// The ship squares that the lines of `axis` without a sum hold between them.
    pub(crate) fn pool(&self, axis: Axis) -> usize {
        let shown: usize =
            self.lines[axis].iter().filter_map(|line| line.sum).map(usize::from).sum();
        self.fleet.squares() - shown
    }

    /// The number of sums that are hidden.
    pub(crate) fn hidden_sums(&self) -> usize {
        self.lines.iter().flatten().filter(|line| line.sum.is_none()).count()
    }

    /// The binary logarithm of the ways to place each length regardless of the others, which the
    /// number of solutions does not exceed.
    pub(crate) fn log2_bound(&self) -> u32 {
        let mut bound = solver_support::big::BigUint::from(1_u32);
        for (length, count) in self.fleet.groups() {
            let places = |(axis, line)| self.starts(axis, line, length).count_ones() as usize;
            let places: usize = self.lines_for(length).map(places).sum();
            for chosen in 0..count {
                bound = bound * places.saturating_sub(chosen) / (chosen + 1);
            }
        }
        bound.bits() as u32
    }
}
