//! A decoded picture.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use minecount::Error;

pub(crate) const CHANNELS: usize = 3;
pub(crate) type Color = [f32; CHANNELS];

/// The most by which two colours differ in one channel.
pub(crate) fn color_gap(a: Color, b: Color) -> f32 {
    a.iter()
        .zip(b)
        .map(|(a, b)| (a - b).abs())
        .fold(0.0, |most, gap| if gap > most { gap } else { most })
}

/// A rectangle of a picture, in pixels from its top left corner.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Area {
    /// Its left edge.
    pub left: f32,
    /// Its top edge.
    pub top: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Area {
    pub(crate) fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, width, height }
    }

    /// This area without the given share of its size on each side.
    pub(crate) fn inset(self, share: f32) -> Self {
        let (dx, dy) = (self.width * share, self.height * share);
        Self::new(self.left + dx, self.top + dy, self.width - 2.0 * dx, self.height - 2.0 * dy)
    }

    pub(crate) fn holds(self, x: f32, y: f32) -> bool {
        (0.0..self.width).contains(&(x - self.left)) && (0.0..self.height).contains(&(y - self.top))
    }
}

/// A picture as rows of red, green and blue. What was transparent lies on white.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

impl std::fmt::Debug for Pixels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Pixels({}x{})", self.width, self.height)
    }
}

impl Pixels {
    /// The most pixels that a picture may have. An 8K screen has 33 million.
    pub const MOST: usize = 40_000_000;
    /// How many of a file's first bytes [`Pixels::media_type`] needs.
    pub const SIGNATURE_LEN: usize = 12;

    /// `image/png`, `image/jpeg` or `image/webp`, if a file that starts so is such a picture.
    pub fn media_type(start: &[u8]) -> Option<&'static str> {
        let format = image::guess_format(start).ok()?;
        let is_read = matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP);
        is_read.then(|| format.to_mime_type())
    }

    /// Decodes a PNG, JPEG or WebP file, and turns it upright if its metadata asks for that.
    ///
    /// # Errors
    /// If it is another kind of file or is damaged, or has more than [`Pixels::MOST`] pixels, which
    /// is found before any of them is decoded.
    pub fn decode(file: &[u8]) -> Result<Self, Error> {
        if Self::media_type(file).is_none() {
            return Err(Error::invalid("this is not a PNG, JPEG or WebP picture"));
        }
        let damaged = |cause| Error::invalid(format!("the picture is damaged: {cause}"));
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
        let mut decoder = reader.map_err(Error::invalid)?.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        if image.color().has_alpha() {
            return Self::from_raw(width, height, &image.into_rgba8());
        }
        Ok(Self { width, height, rgb: image.into_rgb8().into_raw() })
    }

    /// A picture from its rows, with one byte a pixel for grey, three for RGB or four for RGBA.
    ///
    /// # Errors
    /// If `bytes` has another length, or the picture is empty or has more than [`Pixels::MOST`] pixels.
    pub fn from_raw(width: usize, height: usize, bytes: &[u8]) -> Result<Self, Error> {
        let count = check_size(width, height)?;
        let rgb = match (bytes.len() / count, bytes.len() % count) {
            (1, 0) => bytes.iter().flat_map(|&grey| [grey; CHANNELS]).collect(),
            (3, 0) => bytes.to_vec(),
            (4, 0) => bytes.as_chunks().0.iter().flat_map(on_white).collect(),
            _ => {
                return Err(Error::invalid(format!(
                    "{} bytes are not 1, 3 or 4 for each of {width}x{height} pixels",
                    bytes.len()
                )));
            }
        };
        Ok(Self { width, height, rgb })
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Three bytes a pixel, row by row.
    pub fn rgb(&self) -> &[u8] {
        &self.rgb
    }

    pub(crate) fn row(&self, y: usize) -> &[[u8; CHANNELS]] {
        &self.rgb.as_chunks().0[y * self.width..][..self.width]
    }

    /// The mean colours of `N` by `N` equal parts of `area`. The picture's edge goes on beyond it.
    pub(crate) fn resample<const N: usize>(&self, area: Area) -> [[Color; N]; N] {
        let columns: [Taps; N] = Taps::over(area.left, area.width, self.width);
        let (first, last) = (columns[0].first, columns[N - 1].last);
        let mut mixed = vec![0.0; (last + 1 - first) * CHANNELS];
        Taps::over::<N>(area.top, area.height, self.height).map(|rows| {
            mixed.fill(0.0);
            for (y, weight) in rows.weights() {
                for (sum, &byte) in mixed.iter_mut().zip(self.row(y)[first..=last].as_flattened()) {
                    *sum += weight * f32::from(byte);
                }
            }
            let mixed: &[Color] = mixed.as_chunks().0;
            std::array::from_fn(|at| {
                columns[at].weights().fold([0.0; CHANNELS], |sum, (x, weight)| {
                    std::array::from_fn(|channel| sum[channel] + weight * mixed[x - first][channel])
                })
            })
        })
    }
}

