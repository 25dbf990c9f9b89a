//! The text format as people type and save it.

use battleships_solver::format::{MAX_PUZZLE_BYTES, Reader, Signs};

use crate::read;

const CLEAN: &str = "fleet: 3 2 2 1 1 1
< . . . . .  4
. . . . . .  0
. . . O . .  2
. . . . . .  1
. . . . . .  0
. . . . . w  3
3 2 1 2 1 1
";

const LEFT_OVER: &str = "this line may belong to the puzzle above";

/// Asserts that `text` holds one item, which is refused for `cause`.
fn assert_refused(text: &str, cause: &str) {
    let read = read(text);
    assert!(matches!(&read[..], [Err(why)] if why.contains(cause)), "{text}: {read:?}");
}

#[test]
fn ordinary_variations_read_as_the_clean_form() {
    let grid = CLEAN.split_once('\n').unwrap().1;
    let sheet = "<,,,,,,4\n,,,,,,0\n,,,O,,,2\n,,,,,,1\n,,,,,,0\n,,,,,w,3\n3,2,1,2,1,1,\n";
    let mut variants = vec![
        grid.to_owned(),
        CLEAN.to_uppercase(),
        CLEAN.replace('\n', "\r\n\r\n"),
        CLEAN.replace(". . .", "…"),
        CLEAN.replace("  ", " | "),
        CLEAN.replace("  ", "\t").replace("w", "~"),
        grid.replace(' ', ""),
        format!("{grid}\nFleet = 1, 1, 1, 2, 2, 3\n"),
        format!("{CLEAN}\nSet by the computer.\n"),
        sheet.to_owned(),
        sheet.replace(',', "\t"),
        sheet.replace('3', "3.00E+00").replace(",0", ",0E+00"),
        sheet.replace(",4", ",4.0").replace(',', ";"),
        format!("Puzzle,7,,,,,,,\nfleet,3,2,2,1,1,1,,\n,,,,,,,,\n,{}", sheet.replace('\n', ",\n,")),
        ",3,2,1,2,1,1\n4,<\n0,\n2,,,,O\n1,\n0,\n3,,,,,,w\n".to_owned(),
        "  3 2 1 2 1 1\n4 <.....\n0 ......\n2 ...O..\n1 ......\n0 ......\n3 .....w\n".to_owned(),
    ];
    for title in [
        "Sunday puzzle no. 12",
        "No. 12",
        "Puzzle of the day of the week 3",
        "#12",
        "6x6",
        "12",
        "2026-03-01",
        "Fleet Street 2\n======",
        "Hint: row 3",
        "6x6: easy",
    ] {
        variants.extend([format!("{title}\n{CLEAN}"), format!("{title}\n{grid}")]);
    }
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN), "{variant}");
    }
    assert_eq!(read("4 0 2 1 0 3\n3 2 1 2 1 1"), [Ok(crate::puzzle(CLEAN).without_givens())]);
}

#[test]
fn a_slip_is_an_error_at_its_place_and_spoils_no_other_puzzle() {
    for (from, to, message) in [
        (
            "< . .",
            "q . .",
            "line 2, column 1: found \"q\"; a square is one of . w X < ^ > v O #, or a corner under a fleet with bent ships; the setting `signs` says what other signs mean",
        ),
        (
            ". O .",
            ". 0 .",
            "line 4, column 7: found \"0\"; a square is one of . w X < ^ > v O #; the setting `signs` says what other signs mean",
        ),
        ("< . .", "< .", "line 2, column 12: this row has 5 squares, but the grid is 6 wide"),
        (
            ".  2",
            ".",
            "line 4, column 12: this row has no sum at either end; a hidden sum is written '?'",
        ),
        (
            "2 1 2 1 1\n",
            "2 1 2 1\n",
            "line 8, column 10: found 5 column sums, which the rows do not line up with: they have 6 squares",
        ),
        (
            "2 1 2 1 1\n",
            "2 l 2 1 1\n",
            "line 8, column 5: found \"l\"; a sum is a whole number from 0",
        ),
        (
            "3 2 1 2 1 1\n",
            "",
            "line 7, column 15: the grid has no line of column sums above or below it",
        ),
        (
            "fleet: 3",
            "fleet: three",
            "line 1, column 8: found \"three\"; a ship's length is a whole number from 0",
        ),
    ] {
        let both = read(&(CLEAN.replacen(from, to, 1) + CLEAN));
        assert_eq!(both, [Err(message.to_owned()), Ok(crate::puzzle(CLEAN))]);
    }
}

