//! Positions as people type and save them, and the errors for those that cannot be read.

use minecount::format::Reader;
use minecount::{Position, Total};

use crate::assert_refused;

/// Each board's text, or its error's line and column.
fn outcomes(reader: Reader<&[u8]>) -> Vec<Result<String, (usize, usize)>> {
    let place =
        |error: minecount::Error| error.parse_error().map(|e| (e.line(), e.column())).unwrap();
    reader
        .map(|board| board.map(|board| format!("{}\n", board.position())).map_err(place))
        .collect()
}

const CLEAN: &str = "3 4 2\n....\n.12.\n....\n";

#[test]
fn every_variation_reads_as_the_clean_form() {
    for text in [
        "1\n3 4 2\n….\n.12.\n....",
        "3 4 2\n####\n#12#\n####",
        "3 4 2\n|   |   |   |   |\n|   | 1 | 2 |   |\n|   |   |   |   |\n",
        "3 4 2\n[['?', '?', '?', '?'], ['?', 1, 2, '?'], ['?', '?', '?', '?']]",
        r#"{"mines":2,"cells":[[null,null,null,null],[null,1,"2",null],["","","",""]]}"#,
        "Stuck on game 12\n\n3 4 2\n\n....\n\n.12.\n....\n\n\nAny ideas?\n",
        "2024-05-01\n3 4 2\r\n. . . .\r\n. 1 2 .\r\n. . . .\r\n",
        "3 4 2\n# Saved: 2024-09-04\n....\n.12.\n....\n",
        "```json\n{\"cells\": [\"....\", \".12.\", \"....\"], \"mines\": 2}\n```\n",
        "3;4;2;\n;;;\n;1;2;\n;;;\n",
        ",,,,\n,3,4,2,\n,,,,\n,.,.,.,.\n,.,1,2,.\n,.,.,.,.\n,,,,\n",
        "3,4,2\n....,,\n.12.,,\n....,,\n",
        "3\t4\t2\n\t\t\t\n\t1.0\t\"2\"\t\n\t\t\t\n",
        "3E+00,4,2\n.,.,.,.\n.,1E+00,2.00E+00,.\n.,.,.,.\n",
        r#"{"format":"MineCount ","version":1.0,"cells":["....",".12.","...."],"mines":"2"}"#,
        "4x3x2\nhhhh\nh12m\nHHHH\nMade by a solver in 2019\n",
        "[\n {\n \"cells\": [\"....\", \".12.\", \"....\"],\n \"mines\": 2\n }\n]\n",
    ] {
        assert_eq!(outcomes(Reader::new(text.as_bytes())), [Ok(CLEAN.to_owned())], "{text}");
    }
}

#[test]
fn a_given_total_makes_the_header_optional() {
    assert_eq!(
        with_total("My game\n....\n.12.\n....\n\n1\n3 4 9\n....\n.12.\n....").first(),
        Some(&Ok(CLEAN.to_owned()))
    );
    assert_eq!(with_total("3 4 7\n....\n.12.\n....\n"), [Ok(CLEAN.to_owned())]);
    assert_eq!(with_total("1 2 1\n. . .\n"), [Ok("2 3 2\n121\n...\n".to_owned())]);
    assert_eq!(with_total("1 3 1\n. . .\n"), [Err((1, 1))]);
    assert_eq!(with_total("1,.,n/a,.,none,.,2\n.,.,.,.,.,.,.\n"), [Err((1, 5))]);
    assert_eq!(with_total("1,.,none,.,2\n.,.,.,.,.\n"), [Err((1, 5))]);
    assert_eq!(with_total("1 3 1\n.1.\n...\n"), [Err((3, 1))]);
    assert_eq!(with_total("z...\n.12.\n"), [Err((1, 1))]);
}

