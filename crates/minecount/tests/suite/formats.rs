//! What we write reads back the same, and what a format cannot hold is refused.

use std::io::{self, Read};

use minecount::format::{self, Format, Reader, Warning, WarningKind};
use minecount::testing::{classic_planted, planted, positions, variant_positions};
use minecount::{Adjacency, Board, Cell, Dims, ErrorKind, Layout, Pos, Position, Total};
use proptest::prelude::*;

use crate::seeded;

/// What the manual says that each format needs of a board.
fn can_hold(format: Format, board: &Board) -> bool {
    let position = board.position();
    let is_usual = *position.adjacency() == Adjacency::king(position.dims());
    match format {
        Format::Json => true,
        _ if !is_usual => false,
        Format::Text => !matches!(position.total(), Total::Density(_)),
        Format::Mine => {
            let is_known = |cell: &Cell| matches!(cell, Cell::Mine | Cell::Safe);
            matches!(position.total(), Total::Exactly(_))
                && !position.cells().as_slice().iter().any(is_known)
        }
        Format::Mbf | Format::Link | Format::Discord => board.layout().is_some(),
        Format::Tatham => board.start().is_some(),
        Format::PuzzLink => !position.cells().as_slice().contains(&Cell::Mine),
        _ => false,
    }
}

fn read(bytes: &[u8]) -> Board {
    let boards: Result<Vec<_>, _> = Reader::new(bytes).collect();
    let [board] = boards.unwrap().try_into().unwrap();
    board
}

fn fixture() -> Board {
    let mines = [(0, 4), (2, 3), (3, 0), (3, 4)].map(Pos::from);
    Board::from(Layout::new(Dims::new(4, 5).unwrap(), mines).unwrap())
        .clicked(Pos::new(0, 0))
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_position_survives_or_is_refused(position in prop_oneof![positions(5), variant_positions(5, 9, 8)]) {
        for format in [Format::Json, Format::Text, Format::Mine] {
            match format::write_bytes(&position.clone().into(), format) {
                Ok(bytes) => prop_assert_eq!(read(&bytes).into_position(), position.clone()),
                Err(error) => prop_assert!(format != Format::Json && error.kind() == ErrorKind::Unsupported),
            }
        }
    }

    #[test]
    fn a_board_reads_back_the_same_or_is_refused_or_warned_of(
        (seen, layout) in prop_oneof![planted(6), classic_planted(12)],
        clicks in prop::collection::vec(any::<prop::sample::Index>(), 0..3),
        kind in 0..4,
    ) {
        let dims = layout.dims();
        let click = |board: Board, at: &prop::sample::Index| {
            let pos = dims.pos(at.index(dims.area()));
            if board.layout().unwrap().is_mine(pos) { board } else { board.clicked(pos).unwrap() }
        };
        let board = match kind {
            0 => Board::from(seen),
            1 => Board::from(layout).with_position(seen),
            _ => clicks.iter().fold(Board::from(layout), click),
        };
        for &format in Format::ALL {
            let is_lost = |warning: &Warning| warning.kind() == WarningKind::Lost;
            let written = format::write_bytes(&board, format);
            if !can_hold(format, &board) {
                prop_assert_eq!(written.unwrap_err().kind(), ErrorKind::Unsupported, "{}", format);
                continue;
            }
            let back = read(&written.unwrap());
            if let Some(found) = back.layout().filter(|&found| Some(found) != board.layout()) {
                let is_forced = board.position().count().unwrap() == 1 && found.fits(board.position());
                prop_assert!(is_forced, "{} invents a layout for {:?}", format, board);
            }
            if !format::warnings(&board, format).iter().any(is_lost) {
                let opening = |it: &Board| Some(board.layout()?.opened_at(it.start()?));
                prop_assert_eq!(back.position(), board.position(), "{}", format);
                prop_assert!(board.layout().is_none() || back.layout() == board.layout(), "{}", format);
                prop_assert!(board.start().is_none() || opening(&back) == opening(&board), "{}", format);
            }
        }
    }

    #[test]
    fn a_layout_as_text_reads_back_the_same((_, layout) in planted(6)) {
        prop_assume!(layout.mine_count() < layout.dims().area());
        let start = layout.dims().positions().find(|&pos| !layout.is_mine(pos)).unwrap();
        let layout = match layout.adjacency().rule() {
            Some(_) => layout,
            None => layout.clone().with_adjacency(Adjacency::king(layout.dims())).unwrap(),
        };
        let text = format::write_layout(&layout, &[], Some(start));
        prop_assert_eq!(read(text.as_bytes()), Board::from(layout).clicked(start).unwrap());
    }

    #[test]
    fn no_input_panics(text in "([0-3.?xHmuF#:,; \t\n{}\"\\[]|3x3|:one:|\\|\\||p\\?mines/|\\?b=22&m=|%2|é|start: |\"cells\":\\[|2 2 1\n|per_cell: 2\n|row_sums: |block_sums: |region: |=|\\*|\\+){0,30}", bare: bool) {
        let reader = Reader::new(text.as_bytes());
        let reader = if bare { reader.total(Total::Unknown) } else { reader };
        prop_assert!(reader.take(200).count() < 200);
    }
}

