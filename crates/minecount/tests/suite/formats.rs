//! What we write reads back the same, and what a format cannot hold is refused.

use std::io::{self, Read};

use minecount::format::{self, Board, Format, Reader};
use minecount::testing::{classic_planted, positions};
use minecount::{Adjacency, Cell, Dims, ErrorKind, Layout, Pos, Position};
use proptest::prelude::*;

use crate::seeded;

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
    fn any_position_survives_or_is_refused(position in positions(5)) {
        for format in [Format::Json, Format::Text, Format::Mine] {
            match format::write_bytes(&position.clone().into(), format) {
                Ok(bytes) => prop_assert_eq!(read(&bytes).into_position(), position.clone()),
                Err(error) => prop_assert!(format != Format::Json && error.kind() == ErrorKind::Unsupported),
            }
        }
    }

    #[test]
    fn any_layout_survives((_, layout) in classic_planted(12)) {
        let Some(start) = layout.dims().positions().find(|&pos| !layout.is_mine(pos)) else { return Ok(()) };
        let board = Board::from(layout.clone()).clicked(start).unwrap();
        for format in [Format::Json, Format::Tatham, Format::Mine, Format::Mbf] {
            let back = read(&format::write_bytes(&board, format).unwrap());
            prop_assert_eq!(back.layout(), Some(&layout));
            prop_assert!(format == Format::Mbf || back.position() == board.position());
        }
    }

    #[test]
    fn no_input_panics(text in "([0-3.?xHmuF#:,; \t\n{}\"\\[]|3x3|\"cells\":\\[|2 2 1\n){0,30}", bare: bool) {
        let reader = Reader::new(text.as_bytes());
        let reader = if bare { reader.total(minecount::Total::Unknown) } else { reader };
        prop_assert!(reader.take(200).count() < 200);
    }
}

/// These files must open, unchanged, in every later release.
#[test]
fn released_files_still_open_and_are_still_written() {
    let files: [(Format, &[u8]); 6] = [
        (Format::Text, include_bytes!("../fixtures/board.txt")),
        (Format::Json, include_bytes!("../fixtures/board.v1.json")),
        (Format::Mine, include_bytes!("../fixtures/board.mine")),
        (Format::Mbf, include_bytes!("../fixtures/board.mbf")),
        (Format::Tatham, include_bytes!("../fixtures/board.tatham")),
        (Format::Discord, include_bytes!("../fixtures/board.discord")),
    ];
    for (format, file) in files {
        assert_eq!(format::write_bytes(&fixture(), format).unwrap(), file, "{format}");
        match format {
            Format::Discord => {}
            Format::Text => assert_eq!(read(file).position(), fixture().position()),
            Format::Mbf => assert_eq!(read(file).layout(), fixture().layout()),
            _ => assert_eq!(read(file), fixture()),
        }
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
