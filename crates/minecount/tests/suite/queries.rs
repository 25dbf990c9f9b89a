//! Every query against brute force, on every adjacency.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU64;

use minecount::testing::laws::{self, is_close};
use minecount::testing::{
    classic_planted, plain_chance, plain_count, plain_layouts, planted, positions,
};
use minecount::{Cell, Count, Density, Grid, Position, Total, contest};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::{Case, assert_refused, check_at_least, seeded};

pub fn count(position: &Position) -> Count {
    position.count().unwrap()
}

pub fn probabilities(position: &Position) -> Option<Grid<Option<f64>>> {
    position.probabilities().unwrap().map(|odds| odds.to_grid())
}

/// `position` with only the numbers in `kept`, and no total.
pub fn keeping(position: &Position, kept: &[minecount::Pos]) -> Position {
    let dropped =
        position.dims().positions().filter(|pos| position[*pos].is_open() && !kept.contains(pos));
    dropped
        .fold(position.clone(), |p, pos| p.with_cell(pos, Cell::Safe).unwrap())
        .with_total(Total::Unknown)
}

pub fn check_counts_by_mines(position: &Position) -> Result<(), TestCaseError> {
    let mut plain = BTreeMap::<usize, usize>::new();
    for layout in plain_layouts(&position.clone().with_total(Total::Unknown)) {
        *plain.entry(layout.mine_count()).or_default() += 1;
    }
    let plain: Vec<_> = plain.into_iter().map(|(mines, layouts)| (mines, layouts.into())).collect();
    prop_assert_eq!(position.counts_by_mines().unwrap(), plain);
    Ok(())
}

