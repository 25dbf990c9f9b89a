use battleships_solver::format::{Format, Reader, write};
use battleships_solver::testing::puzzles;
use battleships_solver::{ErrorKind, Fleet, Puzzle};
use proptest::prelude::*;

use crate::{puzzle, read, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(batch in prop::collection::vec(prop_oneof![puzzles(3), puzzles(24)], 1..4)) {
        for &format in Format::ALL.iter().filter(|format| format.is_writable()) {
            let holds = |puzzle: &Puzzle| !puzzle.touching() || matches!(format, Format::Text | Format::Json);
            let (kept, refused): (Vec<Puzzle>, Vec<Puzzle>) = batch.iter().cloned().partition(holds);
            prop_assert!(refused.iter().all(|puzzle| write(puzzle, format).unwrap_err().kind() == ErrorKind::Unsupported));
            let text: String = kept.iter().map(|puzzle| write(puzzle, format).unwrap()).collect();
            let back: Vec<Puzzle> = if kept.is_empty() { Vec::new() } else { Reader::new(text.as_bytes()).collect::<Result<_, _>>()? };
            prop_assert_eq!(back, kept, "{}", text);
        }
    }

    #[test]
    fn damaged_files_never_panic(file in 0..FIXTURES.len(), edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9a-zA-Z,:./?<>^ \n\t\"{}…é-]{0,3}", 0..4_usize), 1..4)) {
        let mut text: Vec<char> = FIXTURES[file].1.chars().collect();
        for (at, new, removed) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + removed), new.chars());
        }
        prop_assert!(!read(&String::from_iter(text)).is_empty());
    }
}

/// The released formats. A change that breaks one of these breaks users' files.
const FIXTURES: [(Format, &str); 6] = [
    (Format::Text, include_str!("../fixtures/puzzle.txt")),
    (Format::Json, include_str!("../fixtures/puzzle.json")),
    (Format::Boats, include_str!("../fixtures/puzzle.boats")),
    (Format::PuzzLink, include_str!("../fixtures/puzzle.url")),
    (Format::CspLib, include_str!("../fixtures/puzzle.csplib")),
    (Format::Bimaru, include_str!("../fixtures/puzzle.bimaru")),
];

#[test]
fn an_empty_row_of_a_table_on_any_line_gives_the_same_puzzle_or_an_error() {
    for (_, text) in FIXTURES {
        for at in 0..=text.lines().count() {
            let mut lines: Vec<&str> = text.lines().collect();
            lines.insert(at, "| ");
            let (spoilt, clean) = (read(&lines.join("\n")), read(text));
            assert!(spoilt == clean || spoilt.iter().any(Result::is_err), "{lines:?}");
        }
    }
}

#[test]
fn every_format_holds_the_fixture_byte_for_byte() {
    let expected = puzzle(FIXTURES[0].1);
    assert_eq!(expected.givens().count(), 7);
    for (format, text) in FIXTURES {
        assert_eq!(read(text), [Ok(expected.clone())], "{format}");
        assert_eq!(Reader::new(text.as_bytes()).format(format).next(), Some(Ok(expected.clone())));
        let written = write(&expected, format).map_err(|error| error.kind());
        let wanted =
            if format.is_writable() { Ok(text.to_owned()) } else { Err(ErrorKind::Unsupported) };
        assert_eq!(written, wanted, "{format}");
    }
    assert_eq!(read(&FIXTURES.map(|fixture| fixture.1).concat()), vec![Ok(expected); 6]);
}

#[test]
fn json_may_be_spread_out_or_in_an_array() {
    let expected = puzzle(FIXTURES[1].1);
    let pretty = serde_json::to_string_pretty(&[&expected, &expected]).unwrap();
    assert_eq!(read(&pretty), vec![Ok(expected.clone()); 2]);
    assert_eq!(serde_json::from_str::<Vec<Puzzle>>(&pretty).unwrap()[1], expected);
    let cut = read(&format!("{}\n{}", &FIXTURES[1].1[..40], FIXTURES[1].1));
    assert_eq!(
        cut,
        [Err("line 1, column 40: EOF while parsing a string".to_owned()), Ok(expected)]
    );
}

