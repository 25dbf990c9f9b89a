//! Several mines a cell and sums, against brute force.

use std::collections::HashMap;

use minecount::format::{Format, ModelFormat, Reader, export_model, write};
use minecount::testing::laws::{self, is_close};
use minecount::testing::{
    plain_chance, plain_count, plain_layouts, planted_variants, variant_positions,
};
use minecount::{
    Budget, Cell, Deduction, Dims, Game, GameMode, GameState, Generator, Grid, Layout, Move, Pos,
    Position, Rules, SelfPlay, Stacking, Step, Sum, Total,
};
use proptest::prelude::*;

use crate::queries::{check_counts_by_mines, check_number_chances, count, keeping, probabilities};
use crate::{Case, assert_refused, check_at_least, random_cells, seeded};

const FIXTURE: &str = include_str!("../fixtures/board-variants.v2.json");

fn any_position() -> impl Strategy<Value = Position> {
    prop_oneof![variant_positions(3, 3, 3), variant_positions(4, 1, 6)]
}

fn any_planted() -> impl Strategy<Value = (Position, Layout)> {
    prop_oneof![planted_variants(3, 3, 3), planted_variants(4, 1, 6)]
}

fn fractions(position: &Position) -> Option<Grid<Option<f64>>> {
    let exact = position.exact_probabilities().unwrap()?;
    Some(Grid::from_fn(exact.dims(), |pos| exact.with_mine(pos)?.ratio(exact.count())))
}

