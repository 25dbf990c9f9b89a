//! Tells flags from shown mines. Skins draw both in all kinds of ways, so where a mark stands counts
//! for more than its shape: players flag beside numbers, while a lost game shows the mines everywhere.

use minecount::{Adjacency, Cell, Grid, Pos, Position};

use crate::glyph::Sign;
use crate::looks::Looks;
use crate::pixels::{Color, color_gap};
use crate::read::{Read, obstacle};
use crate::signs::Group;

/// Marks on faces that differ by no more than this are taken to mean the same.
const SAME_FACE: f32 = 30.0;
/// A kind of mark is a mine if so many of it are away from any number, and at least one in `ONE_IN`.
const LEAST_AWAY: usize = 3;
const ONE_IN: usize = 5;
/// So many marks that all fit as mines do not do so by chance.
const LEAST_FLAGS: usize = 5;

pub(crate) fn settle(cells: &mut Grid<Read>, groups: &[Group], looks: &Looks<'_>) {
    let king = Adjacency::king(cells.dims());
    let mut kinds: Vec<(Color, Vec<Pos>)> = Vec::new();
    for group in groups {
        let Read { likeliest, at_least } = cells[group.cells[0]];
        let is_unnamed = likeliest == Cell::Hidden && group.sign().is_strange();
        if is_unnamed || likeliest == Cell::Flag && at_least.is_some() {
            let face = looks[group.look].face;
            match kinds.iter_mut().find(|kind| color_gap(kind.0, face) <= SAME_FACE) {
                Some(kind) => kind.1.extend(&group.cells),
                None => kinds.push((face, group.cells.clone())),
            }
        }
    }
    kinds.extend(odd_colors(cells, groups, looks));
    for &pos in kinds.iter().flat_map(|kind| &kind.1) {
        cells[pos].at_least = Some(Cell::Hidden);
    }
    let is_away = Grid::from_fn(cells.dims(), |pos| {
        !king.neighbors(pos).any(|near| cells[near].likeliest.is_open())
    });
    let are_everywhere = |marks: &[Pos]| {
        let away = marks.iter().filter(|&&pos| is_away[pos]).count();
        away >= LEAST_AWAY && away * ONE_IN >= marks.len()
    };
    // One strange cell alone, or a few away from the numbers, lie under a pointer or a button.
    for (_, marks) in kinds.iter().filter(|kind| kind.1.len() > 1) {
        let likeliest = if are_everywhere(marks) { Cell::Mine } else { Cell::Flag };
        for &pos in marks.iter().filter(|&&pos| likeliest == Cell::Mine || !is_away[pos]) {
            cells[pos] = Read { likeliest, at_least: Some(Cell::Hidden) };
        }
    }

    // A lost game shows the one mine that was hit, or all of them, and then no number lacks any.
    let is_marked = |pos: Pos| matches!(cells[pos].likeliest, Cell::Flag | Cell::Mine);
    let lacks_marks = |&(pos, read): &(Pos, &Read)| match read.likeliest {
        Cell::Open(number) => {
            king.neighbors(pos).filter(|&near| is_marked(near)).count() < usize::from(number)
        }
        _ => false,
    };
    let lacking = cells.iter().filter(lacks_marks).count();
    let mines: Vec<Pos> = groups
        .iter()
        .filter(|it| it.sign() == Sign::Mine)
        .flat_map(|it| it.cells.clone())
        .collect();
    if mines.len() > 1 && lacking * ONE_IN > mines.len() && !are_everywhere(&mines) {
        mines.iter().for_each(|&pos| {
            cells[pos] = Read { likeliest: Cell::Flag, at_least: Some(Cell::Hidden) }
        });
    } else if lacking > 0 {
        mines.iter().for_each(|&pos| cells[pos].at_least = Some(Cell::Hidden));
    }

    // In a game that goes on, a mark that stands again and again where a mine can lie is a flag.
    for (_, marks) in kinds.iter().filter(|kind| kind.1.len() >= LEAST_FLAGS && lacking > 0) {
        let mut trusted = cells.map(|read| read.claimed());
        marks.iter().for_each(|&pos| trusted[pos] = Cell::Mine);
        let are_flags =
            marks.iter().all(|&pos| cells[pos].likeliest == Cell::Flag && !is_away[pos]);
        if are_flags && obstacle(&Position::new(trusted)).is_none() {
            marks.iter().for_each(|&pos| cells[pos] = Read::sure(Cell::Flag));
        }
    }
}

/// The hidden cells without a sign whose colour is not that of most, since a colour may be the mark.
fn odd_colors(cells: &Grid<Read>, groups: &[Group], looks: &Looks<'_>) -> Vec<(Color, Vec<Pos>)> {
    let is_hidden = |group: &&Group| {
        group.sign() == Sign::Blank && cells[group.cells[0]].likeliest == Cell::Hidden
    };
    let mut left: Vec<&Group> = groups.iter().filter(is_hidden).collect();
    let mut kinds = Vec::new();
    // Shading leads from one face to the next in small steps, and makes one kind.
    while let Some(first) = left.pop() {
        let (mut kind, mut done) = (vec![first], 0);
        while let Some(face) = kind.get(done).map(|group| looks[group.look].face) {
            kind.extend(
                left.extract_if(.., |other| color_gap(face, looks[other.look].face) <= SAME_FACE),
            );
            done += 1;
        }
        kinds.push((
            looks[first.look].face,
            kind.iter().flat_map(|group| group.cells.clone()).collect::<Vec<_>>(),
        ));
    }
    kinds.sort_by_key(|kind| kind.1.len());
    kinds.pop();
    kinds
}
