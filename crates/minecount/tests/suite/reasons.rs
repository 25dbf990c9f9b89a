//! Why a cell is safe, which is easiest, and what else a hint points out.

use minecount::testing::{plain_layouts, planted};
use minecount::{
    Cell, Deduction, Generator, Layout, Merit, Move, Pos, Position, Rules, Step, Total,
};
use proptest::prelude::*;

use crate::advice::{GameTree, is_small, stuck_positions};
use crate::{Case, check_at_least};

/// Whether `step` follows from its numbers and the steps that it names, by brute force.
fn follows(step: &Step, steps: &[Step], position: &Position) -> bool {
    let mut known = position.clone();
    if step.deduction() != Deduction::Total {
        known = known.with_total(Total::Unknown);
    }
    let is_seen = |pos| {
        step.because()
            .iter()
            .any(|&number| position.adjacency().neighbors(number).any(|it| it == pos))
    };
    for (pos, &cell) in position.cells().iter().filter(|(pos, _)| !step.because().contains(pos)) {
        // Cells that bear on nothing would only multiply the layouts.
        if cell.is_open() || step.deduction() != Deduction::Total && !is_seen(pos) {
            known.set_cell(pos, Cell::Safe).unwrap();
        }
    }
    for earlier in step.rests_on().iter().map(|&index| &steps[index]) {
        earlier.safe().iter().for_each(|&pos| known.set_cell(pos, Cell::Safe).unwrap());
        earlier.mines().iter().for_each(|&pos| known.set_cell(pos, Cell::Mine).unwrap());
    }
    let agrees = |layout: &Layout| {
        step.mines().iter().all(|&pos| layout.is_mine(pos))
            && step.safe().iter().all(|&pos| !layout.is_mine(pos) && !position[pos].is_open())
    };
    let layouts = plain_layouts(&known);
    !layouts.is_empty() && layouts.iter().all(agrees)
}

#[test]
fn each_step_follows_from_those_it_names_and_a_cell_gets_only_its_own() {
    check_at_least(200, 400, planted(4), |(position, _)| {
        let whole = position.explain().unwrap().unwrap();
        prop_assert!(whole.steps().iter().all(|step| follows(step, whole.steps(), &position)));
        let odds = position.probabilities().unwrap().unwrap();
        for (pos, chance) in odds.iter() {
            let why = position.explain_cell(pos).unwrap().unwrap();
            let steps = why.steps();
            let decides = |step: &Step| [step.safe(), step.mines()].concat().contains(&pos);
            prop_assert_eq!(why.mine(), chance);
            prop_assert_eq!(steps.last().is_some_and(decides), whole.steps().iter().any(decides));
            for (index, step) in steps.iter().enumerate() {
                prop_assert!(follows(step, steps, &position), "{}\n{}", step, position);
                prop_assert!(step.rests_on().iter().all(|&earlier| earlier < index));
                prop_assert!(
                    index + 1 == steps.len()
                        || steps.iter().any(|it| it.rests_on().contains(&index))
                );
            }
        }
        Ok(if whole.steps().is_empty() { Case::Skipped } else { Case::Checked })
    });
}

#[test]
fn on_expert_boards_a_cell_needs_few_steps_and_the_hinted_one_fewest() {
    let mut any = Vec::new();
    let mut hinted = Vec::new();
    for board in Generator::new(Rules::expert()).uniform(true).floor(Deduction::Pair).boards(30) {
        let stuck = board.unwrap().solvability(Deduction::Single).unwrap();
        let marked = stuck.stuck_at().unwrap();
        let hide = |&cell: &Cell| if cell == Cell::Mine { Cell::Hidden } else { cell };
        let position = Position::new(marked.cells().map(hide)).with_mines(99);
        let hint = position.hint().unwrap().unwrap();
        let length = |pos| position.explain_cell(pos).unwrap().unwrap().steps().len();
        any.extend(hint.safe().iter().map(|&pos| length(pos)));
        hinted.push(length(hint.next_move().unwrap().pos()));
    }
    let [any, hinted] = [any, hinted].map(|mut lengths| {
        lengths.sort_unstable();
        lengths[lengths.len() / 2]
    });
    assert!(any <= 6 && hinted <= 2 && hinted < any, "{any} and {hinted}");
}

#[test]
fn the_easiest_cell_is_the_one_that_the_players_own_flags_show() {
    let hinted = |text: &str| {
        text.parse::<Position>().unwrap().hint().unwrap().unwrap().next_move().cloned()
    };
    assert_eq!(hinted("1 9 ?\n1.1...1.1"), Some(Move::Safe(Pos::new(0, 3))));
    assert_eq!(hinted("1 9 ?\n1.1...1F1"), Some(Move::Safe(Pos::new(0, 5))));
}

