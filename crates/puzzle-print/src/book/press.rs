//! Sets pages one after another: their margins, heads and numbers, and text that flows down them.
//! Lengths are in points.

use solver_support::svg::{Anchor, Paint};
use solver_support::work::Meter;

use super::fonts::Fonts;
use super::paper::{Length, PageSize};
use super::pdf::Document;
use crate::scene::{Face, GREY, INK, Point, Scene, Text};
use solver_support::Error;

/// The usual margin, and the share of a small page's width that takes its place.
const MARGIN: f32 = 48.0;
const MARGIN_SHARE: f32 = 1.0 / 12.0;
/// The least that the margins must leave, across and down.
const MIN_SIDE: f32 = 144.0;
/// The room for the running head, and for the page's number. Both lie inside the margins.
const HEAD: f32 = 30.0;
const FOOT: f32 = 20.0;
const HEAD_SIZE: f32 = 10.0;
/// From one baseline to the next, for text of size 1.
const LEADING: f32 = 1.35;

/// Where on a sheet the print goes.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    size: Point,
    margin: f32,
    gutter: f32,
}

impl Frame {
    pub(super) fn new(
        page: PageSize,
        margin: Option<Length>,
        gutter: Length,
    ) -> Result<Self, Error> {
        let size = [page.width(), page.height()].map(Length::points);
        let margin = margin.map_or(MARGIN.min(MARGIN_SHARE * size[0]), Length::points);
        let frame = Self { size, margin, gutter: gutter.points() };
        if frame.width().min(size[1] - 2.0 * margin) < MIN_SIDE {
            return Err(Error::invalid(
                "the margins and the gutter leave less than 2 inches (51 mm) of the page, across or down",
            ));
        }
        Ok(frame)
    }

    fn width(self) -> f32 {
        self.size[0] - 2.0 * self.margin - self.gutter
    }
}

/// How text is set.
#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub is_centred: bool,
}

pub struct Press<'a> {
    fonts: &'a Fonts<'a>,
    document: Document<'a>,
    frame: Frame,
    title: &'a str,
    /// What the running head names besides the title.
    pub(super) part: String,
    /// The page in hand, measured from the corner of its margins, and its number from 1.
    pub(super) page: Scene,
    number: usize,
    /// How far down it is filled.
    pub y: f32,
    pub(super) meter: Meter,
}

impl<'a> Press<'a> {
    pub(super) fn new(title: &'a str, fonts: &'a Fonts<'a>, frame: Frame, meter: Meter) -> Self {
        let (document, page) = (Document::new(title, fonts), Scene::default());
        Self { fonts, document, frame, title, part: String::new(), page, number: 0, y: 0.0, meter }
    }

    pub fn width(&self) -> f32 {
        self.frame.width()
    }

    /// The height that is left above the page's number.
    pub(super) fn room(&self) -> f32 {
        self.frame.size[1] - 2.0 * self.frame.margin - FOOT - self.y
    }

    /// The room on a page that has just its running head.
    pub(super) fn full_room(&self) -> f32 {
        self.room() + self.y - HEAD
    }

    /// Begins a page with nothing on it.
    pub(super) fn blank_page(&mut self) -> Result<(), Error> {
        self.print()?;
        (self.number, self.y) = (self.number + 1, 0.0);
        Ok(())
    }

    /// Begins a page with just its number.
    pub(super) fn numbered_page(&mut self) -> Result<(), Error> {
        self.blank_page()?;
        let at = [self.width() / 2.0, self.room() + FOOT];
        self.page
            .texts
            .push(Text { color: GREY, ..Text::centred(self.number, at, 9.0, Face::Regular) });
        Ok(())
    }

    /// Begins a page with its number and running head.
    pub(super) fn headed_page(&mut self) -> Result<(), Error> {
        self.numbered_page()?;
        let (width, baseline) = (self.width(), 0.8 * HEAD_SIZE);
        let part = self.fitted(&self.part, HEAD_SIZE, Face::Heading, 0.4 * width)?;
        let title_room = if self.part.is_empty() { width } else { 0.55 * width };
        let title = self.fitted(self.title, HEAD_SIZE, Face::Heading, title_room)?;
        self.page.texts.push(Text { at: [0.0, baseline], ..title });
        self.page.texts.push(Text {
            at: [width, baseline],
            anchor: Anchor::End,
            color: GREY,
            ..part
        });
        self.y = baseline + 6.0;
        self.rule(0.6);
        self.y = HEAD;
        Ok(())
    }

