//! Reads the red seven-segment displays above a classic board.

use super::blobs::{Blob, Blobs, runs};
use crate::lattice::Extent;
use crate::pixels::{Area, Pixels};

/// In cells: how far above the board a display is sought, and how tall its digits may be.
const HEADER: f32 = 5.0;
const HEIGHTS: std::ops::Range<f32> = 0.5..3.2;
/// In cells: how far apart the parts of one display may be, across and down.
const GAP_ACROSS: f32 = 0.8;
const GAP_DOWN: f32 = 0.25;
/// Even a segment that is off is this much redder than it is green or blue.
const LEAST_REDNESS: u8 = 30;
/// In a display, green and blue are all but absent.
const MOST_PALENESS: u8 = 70;
/// As shares of a digit's height: the step from one digit to the next, and the space between two.
const STEP: f32 = 0.62;
const SPACE: f32 = 0.095;
/// The side of the square in which a segment is measured, as such a share too.
const SPOT: f32 = 0.1;
/// Against the brightest segment, one that is on has at least so much light, and one that is off less than so much.
const ON: f32 = 0.72;
const OFF: f32 = 0.6;

/// The middle of each segment in a digit's box: the bars from the top, then the upper posts, then the lower.
const SEGMENTS: [(f32, f32); 7] =
    [(0.5, 0.05), (0.5, 0.5), (0.5, 0.95), (0.11, 0.27), (0.89, 0.27), (0.11, 0.73), (0.89, 0.73)];
/// Each sign's segments, the first in the highest bit. A 6, 7 or 9 comes with or without a tail.
const SIGNS: [(u8, char); 15] = [
    (0b101_1111, '0'),
    (0b000_0101, '1'),
    (0b111_0110, '2'),
    (0b111_0101, '3'),
    (0b010_1101, '4'),
    (0b111_1001, '5'),
    (0b111_1011, '6'),
    (0b011_1011, '6'),
    (0b100_0101, '7'),
    (0b100_1101, '7'),
    (0b111_1111, '8'),
    (0b111_1101, '9'),
    (0b110_1101, '9'),
    (0b010_0000, '-'),
    (0, ' '),
];

/// What each legible display shows, from the left, and whether it is over the left half of the board.
pub(super) fn displays(pixels: &Pixels, extent: &Extent) -> Vec<(isize, bool)> {
    let (board, [across, down]) = (extent.area(), extent.pitches());
    let left = (board.left - across) as usize;
    let right = ((board.left + board.width + across) as usize).min(pixels.width());
    let is_red = |&[red, green, blue]: &[u8; 3]| {
        green.max(blue) <= MOST_PALENESS && red.saturating_sub(green.max(blue)) >= LEAST_REDNESS
    };
    let mut blobs = Blobs::default();
    for y in (board.top - HEADER * down) as usize..board.top as usize {
        blobs.next_row();
        runs(&pixels.row(y)[left..right], left, is_red)
            .filter(|run| run.1)
            .for_each(|run| blobs.add(y, run.0));
    }
    let mut displays: Vec<Blob> = Vec::new();
    for blob in blobs.finish() {
        let is_near = |display: &&mut Blob| {
            let gap = blob
                .rows
                .start
                .max(display.rows.start)
                .saturating_sub(blob.rows.end.min(display.rows.end));
            blob.cols.start as f32 <= display.cols.end as f32 + GAP_ACROSS * across
                && gap as f32 <= GAP_DOWN * down
        };
        match displays.iter_mut().rev().find(is_near) {
            Some(display) => display.absorb(&blob),
            None => displays.push(blob),
        }
    }
    let is_display = |it: &&Blob| {
        HEIGHTS.contains(&(it.rows.len() as f32 / down))
            && (it.rows.len()..4 * it.rows.len()).contains(&it.cols.len())
    };
    let middle = board.left + board.width / 2.0;
    let legible =
        |display: &Blob| Some((read(pixels, display)?, display.cols.start as f32 <= middle));
    displays.iter().filter(is_display).filter_map(legible).collect()
}

fn read(pixels: &Pixels, display: &Blob) -> Option<isize> {
    let (width, height) = (display.cols.len() as f32, display.rows.len() as f32);
    let spaced = width + SPACE * height;
    let digits = (spaced / (STEP * height)).round().max(1.0);
    // The second way is for a leading 1, which leaves most of its place empty.
    [(digits, spaced / digits), ((spaced / (STEP * height)).ceil(), STEP * height)]
        .into_iter()
        .find_map(|(digits, step)| {
            let lights: Vec<[f32; 7]> = (1..=digits as usize)
                .rev()
                .map(|from_right| {
                    let left = display.cols.end as f32 + SPACE * height - from_right as f32 * step;
                    SEGMENTS.map(|(across, down)| {
                        let (x, y) = (
                            left + across * (step - SPACE * height),
                            display.rows.start as f32 + down * height,
                        );
                        // Blur makes the box larger, so a segment may lie further in than it should.
                        let light = |inwards: f32| {
                            let (dx, dy) = (inwards * (0.5 - across), inwards * (0.5 - down));
                            let spot = Area::new(
                                x + dx - SPOT * height / 2.0,
                                y + dy - SPOT * height / 2.0,
                                SPOT * height,
                                SPOT * height,
                            );
                            let [[[red, green, _]]] = pixels.resample(spot);
                            red - green
                        };
                        light(0.0).max(light(SPOT * height))
                    })
                })
                .collect();
            let brightest = lights.as_flattened().iter().copied().fold(1.0, f32::max);
            let sign = |lights: &[f32; 7]| {
                let bits = lights.iter().try_fold(0, |bits, light| match light / brightest {
                    ON.. => Some(bits << 1 | 1),
                    ..OFF => Some(bits << 1),
                    _ => None,
                })?;
                SIGNS.iter().find(|sign| sign.0 == bits).map(|sign| sign.1)
            };
            lights.iter().map(sign).collect::<Option<String>>()?.trim_start().parse().ok()
        })
}
