//! Tries the places that may hold a board, and keeps the best reading.

use minecount::{Adjacency, Cell, Error, Grid, Position};

use crate::counter;
use crate::lattice::{self, Beyond, Edges, Extent, Side};
use crate::looks::{LookId, Looks};
use crate::naming::{Namer, Refusal};
use crate::pixels::{Area, Pixels, color_gap};
use crate::read::{Read, obstacle};
use crate::screenshot::Screenshot;

/// So many seeds are followed, and only so many more once a game in progress is found.
const MOST_SEEDS: usize = 28;
const MOST_SEEDS_AFTER_A_FIND: usize = 2;
/// Then a seed must also score this share of the one that led to it.
const RIVAL_SCORE: f32 = 0.8;
/// The fewest rows and columns. Toolbars and icons make smaller lattices.
const LEAST_SIDE: usize = 4;
/// A skin has lines if no more than one cell in so many lacks them.
const UNRULED: usize = 12;
/// No game that people play has more of its cells marked.
const DENSEST: f32 = 0.35;
/// Neighbours on an unopened board differ by no more levels of colour than this.
const EVEN_FACES: f32 = 28.0;
/// A cell under the pointer differs from so many neighbours.
const SIDES_OF_A_CELL: usize = 4;
/// A pitch is a multiple of another to within this share.
const PITCH_TOLERANCE: f32 = 0.08;

/// The cells of one lattice.
struct Candidate {
    extent: Extent,
    look_at: Grid<LookId>,
    cells: Grid<Read>,
    /// The sides at the picture's edge, and those where more cells show.
    unseen: Vec<Side>,
    cut: Vec<Side>,
}

impl Screenshot {
    /// Reads a PNG, JPEG or WebP file.
    ///
    /// # Errors
    /// As [`Pixels::decode`] and [`Screenshot::read`].
    pub fn from_bytes(file: &[u8]) -> Result<Self, Error> {
        Self::read(&Pixels::decode(file)?)
    }

    /// Finds the board in a picture and reads it. Of several boards, it takes the largest one that is in play.
    ///
    /// # Errors
    /// If there is no board, or no layout fits what can be read of it.
    pub fn read(pixels: &Pixels) -> Result<Self, Error> {
        search(pixels)
    }
}

fn search(pixels: &Pixels) -> Result<Screenshot, Error> {
    let (edges, mut looks) = (Edges::of(pixels), Looks::new(pixels));
    let (mut best, mut refusal) = (None::<Candidate>, Refusal::NoGame);
    let mut tried: Vec<(Area, f32)> = Vec::new();
    let (mut most_seeds, mut least_score) = (MOST_SEEDS, 0.0);
    for seed in lattice::seeds(&edges) {
        if tried.len() >= most_seeds || seed.score < least_score {
            break;
        }
        let window = seed.area();
        let (x, y) = (window.left + window.width / 2.0, window.top + window.height / 2.0);
        if tried.iter().any(|&(area, pitch)| area.holds(x, y) && is_multiple(seed.pitch(), pitch)) {
            continue;
        }
        let Some(extent) = lattice::follow(&seed, &edges, &mut looks) else {
            tried.push((window, seed.pitch()));
            continue;
        };
        tried.push((extent.area(), extent.pitches()[0]));
        match Candidate::read(extent, &edges, &mut looks) {
            Ok(found) if best.as_ref().is_none_or(|best| found.rank() > best.rank()) => {
                if found.is_played() {
                    most_seeds = most_seeds.min(tried.len() + MOST_SEEDS_AFTER_A_FIND);
                    least_score = RIVAL_SCORE * seed.score;
                }
                best = Some(found);
            }
            Ok(_) => {}
            Err(cause) => refusal = refusal.max(cause),
        }
    }
    let is_unreadable = |found: &Candidate| !found.is_played() && refusal == Refusal::Contradictory;
    let found = best.filter(|found| !is_unreadable(found));
    found.and_then(|found| found.finish(pixels, &edges, &looks)).ok_or_else(|| {
        Error::invalid(match refusal {
            Refusal::NoGame => "found no Minesweeper board in the picture; it must be upright, with square cells of about 12 pixels or more",
            Refusal::Contradictory => "found a grid in the picture, but no layout of mines fits the numbers read from it; try a larger or sharper picture, or type the position",
        })
    })
}

fn is_multiple(pitch: f32, of: f32) -> bool {
    let times = pitch / of;
    times > 0.5 && (times / times.round() - 1.0).abs() < PITCH_TOLERANCE
}

