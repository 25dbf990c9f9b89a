//! Checks a direct step: it lists the options that the step's citations leave, and each must show
//! all that the step concludes.

use grid_core::Pos;

use super::notes::{DIRECTIONS, Notes, is_diagonal, squares};
use crate::{Assumption, Clue, Direction, Line, Rule, Ship, Square, Step};

pub(super) type Verdict = Result<(), String>;

pub(super) fn require(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

/// One way in which what a step cites could turn out.
#[derive(Default)]
pub(super) struct Outcome {
    parts: Vec<Pos>,
    water: Vec<Pos>,
}

impl Outcome {
    pub(super) fn of_square(pos: Pos, is_ship: bool) -> Self {
        Self::of_squares(vec![pos], is_ship)
    }

    fn of_squares(squares: Vec<Pos>, is_ship: bool) -> Self {
        match is_ship {
            true => Self { parts: squares, ..Self::default() },
            false => Self { water: squares, ..Self::default() },
        }
    }

    pub(super) fn of_ships(notes: &Notes<'_>, ships: &[Ship]) -> Self {
        Self {
            parts: ships.iter().flat_map(|&ship| squares(ship)).collect(),
            water: ships.iter().flat_map(|&ship| notes.around(ship)).collect(),
        }
    }

    fn shows(&self, fix: Clue) -> bool {
        let pos = fix.pos();
        match fix.square().is_ship() {
            true => self.parts.contains(&pos),
            false => self.water.contains(&pos) || self.parts.iter().any(|&at| is_diagonal(at, pos)),
        }
    }
}

/// Each of `options` shows all that `step` concludes.
pub(super) fn all_show(options: &[Outcome], step: &Step) -> Verdict {
    let is_shown = |fix: Clue| options.iter().all(|option| option.shows(fix));
    match step.fixes().iter().find(|&&fix| !is_shown(fix)) {
        Some(fix) => Err(format!("{fix} does not follow")),
        None => Ok(()),
    }
}

pub(super) fn check_direct(notes: &Notes<'_>, step: &Step) -> Verdict {
    let options = match step.rule() {
        Rule::FullLine | Rule::TightLine => return lines_in_turn(notes, step),
        Rule::GivenPart => vec![given_part(notes, step)?],
        Rule::Corners => {
            require(step.because().iter().all(|&pos| notes.is_ship(pos)), "it cites no part")?;
            vec![Outcome::of_squares(step.because().to_vec(), true)]
        }
        Rule::InteriorBlocked | Rule::InteriorBySum => {
            let pos = cited_part(notes, step)?;
            require(notes.puzzle.given(pos) == Some(Square::Interior), "that is no interior part")?;
            let ways = interior_ways(notes, pos, step.lines());
            require(ways.iter().all(|way| Some(way.0) != step.barred()), "it can run that way")?;
            ways.into_iter().map(|(_, ends)| Outcome::of_squares(ends.to_vec(), true)).collect()
        }
        Rule::SinglesFound | Rule::FleetFound | Rule::ShortGap => vec![out_of_reach(notes, step)?],
        Rule::Cap | Rule::Split | Rule::Extend => {
            let part = cited_part(notes, step)?;
            let gaps = notes.fleet_left().into_keys().flat_map(|length| notes.gaps(length));
            let covering = gaps.filter(|&ship| squares(ship).any(|pos| pos == part));
            covering.map(|ship| Outcome::of_ships(notes, &[ship])).collect()
        }
        Rule::SplitRuns | Rule::EveryFilling | Rule::BesideEveryFilling => fillings(notes, step)?,
        Rule::OnlyPlaces | Rule::AllWays | Rule::CommonSquares | Rule::BesideEveryShip => {
            lists_every_place(notes, step)?;
            let choices = notes.choices(step.places(), step.ships_to_place());
            let is_listed = |choice: &Vec<Ship>| {
                let taken = choice.iter().flat_map(|&ship| squares(ship));
                step.ways().any(|way| taken.clone().all(|pos| way.contains(&pos)))
            };
            require(step.ways().len() == 0 || choices.iter().all(is_listed), "a way is missing")?;
            choices.iter().map(|ships| Outcome::of_ships(notes, ships)).collect()
        }
        Rule::HiddenSum => vec![hidden_sums(notes, step)?],
        Rule::CrossingLines => vec![crossing_lines(notes, step)?],
        Rule::FullNumber
        | Rule::TightNumber
        | Rule::TwoNumbers
        | Rule::LargeValue
        | Rule::NeededValue
        | Rule::OnlyShip
        | Rule::IdleOutline
        | Rule::OnlyOutlines
        | Rule::FewShips
        | Rule::FewSums
        | Rule::ManySums
        | Rule::OutOfReach
        | Rule::FewPlaces => return Err("that rule is for variants".to_owned()),
        Rule::Trial | Rule::CaseSplit => return Err("it has no cases".to_owned()),
    };
    all_show(&options, step)
}

/// The places of a split that no case refutes.
pub(super) fn standing(step: &Step) -> Vec<Ship> {
    let is_refuted =
        |ship| step.cases().iter().any(|case| case.assumption() == Assumption::Ship(ship));
    step.places().iter().copied().filter(|&ship| !is_refuted(ship)).collect()
}

fn cited_part(notes: &Notes<'_>, step: &Step) -> Result<Pos, String> {
    let part = step.because().first().filter(|&&pos| notes.is_ship(pos));
    part.copied().ok_or_else(|| "it cites no ship part".to_owned())
}

/// The places of `step` include all that its ship, or its ships of one length, could have.
pub(super) fn lists_every_place(notes: &Notes<'_>, step: &Step) -> Verdict {
    let (places, ships) = match step.length() {
        Some(length) => (notes.places(length), notes.left(length)),
        None => {
            let part = cited_part(notes, step)?;
            let covers = |&ship: &Ship| squares(ship).any(|pos| pos == part);
            require(step.places().iter().all(covers), "a place misses the part")?;
            (notes.all_places().filter(covers).collect(), 1)
        }
    };
    require(ships > 0 && ships == step.ships_to_place() as isize, "it miscounts the ships left")?;
    match places.iter().find(|ship| !step.places().contains(ship)) {
        Some(ship) => Err(format!("it overlooks {ship}")),
        None => Ok(()),
    }
}

fn lines_in_turn(notes: &Notes<'_>, step: &Step) -> Verdict {
    if let [line] = step.lines() {
        require(notes.sums.get(line).copied() == step.ship_squares(), "it misquotes the sum")?;
    }
    let (mut notes, mut options) = (notes.clone(), Outcome::default());
    let is_tight = step.rule() == Rule::TightLine;
    for &line in step.lines() {
        let (open, need) = (notes.open(line), notes.need(line).ok_or("that sum is hidden")?);
        let is_settled = if is_tight { need >= open.len() as isize } else { need <= 0 };
        require(is_settled, &format!("{line} has a choice"))?;
        if is_tight { &mut options.parts } else { &mut options.water }.extend(open);
        // A later line may rely only on what the step says, not on all that it could have said.
        for &fix in step.fixes().iter().filter(|&&fix| options.shows(fix)) {
            notes.mark(fix.pos(), fix.square().is_ship());
        }
    }
    all_show(&[options], step)
}

/// The square into which a given end goes on; `Some(None)` if that is off the board.
pub(super) fn inward(notes: &Notes<'_>, pos: Pos) -> Option<Option<Pos>> {
    let ([left, right], [above, below]) = DIRECTIONS.map(|way| notes.sides(pos, way)).into();
    match notes.puzzle.given(pos)? {
        Square::Left => Some(right),
        Square::Right => Some(left),
        Square::Top => Some(below),
        Square::Bottom => Some(above),
        _ => None,
    }
}

fn given_part(notes: &Notes<'_>, step: &Step) -> Result<Outcome, String> {
    let pos = cited_part(notes, step)?;
    let (kind, next) = (notes.puzzle.given(pos), inward(notes, pos));
    require(kind == step.given_kind(), "that is not what is given")?;
    require(next.is_some() || kind == Some(Square::Single), "that is no end or single")?;
    let next = next.flatten();
    let water = notes.neighbours(pos).filter(|&other| Some(other) != next).collect();
    Ok(Outcome { parts: next.into_iter().collect(), water })
}

/// The ways that the interior part at `pos` can run, given the sums of `lines`.
pub(super) fn interior_ways(
    notes: &Notes<'_>,
    pos: Pos,
    lines: &[Line],
) -> Vec<(Direction, [Pos; 2])> {
    let along = [Line::Row(pos.row()), Line::Column(pos.col())];
    let way = |(direction, line): (Direction, Line)| {
        let [before, after] = notes.sides(pos, direction);
        let ends = [before?, after?];
        let fresh = ends.iter().filter(|&&end| !notes.is_ship(end)).count() as isize;
        let is_too_dear =
            lines.contains(&line) && notes.need(line).is_some_and(|need| need < fresh);
        let has_room = !notes.is_shut(before) && !notes.is_shut(after) && !is_too_dear;
        has_room.then_some((direction, ends))
    };
    DIRECTIONS.into_iter().zip(along).filter_map(way).collect()
}

fn out_of_reach(notes: &Notes<'_>, step: &Step) -> Result<Outcome, String> {
    let mut water: Vec<Pos> = step.fixes().iter().map(|fix| fix.pos()).collect();
    match step.rule() {
        Rule::SinglesFound => {
            require(notes.left(1) <= 0, "a single is left")?;
            water.retain(|&pos| notes.is_shut_in(pos));
        }
        Rule::FleetFound => require(notes.fleet_left().is_empty(), "a ship is left")?,
        _ => {
            let shortest = notes.fleet_left().into_keys().next();
            require(shortest == step.length(), "it misquotes the shortest ship")?;
            let reached: Vec<Pos> = notes.all_places().flat_map(squares).collect();
            water.retain(|pos| !reached.contains(pos));
        }
    }
    Ok(Outcome::of_squares(water, false))
}

fn fillings(notes: &Notes<'_>, step: &Step) -> Result<Vec<Outcome>, String> {
    let &[line] = step.lines() else { return Err("it cites no one line".to_owned()) };
    let (open, need) = (notes.open(line), notes.need(line).ok_or("that sum is hidden")?);
    let mut ways: Vec<Vec<Pos>> = step.ways().map(<[Pos]>::to_vec).collect();
    if ways.is_empty() {
        require(need + 1 == open.len() as isize, "the line cannot spare just one square")?;
        ways = notes.fillings(line);
    } else {
        let all = notes.fillings_by_the_fleet(line);
        require(all.iter().all(|filling| ways.contains(filling)), "a way is missing")?;
    }
    let marked = line.positions(notes.puzzle.dims()).filter(|&pos| notes.is_ship(pos));
    let outcome = |way: Vec<Pos>| Outcome {
        water: open.iter().copied().filter(|pos| !way.contains(pos)).collect(),
        parts: marked.clone().chain(way).collect(),
    };
    Ok(ways.into_iter().map(outcome).collect())
}

fn hidden_sums(notes: &Notes<'_>, step: &Step) -> Result<Outcome, String> {
    let (hidden, share) = notes.hidden_share(*step.lines().first().ok_or("it cites no line")?);
    require(hidden == step.lines(), "those are not the hidden sums")?;
    require(Some(share) == step.ship_squares().map(|count| count as isize), "it miscounts")?;
    if let Some((line, sum)) = step.sum() {
        require(hidden == [line] && sum as isize == share, "that sum does not follow")?;
        return Ok(Outcome::default());
    }
    let open: Vec<Pos> = hidden.iter().flat_map(|&line| notes.open(line)).collect();
    let rest = share - hidden.iter().map(|&line| notes.parts(line) as isize).sum::<isize>();
    require(rest == 0 || rest == open.len() as isize, "those lines have a choice")?;
    Ok(Outcome::of_squares(open, rest > 0))
}

fn crossing_lines(notes: &Notes<'_>, step: &Step) -> Result<Outcome, String> {
    let need = notes.joint_need(step.lines()).ok_or("those are no parallel lines with sums")?;
    let supplies = notes.supplies(step.lines());
    let supply: usize = supplies.iter().map(|&(_, most)| most).sum();
    require(supplies == step.supplies() && Some(supply) == step.ship_squares(), "it miscounts")?;
    require(need == supply as isize, "the crossing lines have squares to spare")?;
    let group: Vec<Pos> = step.lines().iter().flat_map(|&line| notes.open(line)).collect();
    let mut outcome = Outcome::default();
    for cross in notes.parallel_and_crossing(step.lines()[0]).1 {
        let given = supplies.iter().find(|supply| supply.0 == cross).map_or(0, |supply| supply.1);
        let (inside, outside): (Vec<Pos>, Vec<Pos>) =
            notes.open(cross).into_iter().partition(|pos| group.contains(pos));
        if inside.len() == given {
            outcome.parts.extend(inside);
        }
        if notes.need(cross) == Some(given as isize) {
            outcome.water.extend(outside);
        }
    }
    Ok(outcome)
}