#[test]
fn a_spreadsheet_row_with_a_bad_sum_is_not_taken_for_a_title() {
    for first in [",,,,NaN", ",,,,n/a", ",,,,#REF!", ",,,,about 1", "w,,,,none"] {
        let read = read(&format!("{first}\n,,,,1\n1,0,0,0,\n"));
        assert!(
            matches!(&read[..], [Err(message)] if message.starts_with("line 1, column ")),
            "{first}: {read:?}"
        );
    }
}

#[test]
fn a_fleet_is_never_guessed() {
    assert!(
        read("1 1 1\n1 1 1")[0]
            .as_ref()
            .unwrap_err()
            .contains("the sums total 3, which no usual fleet covers")
    );
    assert!(
        read("1 ? 1\n1 ? 1")[0]
            .as_ref()
            .unwrap_err()
            .contains("with hidden sums the fleet cannot be told")
    );
}

#[test]
fn input_past_the_limits_is_refused() {
    assert_eq!(
        read(&". ".repeat(MAX_PUZZLE_BYTES)),
        [Err("line 1, column 1: a puzzle takes at most 262144 bytes".to_owned())]
    );
    assert_eq!(
        read(&(". . . 0\n".repeat(100) + "0 0 0")),
        [Err("line 65, column 1: a board has at most 64 rows".to_owned())]
    );
}

#[test]
fn an_empty_spreadsheet_line_that_may_lack_its_sum_is_refused() {
    for (sheet, line, what) in [
        ("<,,,2\n,,,\n,,,1\n,,,0\n2,1,0,\n", 4, "row above"),
        (",,,\n<,,,2\n,,,1\n1,1,1,\n", 3, "row above"),
        ("<,,,2\n,,,1\n,,,\n1,1,1,\n", 3, "row below"),
        (",1,1,1\n2,<,,\n1,,,\n,,,\n", 4, "row below"),
        (",,,\n<,,,2\n,,,0\n,,,0\n1,1,1,\n", 3, "row above"),
        (",<,,2\n,,,0\n,,,1\n,2,1,\n", 2, "column"),
        (",2,1,\n2,<,,\n0,,,\n1,,,\n", 3, "column"),
    ] {
        let read = read(&format!("fleet: 2 1\n{sheet}"));
        let start = format!("line {line}, column 1: cannot tell whether the empty {what}");
        assert!(matches!(&read[..], [Err(why)] if why.starts_with(&start)), "{sheet}: {read:?}");
    }
    let dotted = "fleet: 2 1\n,,,\n<,.,.,2\n,,,\n.,.,.,1\n1,1,1,\n";
    assert_eq!(read(dotted), read("3x2f2,1,1:1,1,1,2,1,L"));
}

#[test]
fn marks_between_empty_rows_are_never_shifted() {
    let dims = battleships_solver::Dims::new(2, 2).unwrap();
    let read =
        |text: &str| battleships_solver::format::read_marks(text.as_bytes(), dims, &Signs::new());
    assert_eq!(read(",\nw,\n").unwrap(), read("..\nw.\n").unwrap());
    assert_eq!(read("w,\n,\n,\n").unwrap(), read("w.\n..\n").unwrap());
    assert!(read(",\nw,\n,\n").unwrap_err().to_string().contains("cannot tell which empty rows"));
}

#[test]
fn json_takes_numbers_as_other_programs_write_them() {
    let json = r#"{"format":"Battleships","title":"One","fleet":[2.0,"1"],"rows":[2E0,0,1],"cols":[2,1,null]}"#;
    assert_eq!(read(json), read("3x3f2,1,1:2,1,-,2,0,1,"));
    let fraction = read(&json.replace("2.0", "2.5")).remove(0).unwrap_err();
    assert!(
        fraction.starts_with("line 1, column 50: ") && fraction.contains("a whole number"),
        "{fraction}"
    );
}

