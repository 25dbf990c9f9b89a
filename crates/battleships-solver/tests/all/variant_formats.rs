//! Reading and writing the variants.

use battleships_solver::format::{Format, Signs, read_marks, write};
use battleships_solver::{Dims, ErrorKind, Fleet, Grid, Line, Pos, Puzzle, Square, Variant};
use proptest::prelude::*;
use proptest::{collection::vec, option::weighted, sample::select};

use crate::{puzzle, read, seeded};

const JSON: &str = include_str!("../fixtures/puzzle.v2.json");
const TEXT: &str = include_str!("../fixtures/puzzle-variants.txt");
const DIGITAL: &str = "variant: digital\nfleet: 2 1\n7 1 6 8\n4 2 5 0\n3 9 12 12\n7 1 12\n";
const NUMBERS: &str = "variant: numbers\nfleet: 2 1\n. . 1\n. . .\n0 w 1\n";
const RETROGRADE: &str = "variant: retrograde\nfleet: 2 1\n< > O\n^ . X\nv w O\n";

/// Any mix of variants, givens and sums, solvable or not.
fn mixed_puzzles() -> impl Strategy<Value = Puzzle> {
    let kind = || select(Vec::from_iter("wX<^>vO#qpdb".chars().filter_map(Square::from_symbol)));
    let square =
        (0..=99_u8, weighted(0.4, 0..=8_usize), weighted(0.8, kind()), weighted(0.3, kind()));
    let fleet = select(vec!["3 2 1", "#./## 2x###/#.#/### 1", "tetrominoes", "pentominoes"]);
    let sums = vec(weighted(0.8, 0..200_usize), 10);
    ((1..=5_usize, 1..=5_usize), fleet, any::<[bool; 5]>(), vec(square, 25), sums).prop_map(
        |((rows, cols), fleet, [values, numbers, outlines, givens, shows_sums], squares, sums)| {
            let dims = Dims::new(rows, cols).unwrap();
            let mut puzzle = Puzzle::new(dims, fleet.parse().unwrap()).unwrap();
            let at = |pos: Pos| squares[pos.row() * cols + pos.col()];
            puzzle.set_values(values.then(|| Grid::from_fn(dims, |pos| at(pos).0))).unwrap();
            for pos in dims.positions() {
                puzzle.set_number(pos, at(pos).1.filter(|_| numbers)).unwrap();
                puzzle.set_outline(pos, at(pos).2.filter(|_| outlines)).unwrap();
                puzzle.set_given(pos, at(pos).3.filter(|_| givens)).unwrap();
            }
            let lines = (0..rows).map(Line::Row).chain((0..cols).map(Line::Column));
            for (line, sum) in lines.zip(sums) {
                puzzle.set_sum(line, sum.filter(|_| shows_sums)).unwrap();
            }
            puzzle
        },
    )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_variant_reads_back_the_same_or_is_refused(batch in vec(mixed_puzzles(), 1..4)) {
        for format in [Format::Text, Format::Json, Format::Boats, Format::PuzzLink] {
            let (mut text, mut kept) = (String::new(), Vec::new());
            for puzzle in &batch {
                match write(puzzle, format) {
                    Ok(written) => {
                        text += &written;
                        kept.push(Ok(puzzle.clone()));
                    }
                    Err(error) => {
                        prop_assert!(matches!(format, Format::Boats | Format::PuzzLink));
                        prop_assert_eq!(error.kind(), ErrorKind::Unsupported);
                    }
                }
            }
            prop_assert!(kept.is_empty() || read(&text) == kept, "{}\n{:?}", text, read(&text));
        }
    }

    #[test]
    fn a_damaged_variant_never_panics(
        file in select(vec![TEXT, JSON, DIGITAL, NUMBERS, RETROGRADE]),
        edits in vec((any::<prop::sample::Index>(), "[0-9qx#&,;|:./?<^ \n\t\"…é-]{0,3}", 0..6_usize), 1..5),
    ) {
        let mut text: Vec<char> = file.chars().collect();
        for (at, new, removed) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + removed), new.chars());
        }
        for puzzle in read(&String::from_iter(text)).into_iter().flatten() {
            prop_assert_eq!(read(&puzzle.to_string()), [Ok(puzzle)]);
        }
    }
}

