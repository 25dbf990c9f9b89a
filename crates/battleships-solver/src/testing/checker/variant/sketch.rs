//! The marks on a variant, and what they leave, worked out afresh from the puzzle at every question.

use std::collections::BTreeMap;
use std::rc::Rc;

use grid_core::Pos;

use crate::testing::checker::notes::is_diagonal;
use crate::{Clue, Line, Puzzle, Shape, Ship};

/// A place where a ship could lie on the empty board.
pub(super) struct Site {
    pub(super) ship: Ship,
    pub(super) shape: Shape,
    pub(super) body: Vec<Pos>,
    pub(super) around: Vec<Pos>,
}

/// How a line's sum or a number stands.
pub(super) struct Account {
    pub(super) parts: Vec<Pos>,
    /// With their weights.
    pub(super) open: Vec<(Pos, isize)>,
    pub(super) need: isize,
}

impl Account {
    pub(super) fn weight(&self, squares: &[Pos]) -> isize {
        self.open.iter().filter(|term| squares.contains(&term.0)).map(|term| term.1).sum()
    }

    /// The weight that it can do without.
    pub(super) fn spare(&self) -> isize {
        self.open.iter().map(|term| term.1).sum::<isize>() - self.need
    }

    /// Each set of open squares that gives just what it needs.
    pub(super) fn ways(&self) -> Vec<Vec<Pos>> {
        let mut ways = vec![(Vec::new(), self.need, self.spare())];
        for &(pos, weight) in &self.open {
            for (taken, need, spare) in std::mem::take(&mut ways) {
                ways.push(([&taken[..], &[pos]].concat(), need - weight, spare));
                ways.push((taken, need, spare - weight));
            }
            ways.retain(|&(_, need, spare)| need >= 0 && spare >= 0);
        }
        ways.into_iter().filter(|way| way.1 == 0).map(|way| way.0).collect()
    }
}

#[derive(Clone)]
pub(super) struct Sketch<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) sites: Rc<[Site]>,
    /// Whether each marked square is a ship part.
    pub(super) marks: BTreeMap<Pos, bool>,
    pub(super) clashes: Vec<Pos>,
    pub(super) ruled_out: Vec<Ship>,
    pub(super) sums: BTreeMap<Line, usize>,
}

pub(super) fn touch(a: Pos, b: Pos) -> bool {
    a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col())) == 1
}

