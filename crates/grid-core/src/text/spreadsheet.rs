//! Finds the cells of one spreadsheet row with the csv crate's parser, which tells where each lies.

use std::cell::RefCell;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// What spreadsheets put between cells, the least ambiguous first.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

thread_local! {
    /// Building a parser costs as much as reading dozens of rows, so each is kept.
    static PARSERS: RefCell<[Option<Reader>; DELIMITERS.len()]> = RefCell::default();
}

/// The byte ranges of the first `most` cells of `row`, with their quotes.
pub(super) fn cell_spans(row: &str, delimiter: char, most: usize) -> Vec<Range<usize>> {
    let kind = DELIMITERS.iter().position(|&known| known == delimiter).expect("a known delimiter");
    PARSERS.with_borrow_mut(|parsers| {
        let build = || ReaderBuilder::new().delimiter(delimiter as u8).build();
        let parser = parsers[kind].get_or_insert_with(build);
        parser.reset();
        let (mut spans, mut start, mut end) = (Vec::new(), 0, 0);
        let mut unquoted = [0; 64];
        while end < row.len() && spans.len() < most {
            let (outcome, read, _) = parser.read_field(&row.as_bytes()[end..], &mut unquoted);
            end += read;
            if let ReadFieldResult::Field { .. } = outcome {
                spans.push(start..end - 1);
                start = end;
            }
        }
        spans.push(start..row.len());
        spans
    })
}
