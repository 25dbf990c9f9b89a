use solver_support::markup::escape_xml;

use super::picture::Picture;
use super::scene::{Color, Face, Paint, Point, Scene, Segment};

/// Pixels to a square, and around each picture.
const SQUARE: f32 = 32.0;
const MARGIN: f32 = 14.0;

impl Picture {
    /// The picture as an SVG document.
    pub fn to_svg(&self) -> String {
        gallery_svg(std::slice::from_ref(self))
    }
}

/// Several pictures as one SVG document, in rows of three.
pub fn gallery_svg(pictures: &[Picture]) -> String {
    let mut page = Scene::default();
    for row in pictures.chunks(3) {
        let [mut left, top] = [0.0, page.size[1]];
        for scene in row.iter().map(|picture| picture.scene(true)) {
            let [width, height] = scene.size.map(|side| side * SQUARE + 2.0 * MARGIN);
            page.place(scene, [left + MARGIN, top + MARGIN], SQUARE);
            left += width;
            page.size = [page.size[0].max(left), page.size[1].max(top + height)];
        }
    }
    document(&page)
}

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn short(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

fn document(scene: &Scene) -> String {
    let [width, height] = scene.size.map(f32::ceil);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Helvetica, Arial, sans-serif\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    );
    let point = |[x, y]: Point| format!("{} {}", short(x), short(y));
    // Neighbours in one paint share an element, which halves the file.
    let paint_of = |paint: Paint| match paint {
        Paint::Fill(color) => format!("fill=\"{}\"", hex(color)),
        Paint::Stroke(color, width) => {
            format!("fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"", hex(color), short(width))
        }
    };
    for paths in scene.paths.chunk_by(|a, b| paint_of(a.1) == paint_of(b.1)) {
        let data = paths.iter().flat_map(|(path, _)| path).map(|segment| match *segment {
            Segment::Move(to) => format!("M{}", point(to)),
            Segment::Line(to) => format!("L{}", point(to)),
            Segment::Curve(points) => format!("C{}", points.map(point).join(" ")),
            Segment::Close => "Z".to_owned(),
        });
        svg += &format!("<path d=\"{}\" {}/>\n", data.collect::<String>(), paint_of(paths[0].1));
    }
    for text in &scene.texts {
        let anchor =
            ["", " text-anchor=\"middle\"", " text-anchor=\"end\""][(2.0 * text.anchor) as usize];
        let weight = if text.face == Face::Regular { "" } else { " font-weight=\"bold\"" };
        let ([x, y], size) = (text.at.map(short), short(text.size));
        svg += &format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{}\"{anchor}{weight}>{}</text>\n",
            hex(text.color),
            escape_xml(&text.words)
        );
    }
    svg + "</svg>\n"
}
