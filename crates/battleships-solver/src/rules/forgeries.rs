//! The checker must refuse an explanation that has been tampered with, at any depth. Only this
//! module's parent can tamper with one.

use super::contradiction::Contradiction;
use super::step::Step;
use crate::testing::check_explanation;
use crate::{Clue, Dims, Generator, Grade, Square};

/// Changes a step, and tells whether it could.
type Forgery = fn(&mut Step) -> bool;

/// Forges the step with this `number` among those inside cases that allow it.
fn forge(steps: &mut [Step], depth: usize, number: &mut usize, forgery: Forgery) -> Option<usize> {
    for step in steps {
        if depth > 0 && forgery(&mut step.clone()) {
            if *number == 0 {
                forgery(step);
                return Some(depth);
            }
            *number -= 1;
        }
        let mut cases = step.cases.iter_mut();
        if let Some(found) =
            cases.find_map(|case| forge(&mut case.steps, depth + 1, number, forgery))
        {
            return Some(found);
        }
    }
    None
}

#[test]
fn the_checker_refuses_forged_steps_at_every_depth() {
    let forgeries: [(&str, Forgery); 4] = [
        ("a conclusion turned round", |step| {
            let turned = |fix: &mut Clue| {
                let square = if fix.square().is_ship() { Square::Water } else { Square::Ship };
                *fix = Clue::new(fix.pos(), square);
            };
            step.fixes.first_mut().map(turned).is_some()
        }),
        ("a case left out", |step| step.cases.len() > 1 && step.cases.pop().is_some()),
        ("a line not cited", |step| step.grounds.lines.pop().is_some()),
        ("another ending", |step| {
            step.cases.first_mut().map(|case| case.contradiction = Contradiction::Total).is_some()
        }),
    ];
    let puzzles = Generator::new(Dims::new(10, 10).unwrap(), Grade::Expert).puzzles(12);
    let explained =
        puzzles.map(Result::unwrap).map(|puzzle| (puzzle.explain().unwrap().unwrap(), puzzle));
    let explained: Vec<_> = explained.collect();
    for (name, forgery) in forgeries {
        let mut depths = Vec::new();
        for (explanation, puzzle) in &explained {
            for mut number in (0..).map(|root| root * root) {
                let mut steps = explanation.steps().to_vec();
                let Some(depth) = forge(&mut steps, 0, &mut number, forgery) else { break };
                assert!(check_explanation(puzzle, &steps).is_err(), "{name} in\n{puzzle}");
                depths.push(depth);
            }
        }
        assert!(depths.len() >= 5, "{name} was tried only at depths {depths:?}");
    }
}