#[test]
fn a_setting_under_another_name_is_not_taken_for_a_title() {
    let grid = CLEAN.split_once('\n').unwrap().1;
    for setting in [
        "flet: 3",
        "Felet 3 2 2",
        "ships: 2 2",
        "Boats = 4, 3",
        "Fleet sizes: 3 2",
        "ship_lengths: [3, 2]",
        "touchng: yes",
        "Ships may touch: no",
        "toching: 1",
        "ships may touch",
    ] {
        let both = read(&format!("{setting}\n{grid}{CLEAN}"));
        assert!(
            matches!(&both[..], [Err(why), Ok(_)] if why.starts_with("line 1, column 1: this looks like a setting")),
            "{setting}: {both:?}"
        );
    }
    for title in [
        "Ships: 10",
        "Sheet: 1",
        "Time: 12:30",
        "Solved: yes",
        "Fleet week 2026 12",
        "Ships may not touch.",
    ] {
        assert_eq!(read(&format!("{title}\n{grid}")), read(CLEAN), "{title}");
    }
}

#[test]
fn a_setting_right_under_a_grid_never_goes_to_the_next() {
    let grid = ". . . . 2\n. . . . 0\n. . . . 2\n2 2 0 0\n";
    let with = |heading: &str| Ok(crate::puzzle(&format!("{heading}\n{grid}")));
    assert_eq!(read(&format!("{grid}fleet: 2 2\n\n{grid}")), [with("fleet: 2 2"), with("")]);
    assert_eq!(read(&format!("{grid}\nfleet: 2 2\n\n{grid}")), [with(""), with("fleet: 2 2")]);
    assert_eq!(read(&format!("{grid}fleet: 2 2\n{grid}")), [with(""), with("fleet: 2 2")]);
    let late = read(&format!("fleet: 2 2\n{grid}touching: yes\n\n{grid}"));
    assert_eq!(late, [with("fleet: 2 2\ntouching: yes"), with("")]);
}

#[test]
fn a_row_in_other_signs_is_not_taken_for_a_title() {
    for row in [
        "- - - - - -  4",
        "______ 4",
        "4 □□□□□□",
        "e e e S e e 4",
        "-,-,-,-,-,-,4",
        "L,-,M,M,-,-,4",
        "sea sea sea sea sea sea 4",
        "()()()()()() 4",
        "LCR... 4",
        "eeeeee 4",
    ] {
        let read = read(&CLEAN.replace("< . . . . .  4", row));
        assert!(matches!(&read[..], [Err(why)] if why.starts_with("line 2, ")), "{row}: {read:?}");
    }
}

#[test]
fn a_row_with_a_note_is_not_taken_for_a_title() {
    assert_refused(&CLEAN.replace(".  4", ".  4  top row here"), "line 2, column 17: found \"t\"");
    assert_refused(&CLEAN.replace("w  3", "w  3 (check this)"), "line 7, column 16: found \"(\"");
}

#[test]
fn a_line_among_the_rows_is_one_error_and_no_part_is_answered() {
    let above = "  3 2 1 2 1 1\n4 <.....\n0 ......\n2 ...O..\n1 ......\n0 ......\n3 .....w\n";
    for (text, line) in [
        (CLEAN.replace(". . . O", "(page two)\n. . . O"), 4),
        (CLEAN.replace("3 2 1 2", "The sums\n3 2 1 2"), 8),
        (above.replace("2 ...O", "cut here\nand here\n2 ...O"), 4),
        (above.to_owned() + "eeee\n", 8),
        (CLEAN.replace("<", "eeee\n<"), 2),
    ] {
        let read = read(&text);
        let place = format!("line {line}, ");
        assert!(matches!(&read[..], [Err(why)] if why.starts_with(&place)), "{text}: {read:?}");
    }
}

