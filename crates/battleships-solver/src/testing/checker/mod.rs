//! Reads an explanation as a sceptic would. It sees steps only through their public methods, and
//! shares no code with the rules.

mod flaw;
mod notes;
mod options;
mod variant;

pub use flaw::Flaw;
use notes::{DIRECTIONS, Notes, is_diagonal, squares};
use options::{Outcome, Verdict, all_show, check_direct, require, standing};

use crate::{Assumption, Case, Clue, Contradiction, Line, Puzzle, Square, Step};

/// Confirms that each of `steps` follows from what it cites and from the steps before it, and so
/// on inside every case. It uses no solution of `puzzle`.
///
/// # Errors
/// The first [`Flaw`].
///
/// ```
/// use battleships_solver::{Puzzle, testing::check_explanation};
/// let puzzle: Puzzle = "3x3f2,1,1:2,1,0,2,0,1,".parse()?;
/// let explanation = puzzle.explain()?.unwrap();
/// assert_eq!(check_explanation(&puzzle, explanation.steps()), Ok(()));
/// assert!(check_explanation(&puzzle, &explanation.steps()[1..]).is_err());
/// # Ok::<(), battleships_solver::Error>(())
/// ```
pub fn check_explanation(puzzle: &Puzzle, steps: &[Step]) -> Result<(), Flaw> {
    require(!puzzle.touching(), "steps are for ships that may not touch").map_err(Flaw::here)?;
    if puzzle.is_classic() {
        follow(&mut Notes::new(puzzle), steps)
    } else {
        variant::check(puzzle, steps)
    }
}

fn follow(notes: &mut Notes<'_>, steps: &[Step]) -> Result<(), Flaw> {
    let mut numbered = steps.iter().enumerate();
    numbered.try_for_each(|(index, step)| take(notes, step).map_err(|flaw| flaw.inside(index)))
}

fn take(notes: &mut Notes<'_>, step: &Step) -> Result<(), Flaw> {
    let flawed = |fault| Flaw::here(format!("{}: {fault}", step.rule()));
    require(is_on_the_board(notes.puzzle, step), "it leaves the board").map_err(flawed)?;
    let mut during = notes.clone();
    for (index, case) in step.cases().iter().enumerate() {
        refute(during.clone(), case).map_err(|flaw| flaw.inside(index))?;
        if let Assumption::Ship(ship) = case.assumption() {
            during.ruled_out.push(ship);
        }
    }
    match step.cases() {
        _ if step.cases().is_empty() => check_direct(notes, step),
        [case] if step.places().is_empty() => check_denial(step, case),
        _ => check_split(notes, step),
    }
    .map_err(flawed)?;
    notes.ruled_out.extend(step.ruled_out());
    notes.sums.extend(step.sum());
    step.fixes().iter().for_each(|fix| notes.mark(fix.pos(), fix.square().is_ship()));
    let has_its_shape = |&fix: &Clue| !notes.clashes.is_empty() || has_shape(notes, fix);
    require(step.fixes().iter().all(has_its_shape), "a shape does not follow").map_err(flawed)
}

/// Steps of another puzzle may name anything.
fn is_on_the_board(puzzle: &Puzzle, step: &Step) -> bool {
    let supposed = step.cases().iter().flat_map(|case| match case.assumption() {
        Assumption::Square(clue) => vec![clue.pos()],
        Assumption::Ship(ship) => squares(ship).collect(),
    });
    let ends = step.cases().iter().map(Case::contradiction);
    let end_squares = ends.clone().filter_map(|end| match end {
        Contradiction::Clash(pos)
        | Contradiction::OffBoard(pos)
        | Contradiction::Uncovered(pos) => Some(pos),
        _ => None,
    });
    let end_lines = ends.flat_map(|end| match end {
        Contradiction::Overfull(line)
        | Contradiction::Short(line)
        | Contradiction::Unfillable(line) => vec![line],
        Contradiction::Shortfall(shortfall) => shortfall.lines(),
        _ => Vec::new(),
    });
    let lines = step.lines().iter().copied().chain(end_lines);
    (step.fixes().iter().map(|fix| fix.pos()))
        .chain(step.because().iter().copied())
        .chain(step.places().iter().flat_map(|&ship| squares(ship)))
        .chain(lines.flat_map(|line| line.positions(puzzle.dims())))
        .chain(supposed.chain(end_squares))
        .all(|pos| puzzle.dims().contains(pos))
}

