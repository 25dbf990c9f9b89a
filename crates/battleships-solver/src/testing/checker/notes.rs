//! What a careful reader knows at one point of an explanation, square by square.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::{Adjacency, Grid, Pos};

use crate::{Direction, Line, Puzzle, Ship, Square};

pub(super) const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];

#[derive(Clone)]
pub(super) struct Notes<'a> {
    pub(super) puzzle: &'a Puzzle,
    king: Adjacency,
    /// Whether each square is a ship part, where that is known.
    marks: Grid<Option<bool>>,
    /// The squares that have been found to be both.
    pub(super) clashes: BTreeSet<Pos>,
    pub(super) sums: BTreeMap<Line, usize>,
    pub(super) ruled_out: Vec<Ship>,
}

pub(super) fn squares(ship: Ship) -> impl Iterator<Item = Pos> + Clone {
    ship.parts().map(|part| part.pos())
}

pub(super) fn is_diagonal(a: Pos, b: Pos) -> bool {
    a.row().abs_diff(b.row()) == 1 && a.col().abs_diff(b.col()) == 1
}

impl<'a> Notes<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let dims = puzzle.dims();
        Self {
            puzzle,
            king: Adjacency::king(dims),
            marks: Grid::from_fn(dims, |pos| puzzle.given(pos).map(Square::is_ship)),
            clashes: BTreeSet::new(),
            sums: Line::all(dims).filter_map(|line| Some((line, puzzle.sum(line)?))).collect(),
            ruled_out: Vec::new(),
        }
    }

    pub(super) fn mark(&mut self, pos: Pos, is_ship: bool) {
        if *self.marks[pos].get_or_insert(is_ship) != is_ship {
            self.clashes.insert(pos);
        }
    }

    pub(super) fn is_ship(&self, pos: Pos) -> bool {
        self.marks[pos] == Some(true)
    }

    /// Whether it is water, or off the board.
    pub(super) fn is_shut(&self, pos: Option<Pos>) -> bool {
        pos.is_none_or(|pos| self.marks[pos] == Some(false))
    }

    /// The squares before and after `pos`.
    pub(super) fn sides(&self, pos: Pos, direction: Direction) -> [Option<Pos>; 2] {
        [-1, 1].map(|step| match direction {
            Direction::Across => self.puzzle.dims().offset(pos, 0, step),
            Direction::Down => self.puzzle.dims().offset(pos, step, 0),
        })
    }

    pub(super) fn is_shut_in(&self, pos: Pos) -> bool {
        DIRECTIONS.iter().flat_map(|&way| self.sides(pos, way)).all(|side| self.is_shut(side))
    }

    pub(super) fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.king.neighbors(pos)
    }

    /// The squares that touch `ship`.
    pub(super) fn around(&self, ship: Ship) -> impl Iterator<Item = Pos> {
        let near = squares(ship).flat_map(|pos| self.king.neighbors(pos));
        near.filter(move |&pos| squares(ship).all(|own| own != pos))
    }

    pub(super) fn open(&self, line: Line) -> Vec<Pos> {
        line.positions(self.puzzle.dims()).filter(|&pos| self.marks[pos].is_none()).collect()
    }

    pub(super) fn parts(&self, line: Line) -> usize {
        line.positions(self.puzzle.dims()).filter(|&pos| self.is_ship(pos)).count()
    }

    /// The ship squares that `line` lacks, unless its sum is hidden.
    pub(super) fn need(&self, line: Line) -> Option<isize> {
        self.sums.get(&line).map(|&sum| sum as isize - self.parts(line) as isize)
    }

    /// Every straight ship of `length` on the board.
    fn straight(&self, length: usize) -> impl Iterator<Item = Ship> {
        let dims = self.puzzle.dims();
        let from = move |pos| {
            DIRECTIONS.iter().take(length).filter_map(move |&way| Ship::straight(pos, way, length))
        };
        dims.positions()
            .flat_map(from)
            .filter(move |&ship| squares(ship).all(|pos| dims.contains(pos)))
    }

    /// Whether all of `ship` is marked, and it cannot grow.
    pub(super) fn is_found(&self, ship: Ship) -> bool {
        let is_end = |pos, way, side: usize| self.is_shut(self.sides(pos, way)[side]);
        squares(ship).all(|pos| self.is_ship(pos))
            && match (ship.direction(), squares(ship).last()) {
                (Some(way), Some(last)) => is_end(ship.start(), way, 0) && is_end(last, way, 1),
                _ => self.is_shut_in(ship.start()),
            }
    }

    pub(super) fn is_in_a_found_ship(&self, pos: Pos) -> bool {
        let through = |way: Direction| {
            let end = |side: usize| {
                let next =
                    move |&at: &Pos| self.sides(at, way)[side].filter(|&next| self.is_ship(next));
                std::iter::successors(Some(pos), next)
            };
            Ship::straight(end(0).last()?, way, end(0).count() + end(1).count() - 1)
        };
        DIRECTIONS.into_iter().filter_map(through).any(|ship| self.is_found(ship))
    }

    /// The ships of `length` that are still to find. It is negative if there are too many.
    pub(super) fn left(&self, length: usize) -> isize {
        let found = self.straight(length).filter(|&ship| self.is_found(ship)).count();
        self.puzzle.fleet().count(length) as isize - found as isize
    }

    /// For each length of which some are left, how many.
    pub(super) fn fleet_left(&self) -> BTreeMap<usize, isize> {
        let left = self.puzzle.fleet().groups().map(|(length, _)| (length, self.left(length)));
        left.filter(|&(_, left)| left > 0).collect()
    }

    /// Where a further ship of `length` could lie among the marks, whatever the sums say.
    pub(super) fn gaps(&self, length: usize) -> impl Iterator<Item = Ship> {
        self.straight(length).filter(|&ship| {
            let suits_givens = ship.parts().all(|part| {
                self.puzzle.given(part.pos()).is_none_or(|given| given.admits(part.square()))
            });
            squares(ship).all(|pos| !self.is_shut(Some(pos)))
                && suits_givens
                && !self.is_found(ship)
                && !self.ruled_out.contains(&ship)
                && self.around(ship).all(|pos| !self.is_ship(pos))
        })
    }

    /// Those that the sum of their own line allows.
    pub(super) fn places(&self, length: usize) -> Vec<Ship> {
        let is_affordable = |&ship: &Ship| {
            let line = match ship.direction() {
                None | Some(Direction::Across) => Line::Row(ship.start().row()),
                Some(Direction::Down) => Line::Column(ship.start().col()),
            };
            let fresh = squares(ship).filter(|&pos| !self.is_ship(pos)).count();
            self.need(line).is_none_or(|need| fresh as isize <= need)
        };
        self.gaps(length).filter(is_affordable).collect()
    }

    /// The places of all the ships left.
    pub(super) fn all_places(&self) -> impl Iterator<Item = Ship> {
        self.fleet_left().into_keys().flat_map(|length| self.places(length))
    }

    /// Every choice of `count` of `places` that keep apart and that the sums allow together.
    pub(super) fn choices(&self, places: &[Ship], count: usize) -> Vec<Vec<Ship>> {
        if count == 0 {
            return vec![Vec::new()];
        }
        let mut all = Vec::new();
        for (i, &first) in places.iter().enumerate().take((places.len() + 1).saturating_sub(count))
        {
            for mut rest in self.choices(&places[i + 1..], count - 1) {
                if rest.iter().all(|&other| self.fit_together(first, other)) {
                    rest.push(first);
                    all.push(rest);
                }
            }
        }
        all
    }

    fn fit_together(&self, a: Ship, b: Ship) -> bool {
        let mut both = self.clone();
        squares(a).chain(squares(b)).for_each(|pos| both.mark(pos, true));
        let lines = squares(a).chain(squares(b));
        let mut lines = lines.flat_map(|pos| [Line::Row(pos.row()), Line::Column(pos.col())]);
        self.around(a).chain(squares(a)).all(|pos| squares(b).all(|own| own != pos))
            && lines.all(|line| both.need(line).is_none_or(|need| need >= 0))
    }

    /// Every choice of open squares that meets the sum of `line`.
    pub(super) fn fillings(&self, line: Line) -> Vec<Vec<Pos>> {
        fn subsets(open: &[Pos], size: isize) -> Vec<Vec<Pos>> {
            match open.split_last() {
                _ if size == 0 => vec![Vec::new()],
                Some((&last, rest)) if (1..=open.len() as isize).contains(&size) => {
                    let mut with_last = subsets(rest, size - 1);
                    with_last.iter_mut().for_each(|subset| subset.push(last));
                    [with_last, subsets(rest, size)].concat()
                }
                _ => Vec::new(),
            }
        }
        self.need(line).map_or(Vec::new(), |need| subsets(&self.open(line), need))
    }

    /// Those whose runs the ships left can make. A lone part may belong to any ship.
    pub(super) fn fillings_by_the_fleet(&self, line: Line) -> Vec<Vec<Pos>> {
        let (fleet, all) = (self.fleet_left(), Vec::from_iter(line.positions(self.puzzle.dims())));
        let way = if matches!(line, Line::Row(_)) { Direction::Across } else { Direction::Down };
        let touches_a_found_ship =
            |&pos: &Pos| self.neighbours(pos).any(|next| self.is_in_a_found_ship(next));
        let taboo: Vec<Pos> = self.open(line).into_iter().filter(touches_a_found_ship).collect();
        let is_possible = |filling: &Vec<Pos>| {
            let mut left = fleet.clone();
            let runs = all.split(|pos| !self.is_ship(*pos) && !filling.contains(pos));
            let ships = runs.filter_map(|run| Ship::straight(*run.first()?, way, run.len()));
            for ship in ships.filter(|&ship| ship.length() > 1 && !self.is_found(ship)) {
                *left.entry(ship.length()).or_default() -= 1;
            }
            let is_clear = filling.iter().all(|pos| !taboo.contains(pos));
            is_clear && !fleet.is_empty() && left.values().all(|&count| count >= 0)
        };
        self.fillings(line).into_iter().filter(is_possible).collect()
    }

    /// The lines parallel to `line`, and those that cross it.
    pub(super) fn parallel_and_crossing(&self, line: Line) -> (Vec<Line>, Vec<Line>) {
        let is_row = |line: &Line| matches!(line, Line::Row(_));
        Line::all(self.puzzle.dims()).partition(|other| is_row(other) == is_row(&line))
    }

    /// What parallel `lines` need together; `None` if they are not different lines with sums.
    pub(super) fn joint_need(&self, lines: &[Line]) -> Option<isize> {
        let (parallel, _) = self.parallel_and_crossing(*lines.first()?);
        let named = parallel.into_iter().filter(|line| lines.contains(line));
        named
            .clone()
            .map(|line| self.need(line))
            .sum::<Option<isize>>()
            .filter(|_| named.count() == lines.len())
    }

    /// The most that each crossing line can give to `lines`, if that is anything.
    pub(super) fn supplies(&self, lines: &[Line]) -> Vec<(Line, usize)> {
        let inside: Vec<Pos> = lines.iter().flat_map(|&line| self.open(line)).collect();
        let supply = |cross: Line| {
            let open = self.open(cross).iter().filter(|pos| inside.contains(pos)).count();
            (cross, self.need(cross).map_or(open, |need| open.min(need.max(0) as usize)))
        };
        let (_, crossing) = self.parallel_and_crossing(lines[0]);
        crossing.into_iter().map(supply).filter(|&(_, most)| most > 0).collect()
    }

    /// The lines parallel to `line` whose sums are hidden, and what the others leave to them.
    pub(super) fn hidden_share(&self, line: Line) -> (Vec<Line>, isize) {
        let (mut hidden, _) = self.parallel_and_crossing(line);
        let shown: usize = hidden.iter().filter_map(|line| self.sums.get(line)).sum();
        hidden.retain(|line| !self.sums.contains_key(line));
        (hidden, self.puzzle.fleet().squares() as isize - shown as isize)
    }
}