#[test]
fn sums_are_not_answered_without_the_fleet_or_the_givens_under_them() {
    let sums = "4 0 2 1 0 3\n3 2 1 2 1 1\n";
    let bare = || Ok(crate::puzzle(CLEAN).without_givens());
    for below in [
        "2 2 2 2 1 1\n",
        "\n2 2 2 2 1 1\n",
        "3 2 1\n0 2 w\n2 2 S\n",
        "Hints:\n0 2 w\n",
        "A1 w\n",
        "(2,1)=<\n",
        "\n. . . w . .\n. . . . . .\n",
        "0 0 0 1 0 0\n0 1 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
    ] {
        let read = read(&format!("{sums}{below}\nfleet: 3 2 2 1 1 1\n{sums}"));
        assert!(matches!(&read[0], Err(why) if why.contains(LEFT_OVER)), "{below}: {read:?}");
        assert_eq!(read[1..], [bare()], "{below}");
    }
    for between in ["", "\n", "Puzzle 2\n", "2\n", "#2\n", "\nPuzzle 2\n\n"] {
        assert_eq!(
            read(&format!("{sums}{between}{sums}Good luck\n")),
            [bare(), bare()],
            "{between}"
        );
    }
    let grid = CLEAN.split_once('\n').unwrap().1;
    assert_refused(&format!("{grid}2 2 2 2 1 1\n"), LEFT_OVER);
}

#[test]
fn a_table_or_a_list_reads_as_the_clean_form() {
    let expected = read("fleet: 2 1\n. < .  2\n. . .  0\n. . .  1\n1 1 1\n");
    for table in [
        "|   | < |   | 2 |\n|   |   |   | 0 |\n|   |   |   | 1 |\n| 1 | 1 | 1 |   |\n",
        "|   | 1 | 1 | 1 |\n|---|---|---|---|\n| 2 |   | < |   |\n| 0 |   |   |   |\n| 1 |   |   |   |\n",
        "+---+---+---+\n|   | < |   | 2\n+---+---+---+\n|   |   |   | 0\n+---+---+---+\n|   |   |   | 1\n+---+---+---+\n  1   1   1\n",
        "    1   1   1\n2 |   | < |   |\n0 |   |   |   |\n1 |   |   |   |\n",
        "[['.', '<', '.', 2], ['.', '.', '.', 0], ['.', '.', '.', 1], [1, 1, 1]]",
    ] {
        assert_eq!(read(&format!("fleet: 2 1\n{table}")), expected, "{table}");
    }
    let json =
        r#"{"fleet":[2,1],"rows":[2,0,1],"cols":[1,1,1],"givens":[[null,"<",""],"...","..."]}"#;
    assert_eq!(read(json), expected);
}

#[test]
fn the_message_around_a_link_is_no_second_puzzle() {
    let link = "https://puzz.link/p?battleship_play/4/4/312030g13t0/3/31s/21o/11g";
    let alone = read(link);
    assert!(matches!(alone[..], [Ok(_)]));
    for (above, after, below) in [
        ("Ann, [30.12.2026 10:32]", "😀", "👍 2"),
        ("Ann\n30.12.2026", "を解いて", "👍\n2\n❤️\n1"),
        ("10:32\n...", "！", "👍 2 🎉 3\nlol"),
    ] {
        assert_eq!(read(&format!("{above}\n{link}{after}\n{below}\n")), alone, "{above}");
    }
    let faulty = read(&format!("{link}\n{}", CLEAN.replace('<', "q")));
    assert!(matches!(&faulty[..], [Ok(_), Err(why)] if why.contains("found \"q\"")), "{faulty:?}");
}