#[test]
fn errors_give_the_place_and_spare_the_other_boards() {
    let good = || Ok("1 3 1\n.1.\n".to_owned());
    for (text, expected) in [
        ("", vec![Err((1, 1))]),
        ("2 3 1\n.1.\n.z.\n1 3 1\n.1.", vec![Err((3, 2)), good()]),
        ("3 3 1\n.1\n...\n...\n1 3 1\n.1.", vec![Err((2, 3)), good()]),
        ("2 3 1\n...\n1 3 1\n.1.", vec![Err((3, 1)), good()]),
        ("2\n1 3 1\n.1.\n", vec![good(), Err((4, 1))]),
        ("1\n1 3 1\n.1.\n1 3 1\n.1.\n", vec![good(), good(), Err((1, 1))]),
        ("1 3 1\n.1.\n...\n", vec![Err((3, 1))]),
        ("2\n1 3 1\n.1.\n010\n1 3 1\n.1.\n", vec![Err((4, 1)), good()]),
        ("4x1x1\nH1HH\nHHHH\n1 3 1\n.1.\n", vec![Err((3, 1)), good()]),
        ("1\n1 3 1\n.1.\n1\n1 3 1\n.1.\n", vec![good(), good()]),
        ("2,5,1\n1,.,about 2,.,.\n.,.,.,.,.\n", vec![Err((2, 5))]),
        ("{\"cells\":[\".1.\"],\"mines\":1.5}", vec![Err((1, 28))]),
        ("1 3 1\n\n.1.\n\n...\n", vec![Err((5, 1))]),
        ("2x1x1\n1H\nHH\n", vec![Err((3, 1))]),
        ("1 3 -1\n.1.\n", vec![Err((1, 5))]),
        ("1 3 1\n.9.\n", vec![Err((2, 2))]),
        ("4000000000 4000000000 1\n.\n", vec![Err((1, 1))]),
        ("2,2,1\n,,\n1,,\n,,\n", vec![Err((2, 1))]),
        ("9x9n10#12345\n9x9:r10,u,ab\n", vec![Err((1, 8)), Err((2, 5))]),
        (
            "{\"cells\":[\".1.\"],\"mine\":1}\n{\"cells\":[\".1.\"],\"mines\":1}",
            vec![Err((1, 23)), good()],
        ),
        ("{\"version\":2,\"cells\":[\".\"]}", vec![Err((1, 1))]),
        ("\x03\x03\x00\x01\x05\x01", vec![Err((1, 5))]),
    ] {
        assert_eq!(outcomes(Reader::new(text.as_bytes())), expected, "{text:?}");
    }
    assert_refused("1 1 0\n.\n1 1 0\n.".parse::<Position>(), "several positions");
}

#[test]
fn a_row_too_many_that_comes_late_is_seen_only_by_looking_ahead() {
    let are_good = |look_ahead: bool| {
        // The first part is long enough to tell the format by, so nothing else reads past it.
        let input = std::io::Read::chain(&b"A title\n1 3 1\n.1.\n"[..], &b"...\n"[..]);
        Reader::new(input).look_ahead(look_ahead).map(|board| board.is_ok()).collect::<Vec<_>>()
    };
    assert_eq!((are_good(true), are_good(false)), (vec![false], vec![true, false]));
}

