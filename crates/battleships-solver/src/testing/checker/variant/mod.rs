//! Checks the steps of a variant: it lists the options that a step's citations leave, and each must
//! show all that the step concludes.

mod sketch;

use grid_core::Pos;
use sketch::{Account, Site, Sketch, choices};

use super::flaw::Flaw;
use super::options::{Verdict, require, standing};
use crate::{Assumption, Case, Clue, Contradiction, Line, Puzzle, Rule, Shape, Square, Step};

/// One way in which what a step cites could turn out: its ship parts, and its water.
type Outcome = (Vec<Pos>, Vec<Pos>);

pub(super) fn check(puzzle: &Puzzle, steps: &[Step]) -> Result<(), Flaw> {
    follow(&mut Sketch::new(puzzle), steps)
}

fn follow(sketch: &mut Sketch<'_>, steps: &[Step]) -> Result<(), Flaw> {
    let mut numbered = steps.iter().enumerate();
    numbered.try_for_each(|(index, step)| take(sketch, step).map_err(|flaw| flaw.inside(index)))
}

fn take(sketch: &mut Sketch<'_>, step: &Step) -> Result<(), Flaw> {
    let flawed = |fault| Flaw::here(format!("{}: {fault}", step.rule()));
    let mut during = sketch.clone();
    for (index, case) in step.cases().iter().enumerate() {
        refute(during.clone(), case).map_err(|flaw| flaw.inside(index))?;
        during.ruled_out.extend(case.assumption().ship());
    }
    let options = options(sketch, step).map_err(flawed)?;
    for &fix in step.fixes() {
        let shows = |(parts, water): &Outcome| match fix.square().is_ship() {
            true => parts.contains(&fix.pos()),
            false => {
                water.contains(&fix.pos()) || parts.iter().any(|&at| sketch.clears(at, fix.pos()))
            }
        };
        let follows = sketch.puzzle.dims().contains(fix.pos()) && options.iter().all(shows);
        require(follows, &format!("{fix} does not follow")).map_err(flawed)?;
    }
    sketch.ruled_out.extend(step.ruled_out());
    sketch.sums.extend(step.sum());
    step.fixes().iter().for_each(|fix| sketch.mark(fix.pos(), fix.square().is_ship()));
    let has_its_shape = |fix: &Clue| {
        let shape = || {
            Square::shape_at(fix.pos(), sketch.puzzle.dims(), |pos| sketch.marks.get(&pos).copied())
        };
        matches!(fix.square(), Square::Water | Square::Ship) || shape() == Some(fix.square())
    };
    require(step.fixes().iter().all(has_its_shape), "a shape does not follow").map_err(flawed)
}

fn of_ships(sites: &[&Site]) -> Outcome {
    let all =
        |zone: fn(&Site) -> &Vec<Pos>| sites.iter().flat_map(|site| zone(site)).copied().collect();
    (all(|site| &site.body), all(|site| &site.around))
}

fn of_way(account: &Account, way: &[Pos]) -> Outcome {
    account.open.iter().map(|term| term.0).partition(|pos| way.contains(pos))
}