#[test]
fn a_misplaced_setting_begins_no_other_game() {
    use battleships_solver::format::GameReader;
    let shots = |text: &str| -> Vec<Result<usize, usize>> {
        let line = |error: battleships_solver::Error| error.parse_error().unwrap().line();
        GameReader::new(text.as_bytes())
            .map(|it| it.map(|it| it.shots().len()).map_err(line))
            .collect()
    };
    assert_eq!(shots("size: 4x4\nfleet: 2\nfleet: 3\nA1 miss\n"), [Err(3)]);
    assert_eq!(shots("size: 4x4\nsize: 5x5\nA1 miss\n"), [Err(2)]);
    assert_eq!(shots("A1 miss\nfleet: 3 2\nB2 hit\n"), [Err(2)]);
    assert_eq!(shots("A1 miss\nsize: 6x6\n"), [Err(2)]);
    assert_eq!(shots("A1 miss\n\nfleet: 3 2\nB2 hit\nB3 hit\n"), [Ok(1), Ok(2)]);
    assert_eq!(shots("size: 6x6\nA1 miss\nsize: 7x7\n\nsize: 8x8\n"), [Ok(1), Ok(0), Ok(0)]);
}

#[test]
fn boats_packs_a_wide_board_upright() {
    use battleships_solver::format::{Format, warnings};
    let warned = |id: &str| warnings(&crate::puzzle(id), Format::Boats).len();
    for (fleet, size) in [("f4,0,0,0,3", (5, 4)), ("f3,0,2,2", (6, 4)), ("f3,1,1,2", (7, 3))] {
        let sums = "-,".repeat(size.0 + size.1);
        let [wide, high] = [size, (size.1, size.0)].map(|(w, h)| format!("{w}x{h}{fleet}:{sums}"));
        assert_eq!(warned(&wide), warned(&high), "{wide}");
    }
    // Three ships of four fit in the rows of a board that is 4 wide and 5 high.
    assert_eq!(warned(&format!("5x4f4,0,0,0,3:{}", "-,".repeat(9))), 0);
}

#[test]
fn the_user_says_what_other_signs_mean() {
    for (unknown, signs) in [("-", "unknown=-"), ("0", "unknown=0"), ("?", "unknown=?")] {
        let text = CLEAN.replace('.', unknown).replace('<', "L");
        let reader = Reader::new(text.as_bytes()).signs(format!("{signs},left=L").parse().unwrap());
        assert_eq!(reader.collect::<Vec<_>>(), [Ok(crate::puzzle(CLEAN))], "{signs}");
    }
}

#[test]
fn packed_and_janko_files_are_read_and_a_file_like_them_is_no_pair_of_sums() {
    let packed = "402103\n321211\n321\nL00000\n000000\n000S00\n000000\n000000\n00000W\n";
    let janko = "6 6 3 2 1\n3 2 1 2 1 1\n4 0 2 1 0 3\nw - - - - -\n- - - - - -\n- - - o - -\n\
                 - - - - - -\n- - - - - -\n- - - - - x\n";
    assert_eq!(read(&[packed, janko, packed, CLEAN].concat()), vec![Ok(crate::puzzle(CLEAN)); 4]);
    for (faulty, cause) in [
        (packed.replace("S", "Q"), "line 6, column 4: found 'Q'"),
        (packed.replace("00000W\n", ""), "found 5 rows for 6 row sums"),
        (packed.to_owned() + "000000\n", "found 7 rows for 6 row sums"),
        (janko.replace("o -", "o"), "this row has 5 squares, not 6"),
        ("4 0 2 1 0 3\n3 2 1 2 1 1\n".to_owned() + &". . . . . .\n".repeat(6), LEFT_OVER),
    ] {
        assert_refused(&faulty, cause);
    }
}

#[test]
fn the_picture_and_the_json_of_a_solution_are_read_as_marks() {
    use battleships_solver::{draw::Picture, format::read_marks};
    let puzzle = crate::puzzle(CLEAN).without_givens();
    let solution = puzzle.solutions().next().unwrap().unwrap();
    let marks = |text: String| read_marks(text.as_bytes(), puzzle.dims(), &Signs::new()).unwrap();
    let plain = marks(solution.rows().join("\n"));
    assert_eq!(marks(Picture::of(&puzzle).solution(&solution).to_terminal(false)), plain);
    assert_eq!(
        marks(serde_json::json!({"solutions": 1, "grid": solution.rows()}).to_string()),
        plain
    );
}
