//! A game that is saved and resumed goes on as if it had not been.

use std::time::Duration;

use minecount::format::Reader;
use minecount::{
    Adjacency, Budget, Deduction, Dims, FirstClick, Game, GameMode, GameState, Generator, Layout,
    Neighborhood, Pos, Rules, Stacking, Topology,
};
use proptest::prelude::*;

use crate::seeded;

const VERSION_1: &str = include_str!("../fixtures/games.v1.jsonl");
const VERSION_2: &str = include_str!("../fixtures/games.v2.jsonl");
const FAIR: &str = include_str!("../fixtures/game-fair.v2.json");
const OPTIONS: &str = include_str!("../fixtures/games-options.v2.jsonl");

/// The games of the fixture: a lost one, and two whose mines are still to be dealt.
fn fixture_games() -> [Game; 3] {
    let dims = Dims::new(3, 4).unwrap();
    let rules = Rules::new(dims, 2).unwrap();
    let generator =
        Generator::new(rules.clone()).seed(7).ceiling(Deduction::Pair).uniform(true).attempts(500);
    let mut games = [
        Game::from_layout(Layout::new(dims, [Pos::new(0, 0), Pos::new(2, 0)]).unwrap()),
        Game::new(rules.with_first_click(FirstClick::Zero), u64::MAX),
        Game::from_generator(generator),
    ];
    for game in &mut games {
        game.flag(Pos::new(0, 0)).unwrap();
    }
    games[0].open(Pos::new(0, 1)).unwrap();
    assert_eq!(games[0].open(Pos::new(2, 0)).unwrap().state(), GameState::Lost(Pos::new(2, 0)));
    games
}

#[test]
fn version_1_is_read() {
    assert_eq!(VERSION_1.lines().count(), 3);
    for (line, mut game) in VERSION_1.lines().zip(fixture_games()) {
        let mut resumed: Game = serde_json::from_str(line).unwrap();
        assert_eq!(resumed.open(Pos::new(2, 3)).unwrap(), game.open(Pos::new(2, 3)).unwrap());
        assert_eq!(resumed.to_board().unwrap(), game.to_board().unwrap());
    }
}

#[test]
fn version_2_is_written_and_read_with_its_clicks() {
    let without_clicks: Game = serde_json::from_str(VERSION_1.lines().next().unwrap()).unwrap();
    assert_eq!(without_clicks.replay().unwrap().review().unwrap().ioe(), None);
    assert_eq!(VERSION_2.lines().count(), 4);
    for (line, mut game) in
        VERSION_2.lines().zip(fixture_games().into_iter().chain([without_clicks]))
    {
        assert_eq!(serde_json::to_string(&game).unwrap(), line);
        let mut resumed: Game = serde_json::from_str(line).unwrap();
        assert_eq!(resumed.open(Pos::new(2, 3)).unwrap(), game.open(Pos::new(2, 3)).unwrap());
        assert_eq!(resumed.replay().unwrap(), game.replay().unwrap());
    }
}

#[test]
fn a_fair_game_keeps_its_mode_its_seed_and_the_mines_that_it_has_shown() {
    let mut game: Game = serde_json::from_str(FAIR).unwrap();
    assert_eq!((game.mode(), game.seed()), (GameMode::Fair, Some(5)));
    assert_eq!(serde_json::to_string(&game).unwrap(), FAIR.trim_end());
    // The numbers alone leave this cell a forced guess, which would be made safe.
    let shown = Pos::new(1, 1);
    game.set_budget(Budget::new());
    game.flag(shown).unwrap();
    assert_eq!(game.open(shown).unwrap().state(), GameState::Lost(shown));
}

#[test]
fn a_date_a_generators_demands_and_a_variant_are_written_and_read() {
    let (corner, rules) = (Pos::new(0, 0), Rules::new(Dims::new(3, 4).unwrap(), 2).unwrap());
    let mut cruel = Game::in_mode(rules.clone(), GameMode::Cruel, Some(5));
    cruel.set_date("2020-02-03T04:05:06Z".parse().unwrap());
    cruel.flag(corner).unwrap();

    let generator = Generator::new(rules.clone()).seed(5).floor(Deduction::Pair).attempts(500);
    let demanding = Game::from_generator(generator.three_bv(2..=9).efficiency(100..=200));

    let stacked = rules.with_per_cell(2, Stacking::Labelled).unwrap();
    let mut undealt =
        Game::new(stacked.with_regions([[Pos::new(0, 3), Pos::new(2, 3)]]).unwrap(), 5);
    undealt.flag(corner).unwrap();
    undealt.flag(corner).unwrap();

    let board = Reader::new("per_cell: 2\nrow_sums: 2 ?\n. . *2\n. . .\n".as_bytes()).next();
    let mut dealt = Game::try_from(board.unwrap().unwrap()).unwrap();
    dealt.open(corner).unwrap();

    assert_eq!(OPTIONS.lines().count(), 4);
    for (line, game) in OPTIONS.lines().zip([cruel, demanding, undealt, dealt]) {
        assert_eq!(serde_json::to_string(&game).unwrap(), line);
        let resumed: Game = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&resumed).unwrap(), line);
    }
}

