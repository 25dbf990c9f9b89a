//! A picture in SVG: its cells, their frames and the legend.

use std::fmt::{self, Display};

use solver_support::color::{BLACK, Color, WHITE, ink_on};
use solver_support::svg::{Anchor, Font, Paint, Svg};

use super::Picture;
use super::face::{BLUE, Face, INK, short_percent};
use super::geometry::{CELL, MARGIN, Point};
use super::sums::rule_caption;
use crate::{Cell, Mode, Pos};

/// The room at the right and the bottom.
const BORDER: f64 = 14.0;
const LEGEND_WIDTH: f64 = 330.0;
const LEGEND_PITCH: f64 = 36.0;
/// About how wide a letter of a caption is, and one of the title.
const CAPTION_LETTER: f64 = 5.8;
const TITLE_LETTER: f64 = 10.0;
/// So many equal blank squares in a row are drawn as one. On the usual boards each keeps its own
/// shape, for those who edit the picture.
const SHORTEST_STRIP: usize = 64;
/// Over a screenshot a face is smaller than its cell and not quite opaque, so that the cell shows.
const BADGE: f64 = 24.0;
const BADGE_OPACITY: f64 = 0.88;

const RED: Color = [200, 30, 30];
const MAGENTA: Color = [214, 0, 170];
const NUMBER_INKS: [Color; 8] =
    [BLUE, [21, 128, 61], RED, [30, 42, 120], [127, 29, 29], [14, 116, 144], INK, [102; 3]];
const TITLE: Font = Font { anchor: Anchor::Start, is_bold: true, ..Font::new(16.0, BLACK) };
const RULER: Font = Font::new(9.0, [119; 3]);
const CAPTION: Font = Font { anchor: Anchor::Start, ..Font::new(11.0, [68; 3]) };
const MARKED: Paint = Paint::line(BLUE, 3.0);
const PLAYED: Paint = Paint { dashes: Some([5.0, 2.5]), ..Paint::line(INK, 3.0) };
const DOUBTFUL: Paint = Paint { dashes: Some([2.5, 2.5]), ..Paint::line(MAGENTA, 3.0) };

