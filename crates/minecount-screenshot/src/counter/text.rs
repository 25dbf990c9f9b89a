//! Reads the numbers that are printed near a board.

use super::blobs::{Blob, Blobs, runs};
use crate::glyph::{Glyph, Sign};
use crate::lattice::{Edges, Extent};
use crate::pixels::{Area, Pixels};

/// How far from the board text is sought, in cells.
const REACH: f32 = 5.0;
/// Text is on one side of this brightness, and its background on the other.
const MIDDLE_GREY: u8 = 150;
/// A letter's height: the least in pixels, and the most in cells.
const LEAST_HEIGHT: usize = 7;
const MOST_HEIGHT: f32 = 1.5;
/// As shares of their height: how far apart the signs of a word may be, and how much out of line.
const WIDEST_SPACE: f32 = 0.8;
const OUT_OF_LINE: f32 = 0.23;
/// As in `123/456`.
const LONGEST_WORD: usize = 7;
/// Only the words nearest to the board are read.
const MOST_WORDS: usize = 24;
const SURE_SIGN: f32 = 0.9;

/// The words near the board that are all digits and slashes, the nearest first.
pub(super) fn words(pixels: &Pixels, edges: &Edges, extent: &Extent) -> Vec<String> {
    let board = extent.area();
    let mut words: Vec<Vec<Blob>> =
        letters(pixels, edges, extent).into_iter().flat_map(join).collect();
    words.retain(|word| word.len() <= LONGEST_WORD);
    words.sort_by_key(|word| {
        let gap = |at: usize, start: f32, length: f32| {
            (start - at as f32).max(at as f32 - start - length) as usize
        };
        gap(word[0].cols.start, board.left, board.width)
            + gap(word[0].rows.start, board.top, board.height)
    });
    let read = |word: &Vec<Blob>| word.iter().map(|letter| character(pixels, letter)).collect();
    words.iter().take(MOST_WORDS).filter_map(read).collect()
}

/// The dark and the light blobs around the board that have a letter's size.
fn letters(pixels: &Pixels, edges: &Edges, extent: &Extent) -> [Vec<Blob>; 2] {
    let (board, pitch) = (extent.area(), extent.pitches()[1]);
    let around = |start: f32, length: f32, reach: f32, size: usize| {
        (start - reach) as usize..((start + length + reach) as usize).min(size)
    };
    let [cols, board_cols] =
        [REACH * pitch, 0.0].map(|reach| around(board.left, board.width, reach, pixels.width()));
    let [rows, board_rows] =
        [REACH * pitch, 0.0].map(|reach| around(board.top, board.height, reach, pixels.height()));
    let mut blobs = [Blobs::default(), Blobs::default()];
    for y in rows {
        blobs.iter_mut().for_each(Blobs::next_row);
        let skipped = if board_rows.contains(&y) { board_cols.clone() } else { cols.end..cols.end };
        for part in [cols.start..skipped.start, skipped.end..cols.end] {
            for (run, is_light) in
                runs(&edges.brightness(y)[part.clone()], part.start, |&it| it > MIDDLE_GREY)
            {
                blobs[usize::from(is_light)].add(y, run);
            }
        }
    }
    let is_letter = |blob: &Blob| {
        let height = blob.rows.len();
        height >= LEAST_HEIGHT && height as f32 <= MOST_HEIGHT * pitch && blob.cols.len() <= height
    };
    blobs.map(|blobs| blobs.finish().into_iter().filter(is_letter).collect())
}

/// Words, from letters that come from the left.
fn join(letters: Vec<Blob>) -> Vec<Vec<Blob>> {
    /// A letter is offered to so many of the latest words, which is one for each line of text.
    const OPEN_WORDS: usize = 64;
    let mut words: Vec<Vec<Blob>> = Vec::new();
    for letter in letters {
        let goes_on = |word: &&mut Vec<Blob>| {
            let last = &word[word.len() - 1];
            let height = last.rows.len().max(letter.rows.len()) as f32;
            let shift = last
                .rows
                .start
                .abs_diff(letter.rows.start)
                .max(last.rows.end.abs_diff(letter.rows.end));
            shift as f32 <= OUT_OF_LINE * height
                && letter.cols.start as f32 <= last.cols.end as f32 + WIDEST_SPACE * height
        };
        match words.iter_mut().rev().take(OPEN_WORDS).find(goes_on) {
            Some(word) => word.push(letter),
            None => words.push(vec![letter]),
        }
    }
    words
}

/// Classifies a letter as if it stood alone in a cell of twice its height.
fn character(pixels: &Pixels, letter: &Blob) -> Option<char> {
    let (side, above) = (2 * letter.rows.len(), letter.rows.start.saturating_sub(2));
    let mut cell = vec![pixels.row(above)[letter.cols.start]; side * side];
    let (left, top) = ((side - letter.cols.len()) / 2, (side - letter.rows.len()) / 2);
    for (row, y) in letter.rows.clone().enumerate() {
        let source = &pixels.row(y)[letter.cols.clone()];
        cell[(top + row) * side + left..][..source.len()].copy_from_slice(source);
    }
    let cell = Pixels::from_raw(side, side, cell.as_flattened()).ok()?;
    match Glyph::of(&cell, Area::new(0.0, 0.0, side as f32, side as f32)).odds().best() {
        (Sign::Digit(digit), SURE_SIGN..) => Some(char::from(b'0' + digit)),
        (Sign::Slash, SURE_SIGN..) => Some('/'),
        _ => None,
    }
}