    /// One line at `size`, or as much smaller as `room` demands.
    pub(super) fn fitted(
        &self,
        words: &str,
        size: f32,
        face: Face,
        room: f32,
    ) -> Result<Text, Error> {
        let size = size.min(room / self.fonts.width(words, face)?.max(f32::MIN_POSITIVE));
        Ok(Text::from_left(words, [0.0; 2], size, face))
    }

    /// A line across the page, where it is filled to.
    fn rule(&mut self, thickness: f32) {
        self.page.line([0.0, self.y], [self.width(), self.y], Paint::line(INK, thickness));
    }

    /// A heading of one line, with a rule under it.
    pub(super) fn heading(&mut self, words: &str, size: f32) -> Result<(), Error> {
        let heading = self.fitted(words, size, Face::Heading, self.width())?;
        self.page.texts.push(Text { at: [0.0, self.y + 0.8 * size], ..heading });
        self.y += 1.2 * size;
        self.rule(size / 15.0);
        self.y += 0.6 * size;
        Ok(())
    }

    /// Begins a new page unless `height` is left on this one.
    pub(super) fn make_room(&mut self, height: f32) -> Result<(), Error> {
        if height > self.room() { self.headed_page() } else { Ok(()) }
    }

    /// `text` across the page, and on over further pages. A blank line ends a paragraph.
    pub fn paragraphs(&mut self, text: &str, style: Style) -> Result<(), Error> {
        let lines: Vec<&str> = text.lines().collect();
        for paragraph in
            lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty())
        {
            for line in self.broken(&paragraph.join(" "), style, self.width())? {
                self.make_room(LEADING * style.size)?;
                self.page.texts.push(Text { at: [line.at[0], self.y + style.size], ..line });
                self.y += LEADING * style.size;
            }
            self.y += 0.5 * style.size;
        }
        Ok(())
    }

    /// `text` in lines no wider than `width`, as a block whose corner is the origin.
    pub fn block(&self, text: &str, style: Style, width: f32) -> Result<Scene, Error> {
        let texts = self.broken(text, style, width)?;
        let size = [width, texts.len() as f32 * LEADING * style.size];
        Ok(Scene { size, texts, paths: Vec::new() })
    }

    fn broken(&self, text: &str, style: Style, width: f32) -> Result<Vec<Text>, Error> {
        let width_of =
            |words: &str| Ok::<_, Error>(self.fonts.width(words, style.face)? * style.size);
        let mut lines = vec![String::new()];
        for word in text.split_whitespace() {
            // Scripts without spaces are broken between any two characters.
            let is_too_wide = width_of(word)? > width;
            for (i, piece) in word.split_inclusive(|_| is_too_wide).enumerate() {
                let line = lines.last_mut().expect("there is a first line");
                let space = if i == 0 && !line.is_empty() { " " } else { "" };
                let longer = format!("{line}{space}{piece}");
                if line.is_empty() || width_of(&longer)? <= width {
                    *line = longer;
                } else {
                    lines.push(piece.to_owned());
                }
            }
        }
        let (anchor, x) = if style.is_centred {
            (Anchor::Middle, width / 2.0)
        } else if Fonts::runs_leftwards(text) {
            (Anchor::End, width)
        } else {
            (Anchor::Start, 0.0)
        };
        let placed = |(i, line): (usize, String)| {
            let at = [x, style.size * (1.0 + LEADING * i as f32)];
            Text { anchor, ..Text::centred(line, at, style.size, style.face) }
        };
        Ok(lines.into_iter().enumerate().map(placed).collect())
    }

    /// Sends the page in hand to the document. An odd page is bound at its left, an even one at its right.
    fn print(&mut self) -> Result<(), Error> {
        self.meter.check()?;
        let is_before_first_page = self.number == 0;
        if is_before_first_page {
            return Ok(());
        }
        let Frame { size, margin, gutter } = self.frame;
        let left = if self.number % 2 == 1 { margin + gutter } else { margin };
        let mut sheet = Scene { size, ..Scene::default() };
        sheet.place(std::mem::take(&mut self.page), [left, margin], 1.0);
        self.document.add_page(&sheet)
    }

    /// The document. One that is to be bound ends on a whole leaf.
    pub(super) fn finish(mut self) -> Result<Vec<u8>, Error> {
        if self.frame.gutter > 0.0 && self.number % 2 == 1 {
            self.blank_page()?;
        }
        self.print()?;
        self.document.finish()
    }
}
