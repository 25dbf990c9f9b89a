//! The text reader on files as they are really saved.

use std::io::{self, Read};

use grid_core::text::{Line, LineReader, read_edges, read_symbols};

/// Hands over one byte at a time, then fails rather than ends.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let (&first, rest) = self.0.split_first().ok_or(io::ErrorKind::WouldBlock)?;
        (out[0], self.0) = (first, rest);
        Ok(1)
    }
}

#[test]
fn every_encoding_and_ending_reads_alike_without_reading_ahead() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = ["a…", "", "b c", ""].join(ending);
        let marked = format!("\u{feff}{text}");
        let files: [Vec<u8>; 5] = [
            text.clone().into(),
            marked.clone().into(),
            text.chars().map(|c| if c == '…' { 0x85 } else { c as u8 }).collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for file in files {
            let mut lines = LineReader::new(Trickle(&file));
            for (number, want) in (1..).zip(["a…", "", "b c"]) {
                assert_eq!(lines.next_line(), Ok(Some(Line::new(number, want))), "{file:?}");
            }
            assert_eq!(lines.next_line().unwrap_err().line(), 4);
            assert_eq!(lines.next_line(), Ok(None));
        }
    }
}

#[test]
fn an_endless_line_is_refused() {
    let error = LineReader::new(io::repeat(b'.')).next_line().unwrap_err();
    assert!(error.cause().contains("at most"), "{error}");
}

#[test]
fn fields_keep_empty_cells_and_their_columns() {
    let line = Line::new(1, "é; \"2\" ;;3.0");
    let fields = line.fields();
    let found: Vec<_> = fields.iter().map(|field| (field.text(), field.column())).collect();
    assert_eq!(found, [("é", 1), ("2", 5), ("", 9), ("3.0", 10)]);
    assert_eq!(fields[3].number("a sum"), Ok(3));
    let thousand = Line::new(1, "1.000").content().number("a sum").unwrap_err();
    assert!(thousand.cause().contains("a sum"), "{thousand}");
}

#[test]
fn a_quoted_cell_keeps_its_delimiters() {
    let cells = |text: &str| {
        let line = Line::new(1, text);
        line.fields().iter().map(|field| field.text().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(cells(r#""1,5",2,"",x,"#), ["1,5", "2", "", "x", ""]);
    assert_eq!(cells(r#""1,,2""#), ["1", "", "2"]);
}

#[test]
fn errors_point_at_the_fault() {
    let place = |text: &str| read_symbols(text.as_bytes()).map_err(|e| (e.line(), e.column()));
    assert_eq!(place("...\n\n..\n"), Err((3, 3)));
    assert_eq!(place(". .\n. . #\n"), Err((2, 5)));
    assert_eq!(place(""), Err((1, 1)));
    let error = read_edges("# ring\n1,1 0,2\n".as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 5));
}

#[test]
fn a_spreadsheets_spelling_of_a_whole_number_is_read() {
    let number = |text: &str| Line::new(1, text).whole().number("it").ok();
    assert_eq!(["16", "16.0", "1.6E+01", "16e0"].map(number), [Some(16); 4]);
    assert_eq!(["1.65E+01", "1.000", "1E+30", "-1E0", "1e", "inf"].map(number), [None; 6]);
}

#[test]
fn a_huge_line_has_few_fields_and_loses_no_text() {
    let line = Line::new(1, "a,".repeat(Line::MAX_FIELDS) + "b,c");
    for fields in [line.fields(), line.words()] {
        assert_eq!((fields.len(), fields[Line::MAX_FIELDS].text()), (Line::MAX_FIELDS + 1, "b,c"));
    }
}

#[test]
fn a_binary_file_gets_one_error_that_says_what_it_seems_to_be() {
    let noise = b"\n1 2\n\0\xff\n".repeat(2000);
    let unmarked: Vec<u8> = "1 3 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (head, seems) in [
        (&b"\x89PNG\r\n\x1a\n"[..], "PNG picture"),
        (b"\xff\xd8\xff\xe0", "JPG picture"),
        (b"GIF89a", "GIF picture"),
        (b"%PDF-1.7", "PDF file"),
        (b"PK\x03\x04", "ZIP file"),
        (&unmarked, "save it as UTF-8"),
    ] {
        let file = [head, &noise].concat();
        let mut lines = LineReader::new(&file[..]);
        let error = lines.next_line().unwrap_err();
        assert!(error.cause().contains(seems), "{error}");
        assert_eq!(lines.next_line(), Ok(None));
    }
    // These are the signatures of a bitmap and of a program.
    assert!(LineReader::new(&b"BM and MZ\n"[..]).next_line().unwrap().is_some());
}

/// The cells of each row, with `_` for a blank one, and a `/` after each row.
fn table(text: &str) -> Result<String, (usize, usize)> {
    let (mut lines, mut rows) = (LineReader::new(text.as_bytes()), String::new());
    lines.unfold_list().map_err(|error| (error.line(), error.column()))?;
    while let Some(line) = lines.next_filled().unwrap() {
        rows.extend(line.fields().iter().map(|it| if it.is_empty() { "_" } else { it.text() }));
        rows.push('/');
    }
    Ok(rows)
}

#[test]
fn tables_and_lists_have_just_the_cells_that_are_drawn() {
    for text in [
        "| 1 |   |   |\n|   |   |   |\n|   | 2 |   |\n",
        "|1| | |\n| | | |\n| |2| |\n",
        "+---+---+---+\n| 1 |   |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n|   | 2 |   |\n+---+---+---+\n",
        "| 1 |   |   |\n-------------\n|   |   |   |\n-------------\n|   | 2 |   |\n-------------\n",
        "|1|||\n|:-:|--|--:|\n||||\n||2||\n",
        " 1 |   |\n---+---+---\n   |   |\n---+---+---\n   | 2 |\n",
        "┌───┬───┬───┐\n│ 1 │   │   │\n├───┼───┼───┤\n│   │   │   │\n│   │ 2 │   │\n└───┴───┴───┘\n",
        r#"[[1, "", " "], [null, null, null], ["", "2", ""]]"#,
        "board = [[1, None, None],\n         [' ', ' ', ' '],\n         [None, '2', None],\n]\n",
        "[1, '', '']\n['', '', '']\n['', 2, '']\n",
        "array([[ 1., nan, nan],\n       [nan, nan, nan],\n       [nan,  2., nan]], dtype=float32)",
        "[['1' ' ' ' ']\n [' ' ' ' ' ']\n [' ' '2' ' ']]",
        "[\n [\n  1,\n  null,\n  null\n ],\n [null,null,null],\n [\n  null,\n  2,\n  null\n ]\n]",
    ] {
        assert_eq!(table(text).as_deref(), Ok("1__/___/_2_/"), "{text}");
    }
    assert_eq!(table("1||\n|2|\n").as_deref(), Ok("1__/_2_/"));
    assert_eq!(table("| - | - |\n| 1 | 1 |\n").as_deref(), Ok("--/11/"));
    assert_eq!(table("[[1, 2], 3]"), Err((1, 10)));
    assert_eq!(table("[[1, '2]]"), Err((1, 6)));
    assert_eq!(table("[[1, 2],\n"), Err((2, 1)));
}
