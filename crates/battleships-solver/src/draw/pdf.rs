//! Scenes as the pages of a PDF document, with the fonts embedded.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};

use super::scene::{Color, Face, Paint, Scene, Segment};
use crate::Error;

pub(super) struct Document {
    document: krilla::Document,
    /// In the order of [`Face`].
    fonts: Vec<(Font, Vec<u8>)>,
}

impl Document {
    pub(super) fn new(title: &str, heading_font: Option<&[u8]>) -> Result<Self, Error> {
        let files = [
            dejavu::sans::regular(),
            dejavu::sans::bold(),
            heading_font.unwrap_or(dejavu::serif::bold()),
        ];
        let fonts: Option<_> = files
            .into_iter()
            .map(|file| Some((Font::new(file.to_vec().into(), 0)?, file.to_vec())))
            .collect();
        let mut document = krilla::Document::new();
        document.set_metadata(Metadata::new().title(title.to_owned()));
        Ok(Self {
            document,
            fonts: fonts
                .ok_or_else(|| Error::invalid("the font is not a TrueType or OpenType one"))?,
        })
    }

    /// The width of `words` at size 1. A character that the font lacks is an error, not a blank.
    pub(super) fn width(&self, words: &str, face: Face) -> Result<f32, Error> {
        let font =
            skrifa::FontRef::from_index(&self.fonts[face as usize].1, 0).map_err(Error::invalid)?;
        let (glyphs, metrics) =
            (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default()));
        let lacking = |c| {
            Error::unsupported(format!("the font for titles has no {c:?}; choose one that has"))
        };
        words
            .chars()
            .map(|c| {
                glyphs
                    .map(c)
                    .and_then(|glyph| metrics.advance_width(glyph))
                    .map(|width| width / 1000.0)
                    .ok_or_else(|| lacking(c))
            })
            .sum()
    }

    pub(super) fn add_page(&mut self, scene: &Scene) -> Result<(), Error> {
        let widths: Vec<f32> = scene
            .texts
            .iter()
            .map(|text| self.width(&text.words, text.face))
            .collect::<Result<_, _>>()?;
        let settings =
            PageSettings::from_wh(scene.size[0], scene.size[1]).expect("paper has a size");
        let mut page = self.document.start_page_with(settings);
        let mut surface = page.surface();
        for (segments, paint) in &scene.paths {
            let mut path = PathBuilder::new();
            for segment in segments {
                match *segment {
                    Segment::Move([x, y]) => path.move_to(x, y),
                    Segment::Line([x, y]) => path.line_to(x, y),
                    Segment::Curve([a, b, c]) => path.cubic_to(a[0], a[1], b[0], b[1], c[0], c[1]),
                    Segment::Close => path.close(),
                }
            }
            choose(&mut surface, *paint);
            path.finish().iter().for_each(|path| surface.draw_path(path));
        }
        for (text, width) in scene.texts.iter().zip(widths) {
            let start = Point::from_xy(text.at[0] - text.anchor * width * text.size, text.at[1]);
            choose(&mut surface, Paint::Fill(text.color));
            surface.draw_text(
                start,
                self.fonts[text.face as usize].0.clone(),
                text.size,
                &text.words,
                false,
                TextDirection::Auto,
            );
        }
        surface.finish();
        page.finish();
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, Error> {
        self.document
            .finish()
            .map_err(|error| Error::invalid(format!("cannot make the PDF: {error:?}")))
    }
}

fn choose(surface: &mut Surface<'_>, paint: Paint) {
    let ink = |[red, green, blue]: Color| rgb::Color::new(red, green, blue).into();
    let (fill, stroke) = match paint {
        Paint::Fill(color) => (Some(Fill { paint: ink(color), ..Fill::default() }), None),
        Paint::Stroke(color, width) => {
            (None, Some(Stroke { paint: ink(color), width, ..Stroke::default() }))
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
}
