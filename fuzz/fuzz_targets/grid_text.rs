//! grid-core's readers never panic, and what they read reads the same when written out again.
#![no_main]

use grid_core::text::{read_edges, read_symbols};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Other symbols may be delimiters or invisible, and so have no plain form.
    if let Ok(grid) = read_symbols(data)
        && grid
            .as_slice()
            .iter()
            .all(|&symbol| symbol.is_ascii_alphanumeric() || ".#*".contains(symbol))
    {
        let text: String = grid.rows().map(|row| String::from_iter(row) + "\n").collect();
        assert_eq!(read_symbols(text.as_bytes()), Ok(grid));
    }
    if let Ok(edges) = read_edges(data) {
        let cell = |pos: grid_core::Pos| format!("{},{}", pos.row() + 1, pos.col() + 1);
        let text: String =
            edges.iter().map(|&(a, b)| format!("{} {}\n", cell(a), cell(b))).collect();
        assert_eq!(read_edges(text.as_bytes()), Ok(edges));
    }
});