/// `position` with only these numbers and sums, and no total.
fn resting_on(position: &Position, numbers: &[Pos], sums: &[usize]) -> Position {
    keeping(position, numbers)
        .with_sums(sums.iter().map(|&at| position.sums()[at].clone()))
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_and_odds_match_brute_force(position in any_position()) {
        laws::count_matches_plain(&position, count)?;
        laws::probabilities_match_plain(&position, probabilities)?;
        laws::probabilities_match_plain(&position, fractions)?;
        let modulus = 12.try_into().unwrap();
        prop_assert_eq!(position.count_mod(modulus).unwrap(), count(&position).residue(modulus));
        check_counts_by_mines(&position)?;
    }

    #[test]
    fn number_chances_match_brute_force((position, _) in any_planted(), place: prop::sample::Index) {
        check_number_chances(&position, place)?;
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_laws_hold_past_the_reach_of_brute_force(position in variant_positions(6, 3, 3)) {
        laws::symmetries_keep_the_count(&position, count)?;
        laws::outcomes_of_a_cell_sum_to_the_count(&position, count)?;
        laws::probabilities_sum_to_the_mine_count(&position, probabilities)?;
        assert_floats_match_fractions(&position);
    }
}

fn assert_floats_match_fractions(position: &Position) {
    let [floats, fractions] = [probabilities, fractions].map(|odds| odds(position));
    assert_eq!(floats.is_some(), fractions.is_some());
    let chances = |grid: &Option<Grid<Option<f64>>>| -> Vec<f64> {
        grid.iter().flat_map(Grid::as_slice).flatten().copied().collect()
    };
    assert!(chances(&floats).into_iter().zip(chances(&fractions)).all(|(a, b)| is_close(a, b)));
}

#[test]
fn floats_match_fractions_on_large_boards_of_any_density() {
    for (&stacking, (side, percent, shown)) in Stacking::ALL
        .iter()
        .flat_map(|it| [(12, 150, 4), (12, 290, 2), (48, 30, 7)].map(|case| (it, case)))
    {
        let dims = Dims::new(side, side).unwrap();
        let blank = Position::hidden(dims).with_per_cell(3, stacking).unwrap();
        let mut position = blank.with_mines(dims.area() * percent / 100);
        let layout = position.sampler(1).unwrap().unwrap().sample().unwrap();
        assert!(layout.fits(&position));
        let numbers = layout.numbers();
        for pos in
            random_cells(dims, 1).take(dims.area() * shown / 100).filter(|&it| !layout.is_mine(it))
        {
            position.set_cell(pos, Cell::Open(numbers[pos])).unwrap();
        }
        assert_floats_match_fractions(&position);
    }
}

#[test]
fn a_sum_of_more_cells_than_a_word_has_bits_is_counted_and_one_past_the_limits_refused() {
    let dims = Dims::new(2, 255).unwrap();
    let rows =
        |first, second| [Sum::row(dims, 0, first).unwrap(), Sum::row(dims, 1, second).unwrap()];
    let one_row = |mines| count(&Position::hidden(Dims::new(1, 255).unwrap()).with_mines(mines));
    let position = Position::hidden(dims).with_sums(rows(127, 0)).unwrap();
    assert_eq!(count(&position), one_row(127));
    assert_eq!(position.explain().unwrap().unwrap().steps()[0].safe().len(), 255);
    let mut crowded = position.clone().with_sums(rows(1, 0)).unwrap();
    (0..200).for_each(|col| crowded.set_cell(Pos::new(0, col), Cell::Mine).unwrap());
    assert_eq!(crowded.obstacle().unwrap().unwrap().to_string(), "the sum in row 1 cannot hold");

    assert_refused(Sum::row(dims, 0, 128), "at most 127");
    assert_refused(Sum::new([Pos::new(0, 0); 2], 1), "(1,1) twice");
    assert_refused(position.clone().with_per_cell(2, Stacking::Slots), "in sum 1: found 255 cells");
    assert_refused(position.clone().with_per_cell(10, Stacking::Slots), "from 1 to 9");
    assert_refused(position.clone().with_sums([Sum::row(dims, 2, 1).unwrap()]), "outside");
    assert_refused(
        position.with_sums(vec![Sum::row(dims, 0, 1).unwrap(); 64]),
        "more than 63 sums",
    );
}

#[test]
fn samples_follow_the_weights_of_their_stacking() {
    const DRAWS: usize = 1500;
    check_at_least(30, 150, (any_planted(), any::<u64>()), |((position, _), seed)| {
        let layouts = plain_layouts(&position);
        if !(2..=40).contains(&layouts.len()) {
            return Ok(Case::Skipped);
        }
        let mut times: HashMap<String, f64> = HashMap::new();
        for layout in position.sampler(seed).unwrap().unwrap().take(DRAWS).map(Result::unwrap) {
            prop_assert!(layouts.contains(&layout));
            *times.entry(layout.to_string()).or_default() += 1.0;
        }
        for layout in &layouts {
            let expected = DRAWS as f64 * plain_chance(&position, &layouts, |it| it == layout);
            let seen = times.get(&layout.to_string()).unwrap_or(&0.0);
            prop_assert!(
                (seen - expected).abs() <= 5.0 * expected.sqrt() + 3.0,
                "{seen} for {expected}"
            );
        }
        Ok(Case::Checked)
    });
}

#[test]
fn an_obstacle_names_numbers_and_sums_of_which_none_can_go() {
    check_at_least(40, 700, any_position(), |position| {
        let Some(why) = position.obstacle().unwrap() else {
            prop_assert!(!plain_count(&position).is_zero());
            return Ok(Case::Skipped);
        };
        let total = if why.is_total() { position.total() } else { Total::Unknown };
        let holds = |numbers: &[Pos], sums: &[usize]| {
            !count(&resting_on(&position, numbers, sums).with_total(total)).is_zero()
        };
        let (numbers, sums) = (why.numbers(), why.sums());
        prop_assert!(!holds(numbers, sums));
        prop_assert!(
            (0..numbers.len())
                .all(|at| holds(&[&numbers[..at], &numbers[at + 1..]].concat(), sums))
        );
        prop_assert!(
            (0..sums.len()).all(|at| holds(numbers, &[&sums[..at], &sums[at + 1..]].concat()))
        );
        prop_assert_eq!(why.to_string().contains("the sum"), !sums.is_empty());
        Ok(if sums.is_empty() { Case::Skipped } else { Case::Checked })
    });
}

/// Whether `step` follows from its numbers, its sums and the steps that it names.
fn follows(step: &Step, steps: &[Step], position: &Position) -> bool {
    let mut known = resting_on(position, step.because(), step.sums());
    if step.deduction() == Deduction::Total {
        known = known.with_total(position.total());
    }
    for earlier in step.rests_on().iter().map(|&index| &steps[index]) {
        earlier.safe().iter().for_each(|&pos| known.set_cell(pos, Cell::Safe).unwrap());
        for (&pos, mines) in earlier.mines().iter().zip(earlier.counts()) {
            if let Some(mines) = mines {
                known.set_cell(pos, Cell::Mine).unwrap();
                known.set_stack(pos, mines).unwrap();
            }
        }
    }
    let with = |pos, cell, mines| {
        let mut case = known.clone().with_cell(pos, cell).unwrap();
        if cell == Cell::Mine {
            case.set_stack(pos, mines).unwrap();
        }
        count(&case)
    };
    let all = count(&known);
    let has_mines = |(&pos, mines): (&Pos, Option<u8>)| match mines {
        Some(mines) => with(pos, Cell::Mine, mines) == all,
        None => with(pos, Cell::Safe, 0).is_zero(),
    };
    step.safe().iter().all(|&pos| with(pos, Cell::Safe, 0) == all)
        && step.mines().iter().zip(step.counts()).all(has_mines)
}

#[test]
fn explanations_reach_every_certain_cell_and_each_step_follows() {
    let planted = prop_oneof![planted_variants(4, 3, 4), planted_variants(5, 1, 6)];
    check_at_least(100, 300, planted, |(position, _)| {
        let whole = position.explain().unwrap().unwrap();
        let (steps, hint) = (whole.steps(), whole.hint());
        prop_assert!(steps.iter().all(|step| follows(step, steps, &position)));
        prop_assert!(
            steps.iter().all(|step| step.to_string().contains("sum") != step.sums().is_empty())
        );
        let odds = position.probabilities().unwrap().unwrap();
        for (pos, chance) in odds.iter() {
            prop_assert_eq!(
                (hint.safe().contains(&pos), hint.mines().contains(&pos)),
                (chance == 0.0, chance == 1.0)
            );
            let needs_steps =
                matches!((position[pos], chance), (Cell::Hidden | Cell::Flag, 0.0 | 1.0));
            let decides = |step: &Step| [step.safe(), step.mines()].concat().contains(&pos);
            let why = position.explain_cell(pos).unwrap().unwrap();
            prop_assert_eq!(
                (steps.iter().any(decides), why.steps().last().is_some_and(decides)),
                (needs_steps, needs_steps)
            );
            prop_assert!(why.steps().iter().all(|step| follows(step, why.steps(), &position)));
        }
        let least = odds.iter().map(|(_, chance)| chance).fold(1.0, f64::min);
        prop_assert!(is_close(
            hint.next_move().map_or(1.0, |it| odds.mine(it.pos()).unwrap()),
            least
        ));
        Ok(if position.is_classic() || steps.is_empty() { Case::Skipped } else { Case::Checked })
    });
}

#[test]
fn a_reason_names_its_sum_and_how_many_mines_a_cell_holds() {
    let position =
        "2 3 ?\n..1\n...".parse::<Position>().unwrap().with_per_cell(3, Stacking::Slots).unwrap();
    let dims = position.dims();
    let sums = [Sum::row(dims, 1, 0).unwrap(), Sum::column(dims, 0, 2).unwrap()];
    let explanation = position.with_sums(sums).unwrap().explain().unwrap().unwrap();
    assert_eq!(
        explanation.steps().iter().map(Step::to_string).collect::<Vec<_>>(),
        [
            "The sum of 0 in row 2 covers no mine, so (2,1), (2,2) and (2,3) are safe.",
            "The 1 at (1,3) needs 1 mine and has only 1 cell left, so (1,2) holds 1 mine.",
            "The sum of 2 in column 1 needs 2 mines and has only 1 cell left, so (1,1) holds 2 mines.",
        ]
    );
}

fn variant_rules() -> impl Iterator<Item = Rules> {
    let lines = Rules::new(Dims::new(7, 7).unwrap(), 14).unwrap().with_line_sums().unwrap();
    let stacked =
        Stacking::ALL.iter().map(|&it| Rules::intermediate().with_per_cell(3, it).unwrap());
    stacked.chain([lines.clone(), lines.with_per_cell(2, Stacking::Slots).unwrap()])
}

#[test]
fn games_in_every_mode_take_them_and_can_be_saved_at_any_click() {
    for (rules, &mode) in
        variant_rules().flat_map(|it| GameMode::ALL.iter().map(move |mode| (it.clone(), mode)))
    {
        let mut game = Game::in_mode(rules.clone(), mode, Some(1));
        let mut next = Some(Pos::new(3, 3));
        while let Some(pos) = next.filter(|_| game.state() == GameState::Playing) {
            let resumed: Game =
                serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            assert_eq!((resumed.position(), resumed.replay()), (game.position(), game.replay()));
            game = resumed;
            game.open(pos).unwrap();
            assert!(game.layout().unwrap().fits(game.position()));
            assert_eq!(game.position().sums().len(), rules.regions().len());
            let best = game.position().hint().unwrap().unwrap().next_move().cloned();
            let is_needed =
                game.state() == GameState::Playing && !matches!(best, Some(Move::Safe(_)));
            assert!(mode != GameMode::NoGuess || !is_needed);
            next = best.map(|best| best.pos());
        }
        assert!(mode == GameMode::Classic || game.state() == GameState::Won, "{mode} {rules:?}");
        let replay = game.replay().unwrap();
        assert_eq!(
            serde_json::from_str::<minecount::Replay>(&serde_json::to_string(&replay).unwrap())
                .unwrap(),
            replay
        );
        assert_refused(replay.review(), "a review cannot take");
        game.restart();
        assert_eq!(game.position().sums().len(), rules.regions().len());
    }
}

#[test]
fn a_needless_guess_in_a_cruel_game_hits_with_several_mines_a_cell() {
    let mut guesses = 0;
    for seed in 0..20 {
        let rules = Rules::beginner().with_per_cell(3, Stacking::Labelled).unwrap();
        let mut game = Game::in_mode(rules, GameMode::Cruel, Some(seed));
        game.open(Pos::new(0, 0)).unwrap();
        let odds = game.position().probabilities().unwrap().unwrap();
        let unsure = odds.iter().find(|&(_, chance)| 0.0 < chance && chance < 1.0);
        if let (Some((pos, _)), true) = (unsure, odds.iter().any(|(_, chance)| chance == 0.0)) {
            assert_eq!(game.open(pos).unwrap().state(), GameState::Lost(pos));
            guesses += 1;
        }
    }
    assert!(guesses > 3);
}

#[test]
fn a_flag_counts_up_and_a_chord_goes_by_it() {
    let counts = Grid::from_vec(Dims::new(1, 3).unwrap(), vec![2, 0, 0]).unwrap();
    let mut game = Game::from_layout(Layout::from_counts(counts, 3, Stacking::Slots).unwrap());
    let (stack, number) = (Pos::new(0, 0), Pos::new(0, 1));
    game.open(number).unwrap();
    let mut flag = || (game.flag(stack).unwrap(), game.mines_left());
    assert_eq!(
        [flag(), flag(), flag(), flag(), flag()],
        [(true, 1), (true, 0), (true, -1), (false, 2), (true, 1)]
    );
    assert_eq!(game.chord(number).unwrap().state(), GameState::Playing);
    game.flag(stack).unwrap();
    assert_eq!(game.chord(number).unwrap().state(), GameState::Won);
}

#[test]
fn no_guess_boards_of_expert_size_are_dealt() {
    let stacked = Rules::expert().with_per_cell(3, Stacking::Slots).unwrap();
    for rules in [stacked, Rules::expert().with_line_sums().unwrap()] {
        for board in Generator::new(rules).boards(3).map(Result::unwrap) {
            assert!(!board.position().is_classic());
            assert!(board.layout().unwrap().fits(board.position()));
        }
    }
}

#[test]
fn version_2_is_read_and_written_and_what_cannot_take_it_says_so() {
    let board = Reader::new(FIXTURE.as_bytes()).next().unwrap().unwrap();
    let position = board.position();
    assert_eq!((position.marked(Pos::new(1, 0)), count(position)), (3, 10_u32.into()));
    assert_eq!(write(&board, Format::Json).unwrap(), FIXTURE);

    let cannot = "cannot take several mines a cell";
    assert_refused(position.win_chance(), cannot);
    assert_refused(board.layout().unwrap().fewest_clicks(), cannot);
    assert_refused(export_model(position, ModelFormat::Cnf, &Budget::new()), cannot);
    assert_refused(write(&board, Format::Mine), cannot);
    assert_refused(
        SelfPlay::new(Rules::beginner().with_line_sums().unwrap()).run(1),
        "cannot take sums",
    );
}