impl Candidate {
    fn read(extent: Extent, edges: &Edges, looks: &mut Looks<'_>) -> Result<Self, Refusal> {
        let dims = extent.dims();
        if dims.rows().min(dims.cols()) < LEAST_SIDE {
            return Err(Refusal::NoGame);
        }
        let look_at = Grid::from_fn(dims, |pos| looks.at(extent.cell(pos)));
        let beyond = Side::ALL.map(|side| (side, extent.beyond(side, edges, looks)));
        let sides =
            |kind| beyond.iter().filter(|it| it.1 == kind).map(|it| it.0).collect::<Vec<_>>();
        // That a cut leaves just one of the usual sizes is too much of a coincidence.
        let unseen =
            if counter::usual_total(dims).is_some() { Vec::new() } else { sides(Beyond::Unseen) };
        let (mut cells, mut cut) =
            Namer::name(&look_at, looks, [sides(Beyond::Cells), unseen.clone()].concat())?;
        cut.retain(|side| !unseen.contains(side));

        // On a board with lines, a blank without them is covered by something.
        let unruled: Vec<_> =
            dims.positions().filter(|&pos| !extent.is_ruled(pos, edges)).collect();
        if unruled.len() * UNRULED <= dims.area() {
            let is_familiar = |look: LookId| {
                look_at.iter().any(|(pos, &other)| other == look && !unruled.contains(&pos))
            };
            for &pos in unruled.iter().filter(|&&pos| !is_familiar(look_at[pos])) {
                if matches!(cells[pos].likeliest, Cell::Hidden | Cell::Open(0)) {
                    cells[pos].at_least = Some(Cell::Hidden);
                }
            }
        }
        let marks = cells
            .as_slice()
            .iter()
            .filter(|read| matches!(read.likeliest, Cell::Flag | Cell::Mine));
        if marks.count() as f32 > DENSEST * dims.area() as f32 {
            return Err(Refusal::NoGame);
        }
        let found = Self { extent, look_at, cells, unseen, cut };
        if found.is_played() || found.is_even(looks) { Ok(found) } else { Err(Refusal::NoGame) }
    }

    fn is_played(&self) -> bool {
        self.cells.as_slice().iter().any(|read| read.likeliest.is_open())
    }

    /// Whether all cells have one colour, but for shading, a faint chequer and one under the pointer.
    fn is_even(&self, looks: &Looks<'_>) -> bool {
        let face = |pos| looks[self.look_at[pos]].face;
        let pairs = Adjacency::orthogonal(self.cells.dims());
        pairs.edges().filter(|&(a, b)| color_gap(face(a), face(b)) > EVEN_FACES).count()
            <= SIDES_OF_A_CELL
    }

    /// A game in progress goes before an unopened one, and a large board before its thumbnail.
    fn rank(&self) -> (bool, u64) {
        let area = self.extent.area();
        (self.is_played(), (area.width * area.height) as u64)
    }

    fn finish(self, pixels: &Pixels, edges: &Edges, looks: &Looks<'_>) -> Option<Screenshot> {
        let flags =
            self.cells.as_slice().iter().filter(|read| read.likeliest == Cell::Flag).count();
        let fits = |total: usize| {
            let cells = self.cells.map(|read| read.claimed());
            total > 0
                && total < cells.dims().area()
                && obstacle(&Position::new(cells).with_mines(total)).is_none()
        };
        let counter = counter::read(pixels, edges, &self.extent, flags);
        let counter =
            counter.filter(|counter| self.cut.is_empty() && counter.total(flags).is_some_and(fits));
        // Anything from squared paper to a spreadsheet is a grid of blanks.
        if !self.is_played()
            && counter.is_none()
            && counter::usual_total(self.cells.dims()).is_none()
        {
            return None;
        }
        Some(Screenshot::new(
            self.cells.clone(),
            self.kinds(looks),
            self.extent.area(),
            counter,
            self.unseen,
            self.cut,
        ))
    }

    /// Numbers the cells so that those that a person would call the same share a number.
    fn kinds(&self, looks: &Looks<'_>) -> Grid<usize> {
        let mut kinds: Vec<(LookId, Cell)> = Vec::new();
        let mut known = std::collections::HashMap::new();
        Grid::from_fn(self.cells.dims(), |pos| {
            let (look, name) = (self.look_at[pos], self.cells[pos].likeliest);
            *known.entry((look, name)).or_insert_with(|| {
                let met = kinds
                    .iter()
                    .position(|kind| kind.1 == name && looks[kind.0].resembles(&looks[look]));
                met.unwrap_or_else(|| {
                    kinds.push((look, name));
                    kinds.len() - 1
                })
            })
        })
    }
}
