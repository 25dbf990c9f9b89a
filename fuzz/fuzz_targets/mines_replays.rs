//! No reader of replays panics, each of its errors has a place, and a game that it reads can be
//! stored and reviewed. The last byte picks the reader, so that a real file is a good seed.
#![no_main]

use minecount::format::{self, Format, Reader};
use minecount::{Budget, ErrorKind, Moment, Replay, Solver};

const FORMATS: [Format; 5] = [Format::Avf, Format::Evf, Format::Rmv, Format::Mvf, Format::Rawvf];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_last() else { return };
    let format = FORMATS.get(usize::from(choice % 8)).copied();
    let mut reader = Reader::new(file);
    if let Some(format) = format {
        reader = reader.format(format);
    }
    match reader.replays().next() {
        Some(Ok(replay)) => {
            let stored = format::write_replay(&replay);
            assert_eq!(Replay::from_bytes(stored.as_bytes()).as_ref(), Ok(&replay));
            let board = replay.board_at(Moment::End).unwrap();
            assert!(replay.layout().fits(board.position()));
            let solver = Solver::new().budget(Budget::new().max_steps(20_000));
            match solver.review(&replay) {
                Ok(review) => assert_eq!(review.moves().len(), replay.moves().len()),
                Err(error) if board.position().is_classic() => {
                    assert_eq!(error.kind(), ErrorKind::GaveUp, "{error}")
                }
                Err(error) => assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}"),
            }
        }
        Some(Err(error)) if format.is_some() => {
            let place = error.parse_error().unwrap();
            assert!(place.offset().unwrap_or(place.line() - 1) <= file.len());
        }
        _ => {}
    }
});