pub fn check_number_chances(
    position: &Position,
    place: prop::sample::Index,
) -> Result<(), TestCaseError> {
    let (layouts, pos) =
        (plain_layouts(position), position.dims().pos(place.index(position.dims().area())));
    let chances = position.number_chances(pos).unwrap().unwrap();
    prop_assert!(is_close(chances.mine(), plain_chance(position, &layouts, |l| l.is_mine(pos))));
    for (number, &chance) in chances.numbers().iter().enumerate() {
        let shows =
            |l: &minecount::Layout| !l.is_mine(pos) && usize::from(l.numbers()[pos]) == number;
        prop_assert!(
            is_close(chance, plain_chance(position, &layouts, shows)),
            "{number}: {chance}"
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_and_residues_match_brute_force(position in positions(4), large in 1..=u64::MAX) {
        laws::count_matches_plain(&position, count)?;
        for modulus in [1, 2, 12, 49, 1 << 32, large, u64::MAX].map(|m| NonZeroU64::new(m).unwrap()) {
            prop_assert_eq!(position.count_mod(modulus).unwrap(), count(&position).residue(modulus));
        }
    }

    #[test]
    fn a_listing_passes_its_law_in_any_order_but_not_with_a_repeat((position, layout) in planted(3)) {
        laws::layouts_match_plain(&position, |p| plain_layouts(p).into_iter().rev().collect())?;
        let repeating = |p: &Position| [plain_layouts(p), vec![layout.clone()]].concat();
        assert_refused(laws::layouts_match_plain(&position, repeating), "your solver lists");
    }

    #[test]
    fn counts_by_mines_match_brute_force(position in positions(4)) {
        check_counts_by_mines(&position)?;
    }

    #[test]
    fn probabilities_match_brute_force(position in positions(4)) {
        laws::probabilities_match_plain(&position, probabilities)?;
        let exact = |position: &Position| {
            let exact = position.exact_probabilities().unwrap()?;
            if !matches!(position.total(), Total::Density(_)) {
                assert_eq!(*exact.count(), plain_count(position));
            }
            Some(Grid::from_fn(exact.dims(), |pos| exact.with_mine(pos)?.ratio(exact.count())))
        };
        laws::probabilities_match_plain(&position, exact)?;
    }

    #[test]
    fn number_chances_match_brute_force((position, _) in planted(4), place: prop::sample::Index) {
        check_number_chances(&position, place)?;
    }
}

#[test]
fn an_obstacle_is_real_and_irreducible() {
    let totals_with_numbers = std::cell::Cell::new(0);
    check_at_least(150, 900, positions(4), |position| {
        let holds = |position: &Position| !plain_count(position).is_zero();
        let obstacle = position.obstacle().unwrap();
        prop_assert_eq!(obstacle.is_none(), holds(&position));
        let Some(why) = obstacle else { return Ok(Case::Skipped) };
        prop_assert_eq!(why.is_total(), holds(&position.clone().with_total(Total::Unknown)));
        let total = if why.is_total() { position.total() } else { Total::Unknown };
        prop_assert!(!holds(&keeping(&position, why.numbers()).with_total(total)));
        for dropped in 0..why.numbers().len() {
            let mut rest = why.numbers().to_vec();
            rest.remove(dropped);
            prop_assert!(holds(&keeping(&position, &rest).with_total(total)));
        }
        if why.is_total() && !why.numbers().is_empty() {
            totals_with_numbers.set(totals_with_numbers.get() + 1);
        }
        Ok(Case::Checked)
    });
    assert!(totals_with_numbers.get() >= 20, "{totals_with_numbers:?}");
}

#[test]
fn an_obstacle_of_the_total_names_its_numbers() {
    let why =
        |text: &str| text.parse::<Position>().unwrap().obstacle().unwrap().unwrap().to_string();
    assert_eq!(
        why("1 7 1\n1..0..1"),
        "the total of 1 mine cannot hold with the numbers at (1,1) and (1,7): the position needs at least 2"
    );
    assert_eq!(
        why("1 2 3\n.."),
        "the total of 3 mines cannot hold: the position has room for at most 2"
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_laws_hold_past_the_reach_of_brute_force(position in positions(7)) {
        laws::symmetries_keep_the_count(&position, count)?;
        laws::outcomes_of_a_cell_sum_to_the_count(&position, count)?;
        laws::probabilities_sum_to_the_mine_count(&position, probabilities)?;
    }
}

#[test]
fn samples_follow_the_exact_distribution() {
    check_at_least(80, 120, (planted(4), any::<u64>()), |((position, _), seed)| {
        let layouts = plain_layouts(&position);
        let mut sampler = position.sampler(seed).unwrap().unwrap().map(Result::unwrap);
        prop_assert!(sampler.by_ref().take(20).all(|layout| layouts.contains(&layout)));
        if layouts.len() > 40 {
            return Ok(Case::Skipped);
        }
        let draws = 3000;
        let mut seen = HashMap::<String, f64>::new();
        for layout in sampler.take(draws) {
            *seen.entry(layout.to_string()).or_default() += 1.0;
        }
        for layout in &layouts {
            let expected =
                draws as f64 * plain_chance(&position, &layouts, |other| other == layout);
            let found = seen.get(&layout.to_string()).copied().unwrap_or(0.0);
            prop_assert!(
                (found - expected).abs() <= 4.5 * expected.sqrt() + 2.0,
                "{found} for {expected}"
            );
        }
        Ok(Case::Checked)
    });
}

#[test]
fn the_strategies_make_every_number() {
    let mut runner = TestRunner::deterministic();
    let strategies = [classic_planted(4).boxed(), planted(5).boxed()];
    for strategy in strategies {
        let mut boards_with = [0; 9];
        for _ in 0..3000 {
            let (position, _) = strategy.new_tree(&mut runner).unwrap().current();
            for (number, boards) in (0..).zip(&mut boards_with) {
                *boards += u32::from(position.cells().as_slice().contains(&Cell::Open(number)));
            }
        }
        assert!(boards_with.iter().all(|&boards| boards >= 8), "{boards_with:?}");
    }
}

#[test]
fn a_failed_law_says_which_answer_is_the_users() {
    let position: Position = "1 3 1\n.1.".parse().unwrap();
    let wrong_chances = |position: &Position| Some(position.cells().map(|_| Some(0.25)));
    let by_width = |position: &Position| position.dims().cols();
    for (failure, expected) in [
        (
            laws::count_matches_plain(&position, |_| 7_u64),
            "your solver counts 7 layouts, and the plain solver 2",
        ),
        (laws::layouts_match_plain(&position, |_| Vec::new()), "your solver lists the mines []"),
        (laws::probabilities_match_plain(&position, |_| None), "your solver finds no layout"),
        (
            laws::probabilities_match_plain(&position, wrong_chances),
            "your solver gives Some(0.25), and the plain solver Some(0.5)",
        ),
        (
            laws::probabilities_sum_to_the_mine_count(&position, wrong_chances),
            "your solver's chances sum to 0.75",
        ),
        (
            laws::symmetries_keep_the_count(&position, by_width),
            "your solver counts 3 layouts, but 1",
        ),
        (
            laws::outcomes_of_a_cell_sum_to_the_count(&position, by_width),
            "your solver counts 3 layouts, but 9",
        ),
    ] {
        let message = failure.unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_strategy_yields_zero_one_and_many_layouts() {
    let (mut runner, mut kinds) = (TestRunner::deterministic(), [0; 3]);
    for _ in 0..300 {
        let position = positions(4).new_tree(&mut runner).unwrap().current();
        kinds[plain_layouts(&position).len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&cases| cases >= 30), "{kinds:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_strategy_keeps_its_promise(
        (one, layout) in minecount::testing::unique_positions(5),
        none in minecount::testing::unsolvable_positions(4),
        many in minecount::testing::ambiguous_positions(4),
    ) {
        prop_assert!(count(&one) == 1 && layout.fits(&one));
        prop_assert!(count(&none) == 0 && count(&many) > 1_u64.into());
    }
}

#[test]
fn the_contest_sample_is_answered() {
    let answer = |text: &str| contest::Case::new(text.parse().unwrap()).answer().unwrap().residue();
    assert_eq!(answer("4 5 2\n.....\n.....\n11111\n00000"), 2);
    assert_eq!(answer("4 5 4\n.....\n.....\n22222\n00000"), 1);
}

#[test]
fn flags_are_marks_until_trusted() {
    let position: Position = "1 3 1\nF1.".parse().unwrap();
    assert_eq!(count(&position), 2);
    assert_eq!(count(&position.trusting_flags()), 1);
}

#[test]
fn extreme_totals_and_densities_are_answered() {
    let position: Position = "1 3 1\n.1.".parse().unwrap();
    assert_eq!(count(&position.clone().with_mines(usize::MAX)), 0);
    let nearly_all = Total::Density(Density::new(u64::MAX - 1, u64::MAX).unwrap());
    let blank = Position::hidden(position.dims()).with_total(nearly_all);
    assert_eq!(probabilities(&blank).unwrap().as_slice()[0], Some(1_f64.next_down()));
}
