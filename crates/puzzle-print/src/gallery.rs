//! Scenes side by side, as an SVG document.

use std::fmt;

use solver_support::svg::{Font, Paint, Svg};

use crate::scene::{Face, Point, Scene, Segment};

/// Pixels to a square, and around each picture.
const SQUARE: f32 = 32.0;
const MARGIN: f32 = 14.0;
const PICTURES_IN_A_ROW: usize = 3;

/// `pictures`, each of which `scene` draws in units of one square, in rows of three.
pub fn gallery_svg<T>(pictures: &[T], scene: impl Fn(&T) -> Scene) -> String {
    let mut page = Scene::default();
    for row in pictures.chunks(PICTURES_IN_A_ROW) {
        let [mut left, top] = [0.0, page.size[1]];
        for scene in row.iter().map(&scene) {
            let [width, height] = scene.size.map(|side| side * SQUARE + 2.0 * MARGIN);
            page.place(scene, [left + MARGIN, top + MARGIN], SQUARE);
            left += width;
            page.size = [page.size[0].max(left), page.size[1].max(top + height)];
        }
    }
    Svg::document(page.size.map(|side| side.ceil().into()), |svg| draw(svg, &page)).to_string()
}

/// To a tenth of a pixel, which keeps the file short.
fn short(value: f32) -> f64 {
    f64::from((value * 10.0).round()) / 10.0
}

fn draw(svg: &mut Svg<'_>, scene: &Scene) -> fmt::Result {
    let point = |[x, y]: Point| format!("{} {}", short(x), short(y));
    let paint_of = |paint: Paint| Paint {
        line: paint.line.map(|(color, width)| (color, short(width) as f32)),
        ..paint
    };
    // Neighbours in one paint share an element, which halves the file.
    for paths in scene.paths.chunk_by(|a, b| paint_of(a.1) == paint_of(b.1)) {
        let data = paths.iter().flat_map(|(path, _)| path).map(|segment| match *segment {
            Segment::Move(to) => format!("M{}", point(to)),
            Segment::Line(to) => format!("L{}", point(to)),
            Segment::Curve(points) => format!("C{}", points.map(point).join(" ")),
            Segment::Close => "Z".to_owned(),
        });
        svg.path(data.collect::<String>(), paint_of(paths[0].1))?;
    }
    for text in &scene.texts {
        let (size, is_bold) = (short(text.size) as f32, text.face != Face::Regular);
        let font = Font { size, color: text.color, anchor: text.anchor, is_bold };
        svg.text(text.at.map(short), font, &text.words)?;
    }
    Ok(())
}