#[test]
fn the_stored_forms_hold_every_variant_at_once() {
    let all = puzzle(JSON);
    assert_eq!(Vec::from_iter(all.variants()), Variant::ALL);
    assert_eq!((all.value(Pos::new(1, 2)), all.number(Pos::new(0, 2))), (10, Some(1)));
    assert_eq!(all.given(Pos::new(0, 0)), Some(Square::TopLeft));
    assert_eq!(all.outline(Pos::new(2, 0)), Some(Square::Left));
    assert_eq!(puzzle(TEXT), all);
    assert_eq!([Format::Json, Format::Text].map(|to| write(&all, to).unwrap()), [JSON, TEXT]);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&all).unwrap()), Ok(all));
}

#[test]
fn the_banks_hold_every_shape_of_their_size_once() {
    for (fleet, kinds, squares, turns) in
        [(Fleet::tetrominoes(), 5, 20, 19), (Fleet::pentominoes(), 12, 60, 63)]
    {
        assert_eq!((fleet.kinds().len(), fleet.ships(), fleet.squares()), (kinds, kinds, squares));
        assert_eq!(fleet.kinds().iter().map(|kind| kind.0.turns().len()).sum::<usize>(), turns);
    }
    let fleet: Fleet = "3 #./## .#/## 1".parse().unwrap();
    for text in ["###, 2x#./##, #", "1 ##/.# x 2 3"] {
        assert_eq!(text.parse(), Ok(fleet.clone()), "{text}");
    }
}

#[test]
fn urls_hold_bent_ships_and_outlines() {
    let bent = "https://puzz.link/p?battleship/2/5/m7hai89g/2/22u/22u\n";
    assert_eq!(puzzle(bent).fleet().to_string(), "##/## ##/##");
    assert_eq!(puzzle(bent).given(Pos::new(1, 1)), Some(Square::BottomRight));
    let retrograde = "https://puzz.link/p?retroships/3/3/3461g5206/2/21o/11g\n";
    assert_eq!(puzzle(retrograde), puzzle(RETROGRADE));
    for url in [bent, retrograde, "https://puzz.link/p?battleship/2/2/jj//p\n"] {
        assert_eq!(write(&puzzle(url), Format::PuzzLink).unwrap(), url);
    }
    let surplus_bits = puzzle("puzz.link/p?battleship/3/3//1/337p");
    assert_eq!(surplus_bits.fleet(), &"..#/###/#..".parse().unwrap());
}

#[test]
fn a_typed_variant_reads_like_a_clean_one() {
    let bent = "fleet: #./## 1\nq . . 2\n. . . 1\n. . . 1\n2 1 1\n";
    for (clean, typed) in [
        (DIGITAL, "3 3 1 1 0\n7 1 12\n8 0 12\n7 1 6\n4 2 5\n3 9 12\n"),
        (
            DIGITAL,
            "No. 1\nfleet: 2 1\nVariant: Digital\n\n   7 1 12\n8  7 1 6\n0  4 2 5\n12 3 9 12",
        ),
        (
            DIGITAL,
            "variant=digital\r\n7 1 6 8\r\n\r\n4 2 5 0\r\n\r\n3 9 12 12\r\n\r\n7 1 12\r\nfleet: 2 1",
        ),
        (
            DIGITAL,
            "variant,digital,,,\nfleet,2,1,,\n,,,,\n,,7,1,12\n,8,7.0,1,6\n,0,4,2,5\n,12,3,9,12\n,,,,",
        ),
        (
            DIGITAL,
            "variant: digital\nfleet: 2 1\n| 7 | 1 | 6 | 8 |\n|---|---|---|---|\n| 4 | 2 | 5 | 0 |\n| 3 | 9 | 12 | 12 |\n| 7 | 1 | 12 | |",
        ),
        (NUMBERS, "variant: numbers\nfleet: 2 1\nSunday's puzzle\n..1\n…\n0~1\n\nGood luck"),
        (NUMBERS, "variant: numbers\nfleet: 2 1\n[[null,null,1],[null,null,null],[0,\"w\",1]]"),
        (NUMBERS, "variant;numbers;\nfleet;2;1\n;;1\n;;\n0;w;1\n"),
        (NUMBERS, "variant: numbers\nfleet: 2 1\n..1 ?\n... ?\n0w1 ?\n? ? ?\n"),
        (RETROGRADE, "variant: retrograde\nfleet: 2 1\n```\n<>o\n^.x\nVWO\n```\n"),
        (bent, "Variant 2\nfleet,#./##,1,\nQ,,,2\n,,,1\n,,,1\n2,1,1,\n"),
        (bent, "variant: bent ships\nq.. 2\n... 1\n... 1\n211\nfleet: .#/## #\n"),
        (
            bent,
            r###"{"fleet":[["#.","##"],"1"],"rows":[2,1,1],"cols":[2,1,1],"givens":["q..","...","..."]}"###,
        ),
    ] {
        assert_eq!(read(typed), [Ok(puzzle(clean))], "{typed}");
    }
}

