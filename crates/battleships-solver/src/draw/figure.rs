//! Lays a [`Picture`] out as a [`Scene`], in units of one square.

use solver_support::markup::ink_on;

use super::picture::{Picture, percent};
use super::scene::{Color, Face, GREY, INK, Paint, Point, Scene, Segment, Text};
use crate::{Line, Ship, Square};

const ACCENT: Color = [208, 52, 36];
const WAVE: Color = [52, 110, 170];
const GIVEN: Color = [228, 232, 237];
const PREMISE: Color = [255, 238, 170];
/// The clear border of a square around a ship part.
const INSET: f32 = 0.13;
/// The side of a square in the fleet's legend.
const LEGEND: f32 = 0.52;
/// The most ships of one length that the legend draws rather than counts.
const MAX_DRAWN: usize = 5;

fn part(scene: &mut Scene, square: Square, [x, y]: Point, color: Color) {
    let (side, round) = (1.0 - 2.0 * INSET, 0.5 - INSET);
    let radii = match square {
        Square::Water => return waves(scene, [x, y], color),
        Square::Ship => {
            let corners = [[0.5, 0.17], [0.83, 0.5], [0.5, 0.83], [0.17, 0.5]]
                .map(|[dx, dy]| [x + dx, y + dy]);
            let sides = corners.into_iter().map(Segment::Line).skip(1);
            return scene.paths.push((
                [Segment::Move(corners[0])]
                    .into_iter()
                    .chain(sides)
                    .chain([Segment::Close])
                    .collect(),
                Paint::Fill(color),
            ));
        }
        Square::Interior => [0.0; 4],
        Square::Left => [round, 0.0, 0.0, round],
        Square::Top => [round, round, 0.0, 0.0],
        Square::Right => [0.0, round, round, 0.0],
        Square::Bottom => [0.0, 0.0, round, round],
        Square::Single => [round; 4],
    };
    scene.rectangle([x + INSET, y + INSET], [side, side], radii, Paint::Fill(color));
}

fn waves(scene: &mut Scene, [x, y]: Point, color: Color) {
    let wave = |y: f32| {
        [
            Segment::Move([x + 0.22, y]),
            Segment::Curve([[x + 0.45, y - 0.22], [x + 0.55, y + 0.22], [x + 0.78, y]]),
        ]
    };
    scene.paths.push(([wave(y + 0.4), wave(y + 0.6)].concat(), Paint::Stroke(color, 0.055)));
}