#[test]
fn a_hint_tells_wrong_flags_from_unproved_ones() {
    let hint = "1 8 2\n1F1F.F1.".parse::<Position>().unwrap().hint().unwrap().unwrap();
    assert_eq!(
        (hint.wrong_flags(), hint.unproved_flags()),
        (&[Pos::new(0, 3)][..], &[Pos::new(0, 5)][..])
    );
}

/// Whether exchanging what `cells` hold turns every layout into another, with the same numbers on
/// every other safe cell.
fn can_never_be_told(cells: &[Pos], layouts: &[Layout]) -> bool {
    let is_twin = |one: &Layout, other: &Layout| {
        let numbers = [one.numbers(), other.numbers()];
        one.dims().positions().all(|pos| match (cells.contains(&pos), one.is_mine(pos)) {
            (true, mine) => mine != other.is_mine(pos),
            (false, true) => other.is_mine(pos),
            (false, false) => !other.is_mine(pos) && numbers[0][pos] == numbers[1][pos],
        })
    };
    layouts.iter().all(|one| layouts.iter().any(|other| is_twin(one, other)))
}

#[test]
fn the_fifty_fifties_named_are_those_that_no_number_can_ever_tell() {
    let mut beside_safe_cells = 0;
    for stuck in (0..400).flat_map(stuck_positions).filter(|stuck| is_small(stuck, 16)) {
        let open = stuck.dims().positions().find(|&pos| stuck[pos].is_open()).unwrap();
        let position = stuck.with_cell(open, Cell::Safe).unwrap();
        if !is_small(&position, 40) {
            continue;
        }
        let layouts = plain_layouts(&position);
        let hint = position.hint().unwrap().unwrap();
        let named: Vec<Vec<Pos>> =
            hint.fifty_fifties().iter().map(|it| it.cells().collect()).collect();
        for fifty in hint.fifty_fifties() {
            let is_one_way = |layout: &Layout| {
                fifty
                    .sides()
                    .iter()
                    .any(|side| fifty.cells().all(|pos| layout.is_mine(pos) == side.contains(&pos)))
            };
            assert!(layouts.iter().all(is_one_way), "{fifty}\n{position}");
        }
        assert!(
            named.iter().all(|cells| can_never_be_told(cells, &layouts)),
            "{named:?}\n{position}"
        );
        // Two layouts that differ in just two cells show every pair that could be one.
        for other in &layouts[1..] {
            let differs = |&pos: &Pos| layouts[0].is_mine(pos) != other.is_mine(pos);
            let cells: Vec<Pos> = position.dims().positions().filter(differs).collect();
            let is_pair =
                |layout: &Layout| cells.iter().filter(|&&pos| layout.is_mine(pos)).count() == 1;
            if cells.len() == 2
                && layouts.iter().all(is_pair)
                && can_never_be_told(&cells, &layouts)
            {
                assert!(
                    cells.iter().all(|pos| named.concat().contains(pos)),
                    "{cells:?}\n{position}"
                );
            }
        }
        beside_safe_cells += named.len();
    }
    assert!(beside_safe_cells >= 50, "{beside_safe_cells}");
}

#[test]
fn candidates_are_ranked_by_their_merit_which_is_exact_unless_labelled() {
    let mut exact = 0;
    let mut estimates = 0;
    for position in (0..150).flat_map(stuck_positions) {
        let hint = position.hint().unwrap().unwrap();
        let Some(Move::Guess(guess)) = hint.next_move() else { panic!("logic is stuck") };
        let mut rivals = Vec::new();
        for candidate in guess.candidates() {
            match candidate.merit() {
                Merit::WinChance(chance) if is_small(&position, 30) => {
                    let won = GameTree::of(&position).won_by(candidate.pos());
                    assert_eq!(chance, f64::from(won) / position.count().unwrap().to_f64());
                    rivals.push(chance);
                    exact += 1;
                }
                merit if merit.is_estimate() => {
                    assert!(
                        candidate.to_string().ends_with("(estimate)") && !is_small(&position, 30)
                    );
                    estimates += 1;
                }
                _ => {}
            }
        }
        assert!(rivals.is_sorted_by(|a, b| a >= b), "{rivals:?}");
    }
    assert!(exact >= 100 && estimates >= 100, "{exact} and {estimates}");
}
