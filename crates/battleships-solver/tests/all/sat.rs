//! An oracle for boards too large for brute force: a plain clause encoding on another solver.

use std::collections::HashSet;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use battleships_solver::testing::puzzles;
use battleships_solver::{Direction, Grid, Line, Puzzle, Ship, Solution};
use proptest::prelude::*;

struct Encoding(BasicSolver);

impl Encoding {
    fn var(&mut self) -> Lit {
        Lit::new(self.0.new_var_default(), true)
    }

    fn clause(&mut self, lits: &[Lit]) {
        self.0.add_clause_reuse(&mut lits.to_vec());
    }

    /// A counter in unary: `at_least[k]` says that `k` of the literals so far hold.
    fn exactly(&mut self, lits: &[Lit], count: usize) {
        let truth = self.var();
        self.clause(&[truth]);
        let mut at_least: Vec<Lit> =
            (0..count + 2).map(|k| if k == 0 { truth } else { !truth }).collect();
        for &lit in lits {
            for k in (1..count + 2).rev() {
                let (next, same, fewer) = (self.var(), at_least[k], at_least[k - 1]);
                for clause in [
                    &[!same, next][..],
                    &[!fewer, !lit, next],
                    &[!next, same, lit],
                    &[!next, fewer],
                ] {
                    self.clause(clause);
                }
                at_least[k] = next;
            }
        }
        self.clause(&[at_least[count]]);
        self.clause(&[!at_least[count + 1]]);
    }
}

fn sat_solutions(puzzle: &Puzzle, cap: usize) -> Vec<Solution> {
    let (dims, mut sat) = (puzzle.dims(), Encoding(BasicSolver::default()));
    let squares = Grid::from_fn(dims, |_| sat.var());
    let mut ships = Vec::new();
    for (length, count) in puzzle.fleet().groups() {
        let directions = &[Direction::Across, Direction::Down][..length.min(2)];
        let all = dims.positions().flat_map(|pos| {
            directions.iter().filter_map(move |&way| Ship::straight(pos, way, length))
        });
        let fits = |ship: &Ship| {
            ship.parts().all(|part| {
                dims.contains(part.pos())
                    && puzzle.given(part.pos()).is_none_or(|given| given.admits(part.square()))
            })
        };
        let placed: Vec<(Ship, Lit)> = all.filter(fits).map(|ship| (ship, sat.var())).collect();
        sat.exactly(&placed.iter().map(|ship| ship.1).collect::<Vec<_>>(), count);
        ships.extend(placed);
    }
    for (pos, &square) in squares.iter() {
        let distance = |ship: Ship| {
            ship.parts()
                .map(|part| {
                    part.pos().row().abs_diff(pos.row()).max(part.pos().col().abs_diff(pos.col()))
                })
                .min()
        };
        let at = |wanted| {
            ships
                .iter()
                .filter(|ship| distance(ship.0) == Some(wanted))
                .map(|ship| ship.1)
                .collect::<Vec<_>>()
        };
        sat.exactly(&[at(0), vec![!square]].concat(), 1);
        at(1)
            .into_iter()
            .filter(|_| !puzzle.touching())
            .for_each(|ship| sat.clause(&[!ship, !square]));
        puzzle
            .given(pos)
            .into_iter()
            .for_each(|given| sat.clause(&[if given.is_ship() { square } else { !square }]));
    }
    for (line, sum) in Line::all(dims).filter_map(|line| Some((line, puzzle.sum(line)?))) {
        sat.exactly(&line.positions(dims).map(|pos| squares[pos]).collect::<Vec<_>>(), sum);
    }
    let mut found = Vec::new();
    while found.len() < cap && sat.0.solve_limited(&[]) == lbool::TRUE {
        let chosen: Vec<_> =
            ships.iter().filter(|ship| sat.0.value_lit(ship.1) == lbool::TRUE).collect();
        found.push(Solution::new(dims, chosen.iter().map(|ship| ship.0)).unwrap());
        sat.clause(&chosen.iter().map(|ship| !ship.1).collect::<Vec<_>>());
    }
    found
}

fn agree(puzzle: &Puzzle) -> Result<(), TestCaseError> {
    const CAP: usize = 6;
    let expected = sat_solutions(puzzle, CAP);
    prop_assert_eq!(puzzle.count_up_to(CAP as u64)?, expected.len() as u64);
    let listed: HashSet<Solution> = puzzle.solutions().take(CAP).collect::<Result<_, _>>()?;
    prop_assert_eq!(listed.len(), expected.len());
    prop_assert!(listed.iter().all(|solution| puzzle.check(solution.grid()).is_empty()));
    prop_assert!(
        expected.len() == CAP || expected.iter().all(|solution| listed.contains(solution))
    );
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded(120))]

    #[test]
    fn the_engines_agree_with_sat(puzzle in puzzles(9)) {
        agree(&puzzle)?;
    }

    #[test]
    fn boards_too_long_for_a_bitboard_agree_with_sat(puzzle in puzzles(20).prop_filter("short", |puzzle| puzzle.dims().cols() > 16 && puzzle.dims().rows() < 3)) {
        agree(&puzzle)?;
    }
}