fn check_size(width: usize, height: usize) -> Result<usize, Error> {
    match width.saturating_mul(height) {
        0 => Err(Error::invalid("the picture has no pixels")),
        count @ ..=Pixels::MOST => Ok(count),
        _ => Err(Error::invalid(format!(
            "the picture has {width}x{height} pixels, and the limit is {} million; crop it to the board",
            Pixels::MOST / 1_000_000
        ))),
    }
}

fn on_white(&[red, green, blue, alpha]: &[u8; 4]) -> [u8; CHANNELS] {
    const FULL: u16 = u8::MAX as u16;
    [red, green, blue].map(|value| !((u16::from(!value) * u16::from(alpha) / FULL) as u8))
}

/// The pixels that one sample covers along an axis. Only the first and last are covered in part.
struct Taps {
    first: usize,
    last: usize,
    first_weight: f32,
    inner_weight: f32,
    last_weight: f32,
}

impl Taps {
    /// `N` samples side by side. Each is at least a pixel wide, so that enlarging interpolates.
    fn over<const N: usize>(start: f32, length: f32, size: usize) -> [Self; N] {
        let step = length / N as f32;
        let width = step.clamp(1.0, size as f32);
        std::array::from_fn(|at| {
            let middle = start + (at as f32 + 0.5) * step;
            let from = (middle - width / 2.0).clamp(0.0, size as f32 - width);
            let (first, last) = (from as usize, ((from + width) as usize).min(size - 1));
            Self {
                first,
                last,
                first_weight: (first as f32 + 1.0 - from) / width,
                inner_weight: 1.0 / width,
                last_weight: (from + width - last as f32) / width,
            }
        })
    }

    fn weights(&self) -> impl Iterator<Item = (usize, f32)> {
        (self.first..self.last + 1).map(|at| match at {
            _ if at == self.first => (at, self.first_weight),
            _ if at == self.last => (at, self.last_weight),
            _ => (at, self.inner_weight),
        })
    }
}

#[cfg(test)]
mod tests {
    use solver_support::chance::Rng;

    use super::*;

    #[test]
    fn resampling_gives_the_mean_of_a_fine_mesh_of_points() {
        const PARTS: usize = 4;
        const MESH: usize = 200;
        let mut rng = Rng::new(1, 0);
        let bytes: Vec<u8> = (0..30 * 30).map(|_| rng.next_u64() as u8).collect();
        let pixels = Pixels::from_raw(30, 30, &bytes).unwrap();
        for _ in 0..10 {
            let mut between =
                |least: f32, most: f32| least + rng.fraction() as f32 * (most - least);
            let area =
                Area::new(between(0., 9.), between(0., 9.), between(4., 21.), between(4., 21.));
            let point = |start: f32, length: f32, part: usize, at: usize| {
                (start + length * (part as f32 + (at as f32 + 0.5) / MESH as f32) / PARTS as f32)
                    as usize
            };
            for (at, color) in pixels.resample::<PARTS>(area).as_flattened().iter().enumerate() {
                let greys = (0..MESH * MESH).map(|dot| {
                    let x = point(area.left, area.width, at % PARTS, dot % MESH);
                    f32::from(bytes[point(area.top, area.height, at / PARTS, dot / MESH) * 30 + x])
                });
                let mean = greys.sum::<f32>() / (MESH * MESH) as f32;
                assert!((color[1] - mean).abs() < 1.5, "{area:?}: {color:?} against {mean}");
            }
        }
    }
}