#[test]
fn a_long_array_on_one_line_streams() {
    let array = format!("[{}]", vec![r#"{"cells":[".1."],"mines":1}"#; 20_000].join(","));
    assert_eq!(Reader::new(array.as_bytes()).filter(Result::is_ok).count(), 20_000);
}

#[test]
fn without_a_header_empty_spreadsheet_lines_never_change_the_board_in_silence() {
    let read = |text: &str| outcomes(Reader::new(text.as_bytes()).total(Total::Exactly(1)));
    for sheet in [",,,,\n,.,1,.,\n,.,.,.,\n,,,,\n", ".,1,.,\n.,.,.,\n", ".1.,,\n...,,\n"] {
        assert_eq!(read(sheet), [Ok("2 3 1\n.1.\n...\n".to_owned())], "{sheet}");
    }
    assert_eq!(read(",1.0,\n,,\n0,0,\n"), [Ok("3 3 1\n.1.\n...\n00.\n".to_owned())]);
    for (sheet, line) in [(",,\n,1,\n", 2), (",1,\n,,\n", 2), (".,1\n,\n1,.\n", 2)] {
        assert_eq!(read(sheet), [Err((line, 1))], "{sheet}");
    }
}

#[test]
fn without_a_header_a_row_in_other_signs_is_not_taken_for_a_title() {
    let read = |text: &str| outcomes(Reader::new(text.as_bytes()).total(Total::Exactly(1)));
    for row in [
        "xxx",
        "···",
        "■□■",
        "HHH",
        "M M M",
        "🚩🚩🚩",
        "x,x,x",
        "-+=",
        "() () ()",
        "n/a,n/a,.",
        "⬜\u{fe0f}⬜\u{fe0f}⬜\u{fe0f}",
    ] {
        assert_eq!(read(&format!("{row}\n1..\n...\n")), [Err((1, 1))], "{row}");
        assert_eq!(read(&format!("1..\n{row}\n...\n")), [Err((2, 1))], "{row}");
        assert_eq!(read(&format!("1..\n...\n{row}\n")), [Err((3, 1))], "{row}");
    }
    for title in ["One", "```", "=====", "A game", "My game 1", "A,B,C"] {
        let board = Ok("2 3 1\n1..\n...\n".to_owned());
        assert_eq!(read(&format!("{title}\n1..\n...\n{title}\n")), [board], "{title}");
    }
}

fn with_total(text: &str) -> Vec<Result<String, (usize, usize)>> {
    outcomes(Reader::new(text.as_bytes()).total(Total::Exactly(2)))
}

#[test]
fn a_skipped_title_is_noted() {
    for text in ["A game\n\n1..\n", "A game\n1..\n", "A game\n1 3 1\n1..\n"] {
        let mut reader = Reader::new(text.as_bytes()).total(Total::Exactly(1));
        reader.next().unwrap().unwrap();
        assert_eq!(reader.notes().iter().map(|note| note.lines()).collect::<Vec<_>>(), [1..=1]);
    }
}

#[test]
fn two_signs_for_hidden_are_refused_until_a_zero_is_known() {
    let read = |text: &str, signs: Option<&str>| {
        let signs = signs.map(|signs| signs.parse().unwrap()).unwrap_or_default();
        let board = Reader::new(text.as_bytes()).total(Total::Exactly(1)).signs(signs).next();
        board.unwrap().map(|board| board.position().to_string()).map_err(|error| error.to_string())
    };
    for (text, signs) in [
        (".1#\n.1#\n", None),
        ("2 3 1\n.1?\n.1?\n", None),
        ("|   | 1 | # |\n|   | 1 | # |\n", None),
        ("[['.', 1, '?'], ['.', 1, '?']]", None),
        (".1#\n.1#\n", Some("hidden=#")),
        (".1x\n.1x\n", Some("hidden=x")),
    ] {
        assert!(read(text, signs).is_err_and(|error| error.contains("`signs`")), "{text}");
    }
    assert!(read(r#"{"cells":[".1#"]}"#, None).is_err_and(|error| error.contains("a zero")));
    assert_eq!(read(".1#", Some("zero=.")).unwrap(), "1 3 1\n01.");
    assert_eq!(read(".1#", Some("hidden=.#")).unwrap(), "1 3 1\n.1.");
    assert_eq!(read(".1#", Some("zero=0")).unwrap(), "1 3 1\n.1.");
    assert_eq!(read("?10\n.10", None).unwrap(), "2 3 1\n.10\n.10");
}

#[test]
fn no_part_of_a_board_without_a_header_is_answered_alone() {
    for (text, line) in [
        ("hhhh\n1....\n1....\n", 1),
        ("1....\n1....\nhhhh\n", 3),
        ("1....\n1....\nxxxxxxxxx\n", 3),
        ("1...\n1...\n(page two)\n....\n....\n", 3),
        ("1...\ncut here\nand here\n....\n", 2),
        ("1...\n\n1...\n\n....\n", 1),
        ("1...\n1...\n\n....\n", 1),
        ("1,.,.\nA report,,\n,,\n1,.,.\n", 2),
        ("| 1 |   |\n| 1 |   |\n|||\n", 3),
        (":zero::zero:\noops\n:zero::zero:\n", 2),
        (",1,2,3\n1,?,?,?\n2,?,1,0\n3,?,?,?\n", 1),
        ("|   | A | B | C |\n| 1 | ? | ? | ? |\n| 2 | ? | 1 | ? |\n| 3 | ? | ? | ? |\n", 2),
        ("|   |   |\n|---|---|\n| 1 |   |\n", 3),
        ("|1|||\n|1|||\n", 1),
    ] {
        let read = with_total(text);
        assert!(matches!(read[..], [Err((at, _))] if at == line), "{text}: {read:?}");
    }
    let two = [Ok("2 2 2\n1.\n..\n".to_owned()), Ok("2 2 2\n..\n.1\n".to_owned())];
    for text in [
        "First\n1.\n..\n\nSecond\n..\n.1\n",
        "```\n1.\n..\n```\n```\n..\n.1\n```\n",
        "2\n\n1.\n..\n\n..\n.1\n",
    ] {
        assert_eq!(with_total(text), two, "{text}");
    }
}

#[test]
fn a_table_or_a_list_needs_no_header() {
    for text in [
        "|   |   |   |   |\n|   | 1 | 2 |   |\n|   |   |   |   |\n",
        "Stuck\n+-+-+-+-+\n|?|?|?|?|\n+-+-+-+-+\n|?|1|2|?|\n+-+-+-+-+\n|?|?|?|?|\n+-+-+-+-+\n",
        "| ? | ? | ? | ? |\n|---|---|---|---|\n| ? | 1 | 2 | ? |\n| ? | ? | ? | ? |\n",
        "|   |   |   |   |\n|---|---|---|---|\n| ? | ? | ? | ? |\n| ? | 1 | 2 | ? |\n| ? | ? | ? | ? |\n",
        "+---------+\n| . . . . |\n| . 1 2 . |\n| . . . . |\n+---------+\n",
        "+----+\n|....|\n|.12.|\n|....|\n+----+\n",
        "[[None, None, None, None], [None, 1, 2, None], [None, None, None, None]]",
    ] {
        assert_eq!(with_total(text), [Ok(CLEAN.to_owned())], "{text}");
    }
    assert_eq!(with_total("| 1 | 2 | 1 |\n|   |   |   |\n"), [Ok("2 3 2\n121\n...\n".to_owned())]);
    assert_eq!(with_total("[[1, 1], [1, 1]]\n[[0, 0], [0, 0]]\n").len(), 2);
    assert_eq!(with_total("[[1, 1], [1, 'x']]"), [Err((1, 15))]);
    assert_eq!(with_total("| 1 |   |\n| 1 |   |   |\n"), [Err((2, 13))]);
}

#[test]
fn the_message_around_a_link_is_no_second_board() {
    let link = "https://puzz.link/p?mines_play/4/3/k12k";
    for (above, after, below) in [
        ("Ann, [30.12.2026 10:32]", "😀", "👍 2"),
        ("Ann\n30.12.2026", "を解いて", "👍\n2\n💣\n1"),
        ("Ann — 10:32\nThe rules: https://example.org/rules\n...", "。", "???"),
        ("2026-12-30", "", "12"),
    ] {
        let text = format!("{above}\n{link}{after}\n{below}\n");
        assert_eq!(with_total(&text), [Ok(CLEAN.to_owned())], "{text}");
    }
    let faulty = with_total(&format!("{link}\nhttps://example.org/?x=1\n\n1..\n.z.\n{link}…"));
    assert!(matches!(faulty[..], [Ok(_), Err((2, 1)), Err((5, 2)), Err((6, _))]), "{faulty:?}");
}

#[test]
fn the_links_and_the_hex_of_other_programs_are_read() {
    let board = |text: &str| Reader::new(text.as_bytes()).next().unwrap();
    let mines = |text: &str| board(text).unwrap().layout().unwrap().to_string();
    // Runs of a flag, two hidden cells, then a 1 and a 2 each less the flag, and a hidden cell.
    let analysis = "https://example.org/?board=3x2x2&analysis=adacaaac2TblS";
    assert_eq!(board(analysis).unwrap().position().to_string(), "2 3 2\nF..\n12.");
    assert!(board(&analysis.replace("lS", "l")).unwrap_err().to_string().contains("5 of its 6"));
    assert_eq!(mines("03 02 00 02 00 00 02 01"), "*..\n..*");
    assert_eq!(mines("03 02 00 02 00 00\n02 01\n"), "*..\n..*");
    assert_eq!(with_total("03 02 00 02 00 00 0A 01"), [Err((1, 19))]);
    let dims = board("https://example.org/?b=210&m=g000").unwrap().position().dims();
    assert_eq!((dims.cols(), dims.rows()), (2, 10));
}

#[test]
fn a_picture_gets_one_error() {
    let picture = [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &b"\n1 2\n..\n".repeat(100)].concat();
    let read: Vec<_> = Reader::new(&picture[..]).collect();
    assert!(
        matches!(&read[..], [Err(error)] if error.to_string().contains("`minecount-screenshot` reads")),
        "{read:?}"
    );
    let error = Reader::new(&picture[..]).replays().next().unwrap().unwrap_err();
    assert!(error.to_string().ends_with("a PNG picture, and not a recorded game"), "{error}");
    let error = Reader::new(&b"GIF89a\x09\0\x09\0\0\0\0"[..]).next().unwrap().unwrap_err();
    assert!(error.to_string().ends_with("save it as PNG, JPEG or WebP"), "{error}");
}

#[test]
fn a_row_with_a_note_and_a_setting_are_no_titles() {
    let read = |text: &str| outcomes(Reader::new(text.as_bytes()).total(Total::Exactly(1)));
    assert_eq!(read("...\n1..\n1..  <- check this one\n"), [Err((3, 6))]);
    assert_eq!(read("121 is the top row\n...\n"), [Err((1, 5))]);
    assert_eq!(read("1 3 1\n.1.\n121 and one more\n"), [Err((3, 1))]);
    for setting in ["on a torus", "neighbours: 4 6", "adjacancy: hex", "wrap = yes"] {
        assert_eq!(read(&format!("{setting}\n1 3 1\n.1.\n")), [Err((1, 1))], "{setting}");
    }
    let rule = |text: &str| text.parse::<Position>().unwrap().adjacency().rule().unwrap().0;
    for text in ["adjacency: hex\n2 3 1\n1..\n1..", "2 3 1\n1..\n1..\nadjacency: hex\n"] {
        assert_eq!(rule(text), minecount::Neighborhood::Hex, "{text}");
    }
}

#[test]
fn the_user_says_what_other_signs_mean() {
    let text = "???\n*11\n!1-\n";
    let reader = || Reader::new(text.as_bytes()).total(Total::Exactly(2));
    let signs = "zero=-,flag=*,hidden=?,mine=!".parse().unwrap();
    assert_eq!(outcomes(reader().signs(signs)), [Ok("3 3 2\n...\nF11\n*10\n".to_owned())]);
    assert!(reader().next().unwrap().unwrap_err().to_string().contains("`signs`"));
    let nothing = "Mine\nxxx\nxxx\n".parse::<Position>().unwrap_err().to_string();
    assert!(nothing.starts_with("line 2, column 1: ") && nothing.contains("'x'"), "{nothing}");
    for (bad, cause) in [
        ("hidden", "KIND=CHARACTERS"),
        ("water=x", "the kinds are"),
        ("hidden=x,zero=x", "two meanings"),
        ("hidden=", "at least one sign"),
        ("zero= ", "parts cells"),
    ] {
        assert_refused(bad.parse::<minecount::format::Signs>(), cause);
    }
}

#[test]
fn the_contest_takes_its_words_however_they_are_split() {
    let usual = "2\n2 4 1\n.1..\n....\n1 2 1\n1.\n";
    let read = |text: &str| minecount::contest::Reader::new(text.as_bytes()).collect::<Vec<_>>();
    let words: Vec<_> = usual.split_whitespace().collect();
    for breaks in 0..1 << words.len() {
        let gap = |at: usize| if breaks >> at & 1 == 1 { "\n" } else { " " };
        let text: String = (0..).zip(&words).flat_map(|(at, word)| [*word, gap(at)]).collect();
        assert_eq!(read(&text), read(usual), "{text:?}");
    }
    assert_eq!(read("2 2 4 1 .1\n.. ....\n1 2 1 1 ."), read(usual));
    assert_refused(
        read("2\n2 4 1\n.1..\n...\n1 2 1\n1.\n").remove(0),
        "line 4, column 4: this row has 3 cells",
    );
    let error = read("1\n1 2 1\n1x\n").remove(0).unwrap_err().to_string();
    assert!(!error.contains("setting"), "{error}");
}

#[test]
fn a_small_board_is_answered_while_the_pipe_stays_open() {
    struct Waits;
    impl std::io::Read for Waits {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waits for more")
        }
    }
    let open = || std::io::Read::chain(&b"99\n2 2 1\n1.\n..\n"[..], Waits);
    assert!(Reader::new(open()).next().unwrap().is_ok());
    assert!(minecount::contest::Reader::new(open()).look_ahead(false).next().unwrap().is_ok());
}
