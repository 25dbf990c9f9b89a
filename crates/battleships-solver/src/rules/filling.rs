//! The rules that compare all the ways to fill one line.

use super::sheet::{Deduction, Found, Id, Sheet};
use super::{Contradiction, Rule};
use crate::bits::{beside, span};

/// The most ways to meet a line's sum, the fleet aside, for a medium step and for a hard one.
const MAX_FILLINGS: [u64; 2] = [10, 256];

/// What the fillings of a line have in common.
struct Shared<'a> {
    sheet: &'a Sheet,
    left: [u16; 65],
    /// The open squares of the line, and those of the lines beside it.
    open: u64,
    beside: u64,
    count: usize,
    always: u64,
    ever: u64,
    /// The places that are diagonal to a part in every filling.
    flanked: u64,
}

impl Shared<'_> {
    /// Goes through the fillings that add `need` squares of `open` to `ships`, and leave the
    /// other `spare`. The places before `open` are decided, and their runs are counted in `self.left`.
    fn fill(&mut self, ships: u64, open: u64, uncounted: u64, need: i16, spare: i16) {
        // Once nothing is left to choose, the rest is decided at a stroke.
        let (ships, open) = match (need, spare) {
            (0, _) => (ships, 0),
            (_, 0) => (ships | open, 0),
            _ => (ships, open),
        };
        let decided = if open == 0 { u64::MAX } else { (open - 1) & !open };
        let closed = ships & uncounted & decided;
        if closed != 0 {
            let start = closed.trailing_zeros() as usize;
            let length = (ships >> start).trailing_ones() as usize;
            let run = span(start, length);
            if length > self.sheet.longest {
                return;
            }
            if run & !decided == 0 && beside(run) & open == 0 {
                // A lone part may belong to a ship that runs across the line.
                let taken = u16::from(length > 1);
                if self.left[length] >= taken {
                    self.left[length] -= taken;
                    self.fill(ships, open, uncounted & !run, need, spare);
                    self.left[length] += taken;
                }
                return;
            }
        }
        if open == 0 {
            self.count += 1;
            (self.always, self.ever, self.flanked) =
                (self.always & ships, self.ever | ships, self.flanked & beside(ships));
            return;
        }
        // Once the fillings are seen to share nothing, the rest of them do not matter.
        if self.always & self.open == 0
            && self.open & !self.ever == 0
            && self.flanked & self.beside == 0
        {
            return;
        }
        let rest = open & (open - 1);
        self.fill(ships | (open ^ rest), rest, uncounted, need - 1, spare);
        self.fill(ships, rest, uncounted, need, spare - 1);
    }
}

/// What the fillings of a line share, if there are few enough for `rule`.
fn compare(sheet: &Sheet, id: Id, rule: Rule) -> Result<Option<Shared<'_>>, Contradiction> {
    let (strip, most) = (&sheet[id], MAX_FILLINGS[usize::from(rule != Rule::SplitRuns)]);
    let Some(need @ 1..) = strip.need else { return Ok(None) };
    let ways = |ways: u64, i: i16| {
        Some(ways * (strip.open_count - i) as u64 / (i + 1) as u64).filter(|&ways| ways <= most)
    };
    if (0..need.min(strip.open_count - need)).try_fold(1, ways).is_none() {
        return Ok(None);
    }
    let beside_open = if rule == Rule::SplitRuns {
        0
    } else {
        sheet.neighbours(id).fold(0, |open, next| open | sheet[next].open())
    };
    let mut shared = Shared {
        sheet,
        open: strip.open(),
        beside: beside_open,
        left: sheet.left,
        count: 0,
        always: u64::MAX,
        ever: 0,
        flanked: u64::MAX,
    };
    shared.fill(strip.ship, strip.open(), !strip.done, need, strip.open_count - need);
    if shared.count == 0 { Err(Contradiction::Short(id.line())) } else { Ok(Some(shared)) }
}

impl Shared<'_> {
    fn inside(&self, rule: Rule, id: Id) -> Found {
        let open = self.open;
        Deduction::new(rule, id, 0, self.count)
            .with(id, self.always & open, true)
            .with(id, open & !self.ever, false)
            .found()
    }
}

/// Mostly the fleet has enough of every length that a line could hold, and rules no filling out.
fn is_fleet_ample(sheet: &Sheet, id: Id) -> bool {
    let strip = &sheet[id];
    let squares =
        strip.need.map_or(0, |need| need as usize + strip.pending().count_ones() as usize);
    let mut runs = strip.room & !strip.done;
    let mut possible = (2..squares + 1).take_while(|_| {
        runs &= runs >> 1;
        runs != 0
    });
    possible.all(|length| (usize::from(sheet.left[length]) + 1) * length > squares)
}

pub(super) fn split_runs(sheet: &Sheet, id: Id) -> Found {
    let (need, open) = (sheet[id].need.unwrap_or(0), sheet[id].open_count);
    // The first two terms of the binomial dismiss most lines.
    let least_ways = if need.min(open - need) > 1 { open * (open - 1) / 2 } else { open };
    if need == 0 || least_ways as u64 > MAX_FILLINGS[0] || is_fleet_ample(sheet, id) {
        return Ok(None);
    }
    compare(sheet, id, Rule::SplitRuns)?
        .map_or(Ok(None), |shared| shared.inside(Rule::SplitRuns, id))
}

/// [`Rule::EveryFilling`] and [`Rule::BesideEveryFilling`].
pub(super) fn every_filling(sheet: &Sheet, id: Id) -> Found {
    // With two squares to spare, only the fleet can keep a filling from avoiding any two.
    if sheet[id]
        .need
        .is_none_or(|need| need + 1 < sheet[id].open_count && is_fleet_ample(sheet, id))
    {
        return Ok(None);
    }
    let Some(shared) = compare(sheet, id, Rule::EveryFilling)? else { return Ok(None) };
    if let Some(inside) = shared.inside(Rule::EveryFilling, id)? {
        return Ok(Some(inside));
    }
    let outside = Deduction::new(Rule::BesideEveryFilling, id, 0, shared.count);
    sheet
        .neighbours(id)
        .fold(outside, |outside, next| {
            outside.with(next, shared.flanked & sheet[next].open(), false)
        })
        .found()
}
