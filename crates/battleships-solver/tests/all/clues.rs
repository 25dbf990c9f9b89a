use battleships_solver::testing::{ambiguous_puzzles, plain_fewest_clues, plain_solutions};
use battleships_solver::{Budget, ClueGoal, ErrorKind, Puzzle, Solver};
use proptest::prelude::*;

use crate::{empty_board, puzzle, seeded};

/// So little memory that the solutions cannot be listed.
fn unable_to_list(puzzle: &Puzzle, solutions: usize) -> Solver {
    Solver::new()
        .budget(Budget::new().max_memory((solutions * (3 * puzzle.dims().area() + 128) - 1) as u64))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_fewest_clues_are_those_of_brute_force(puzzle in ambiguous_puzzles(5), pick: prop::sample::Index) {
        let all = plain_solutions(&puzzle);
        prop_assume!(all.len() < 60);
        let each: Vec<_> = all.iter().map(|target| plain_fewest_clues(&all, target, 9).unwrap()).collect();
        let found = puzzle.fewest_clues()?.unwrap();
        prop_assert_eq!(found.clues(), each.iter().min_by_key(|clues| (clues.len(), *clues)).unwrap());
        prop_assert!(found.is_proved());

        let target = pick.index(all.len());
        let goal = ClueGoal::solution(all[target].clone());
        let chosen = Solver::new().fewest_clues(&puzzle, &goal)?.unwrap();
        prop_assert_eq!((chosen.clues().len(), chosen.is_proved()), (each[target].len(), true));
        prop_assert_eq!(plain_solutions(&puzzle.with_givens(chosen.clues().to_vec())?), [all[target].clone()]);
        prop_assert_eq!(Solver::new().fewest_clues(&puzzle, &goal.at_most(each[target].len() - 1))?, None);
    }
}

#[test]
fn searching_for_rivals_gives_what_listing_them_does() {
    for puzzle in [
        puzzle("10x10f4:1,4,0,0,6,0,2,3,2,2,0,3,3,4,1,2,1,2,2,2,"),
        empty_board(5, "2 1 1"),
        empty_board(5, "3 2 2 1"),
    ] {
        let all: Vec<_> = puzzle.solutions().map(Result::unwrap).collect();
        let lazy = unable_to_list(&puzzle, all.len());
        assert_eq!(lazy.fewest_clues(&puzzle, &ClueGoal::any_solution()), puzzle.fewest_clues());
        for target in all.iter().step_by(all.len() / 5) {
            let goal = ClueGoal::solution(target.clone());
            let [listed, searched] = [&Solver::new(), &lazy]
                .map(|solver| solver.fewest_clues(&puzzle, &goal).unwrap().unwrap());
            assert_eq!(
                (searched.clues().len(), searched.is_proved()),
                (listed.clues().len(), true)
            );
            assert_eq!(
                puzzle
                    .with_givens(searched.clues().to_vec())
                    .unwrap()
                    .solve()
                    .unwrap()
                    .into_unique()
                    .unwrap(),
                *target
            );
        }
    }
}

#[test]
fn a_budget_that_ends_leaves_a_working_set_and_a_bound() {
    let puzzle = empty_board(10, "4 3 3 2 2 2 1 1 1 1");
    let solver = Solver::new().budget(Budget::new().max_steps(12_000_000));
    let found = solver.fewest_clues(&puzzle, &ClueGoal::any_solution()).unwrap().unwrap();
    assert!(!found.is_proved() && (1..found.clues().len()).contains(&found.lower_bound()));
    assert_eq!(
        puzzle.with_givens(found.clues().to_vec()).unwrap().solve().unwrap().into_unique().unwrap(),
        *found.solution()
    );
}

#[test]
fn the_bounds_of_a_large_board_close_in_and_are_reported() {
    let dims = battleships_solver::Dims::new(20, 20).unwrap();
    let generated = battleships_solver::Generator::new(dims, battleships_solver::Grade::Easy)
        .generate()
        .unwrap();
    let (bare, solution) =
        (generated.without_givens(), generated.solve().unwrap().into_unique().unwrap());
    let bounds = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let seen = bounds.clone();
    let budget = Budget::new()
        .max_steps(8_000_000)
        .on_progress(move |it| seen.lock().unwrap().extend(it.bounds()));
    let found = Solver::new()
        .budget(budget)
        .fewest_clues(&bare, &ClueGoal::solution(solution.clone()))
        .unwrap()
        .unwrap();
    let mut bounds = bounds.lock().unwrap();
    bounds.dedup();
    assert!(
        bounds.len() > 10 && bounds.is_sorted_by(|a, b| a.0 <= b.0 && a.1 >= b.1),
        "{bounds:?}"
    );
    assert_eq!(bounds.last(), Some(&(found.lower_bound() as u64, found.clues().len() as u64)));
    assert!(found.lower_bound() >= 5 && found.clues().len() <= 20, "{bounds:?}");
    assert_eq!(
        bare.with_givens(found.clues().to_vec()).unwrap().solve().unwrap().into_unique(),
        Ok(solution)
    );
}

#[test]
fn a_chosen_solution_must_be_one() {
    let other = empty_board(3, "2").solutions().next().unwrap().unwrap();
    let error =
        Solver::new().fewest_clues(&empty_board(3, "1"), &ClueGoal::solution(other)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    assert_eq!(puzzle("2x1f1,1:0,0,1,").fewest_clues(), Ok(None));
}