/// These files must open, unchanged, in every later release.
#[test]
fn released_files_still_open_and_are_still_written() {
    let files: [(Format, &[u8]); 8] = [
        (Format::Text, include_bytes!("../fixtures/board.txt")),
        (Format::Json, include_bytes!("../fixtures/board.v1.json")),
        (Format::Mine, include_bytes!("../fixtures/board.mine")),
        (Format::Mbf, include_bytes!("../fixtures/board.mbf")),
        (Format::Tatham, include_bytes!("../fixtures/board.tatham")),
        (Format::Discord, include_bytes!("../fixtures/board.discord")),
        (Format::Link, include_bytes!("../fixtures/board.link")),
        (Format::PuzzLink, include_bytes!("../fixtures/board.puzzlink")),
    ];
    for (format, file) in files {
        assert_eq!(format::write_bytes(&fixture(), format).unwrap(), file, "{format}");
        match format {
            Format::Text => assert_eq!(read(file).position(), fixture().position()),
            Format::Mbf | Format::Link => assert_eq!(read(file).layout(), fixture().layout()),
            Format::PuzzLink => {
                assert_eq!(read(file).position().cells(), fixture().position().cells())
            }
            _ => assert_eq!(read(file), fixture()),
        }
    }
}

/// These files must open, unchanged, in every later release.
#[test]
fn stored_boards_keep_their_rules_and_only_a_variant_makes_version_2() {
    let stored = concat!(
        include_str!("../fixtures/boards-rules.v1.jsonl"),
        include_str!("../fixtures/boards-one-variant.v2.jsonl")
    );
    let boards: Vec<Board> = stored.lines().map(|line| read(line.as_bytes())).collect();
    let rules = |board: &Board| (board.position().per_cell(), board.position().sums().len());
    assert_eq!(boards.iter().map(rules).collect::<Vec<_>>(), [(1, 0), (1, 0), (2, 0), (1, 1)]);
    let written = boards.iter().map(|board| format::write(board, Format::Json).unwrap());
    assert_eq!(written.collect::<String>(), stored);
}

/// These files must open, unchanged, in every later release.
#[test]
fn stored_layouts_keep_their_mines_their_sums_and_their_start() {
    let classic = include_str!("../fixtures/layout.txt");
    assert_eq!(read(classic.as_bytes()), fixture());
    for stored in [classic, include_str!("../fixtures/layout-variants.txt")] {
        let board = read(stored.as_bytes());
        let (layout, sums) = (board.layout().unwrap(), board.position().sums());
        assert_eq!(format::write_layout(layout, sums, board.start()), stored);
    }
}

#[test]
fn json_holds_numbers_of_two_digits() {
    for dims in [Dims::new(12, 1).unwrap(), Dims::new(2, 6).unwrap()] {
        let hub = Pos::new(0, 0);
        let star =
            Adjacency::from_edges(dims, dims.positions().skip(1).map(|pos| (hub, pos))).unwrap();
        let position = Position::hidden(dims)
            .with_adjacency(star)
            .unwrap()
            .with_cell(hub, Cell::Open(10))
            .unwrap();
        assert_eq!(position.count().unwrap(), 11);
        assert_eq!(
            read(&format::write_bytes(&position.clone().into(), Format::Json).unwrap())
                .into_position(),
            position
        );
    }
}

