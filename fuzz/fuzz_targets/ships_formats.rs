//! No reader of puzzles panics, and what was read is written and read back the same.
//! The first byte forces a format, or leaves it to be told from the content. Some of its values put
//! the lines of a variant before the text, which chance would seldom spell.
#![no_main]

use battleships_solver::format::{Format, Reader, Signs, read_marks, write};
use battleships_solver::{Dims, ErrorKind, Puzzle};

const OPENINGS: [&str; 8] = [
    "",
    "",
    "fleet: #./## 1\n",
    "variant: digital\nfleet: 1\n",
    "variant: numbers\nfleet: 1\n",
    "variant: retrograde\nfleet: 1\n",
    "variant: digital numbers retrograde\nfleet: tetrominoes\n",
    "puzz.link/p?retroships/",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let opened = [OPENINGS[usize::from(choice / 16) % OPENINGS.len()].as_bytes(), text].concat();
    let mut reader = Reader::new(&opened[..]);
    if let Some(&format) = Format::ALL.get(usize::from(choice % 16)) {
        reader = reader.format(format);
    }
    for puzzle in reader.flatten() {
        for &format in Format::ALL {
            let holds_all = matches!(format, Format::Text | Format::Json);
            let written = match write(&puzzle, format) {
                Err(error) if error.kind() == ErrorKind::Unsupported && !holds_all => continue,
                written => written.unwrap(),
            };
            assert_eq!(written.parse::<Puzzle>().as_ref(), Ok(&puzzle), "{written}");
        }
    }
    let dims = Dims::new(1 + usize::from(choice % 3), 1 + usize::from(choice / 64)).unwrap();
    assert!(read_marks(text, dims, &Signs::new()).iter().all(|marks| marks.dims() == dims));
});
