use battleships_solver::draw::{Booklet, Paper, Picture};
use battleships_solver::{ErrorKind, Grade};

use crate::puzzle;

const MARKUP: &str = "<b>&amp;\"Łódź\")\\";

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap().to_owned())
        .collect()
}

#[test]
fn an_svg_has_the_sums_and_keeps_markup_as_text() {
    let puzzle = puzzle("3x3f2,1,1:2,1,-,2,0,1,");
    assert_eq!(
        texts(&Picture::of(&puzzle).title(MARKUP).to_svg()),
        [MARKUP, "2", "0", "1", "2", "1"]
    );
    let step = puzzle.explain().unwrap().unwrap().steps()[0].clone();
    assert_eq!(texts(&Picture::of(&puzzle).step(&step).to_svg())[5..].join(" "), step.to_string());
}

#[test]
fn only_a_certain_square_shows_0_or_100() {
    let puzzle = puzzle(&format!("30x15f1,1:{}", "-,".repeat(45)));
    assert_eq!(
        texts(&Picture::of(&puzzle).heat(&puzzle.probabilities().unwrap().unwrap()).to_svg()),
        ["1"; 450]
    );
}

#[test]
fn a_booklet_has_its_pages_and_paper() {
    let puzzle = puzzle("3x3f2,1,1:2,1,0,2,0,1,");
    let pdf = |mut booklet: Booklet| {
        (0..13).for_each(|_| {
            booklet.add(&puzzle, Some(Grade::Easy), puzzle.solve().unwrap().solution())
        });
        booklet
            .to_pdf()
            .map(|bytes| String::from_utf8_lossy(&bytes).replace(' ', ""))
            .map_err(|error| error.kind())
    };
    let letter = pdf(Booklet::new(MARKUP).paper(Paper::Letter).per_page(4)).unwrap();
    assert_eq!(letter.matches("/MediaBox[00612792]").count(), 4 + 2);
    assert_eq!(pdf(Booklet::new("A")), pdf(Booklet::new("A")));
    assert_eq!(pdf(Booklet::new("海戦")), Err(ErrorKind::Unsupported));
    assert_eq!(pdf(Booklet::new("A").per_page(0)), Err(ErrorKind::Invalid));
    assert_eq!(pdf(Booklet::new("A").heading_font(vec![1, 2, 3])), Err(ErrorKind::Invalid));
}