#[test]
fn a_faulty_variant_gets_its_place_and_cause_and_spoils_no_other() {
    let url = "puzz.link/p?battleship/2/2/jj/1/22u";
    let janko = "2 2 1\n7 0\n7 0\n7 1\n4 2";
    for (clean, from, to, message) in [
        (NUMBERS, "2 1", "2 #./.#", "line 2, column 10: the squares of a ship must be joined"),
        (NUMBERS, "2 1", "2x#/#########", "line 2, column 10: a bent ship is at most 8x8, not 9x2"),
        (NUMBERS, "2 1", "./.", "line 2, column 8: a ship needs a square"),
        (NUMBERS, "2 1", "9999999999x##/#.", "line 2, column 8: a fleet has at most 4096 ships"),
        (NUMBERS, "fleet: 2 1\n", "", "line 1, column 17: a variant needs its fleet"),
        (NUMBERS, "numbers", "numbres", "line 1, column 10: "),
        (NUMBERS, "0 w", "9 w", "line 5, column 1: a number counts at most 8 neighbours"),
        (NUMBERS, "0 w", "0 z", "line 5, column 3: found \"z\""),
        (NUMBERS, ". . .", ". .", "line 4, column 4: this row has 2 cells"),
        (NUMBERS, ". . .", "second half", "line 4, column 1: this line stands between rows"),
        (
            NUMBERS,
            ". . 1\n. . .\n0 w 1",
            ",,1,\n,,,\n0,w,1,",
            "line 3, column 1: cannot tell which",
        ),
        (NUMBERS, "0 w", "\n0 w", "line 6, column 1: cannot tell whether this line belongs"),
        (DIGITAL, "4 2 5", "4 100 5", "line 4, column 3: a square's value is at most 99, not 100"),
        (DIGITAL, "4 2 5", "4 . 5", "line 4, column 3: found \".\"; a square's value is"),
        (DIGITAL, "4 2 5", "4 2", "line 4, column 6: this row has 3 cells"),
        (DIGITAL, "7 1 12\n", "", "line 5, column 10: the grid has no line of column sums"),
        (RETROGRADE, "^ .", "^&w&w .", "line 4, column 5: this is too much"),
        (url, "22u", "22i", "line 1, column 33: the squares of a ship must be joined"),
        (url, "22u", "92vvvg", "line 1, column 33: a bent ship is at most 8x8"),
        (url, "jj", "jb", "line 1, column 29: a square is a hex digit from 0 to a"),
        (janko, "4 2", "4 x", "line 5, column 3: found \"x\"; a square's value is"),
        (JSON, "#./##", "#./.#", "line 1, column 1: ship 1 of \"fleet\": the squares of a ship"),
        (JSON, "[7,4,", "[263,4,", "line 1, column 1: the value at (1,1) is 263"),
        (JSON, "[7,4,", "[4,", "line 1, column 1: \"values\" must be 3 rows of 4 squares"),
        (JSON, "null,1,", "null,9,", "line 1, column 1: the number at (1,3) is 9"),
    ] {
        let text = format!("{}\n\n{DIGITAL}", clean.replacen(from, to, 1));
        let read = read(&text);
        assert!(read[0].as_ref().is_err_and(|it| it.starts_with(message)), "{text}\n{read:?}");
        assert_eq!(read[1..], [Ok(puzzle(DIGITAL))], "{text}");
    }
}

#[test]
fn bare_lines_of_sums_are_no_digital_puzzle() {
    let read = read("2 0 2\n2 0 2\n3 0 1\n2 1 1\n");
    assert_eq!(read.len(), 2);
    assert!(read.iter().all(|puzzle| puzzle.as_ref().unwrap().is_classic()));
}

#[test]
fn marks_may_be_corners() {
    for text in ["Q p\nd b\n", r#"{"grid":["qp","db"]}"#] {
        let marks = read_marks(text.as_bytes(), Dims::new(2, 2).unwrap(), &Signs::new()).unwrap();
        assert_eq!(
            String::from_iter(marks.as_slice().iter().flatten().map(|it| it.symbol())),
            "qpdb"
        );
    }
}