/// Breaks `words` into lines of about `width` characters.
fn wrapped(words: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Picture {
    /// The board with its sums; and under it, if `with_fleet`, the fleet.
    pub(super) fn scene(&self, with_fleet: bool) -> Scene {
        let board = self.board();
        let width = board.size[0].max(if self.caption.is_empty() { 0.0 } else { 7.0 });
        let mut scene = Scene { size: [width, 0.0], ..Scene::default() };
        let write = |scene: &mut Scene, words: &str, size: f32, face| {
            for line in wrapped(
                words,
                (width / size / if face == Face::Regular { 0.55 } else { 0.66 }) as usize,
            ) {
                scene.size[1] += 1.35 * size;
                scene.texts.push(Text {
                    anchor: 0.0,
                    ..Text::centred(line, [0.0, scene.size[1] - 0.45 * size], size, face)
                });
            }
        };
        write(&mut scene, &self.title, 0.6, Face::Heading);
        for block in [board].into_iter().chain(with_fleet.then(|| self.legend_scene(width))) {
            let top = scene.size[1];
            scene.size[1] += block.size[1];
            scene.place(block, [0.0, top], 1.0);
        }
        write(&mut scene, &self.caption, 0.42, Face::Regular);
        scene
    }

    fn board(&self) -> Scene {
        let (dims, heat) = (self.puzzle.dims(), self.heat_color());
        let (width, height) = (dims.cols() as f32, dims.rows() as f32);
        let mut scene = Scene { size: [width + 0.9, height + 1.0], ..Scene::default() };
        // On a finished board, water is what is left blank.
        let is_finished = self.cells.as_slice().iter().all(|cell| cell.square.is_some());
        for (pos, cell) in self.cells.iter() {
            let [x, y] = [pos.col() as f32, pos.row() as f32];
            let is_premise = cell.is_premise
                || [Line::Row(pos.row()), Line::Column(pos.col())]
                    .iter()
                    .any(|line| self.lines.contains(line));
            let background = cell
                .chance
                .map(&heat)
                .or(is_premise.then_some(PREMISE))
                .or(cell.is_given.then_some(GIVEN));
            background
                .into_iter()
                .for_each(|color| scene.rectangle([x, y], [1.0; 2], [0.0; 4], Paint::Fill(color)));
            match (cell.square, cell.chance) {
                (Some(square), _) if cell.is_highlighted => {
                    part(&mut scene, square, [x, y], ACCENT)
                }
                (Some(Square::Water), _) if is_finished && !cell.is_given => {}
                (Some(square), _) => {
                    part(&mut scene, square, [x, y], if square.is_ship() { INK } else { WAVE })
                }
                (None, Some(chance)) => {
                    let face = if cell.is_highlighted { Face::Bold } else { Face::Regular };
                    scene.texts.push(Text {
                        color: ink_on(heat(chance)),
                        ..Text::centred(percent(chance), [x + 0.5, y + 0.65], 0.42, face)
                    });
                }
                (None, None) => {}
            }
            if cell.is_highlighted && cell.square.is_none() {
                scene.rectangle(
                    [x + 0.06, y + 0.06],
                    [0.88; 2],
                    [0.0; 4],
                    Paint::Stroke(ACCENT, 0.08),
                );
            }
        }
        for line in Line::all(dims) {
            let (from, to, label) = match line {
                Line::Row(row) => {
                    ([0.0, row as f32], [width, row as f32], [width + 0.52, row as f32 + 0.7])
                }
                Line::Column(col) => {
                    ([col as f32, 0.0], [col as f32, height], [col as f32 + 0.5, height + 0.7])
                }
            };
            scene.line(from, to, Paint::Stroke(GREY, 0.022));
            let color = if self.lines.contains(&line) { ACCENT } else { INK };
            let sum = self
                .puzzle
                .sum(line)
                .map(|sum| Text { color, ..Text::centred(sum, label, 0.54, Face::Bold) });
            scene.texts.extend(sum);
        }
        scene.rectangle([0.0; 2], [width, height], [0.0; 4], Paint::Stroke(INK, 0.07));
        scene
    }

    /// The ships in rows no wider than `width`, for a player to cross off.
    fn legend_scene(&self, width: f32) -> Scene {
        let fleet = self.puzzle.fleet();
        let (mut ships, [mut x, mut y]) = (Scene::default(), [0.0; 2]);
        let scale = LEGEND.min(width / fleet.longest() as f32);
        let is_counted = fleet.groups().any(|(_, count)| count > MAX_DRAWN);
        for (length, count) in fleet.groups() {
            let (drawn, label) = if is_counted { (1, 2.4) } else { (count, 0.0) };
            let group = drawn as f32 * (length as f32 + 0.6) - 0.6 + label;
            for nth in 0..drawn {
                if x > 0.0 && x + (if nth == 0 { group } else { length as f32 }) > width / scale {
                    (x, y) = (0.0, y + 1.3);
                }
                Ship::on(0, 0, 0, length).parts().for_each(|one| {
                    part(&mut ships, one.square(), [x + one.pos().col() as f32, y], INK)
                });
                x += length as f32 + 0.6;
            }
            let times = Text {
                anchor: 0.0,
                ..Text::centred(format!("×{count}"), [x - 0.45, y + 0.8], 0.85, Face::Regular)
            };
            ships.texts.extend(is_counted.then_some(times));
            x += label;
        }
        if self.puzzle.touching() {
            y += 1.3;
            ships.texts.push(Text {
                anchor: 0.0,
                ..Text::centred("Ships may touch.", [0.0, y + 0.8], 0.8, Face::Regular)
            });
        }
        let mut legend = Scene { size: [width, (y + 1.6) * scale], ..Scene::default() };
        legend.place(ships, [-INSET * scale, 0.05], scale);
        legend
    }
}
