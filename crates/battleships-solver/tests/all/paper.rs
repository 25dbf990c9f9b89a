//! The two-player game as people have it on paper: grids, names, and slips.

use battleships_solver::format::GameReader;
use battleships_solver::testing::plain_solutions;
use battleships_solver::{Alphabet, Call, Dims, Fleet, Game, Letters, Naming, Pos, Solution};
use proptest::prelude::*;

use crate::games::replays;
use crate::seeded;

const CLEAN: &str = "ss.o\n..x.\no...";

fn game(text: &str) -> Game {
    text.parse().unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn refusal(text: &str) -> String {
    text.parse::<Game>().expect_err(text).to_string()
}

#[test]
fn a_grid_reads_the_same_however_it_is_typed() {
    use Letters::{Columns, Nowhere, Rows};
    for (letters, text) in [
        (Rows, "S S . O\n. . X .\nO . . ."),
        (Rows, "Anna's fleet\n=====\n\n```\nss_m\n__h_\nM___\n```"),
        (Rows, "# Sunday\nss.o\n# ..\n..x.\no…\n"),
        (Rows, "sep=,\n,,,,,\n,s,s,.,o,\n,.,.,x,.,\n,o,.,.,.,\n,,,,,"),
        (Rows, "size: 4x3\ns\ts\t\to\n\t\tx\t\no\t\t\t"),
        (Rows, "sunk;sunk;;miss\n;;hit;\nmiss;;;\n\nsize: 4x3"),
        (Rows, "  1 2 3 4\nA s s . o\nB . . x .\nC o . . ."),
        (Rows, " 1234\nass.o\nb..x.\nco..."),
        (Rows, "A: ss.o\n\nB: ..x.\n\nC: o..."),
        (Rows, "# 1 2 3 4\nA |s s . o| A\nB |. . x .| B\nC |o . . .| C"),
        (Columns, "   A B C D\n1. s s . o\n2. . . x .\n3. o . . ."),
        (Columns, "abcd\nss.o\n..x.\no..."),
        (Columns, ",A,B,C,D,,\n1.0,s,s,,o,,\n2.0,,,x\n3.0,o"),
        (Columns, "| |A|B|C|D|\n|--|--|--|--|--|\n|1|s|s| |o|\n|2| | |x| |\n|3|o| | | |"),
        (Columns, "3 o . . .\n2 . . x .\n1 s s . o\n  a b c d"),
        (Nowhere, "  1 2 3 4\n1 s s . o\n2 . . x .\n3 o . . ."),
    ] {
        let expected = game(CLEAN).with_naming(Naming::new(letters, Alphabet::Latin));
        assert_eq!(game(text), expected, "{text}");
    }
    let signs = "miss=.,sunk=#".parse().unwrap();
    let mut read = GameReader::new(&b"size: 4x3\n#,#,,.\n,,x,\n.,,,"[..]).signs(signs);
    assert_eq!(read.next(), Some(Ok(game(CLEAN))));
}

#[test]
fn empty_rows_of_a_spreadsheet_are_rows() {
    let empty = ",,,,,,,,,\n";
    let read = game(&format!("{}x,,,,,,,,,o\n{}", empty.repeat(2), empty.repeat(7)));
    assert_eq!(
        (read.dims(), read.call(Pos::new(2, 9))),
        (Game::standard().dims(), Some(Call::Miss))
    );
}

#[test]
fn a_doubtful_grid_is_refused_with_its_place() {
    for (text, message) in [
        ("| ", "line 1, column 3: this grid has no squares"),
        ("ss.o\n..x\no...", "line 2, column 4: this row has 3 squares, but the grid is 4 wide"),
        ("##.o\n..x.\no...", "line 1, column 1: found '#'"),
        ("..x.\n.*..", "line 2, column 2: found '*'"),
        ("XX..\n..x.", "line 2, column 3: 'X' and 'x' would both mean 'hit'"),
        (",A,B,C\n1,.,,x\n2,,,o", "line 2, column 5: '.' and an empty cell would both mean"),
        ("s,s,,o\n,,x,", "line 1, column 1: empty cells hide where this grid ends"),
        ("A ss.o\nB ..x.\nD o...", "line 3, column 1: this row should be labelled C"),
        ("size: 5x3\nss.o\n..x.\no...", "line 2, column 5: this row has 4 squares"),
        ("size: 4x4\nss.o\n..x.\no...", "line 2, column 1: this grid is 4x3, but the size is 4x4"),
        ("letters: rows\nA B C\n. x .", "line 1, column 1: the labels of the grid say 'columns'"),
        ("x..\n...\n\n.o.\n...", "line 1, column 1: a blank line parts the rows"),
        ("x o o o first\n. . . .\n. . . .", "line 1, column 1: a note stands on a line of its own"),
        ("A1 miss\n. . x\n. . .", "line 2, column 1: a grid stands above the shots"),
        ("ss.o\n..x.\nA1 hit", "line 3, column 1: A1 has been shot at before"),
        ("Key: o hit, x miss\n..x.", "line 1, column 1: a shot is a square and a call"),
        ("flet: 3 2\n..x.", "line 1, column 1: a shot is a square and a call"),
        ("Schiffe: 4 3 2\n..x.", "line 1, column 1: a shot is a square and a call"),
        ("Board 8x8\nA1 hit", "line 1, column 1: a shot is a square and a call"),
        ("My game", "line 1, column 1: a shot is a square and a call"),
        (r#"{"width":2,"height":1,"fleet":[1],"grid":["x"]}"#, "needs 1 rows of 2 signs"),
    ] {
        assert!(refusal(text).contains(message), "{text}\n{}", refusal(text));
    }
    assert!(refusal(&"..\n".repeat(1000)).contains("more rows than any board"));
}

#[test]
fn settings_belong_to_the_grid_that_they_stand_by() {
    let text = format!(
        "{CLEAN}\n\nfleet: 3 2\n\nfleet: 2\n{CLEAN}\nA3 m\n\nsize: 4x3\n{CLEAN}\n\nsize: 4x3\nA1 m"
    );
    let fleets = GameReader::new(text.as_bytes()).map(|game| game.unwrap().fleet().to_string());
    assert_eq!(fleets.collect::<Vec<_>>(), ["3 2", "2", "5 4 3 3 2", "5 4 3 3 2"]);
}

#[test]
fn a_square_is_named_as_the_game_says() {
    let first_shot = |text: &str| game(text).shots()[0];
    assert_eq!(first_shot("B7 m"), (Pos::new(1, 6), Call::Miss));
    assert_eq!(first_shot("letters: columns\nb7h"), (Pos::new(6, 1), Call::Hit));
    assert_eq!(first_shot("letters: columns\n2,7 S 2"), (Pos::new(1, 6), Call::Sunk(Some(2))));
    assert_eq!(first_shot("alphabet: no-j\nK1 hit and sunk!"), (Pos::new(9, 0), Call::Sunk(None)));
    assert_eq!(first_shot("А Б В Г Д Е Ж З И К\n..........\nк1 h").0, Pos::new(0, 9));
    assert!(refusal("K1 miss").contains("off the board, which ends at J10"));
    assert!(refusal("Б1 miss").contains("cyrillic"));

    let columns = Naming::new(Letters::Columns, Alphabet::Latin);
    let text = "B7 miss\n\nletters: rows\nB7 miss";
    let shots = GameReader::new(text.as_bytes()).naming(columns).map(|it| it.unwrap().shots()[0].0);
    assert_eq!(shots.collect::<Vec<_>>(), [Pos::new(6, 1), Pos::new(1, 6)]);

    for (&letters, &alphabet) in Letters::ALL.iter().cycle().zip(Alphabet::ALL) {
        let large = game("size: 64x64").with_naming(Naming::new(letters, alphabet));
        for pos in (0..64).map(|row| Pos::new(row, 63 - row)) {
            assert_eq!(large.square(&large.naming().name(pos)), Ok(pos));
        }
    }
}

#[test]
fn a_ships_name_gives_its_length_only_where_that_is_certain() {
    let last_call = |text: &str| game(text).shots().last().unwrap().1;
    for (text, length) in [
        ("A1 h\nA2 sunk destroyer", 2),
        ("A1 h\nA2 h\nA3 sunk Cruiser", 3),
        ("A1 h\nA2 h\nA3 sunk destroyer (3)", 3),
        ("touching: no\nA1 h\nA2 h\nA3 sunk destroyer", 3),
        ("A1 h\nA2 s patrol boat", 2),
        ("A1 sunk aircraft carrier", 5),
        ("B1 o\nA1 x\nA2 sunk the patrol boat.", 2),
        ("A1 h\nA2 sunk frigate 2", 2),
        ("fleet: 1x4 2x3 3x2 4x1\nA1 sunk submarine", 1),
        ("fleet: 6 2\nA1 h\nA2 sunk submarine", 2),
    ] {
        assert_eq!(last_call(text), Call::Sunk(Some(length)), "{text}");
    }
    assert!(refusal("A1 h\nA2 h\nA3 sunk destroyer").contains("may have 2 or 3 squares"));
    assert!(refusal("fleet: 3 2\nA1 sunk carrier").contains("the fleet has no carrier"));
    assert!(refusal("A1 h\nA2 sunk carrier 2").contains("this fleet has no carrier of 2"));
    assert!(refusal("A1 sunk canoe").contains("column 9: found \"canoe\""));
}

#[test]
fn a_fleet_may_count_its_equal_ships() {
    for (text, lengths) in [
        ("3x2", "2 2 2"),
        ("5x1 4x1 3x1 3x1 2x1", "5 4 3 3 2"),
        ("5 4 2x3 2", "5 4 3 3 2"),
        ("5 4 3x2 2", "5 4 3 3 2"),
        ("1 × 5, 1 × 4, 2 × 3, 1 × 2", "5 4 3 3 2"),
        ("5X1 4X1 3X2 2X1", "5 4 3 3 2"),
    ] {
        assert_eq!(text.parse::<Fleet>().unwrap().to_string(), lengths);
        assert_eq!(game(&format!("fleet: {text}")).fleet().to_string(), lengths);
    }
    assert!(refusal("fleet: 99999999999x2").contains("at most 4096 ships"));
    assert!(refusal("fleet: 3x").contains("column 8: a fleet is a list"));
}

#[test]
fn a_game_from_paper_is_stored_whole() {
    let stored = include_str!("../fixtures/game.v2.json");
    let typed = game("fleet: 3 2\n  А Б В Г\n1 s s . o\n2 . . x .\n3 o . . .\nБ2 miss");
    assert_eq!(game(stored), typed);
    assert_eq!(serde_json::to_string(&typed).unwrap(), stored.trim_end());
    assert_eq!(game(include_str!("../fixtures/game-grid.txt")), typed);
    assert_eq!(format!("{typed}\n"), include_str!("../fixtures/game-grid.txt"));
}

/// Whether `layout` fits these `marks` of the grid of `game`, whatever its other marks are.
fn fits_marks(game: &Game, marks: &[Pos], layout: &Solution) -> bool {
    let grid = game.grid().unwrap();
    let is_all = |squares: &[Pos], call: Option<Call>| {
        squares.iter().all(|pos| grid[*pos] == call || grid[*pos].is_some() && !marks.contains(pos))
    };
    marks.iter().all(|&pos| {
        let mut ships = layout.ships().iter().map(|it| it.parts().map(|part| part.pos()));
        let ship: Option<Vec<Pos>> =
            ships.find(|ship| ship.clone().any(|it| it == pos)).map(Iterator::collect);
        match (grid[pos], ship) {
            (call, None) => call == Some(Call::Miss),
            (Some(Call::Hit), Some(ship)) => {
                !ship.iter().all(|it| marks.contains(it) && grid[*it] == Some(Call::Hit))
            }
            (call, Some(ship)) => call != Some(Call::Miss) && is_all(&ship, call),
        }
    })
}

#[test]
fn the_wrong_call_is_the_first_that_leaves_no_layout() {
    let calls =
        prop::sample::select(vec![Call::Miss, Call::Miss, Call::Hit, Call::Hit, Call::Sunk(None)]);
    let calls = prop::collection::vec((0..16_usize, calls), 0..9);
    let outcomes = std::cell::RefCell::new([0; 3]);
    proptest!(seeded(150), |(touching: bool, calls in calls, on_paper in 0..6_usize)| {
        let dims = Dims::new(4, 4).unwrap();
        let mut game = Game::new(dims, "3 2".parse()?)?.with_touching(touching);
        let mut layouts = plain_solutions(game.puzzle());
        let (marks, shots) = calls.split_at(on_paper.min(calls.len()));
        for &(index, call) in marks {
            if game.call(dims.pos(index)).is_none() {
                game.mark(dims.pos(index), call)?;
            }
        }
        let mut marks: Vec<Pos> = dims.positions().filter(|&pos| game.call(pos).is_some()).collect();
        marks.sort_by_key(|&pos| game.call(pos) != Some(Call::Miss));
        let is_last_straw = |&at: &usize| !layouts.iter().any(|it| fits_marks(&game, &marks[..=at], it));
        let wrong_mark = (0..marks.len()).find(is_last_straw).map(|at| marks[at]);
        let mut wrong_shot = None;
        for &(index, call) in shots {
            if game.call(dims.pos(index)).is_none() {
                game.record(dims.pos(index), call)?;
                layouts.retain(|layout| replays(&game, layout));
                wrong_shot = wrong_shot.or(layouts.is_empty().then_some(dims.pos(index)));
            }
        }
        prop_assert_eq!(game.wrong_call()?, wrong_mark.or(wrong_shot), "{:?}", game);
        prop_assert_eq!(game.target()?.is_none(), wrong_mark.or(wrong_shot).is_some());
        outcomes.borrow_mut()[if wrong_mark.is_some() { 0 } else { 1 + usize::from(wrong_shot.is_none()) }] += 1;
    });
    assert!(outcomes.borrow().iter().all(|&count| count > 15), "{outcomes:?}");
    assert_eq!(game("size: 2x2\nfleet: 3\nA1 miss").wrong_call(), Ok(None));
}
