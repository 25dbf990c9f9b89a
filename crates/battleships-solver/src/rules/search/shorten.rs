//! Takes out of an argument all that its contradiction does not need.
//!
//! It goes from the last move to the first, and leaves out each move, or each square of one,
//! without which the rest still ends in a contradiction.

use grid_core::Pos;

use super::argument::{Argument, Halt, Move, ending, suppose};
use crate::rules::deducer::{Deducer, Stop};
use crate::rules::record::positions;
use crate::rules::sheet::Sheet;

/// A move with more than this after it stays as it is: trying without it would cost much and
/// save a small share.
const MAX_REPLAYED: usize = 400;

impl Argument {
    /// Leaves out the steps that are not needed, but not those of inner arguments.
    pub(super) fn drop_idle_steps(&mut self, deducer: &mut Deducer<'_>) -> Result<(), Stop> {
        self.backwards(deducer, |moves, at, deducer, sheet| match moves[at] {
            Move::Check(_) => Ok(()),
            _ => drop_if_idle(moves, at, deducer, sheet).map(drop),
        })
    }

    /// Leaves out every move and square that is not needed, at every depth.
    pub(super) fn trim(&mut self, deducer: &mut Deducer<'_>) -> Result<(), Stop> {
        self.backwards(deducer, |moves, at, deducer, sheet| {
            if drop_if_idle(moves, at, deducer, sheet)? {
                return Ok(());
            }
            Sheet::clone_from(&mut deducer.state.sheet, sheet);
            match &mut moves[at] {
                Move::Direct { .. } => drop_idle_squares(&mut moves[at..], deducer, sheet),
                Move::Check(_) => Ok(()),
                Move::Denial(argument) => argument.trim(deducer),
                Move::Split(subject, arguments) => {
                    let places = subject.places(&deducer.state).unwrap_or_default();
                    let is_place = |ship| places.contains(&ship);
                    arguments.retain(|case| case.assumption.ship().is_some_and(is_place));
                    trim_cases(arguments, deducer)
                }
            }
        })
    }

    /// Calls `visit` for each move from the last, with the marks before it.
    fn backwards(
        &mut self,
        deducer: &mut Deducer<'_>,
        visit: impl Fn(&mut Vec<Move>, usize, &mut Deducer<'_>, &Sheet) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let start = deducer.state.sheet.clone();
        let mut sheets = Vec::new();
        if suppose(deducer, self.assumption).is_ok() {
            for one in &self.moves {
                sheets.push(deducer.state.sheet.clone());
                match one.make(deducer) {
                    Ok(()) => {}
                    Err(Halt::Stop(gave_up @ Stop::GaveUp(_))) => return Err(gave_up),
                    Err(_) => break,
                }
            }
        }
        // Moves after the contradiction are never reached, but a check may be once steps are gone.
        let unreached = self.moves.split_off(sheets.len());
        self.moves.extend(unreached.into_iter().filter(|one| matches!(one, Move::Check(_))));
        for (at, sheet) in sheets.iter().enumerate().rev() {
            visit(&mut self.moves, at, deducer, sheet)?;
        }
        deducer.state.sheet = start;
        Ok(())
    }
}

/// [`Argument::trim`] for the cases of a split, each with those before it ruled out.
pub(super) fn trim_cases(cases: &mut [Argument], deducer: &mut Deducer<'_>) -> Result<(), Stop> {
    let earlier_bans = deducer.state.bans.len();
    for case in cases {
        case.trim(deducer)?;
        deducer.state.bans.extend(case.assumption.ship());
    }
    deducer.state.bans.truncate(earlier_bans);
    Ok(())
}

/// Whether `moves` are few enough to try, and lead from `sheet` to a contradiction.
fn suffice(moves: &[Move], deducer: &mut Deducer<'_>, sheet: &Sheet) -> Result<bool, Stop> {
    if moves.iter().map(Move::size).sum::<usize>() > MAX_REPLAYED {
        return Ok(false);
    }
    Sheet::clone_from(&mut deducer.state.sheet, sheet);
    Ok(ending(moves, deducer)?.is_some())
}

fn drop_if_idle(
    moves: &mut Vec<Move>,
    at: usize,
    deducer: &mut Deducer<'_>,
    sheet: &Sheet,
) -> Result<bool, Stop> {
    let is_idle = suffice(&moves[at + 1..], deducer, sheet)?;
    if is_idle {
        moves.remove(at);
    }
    Ok(is_idle)
}

/// For the first of `moves`, a direct step on `sheet`.
fn drop_idle_squares(
    moves: &mut [Move],
    deducer: &mut Deducer<'_>,
    sheet: &Sheet,
) -> Result<(), Stop> {
    let Move::Direct { link, .. } = moves[0] else { return Ok(()) };
    let Ok(Some(finding)) = deducer.find_again(link.rule, link.line, None) else { return Ok(()) };
    let marking = |squares: &[Pos]| Move::Direct { link, only: Some(squares.to_vec()) };
    let mut kept = positions(finding.deduction.marks.iter());
    for i in (0..kept.len()).rev() {
        let pos = kept.remove(i);
        moves[0] = marking(&kept);
        if kept.is_empty() || !suffice(moves, deducer, sheet)? {
            kept.insert(i, pos);
        }
    }
    moves[0] = marking(&kept);
    Ok(())
}