fn options(sketch: &Sketch<'_>, step: &Step) -> Result<Vec<Outcome>, String> {
    let settled = || step.fixes().iter().map(|fix| fix.pos());
    Ok(match step.rule() {
        Rule::GivenPart | Rule::Corners => {
            let part = cited_part(sketch, step)?;
            let through = sketch.sites.iter().filter(|site| site.body.contains(&part));
            through.map(|site| of_ships(&[site])).collect()
        }
        Rule::FullLine
        | Rule::TightLine
        | Rule::FullNumber
        | Rule::TightNumber
        | Rule::LargeValue
        | Rule::NeededValue => {
            let [account] = accounts(sketch, step)?;
            let above = |limit| {
                account.open.iter().filter(|term| term.1 > limit).map(|term| term.0).collect()
            };
            vec![(above(account.spare()), above(account.need))]
        }
        Rule::FewSums | Rule::ManySums => {
            let [account] = accounts(sketch, step)?;
            let is_listed = |way: &Vec<Pos>| step.ways().any(|listed| listed == way);
            require(sketch.fillings(&account).iter().all(is_listed), "a way is missing")?;
            step.ways().map(|way| of_way(&account, way)).collect()
        }
        Rule::TwoNumbers => {
            let both: [Account; 2] = accounts(sketch, step)?;
            let [firsts, seconds] =
                both.map(|one| Vec::from_iter(one.ways().iter().map(|way| of_way(&one, way))));
            let pairs = firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b)));
            let joined = pairs.map(|(a, b)| ([&a.0[..], &b.0].concat(), [&a.1[..], &b.1].concat()));
            joined.filter(|(parts, water)| !parts.iter().any(|pos| water.contains(pos))).collect()
        }
        Rule::FleetFound | Rule::IdleOutline | Rule::OutOfReach => {
            let reached = of_ships(&sketch.places()).0;
            let is_out = |pos: &Pos| !reached.contains(pos) && !sketch.is(*pos, true);
            vec![(Vec::new(), settled().filter(is_out).collect())]
        }
        Rule::OnlyShip
        | Rule::OnlyOutlines
        | Rule::OnlyPlaces
        | Rule::FewShips
        | Rule::FewPlaces
        | Rule::CommonSquares
        | Rule::BesideEveryShip
        | Rule::AllWays => {
            let ways = choices(&listed_places(sketch, step)?, step.ships_to_place());
            ways.iter().map(|sites| of_ships(sites)).collect()
        }
        Rule::HiddenSum => vec![hidden_sums(sketch, step)?],
        Rule::Trial | Rule::CaseSplit => match (step.cases(), step.places()) {
            ([], _) => return Err("it has no cases".to_owned()),
            ([case], []) => vec![match case.assumption() {
                Assumption::Square(guess) if guess.square().is_ship() => {
                    (vec![], vec![guess.pos()])
                }
                Assumption::Square(guess) => (vec![guess.pos()], vec![]),
                Assumption::Ship(_) => Outcome::default(),
            }],
            _ => {
                let (mut sites, standing) = (listed_places(sketch, step)?, standing(step));
                sites.retain(|site| standing.contains(&site.ship));
                require(sites.len() <= step.ships_to_place(), "a place has no case")?;
                vec![of_ships(&sites)]
            }
        },
        _ => return Err("that rule is for classic puzzles".to_owned()),
    })
}

fn cited_part(sketch: &Sketch<'_>, step: &Step) -> Result<Pos, String> {
    let part = step.because().first().filter(|&&pos| sketch.is(pos, true));
    part.copied().ok_or_else(|| "it cites no ship part".to_owned())
}

/// The lines and numbers that `step` cites, whose figures it must quote rightly.
fn accounts<const N: usize>(sketch: &Sketch<'_>, step: &Step) -> Result<[Account; N], String> {
    let puzzle = sketch.puzzle;
    let lines = step.lines().iter().map(|&line| sketch.line(line));
    let numbers = step.numbers().iter().map(|&(pos, _)| sketch.number(pos));
    let accounts: Vec<Account> =
        lines.chain(numbers).collect::<Option<_>>().ok_or("that sum is hidden")?;
    let is_quoted =
        step.needs().iter().map(|&need| need as isize).eq(accounts.iter().map(|one| one.need))
            && step.numbers().iter().all(|&(pos, number)| puzzle.number(pos) == Some(number))
            && step.values().iter().all(|&(pos, value)| puzzle.value(pos) == value);
    require(is_quoted, "it misquotes a figure")?;
    accounts.try_into().map_err(|_| "it cites too many sums, or too few".to_owned())
}

/// The places of `step`, which must include all that its ship, or its ships of one kind, could have.
fn listed_places<'a>(sketch: &'a Sketch<'_>, step: &Step) -> Result<Vec<&'a Site>, String> {
    let mut places = sketch.places();
    let ships = match step.length() {
        Some(length) => {
            let shape = step.shape().unwrap_or(Shape::straight(length));
            places.retain(|site| site.shape == shape);
            sketch.left().get(&shape).copied().unwrap_or(0)
        }
        None => {
            let part = cited_part(sketch, step)?;
            require(sketch.found().all(|site| !site.body.contains(&part)), "that ship is found")?;
            places.retain(|site| site.body.contains(&part));
            1
        }
    };
    require(ships > 0 && ships == step.ships_to_place() as isize, "it miscounts the ships left")?;
    if let Some(site) = places.iter().find(|site| !step.places().contains(&site.ship)) {
        return Err(format!("it overlooks {}", site.ship));
    }
    Ok(sketch.sites.iter().filter(|site| step.places().contains(&site.ship)).collect())
}