#[test]
fn the_mines_of_a_file_are_never_peeked_at() {
    assert_eq!(read(b"3x1x1\n?1H\n").position().count().unwrap(), 2);
}

#[test]
fn json_places_reach_the_last_column_and_no_further() {
    let board = |col: usize| {
        let row = ".".repeat(Dims::MAX_SIDE);
        format!(r#"{{"edges":[[[1,1],[1,{col}]]],"cells":["{row}"]}}"#).parse::<Position>()
    };
    let position = board(Dims::MAX_SIDE).unwrap();
    let edges: Vec<_> = position.adjacency().edges().collect();
    assert_eq!(edges, [(Pos::new(0, 0), Pos::new(0, Dims::MAX_SIDE - 1))]);
    for col in [0, Dims::MAX_SIDE + 1, (1 << 16) + 2] {
        let error = board(col).unwrap_err();
        assert!(error.to_string().contains("count from 1, up to 65535"), "{error}");
    }
}

#[test]
fn a_board_survives_a_binary_format_without_field_names() {
    let saved = (fixture(), fixture().into_position(), 7_u8);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&saved).unwrap()), Ok(saved));
}

#[test]
fn a_failed_read_is_told_from_a_typo_and_is_never_lost() {
    struct FailsOnce(bool);
    impl Read for FailsOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::ErrorKind::TimedOut.into()) } else { Ok(0) }
        }
    }
    let text = b"A title\n1 3 1\n.1.\n";
    for cut in 0..text.len() {
        let input = text[..cut].chain(FailsOnce(true)).chain(&text[cut..]);
        let error = Reader::new(input).next().unwrap().unwrap_err();
        assert_eq!((error.kind(), error.io_kind()), (ErrorKind::Io, Some(io::ErrorKind::TimedOut)));
    }
}

#[test]
fn flags_alone_make_no_layout() {
    assert_eq!(read(b"2x2x1\n1F\nHH\n").layout(), None);
}

#[test]
fn what_another_program_will_not_take_is_warned_of() {
    let refusals = |side: usize, format| {
        let layout = Layout::new(Dims::new(side, side).unwrap(), [Pos::new(0, 1)]).unwrap();
        let board = Board::from(layout).clicked(Pos::new(0, 0)).unwrap();
        let warnings = format::warnings(&board, format);
        warnings.iter().filter(|it| it.kind() == WarningKind::RefusedElsewhere).count()
    };
    assert_eq!([3, 4].map(|side| refusals(side, Format::Tatham)), [1, 0]);
    assert_eq!([10, 11, 15].map(|side| refusals(side, Format::Discord)), [0, 1, 2]);
    assert_eq!([100, 101].map(|side| refusals(side, Format::Link)), [0, 1]);
    assert_eq!(refusals(4, Format::Mine), 1);
}

#[test]
fn an_id_or_a_link_is_found_anywhere_in_a_line() {
    let id = "9x9:4,4,mdffe004dbabd795104d88";
    for line in [
        "Game 1: ID",
        "Can you solve ID?",
        "sgtpuzzles:mines:ID",
        "<https://example.org/js/mines.html#ID>",
        "[ID](https://example.org/mines.html#ID).",
        "\"ID\"",
        "example.org/mines.html#9x9%3A4%2C4%2Cmdffe004dbabd795104d88",
        "9:4,4,mdffe004dbabd795104d88",
    ] {
        assert_eq!(read(line.replace("ID", id).as_bytes()), read(id.as_bytes()), "{line}");
    }
    let link = read(b"See https://example.org/?b=75&m=8001801.");
    assert_eq!(link.layout().unwrap().to_string(), ".*.....\n.......\n.....*.\n*......\n......*");
    let puzzle = read(b"puzz.link/p?mines/3/3/1k.g2.");
    assert_eq!(puzzle.position().to_string(), "3 3 ?\n1..\n...\nS.2");
}

#[test]
fn only_formats_that_are_written_are_offered_for_writing() {
    let error = Format::for_writing("avf").unwrap_err().to_string();
    assert!(error.ends_with("text, json, mine, mbf, tatham, discord, puzzlink, link"), "{error}");
}
