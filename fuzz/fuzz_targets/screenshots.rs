//! The reader of screenshots never panics, and a board that it finds lies in the picture. Chance would
//! never draw a board, so the bytes cut, stretch and spoil a real screenshot.
#![no_main]

use std::sync::LazyLock;

use minecount_screenshot::{Pixels, Screenshot};

static SAMPLE: LazyLock<Pixels> = LazyLock::new(|| {
    Pixels::decode(include_bytes!("../../docs/samples/minecount-screenshot.png")).unwrap()
});
const CHANNELS: usize = 3;
/// A step through the sample of so many parts is one pixel.
const PARTS_OF_A_PIXEL: usize = 64;

/// The sample as the first bytes frame it. It repeats beyond its edges.
fn framed([width, height, left, top, across, down]: [usize; 6]) -> Vec<u8> {
    let pixel = |at: usize| {
        let x = (left + at % width * across / PARTS_OF_A_PIXEL) % SAMPLE.width();
        let y = (top + at / width * down / PARTS_OF_A_PIXEL) % SAMPLE.height();
        &SAMPLE.rgb()[(y * SAMPLE.width() + x) * CHANNELS..][..CHANNELS]
    };
    (0..width * height).flat_map(pixel).copied().collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((frame, edits)) = data.split_first_chunk::<6>() else { return };
    let frame = frame.map(|byte| usize::from(byte) + 1);
    let [width, height, ..] = frame;
    let mut rgb = framed(frame);
    for &[left, top, wide, high, channels, change] in edits.as_chunks().0 {
        for y in (usize::from(top)..height).take(high.into()) {
            for x in (usize::from(left)..width).take(wide.into()) {
                for channel in (0..CHANNELS).filter(|channel| channels >> channel & 1 == 1) {
                    let level = &mut rgb[(y * width + x) * CHANNELS + channel];
                    *level = if channels < 128 { *level ^ change } else { change };
                }
            }
        }
    }
    let pixels = Pixels::from_raw(width, height, &rgb).unwrap();
    let Ok(screenshot) = Screenshot::read(&pixels) else { return };
    let area = screenshot.area();
    assert!((0.0..width as f32).contains(&(area.left + area.width / 2.0)), "{area:?}");
    assert!((0.0..height as f32).contains(&(area.top + area.height / 2.0)), "{area:?}");
    assert_eq!(screenshot.position().dims(), screenshot.dims());
    assert!(screenshot.doubtful().iter().all(|&(pos, _)| screenshot.dims().contains(pos)));
});