impl<'a> Sketch<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let dims = puzzle.dims();
        let fits = |part: Clue| {
            let printed = [puzzle.given(part.pos()), puzzle.outline(part.pos())];
            printed.into_iter().flatten().all(|kind| kind.admits(part.square()))
        };
        let mut sites = Vec::new();
        for (shape, _) in puzzle.fleet().kinds() {
            let ships = shape.turns().into_iter().flat_map(|turn| turn.everywhere(dims));
            for ship in ships.filter(|ship| ship.parts().all(fits)) {
                let body: Vec<Pos> = ship.parts().map(Clue::pos).collect();
                let is_around =
                    |pos: &Pos| !body.contains(pos) && body.iter().any(|&at| touch(at, *pos));
                let around = dims.positions().filter(is_around).collect();
                sites.push(Site { ship, shape, body, around });
            }
        }
        let givens = puzzle.givens().map(|given| (given.pos(), given.square().is_ship()));
        let waves = puzzle.outlines().filter(|outline| !outline.square().is_ship()).map(Clue::pos);
        let water = waves.chain(puzzle.numbers().map(|(pos, _)| pos)).map(|pos| (pos, false));
        Self {
            puzzle,
            sites: sites.into(),
            marks: givens.chain(water).collect(),
            clashes: Vec::new(),
            ruled_out: Vec::new(),
            sums: Line::all(dims).filter_map(|line| Some((line, puzzle.sum(line)?))).collect(),
        }
    }

    pub(super) fn mark(&mut self, pos: Pos, is_ship: bool) {
        if *self.marks.entry(pos).or_insert(is_ship) != is_ship {
            self.clashes.push(pos);
        }
    }

    pub(super) fn is(&self, pos: Pos, is_ship: bool) -> bool {
        self.marks.get(&pos) == Some(&is_ship)
    }

    /// Whether a ship part at `part` makes `pos` water, whatever its ship.
    pub(super) fn clears(&self, part: Pos, pos: Pos) -> bool {
        is_diagonal(part, pos) && self.puzzle.fleet().is_straight()
    }

    fn account(&self, terms: impl Iterator<Item = (Pos, usize)>, total: usize) -> Account {
        let mut account = Account { parts: Vec::new(), open: Vec::new(), need: total as isize };
        for (pos, weight) in terms {
            match self.marks.get(&pos) {
                None => account.open.push((pos, weight as isize)),
                Some(true) => {
                    account.parts.push(pos);
                    account.need -= weight as isize;
                }
                Some(false) => {}
            }
        }
        account
    }

    pub(super) fn line(&self, line: Line) -> Option<Account> {
        let terms = line.positions(self.puzzle.dims()).map(|pos| (pos, self.puzzle.value(pos)));
        Some(self.account(terms, *self.sums.get(&line)?))
    }

    pub(super) fn number(&self, at: Pos) -> Option<Account> {
        let near = self.puzzle.dims().positions().filter(|&pos| touch(pos, at));
        Some(self.account(near.map(|pos| (pos, 1)), self.puzzle.number(at)?))
    }

    /// The lines with hidden sums that run as `line` does, and how they stand together.
    pub(super) fn hidden_like(&self, line: Line) -> Option<(Vec<Line>, Account)> {
        let (puzzle, dims) = (self.puzzle, self.puzzle.dims());
        let is_row = |line: Line| matches!(line, Line::Row(_));
        let parallel = Line::all(dims).filter(|&other| is_row(other) == is_row(line));
        let shown: usize = parallel.clone().filter_map(|line| puzzle.sum(line)).sum();
        let hidden: Vec<Line> = parallel.filter(|&line| puzzle.sum(line).is_none()).collect();
        let terms = hidden.iter().flat_map(|line| line.positions(dims)).map(|pos| (pos, 1));
        let account = self.account(terms, puzzle.fleet().squares().checked_sub(shown)?);
        puzzle.values().is_none().then_some((hidden, account))
    }

    fn is_found(&self, site: &Site) -> bool {
        site.body.iter().all(|&pos| self.is(pos, true))
            && site.around.iter().all(|&pos| self.is(pos, false))
            && !self.ruled_out.contains(&site.ship)
    }

    pub(super) fn found(&self) -> impl Iterator<Item = &Site> {
        self.sites.iter().filter(|site| self.is_found(site))
    }

    /// The ships of each shape that are not found. It is negative if too many are.
    pub(super) fn left(&self) -> BTreeMap<Shape, isize> {
        let kinds = self.puzzle.fleet().kinds().into_iter();
        let mut left: BTreeMap<_, _> =
            kinds.map(|(shape, ships)| (shape, ships as isize)).collect();
        self.found().for_each(|site| *left.entry(site.shape).or_default() -= 1);
        left
    }

    /// Where a further ship could lie.
    pub(super) fn places(&self) -> Vec<&Site> {
        let lines = self.sums.keys().filter_map(|&line| self.line(line));
        let numbers = self.puzzle.numbers().filter_map(|(pos, _)| self.number(pos));
        let (accounts, left): (Vec<Account>, _) = (lines.chain(numbers).collect(), self.left());
        let is_left = |site: &&Site| {
            left[&site.shape] > 0
                && !site.body.iter().any(|&pos| self.is(pos, false))
                && !site.around.iter().any(|&pos| self.is(pos, true))
                && !self.ruled_out.contains(&site.ship)
                && !self.is_found(site)
                && accounts.iter().all(|account| {
                    account.weight(&site.body) <= account.need
                        && account.weight(&site.around) <= account.spare()
                })
        };
        self.sites.iter().filter(is_left).collect()
    }

    /// The ways to meet `account` in which each part can belong to a ship that agrees with the way.
    pub(super) fn fillings(&self, account: &Account) -> Vec<Vec<Pos>> {
        let ships: Vec<&Site> = self.places().into_iter().chain(self.found()).collect();
        let mut ways = account.ways();
        ways.retain(|way| {
            let agrees = |site: &&&Site| {
                let zone = |pos| if way.contains(pos) { &site.around } else { &site.body };
                account.open.iter().all(|(pos, _)| !zone(pos).contains(pos))
            };
            let agreeing: Vec<&Site> = ships.iter().filter(agrees).copied().collect();
            can_cover(&[&way[..], &account.parts].concat(), &agreeing)
        });
        ways
    }
}

/// Whether some of `sites` cover each of `parts` once, and touch none of them.
fn can_cover(parts: &[Pos], sites: &[&Site]) -> bool {
    let Some(first) = parts.first() else { return true };
    sites.iter().filter(|site| site.body.contains(first)).any(|site| {
        let (own, rest): (Vec<Pos>, Vec<Pos>) =
            parts.iter().partition(|pos| site.body.contains(pos));
        let mut others = sites.to_vec();
        others.retain(|other| !own.iter().any(|pos| other.body.contains(pos)));
        can_cover(&rest, &others)
    })
}

/// Every way to choose `ships` of `sites` that keep apart.
pub(super) fn choices<'a>(sites: &[&'a Site], ships: usize) -> Vec<Vec<&'a Site>> {
    if ships == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (at, &site) in sites.iter().enumerate() {
        let mut later = sites[at + 1..].to_vec();
        later.retain(|other| {
            !other.body.iter().any(|pos| site.body.contains(pos) || site.around.contains(pos))
        });
        all.extend(
            choices(&later, ships - 1).into_iter().map(|rest| [&[site], &rest[..]].concat()),
        );
    }
    all
}