fn hidden_sums(sketch: &Sketch<'_>, step: &Step) -> Result<Outcome, String> {
    let &first = step.lines().first().ok_or("it cites no line")?;
    let (hidden, account) = sketch.hidden_like(first).ok_or("the fleet tells no total")?;
    let total = account.need + account.parts.len() as isize;
    let is_total = |count: usize| count as isize == total;
    require(hidden == step.lines() && step.ship_squares().is_some_and(is_total), "it miscounts")?;
    let is_shown = step.sum().is_none_or(|(line, sum)| hidden == [line] && is_total(sum));
    require(is_shown, "that sum does not follow")?;
    let open_if = |is_so: bool| account.open.iter().filter(|_| is_so).map(|term| term.0).collect();
    Ok((open_if(account.spare() == 0), open_if(account.need == 0)))
}

fn refute(mut sketch: Sketch<'_>, case: &Case) -> Result<(), Flaw> {
    let (parts, water) = match case.assumption() {
        Assumption::Ship(ship) => {
            of_ships(&Vec::from_iter(sketch.sites.iter().filter(|site| site.ship == ship)))
        }
        Assumption::Square(guess) if guess.square().is_ship() => {
            let corners =
                sketch.puzzle.dims().positions().filter(|&pos| sketch.clears(guess.pos(), pos));
            (vec![guess.pos()], corners.collect())
        }
        Assumption::Square(guess) => (Vec::new(), vec![guess.pos()]),
    };
    parts.into_iter().for_each(|pos| sketch.mark(pos, true));
    water.into_iter().for_each(|pos| sketch.mark(pos, false));
    follow(&mut sketch, case.steps())?;
    is_reached(&sketch, case).map_err(Flaw::here)
}

fn is_reached(sketch: &Sketch<'_>, case: &Case) -> Verdict {
    let has_no_filling = |account: Account| sketch.fillings(&account).is_empty();
    let has_no_room = |shape: Shape| {
        let (mut places, left) = (sketch.places(), sketch.left().get(&shape).copied());
        places.retain(|site| site.shape == shape);
        left.is_some_and(|left| left < 0 || choices(&places, left as usize).is_empty())
    };
    let is_reached = match case.contradiction() {
        Contradiction::Clash(pos) => sketch.clashes.contains(&pos),
        Contradiction::Overfull(line) => sketch.line(line).is_some_and(|sum| sum.need < 0),
        Contradiction::Short(line) => sketch.line(line).is_some_and(|sum| sum.spare() < 0),
        Contradiction::Unfillable(line) => sketch.line(line).is_some_and(has_no_filling),
        Contradiction::Exceeded(pos) => sketch.number(pos).is_some_and(|sum| sum.need < 0),
        Contradiction::Unmet(pos) => sketch.number(pos).is_some_and(has_no_filling),
        Contradiction::NoRoom(length) => has_no_room(Shape::straight(length)),
        Contradiction::NoRoomForShape(shape) => has_no_room(shape),
        Contradiction::Uncovered(pos) => {
            let left = sketch.left();
            let found = sketch.found().filter(|site| left[&site.shape] >= 0);
            let mut ships = found.chain(sketch.places());
            sketch.is(pos, true) && !ships.any(|site| site.body.contains(&pos))
        }
        Contradiction::Total => [Line::Row(0), Line::Column(0)].into_iter().any(|line| {
            sketch.hidden_like(line).is_some_and(|(_, sum)| sum.need < 0 || sum.spare() < 0)
        }),
        Contradiction::EveryCase => case.steps().last().is_some_and(|split| {
            !split.cases().is_empty() && standing(split).len() < split.ships_to_place()
        }),
        Contradiction::OffBoard(_) | Contradiction::Surplus(_) | Contradiction::Shortfall(_) => {
            false
        }
    };
    require(is_reached, &format!("it does not follow that {}", case.contradiction()))
}