#[test]
fn other_tools_spell_the_same_puzzle_in_other_ways() {
    let expected = puzzle("3x3f2,1,1:2,1,0,2,-,1,V");
    for text in [
        "3f2dhS,1,1:2,1,0,2,-,1,Vh",
        "\"3x3f2,1,1:2,1,0,2,-,1,V\"",
        "Try https://example.org/boats.html#3x3f2,1,1:2,1,0,2,-,1V.",
        "sgtpuzzles:boats:3x3f2,1,1:2,1,0,2,-,1,V",
        "Stuck? [here](puzz.link/p?type=editor&battleship/3/3/2102g1.n/2/11g/12o&fbclid=a).",
        "http://pzv.jp/p.html?battleship/3/3/2102g1.n/2/11g/12o",
    ] {
        assert_eq!(read(text), [Ok(expected.clone())], "{text}");
    }
    assert_eq!(puzzle("1x1:0,0,").fleet(), &Fleet::classic());
}

#[test]
fn faults_have_a_place_and_a_cause() {
    for (text, message) in [
        ("", "line 1, column 1: the input holds no puzzle"),
        ("3x3f2,1,1:2,1,", "line 1, column 14: the ID ends after 2 of its 6 sums"),
        ("900x900f4:1,", "line 1, column 1: a board has 1 to 64 squares a side, not 900x900"),
        (
            "2x1f1,1:1,0,1,Q",
            "line 1, column 15: found 'Q'; a square is one of WCLTRBSV, and a to z skip squares",
        ),
        ("2x1f1,1:1,0,1,bW", "line 1, column 16: the ID has more squares than a 2x1 board"),
        ("2x1f1,4000000000:1,0,1,", "line 1, column 1: a fleet has at most 4096 ships"),
        (
            "10x10f4#123",
            "line 1, column 9: this ID holds a random seed, not a puzzle; copy the game ID with ':' from Boats",
        ),
        (
            "https://puzz.link/p?battleship/2/2/jj/1/22i",
            "line 1, column 41: the squares of a ship must be joined by their sides",
        ),
        (
            "https://puzz.link/p?battleship/2/2/jj",
            "line 1, column 38: the URL ends before the fleet",
        ),
        (
            "https://puzz.link/p?sudoku/9/9/",
            "line 1, column 21: this URL is not of a Battleships puzzle",
        ),
        (
            r#"{"version":3,"fleet":[1],"rows":[1],"cols":[1]}"#,
            r#"line 1, column 1: format version 3 is unknown; the latest that this release reads is 2"#,
        ),
        ("{\n\"version\": x}", "line 2, column 12: expected value"),
        ("ROW 1 2 3\nCOLUMN 1 2 3\n0", "line 1, column 10: found 3 sums; this format has 10"),
    ] {
        assert_eq!(read(text), [Err(message.to_owned())]);
    }
    let long = Puzzle::from_sums(Fleet::new([36]).unwrap(), &[36], &[1; 36]).unwrap();
    assert_eq!(write(&long, Format::PuzzLink).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn a_puzzle_survives_a_binary_format_without_field_names() {
    let puzzle = puzzle(FIXTURES[0].1);
    let bytes = postcard::to_allocvec(&(&puzzle, 7_u8)).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok((puzzle, 7_u8)));
}

#[test]
#[cfg(unix)]
fn a_failed_read_is_told_from_a_typo() {
    let error = Reader::new(std::fs::File::open(".").unwrap()).next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.parse_error()), (ErrorKind::Io, None));
    assert_eq!(error.io_kind(), Some(std::io::ErrorKind::IsADirectory));
}

#[test]
fn a_fleet_that_boats_cannot_pack_is_warned_of() {
    use battleships_solver::format::warnings;
    assert!(
        warnings(&puzzle("10x10f4:-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-"), Format::Boats)
            .is_empty()
    );
    // The ships fit as a pinwheel, and Boats lays the first two across.
    let pinwheel = crate::puzzle("4x4f2,0,4:3,1,1,3,3,1,1,3");
    assert_eq!(pinwheel.count().unwrap(), 2);
    assert_eq!(warnings(&pinwheel, Format::Boats).len(), 1);
}