/// The signs on a cell, each a path from its centre.
type Sign = (&'static str, Paint);
const FLAG: Sign = ("m-4 9v-17l11 5l-11 5", Paint { fill: Some(RED), ..pen([34; 3], 1.5) });
const CROSS: Sign = ("m-10-10l20 20m0-20l-20 20", pen(INK, 2.0));
const TICK: Sign = ("m-6 1l4 5l8-11", pen([11, 92, 79], 2.5));
const DISC: Sign = ("m-5.5 0a5.5 5.5 0 0 0 11 0a5.5 5.5 0 0 0-11 0", Paint::fill(WHITE));
const SPIKES: Sign = ("m-8 0h16m-8-8v16m-6-14l12 12m0-12l-12 12", pen(WHITE, 1.6));

const fn pen(color: Color, width: f32) -> Paint {
    Paint { has_round_ends: true, ..Paint::line(color, width) }
}

fn ground(face: Face) -> Paint {
    Paint { fill: Some(face.background()), ..Paint::line(WHITE, 1.0) }
}

fn is_blank(face: Face) -> bool {
    matches!(face, Face::Number(0) | Face::Hidden | Face::Away(_))
}

/// A row of blank `squares`, from the one around this centre. The dashes of one wide line part them.
fn strip(svg: &mut Svg<'_>, [x, y]: Point, squares: usize, face: Face) -> fmt::Result {
    let (left, top, width) = (x - CELL / 2.0, y - CELL / 2.0, CELL * squares as f64);
    svg.path(format_args!("M{left} {top}h{width}v30h-{width}z"), ground(face))?;
    let partings = Paint { dashes: Some([1.0, 29.0]), ..Paint::line(WHITE, 30.0) };
    svg.path(format_args!("M{} {y}h{width}", left - 0.5), partings)
}

/// What stands on the ground of `face`.
fn signs(svg: &mut Svg<'_>, [x, y]: Point, face: Face) -> fmt::Result {
    let mut draw = |signs: &[Sign]| {
        signs.iter().try_for_each(|&(path, paint)| svg.path(format_args!("M{x} {y}{path}"), paint))
    };
    match face {
        Face::Number(0) | Face::Hidden | Face::Away(_) => Ok(()),
        Face::Flag => draw(&[FLAG]),
        Face::WrongFlag => draw(&[FLAG, CROSS]),
        Face::Safe => draw(&[TICK]),
        Face::Mine => draw(&[DISC, SPIKES]),
        Face::Number(number) => {
            let ink = NUMBER_INKS[usize::from(number - 1) % NUMBER_INKS.len()];
            let font = Font { is_bold: true, ..Font::new(17.0, ink) };
            svg.text([x, y + 6.0], font, &number.to_string())
        }
        Face::Chance(chance) => {
            let font = Font::new(11.0, ink_on(face.background()));
            svg.text([x, y + 4.0], font, &short_percent(chance))
        }
        Face::FiftyFifty => svg.text([x, y + 3.5], Font::new(9.5, WHITE), "50/50"),
    }
}

/// A row of the legend below its scale: a face, perhaps a frame around it, and a caption.
type Key = (Face, Option<Paint>, String);

impl Picture<'_> {
    /// A complete SVG document. It is made as it is written, since a large board's can run to
    /// gigabytes; `to_string` gives it whole.
    pub fn to_svg(&self) -> impl Display {
        let keys = self.keys();
        let remarks = self.remarks();
        let lettered = self.sums.regions.iter().filter(|region| region.letter.is_some()).count();
        let legend_rows =
            usize::from(self.probabilities.is_some()) + keys.len() + lettered + remarks.len();
        let longest = remarks.iter().map(String::len).max().unwrap_or(0) as f64;
        let [legend_width, legend_height] = match legend_rows {
            0 => [0.0; 2],
            _ => [
                LEGEND_WIDTH.max(CAPTION_LETTER * longest),
                LEGEND_PITCH * legend_rows as f64 + 8.0,
            ],
        };
        let [right, bottom] = self.size_of_board();
        let title_letters = self.title.as_ref().map_or(0, |title| title.chars().count());
        let title_width = TITLE_LETTER * title_letters as f64;
        let width = right.max(MARGIN + legend_width.max(title_width)) + BORDER;
        Svg::document([width, bottom + legend_height + BORDER], move |svg| {
            self.draw_board(svg)?;
            self.legend(svg, bottom + BORDER + CELL / 2.0, &keys, &remarks)
        })
    }

    /// Draws all but the legend.
    pub(crate) fn draw_board(&self, svg: &mut Svg<'_>) -> fmt::Result {
        self.labels(svg)?;
        match self.backdrop {
            Some(png) => self.overlay(svg, png)?,
            None => self.cells(svg)?,
        }
        self.sums_and_stacks(svg)?;
        self.frames(svg)
    }

    /// The rows of the legend that are only words.
    fn remarks(&self) -> Vec<String> {
        let unlettered = self.sums.regions.iter().filter(|region| region.letter.is_none());
        let mut remarks: Vec<String> =
            unlettered.map(|region| region.caption(self.position)).collect();
        if self.sums.is_mosaic() {
            remarks.push(
                "A clue on a hidden cell, or in a corner, counts its own cell too.".to_owned(),
            );
        }
        remarks.extend(rule_caption(self.position));
        if self.probabilities.is_some() && self.mode != Mode::Standard {
            remarks.push(format!("These may not be the real odds (mode: {}).", self.mode));
        }
        remarks
    }

    /// The title, and the numbers of the columns and rows.
    fn labels(&self, svg: &mut Svg<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            svg.text([MARGIN, 26.0], TITLE, title)?;
        }
        for col in 0..self.position.dims().cols() {
            let [x, y] = self.centre(Pos::new(0, col));
            svg.text([x, y - 22.0], RULER, &(self.corner.col() + col + 1).to_string())?;
        }
        for row in 0..self.position.dims().rows() {
            let [_, y] = self.centre(Pos::new(row, 0));
            svg.text([MARGIN - 12.0, y + 3.0], RULER, &(self.corner.row() + row + 1).to_string())?;
        }
        Ok(())
    }

    fn cells(&self, svg: &mut Svg<'_>) -> fmt::Result {
        let dims = self.position.dims();
        for row in 0..dims.rows() {
            let centre = |col| self.centre(Pos::new(row, col));
            let mut col = 0;
            for run in self.faces(row).chunk_by(|a, b| a == b) {
                if run.len() >= SHORTEST_STRIP && is_blank(run[0]) && !self.is_hex() {
                    strip(svg, centre(col), run.len(), run[0])?;
                } else {
                    (col..col + run.len())
                        .try_for_each(|col| self.tile(svg, centre(col), run[0]))?;
                }
                col += run.len();
            }
        }
        Ok(())
    }

    /// The screenshot, and over it each face that tells more than it does.
    fn overlay(&self, svg: &mut Svg<'_>, png: &[u8]) -> fmt::Result {
        let dims = self.position.dims();
        let corner = self.centre(Pos::new(0, 0)).map(|centre| centre - CELL / 2.0);
        svg.image(corner, [dims.cols(), dims.rows()].map(|cells| CELL * cells as f64), png)?;
        let faces = dims.positions().zip((0..dims.rows()).flat_map(|row| self.faces(row)));
        svg.translucent(BADGE_OPACITY, |svg| {
            for (pos, face) in faces.filter(|&(pos, face)| !self.backdrop_shows(pos, face)) {
                let [x, y] = self.centre(pos);
                let (left, top) = (x - BADGE / 2.0, y - BADGE / 2.0);
                let square = format_args!("M{left} {top}h{BADGE}v{BADGE}h-{BADGE}z");
                svg.path(square, Paint::fill(face.background()))?;
                signs(svg, [x, y], face)?;
            }
            Ok(())
        })
    }

    fn backdrop_shows(&self, pos: Pos, face: Face) -> bool {
        match (face, self.position[pos]) {
            (Face::Number(_) | Face::Hidden | Face::Flag, _) | (Face::Mine, Cell::Flag) => true,
            // A doubtful number is only known to be safe, and the reader will want to see it.
            (_, Cell::Safe) => self.doubtful.contains(&pos),
            _ => false,
        }
    }

    fn frames(&self, svg: &mut Svg<'_>) -> fmt::Result {
        let marked = self.marked.iter().copied().chain(self.advised_move());
        let frames = marked.map(|pos| (pos, MARKED)).chain(self.played.map(|pos| (pos, PLAYED)));
        let frames = frames.chain(self.doubtful.iter().map(|&pos| (pos, DOUBTFUL)));
        for (pos, frame) in frames.filter(|&(pos, _)| self.position.dims().contains(pos)) {
            self.outline(svg, self.centre(pos), frame)?;
        }
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        let faces = self.special_faces().into_iter().map(|(face, caption)| (face, None, caption));
        let mut keys: Vec<Key> = faces.collect();
        if self.advised_move().is_some() {
            keys.push((Face::Hidden, Some(MARKED), "the best move".to_owned()));
        }
        if self.played.is_some() {
            keys.push((Face::Hidden, Some(PLAYED), "the move played".to_owned()));
        }
        if !self.doubtful.is_empty() {
            keys.push((Face::Hidden, Some(DOUBTFUL), "doubtful: it may be misread".to_owned()));
        }
        keys
    }

    fn tile(&self, svg: &mut Svg<'_>, [x, y]: Point, face: Face) -> fmt::Result {
        self.outline(svg, [x, y], ground(face))?;
        signs(svg, [x, y], face)
    }

    /// The legend, whose first row is centred on the height `y`.
    fn legend(
        &self,
        svg: &mut Svg<'_>,
        mut y: f64,
        keys: &[Key],
        remarks: &[String],
    ) -> fmt::Result {
        let explain = |svg: &mut Svg<'_>, [x, y]: Point, face, caption: &str| {
            self.tile(svg, [x, y], face)?;
            svg.text([x + 20.0, y + 4.0], CAPTION, caption)
        };
        let x = MARGIN + CELL / 2.0;
        if self.probabilities.is_some() {
            explain(svg, [x, y], Face::Safe, "safe")?;
            explain(svg, [x + 70.0, y], Face::Mine, "mine")?;
            let scale = x + 145.0;
            self.tile(svg, [scale, y], Face::Chance(0.1))?;
            self.tile(svg, [scale + CELL, y], Face::Chance(0.5))?;
            explain(svg, [scale + 2.0 * CELL, y], Face::Chance(0.9), "chance of a mine")?;
            y += LEGEND_PITCH;
        }
        for (face, frame, caption) in keys {
            explain(svg, [x, y], *face, caption)?;
            if let Some(frame) = frame {
                self.outline(svg, [x, y], *frame)?;
            }
            y += LEGEND_PITCH;
        }
        for &region in self.sums.regions.iter().filter(|region| region.letter.is_some()) {
            explain(svg, [x, y], Face::Hidden, &region.caption(self.position))?;
            self.region_cell(svg, [x, y], Face::Hidden, &[region])?;
            y += LEGEND_PITCH;
        }
        for remark in remarks {
            svg.text([MARGIN, y + 4.0], CAPTION, remark)?;
            y += LEGEND_PITCH;
        }
        Ok(())
    }
}