#[test]
fn a_clock_that_starts_afresh_goes_on_from_the_last_click() {
    let mut game = Game::new(Rules::expert(), 1);
    for seconds in [10, 15, 0, 2] {
        game.set_time(Duration::from_secs(seconds));
        game.open(Pos::new(0, 0)).unwrap();
    }
    assert_eq!(game.replay().unwrap().duration(), Duration::from_secs(5 + 2));
}

#[test]
fn a_saved_game_that_contradicts_itself_is_refused_with_the_cause() {
    let lines: Vec<&str> = VERSION_1.lines().collect();
    let (lost, random, no_guess) = (lines[0], lines[1], lines[2]);
    let later: Vec<&str> = VERSION_2.lines().collect();
    for (line, right, wrong, cause) in [
        (lost, "minecount-game", "minecount", "\"format\""),
        (lost, "game\",\"version\":1", "game\",\"version\":3", "version 3"),
        (later[0], "\"flag\",[1,1]", "\"flag\",[1,4]", "do not lead to"),
        (later[0], "\"flag\"", "\"open\"", "after the game's end"),
        (later[0], "[1,1]", "[9,9]", "outside"),
        (later[2], "\"flag\"", "\"open\"", "needs its \"layout\""),
        (lost, "[3,1]", "[3,2]", "no unflagged mine"),
        (lost, "[3,1]", "[1,1]", "no unflagged mine"),
        (lost, "[3,1]", "[0,9]", "lost_at"),
        (lost, "lost_at", "lost", "unknown field"),
        (lost, "F1..", "F2..", "does not fit"),
        (lost, "F1..", "*1..", "(1,1) is hidden, flagged or open"),
        (lost, "\"mines\":2,", "", "number of \"mines\""),
        (lost, "\"F1..\",\"....\",\"....\"", "\"F100\",\"2200\",\".100\"", "unfinished"),
        (lost, ",\"layout\":[\"*...\",\"....\",\"*...\"]", "", "either"),
        (random, "F...", "F1..", "needs its \"layout\""),
        (random, "\"mines\":2", "\"mines\":12", "no safe cell"),
        (random, "615", "616", "below 2^64"),
        (random, "\"zero\"}", "\"zero\"},\"lost_at\":[2,2]", "no unflagged mine"),
        (FAIR, "\"spared\":[[2,2]]", "\"spared\":[[1,2]]", "holds no mine"),
        (no_guess, "pair", "triple", "triple"),
    ] {
        assert!(line.contains(right), "{right}");
        let error = serde_json::from_str::<Game>(&line.replace(right, wrong)).unwrap_err();
        assert!(error.to_string().contains(cause), "{wrong}: {error}");
    }
}

fn new_game(kind: usize, seed: u64) -> Game {
    let dims = Dims::new(6, 6).unwrap();
    let rules = Rules::new(dims, 5).unwrap();
    let hex = Adjacency::new(dims, Neighborhood::Hex, Topology::Torus).unwrap();
    match kind {
        0 => Game::new(rules.with_first_click(FirstClick::Any), seed),
        1 => Game::new(rules.with_adjacency(hex).unwrap(), seed),
        _ => Game::in_mode(rules, GameMode::ALL[kind - 1], Some(seed)),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn saving_before_every_move_changes_nothing(
        kind in 0..5_usize,
        seed: u64,
        moves in prop::collection::vec((0..4_u8, 0..6_usize, 0..6_usize), 1..12),
    ) {
        let mut game = new_game(kind, seed);
        let date = "2020-02-03T04:05:06Z".parse().unwrap();
        game.set_date(date);
        let mut resumed = game.clone();
        for (time, (action, row, col)) in (0..).zip(moves) {
            resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
            resumed = postcard::from_bytes(&postcard::to_allocvec(&resumed).unwrap()).unwrap();
            for game in [&mut game, &mut resumed] {
                game.set_time(Duration::from_secs(time));
                match action {
                    0 => _ = game.flag(Pos::new(row, col)).unwrap(),
                    1 => _ = game.chord(Pos::new(row, col)).unwrap(),
                    _ => _ = game.open(Pos::new(row, col)).unwrap(),
                }
            }
            prop_assert_eq!(resumed.position(), game.position());
            prop_assert_eq!(resumed.replay(), game.replay());
            if let Some(replay) = game.replay() {
                prop_assert_eq!(replay.date(), Some(date));
                prop_assert_eq!(Game::try_from(&replay).unwrap().replay(), Some(replay));
            }
            prop_assert_eq!(resumed.to_board(), game.to_board());
            prop_assert_eq!((resumed.mode(), resumed.seed()), (game.mode(), Some(seed)));
            prop_assert_eq!((resumed.state(), resumed.mines_left()), (game.state(), game.mines_left()));
        }
    }
}