fn has_shape(notes: &Notes<'_>, fix: Clue) -> bool {
    let [[left, right], [above, below]] = DIRECTIONS.map(|way| notes.sides(fix.pos(), way));
    let is_part = |side: Option<_>| side.is_some_and(|pos| notes.is_ship(pos));
    match fix.square() {
        Square::Water | Square::Ship => true,
        Square::Single => notes.is_shut_in(fix.pos()),
        Square::Interior => is_part(left) && is_part(right) || is_part(above) && is_part(below),
        Square::Left => notes.is_shut(left) && is_part(right),
        Square::Right => notes.is_shut(right) && is_part(left),
        Square::Top => notes.is_shut(above) && is_part(below),
        Square::Bottom => notes.is_shut(below) && is_part(above),
        // This checker is for straight ships.
        Square::TopLeft | Square::TopRight | Square::BottomLeft | Square::BottomRight => false,
    }
}

fn check_denial(step: &Step, case: &Case) -> Verdict {
    let opposite = match case.assumption() {
        Assumption::Square(guess) => Outcome::of_square(guess.pos(), !guess.square().is_ship()),
        Assumption::Ship(_) => Outcome::default(),
    };
    all_show(&[opposite], step)
}

fn check_split(notes: &Notes<'_>, step: &Step) -> Verdict {
    options::lists_every_place(notes, step)?;
    let standing = standing(step);
    require(standing.len() <= step.ships_to_place(), "a place has no case")?;
    all_show(&[Outcome::of_ships(notes, &standing)], step)
}

fn refute(mut notes: Notes<'_>, case: &Case) -> Result<(), Flaw> {
    let (marked, is_ship, water): (Vec<_>, _, Vec<_>) = match case.assumption() {
        Assumption::Ship(ship) => (squares(ship).collect(), true, notes.around(ship).collect()),
        Assumption::Square(guess) => {
            let (pos, is_ship) = (guess.pos(), guess.square().is_ship());
            let corners = notes.neighbours(pos).filter(|&next| is_ship && is_diagonal(pos, next));
            (vec![pos], is_ship, corners.collect())
        }
    };
    marked.into_iter().for_each(|pos| notes.mark(pos, is_ship));
    water.into_iter().for_each(|pos| notes.mark(pos, false));
    follow(&mut notes, case.steps())?;
    let fault = format!("it does not follow that {}", case.contradiction());
    require(is_reached(&notes, case), &fault).map_err(Flaw::here)
}

fn is_reached(notes: &Notes<'_>, case: &Case) -> bool {
    match case.contradiction() {
        Contradiction::Clash(pos) => notes.clashes.contains(&pos),
        Contradiction::OffBoard(pos) if notes.puzzle.given(pos) == Some(Square::Interior) => {
            let lines = [Line::Row(pos.row()), Line::Column(pos.col())];
            options::interior_ways(notes, pos, &lines).is_empty()
        }
        Contradiction::OffBoard(pos) => options::inward(notes, pos) == Some(None),
        Contradiction::Overfull(line) => notes.need(line).is_some_and(|need| need < 0),
        Contradiction::Short(line) => {
            notes.need(line).is_some_and(|need| need > notes.open(line).len() as isize)
        }
        Contradiction::Unfillable(line) => {
            notes.need(line).is_some() && notes.fillings_by_the_fleet(line).is_empty()
        }
        Contradiction::Surplus(length) => notes.left(length) < 0,
        Contradiction::NoRoom(length) => usize::try_from(notes.left(length))
            .is_ok_and(|left| notes.choices(&notes.places(length), left).is_empty()),
        Contradiction::Uncovered(pos) => {
            notes.is_ship(pos)
                && !notes.is_in_a_found_ship(pos)
                && notes.all_places().flat_map(squares).all(|other| other != pos)
        }
        Contradiction::Total => [Line::Row(0), Line::Column(0)].into_iter().any(|line| {
            let (hidden, share) = notes.hidden_share(line);
            let least: usize = hidden.iter().map(|&line| notes.parts(line)).sum();
            let open: usize = hidden.iter().map(|&line| notes.open(line).len()).sum();
            !(least as isize..=(least + open) as isize).contains(&share)
        }),
        Contradiction::Shortfall(claim) => {
            let lines = claim.lines();
            let supply: usize = notes.supplies(&lines).iter().map(|&(_, most)| most).sum();
            notes.joint_need(&lines) == Some(claim.need() as isize)
                && supply == claim.supply()
                && supply < claim.need()
        }
        Contradiction::Exceeded(_) | Contradiction::Unmet(_) | Contradiction::NoRoomForShape(_) => {
            false
        }
        Contradiction::EveryCase => case.steps().last().is_some_and(|split| {
            !split.cases().is_empty() && standing(split).len() < split.ships_to_place()
        }),
    }
}
