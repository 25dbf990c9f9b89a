//! The states of a sweep between two chords, and the step from one layer of them to the next.
//!
//! A state is dropped if another *beats* it: is no dearer, even after paying for all that the dropped
//! one could save later. That leaves some dozens of states where there would be millions.

use fearless_simd::{Level, dispatch};
use solver_support::GaveUp;
use solver_support::work::Meter;

use super::steps::{Step, count};
use super::wiring::{Rewiring, Wirings, mix};

/// The states compared at once.
const LANES: usize = 16;
/// A sort key ends in this many bits for the state's place.
const PLACE_BITS: u32 = 21;
/// The most states that a step can start from.
pub(super) const MOST_STATES: usize = 1 << (PLACE_BITS - 1);
/// A step lowers a cost by less than this.
const MOST_GAIN: i32 = 256;
const STEPS_OF_A_STATE: u64 = 16;
const STEPS_OF_A_RIVAL: u64 = 4;

/// What a choice among the earlier chords means for the later ones.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    /// The items that make a chord a click dearer: mines without a flag, and 3BV that is done.
    dear: u64,
    /// Chords, flags and groups, less the 3BV that they open.
    cost: i32,
    wiring: u32,
}

/// States from the cheapest, which costs 0.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Layer {
    states: Vec<State>,
    wirings: Wirings,
}

impl Layer {
    pub fn first() -> Self {
        let mut wirings = Wirings::default();
        wirings.push(&[0]);
        Self { states: vec![State::default()], wirings }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }
}

/// How a layer follows from the one before.
#[derive(Debug)]
pub(super) struct Descent {
    /// For each state, twice the place of its parent, plus 1 if it makes the chord.
    pub parents: Vec<u32>,
    /// What was taken off every cost.
    pub cost: i32,
}

/// The room in which steps are taken.
#[derive(Default)]
pub(super) struct Stepper {
    rewiring: Rewiring,
    /// Both children of every state, and their sort keys.
    children: Vec<State>,
    keys: Vec<u64>,
    /// The children that nothing beats: their places, and two of their fields by lanes.
    kept: Vec<u32>,
    dears: Vec<[u64; LANES]>,
    costs: Vec<[i64; LANES]>,
}

impl Stepper {
    /// `None` if the meter's count passes `last_step` first.
    pub fn advance(
        &mut self,
        layer: &Layer,
        step: &Step,
        last_step: u64,
        meter: &mut Meter,
    ) -> Result<Option<(Layer, Descent)>, GaveUp> {
        let is_done = dispatch!(Level::new(), _ => {
            self.branch(layer, step);
            self.prune(last_step, meter)
        })?;
        Ok(is_done.then(|| self.collect()))
    }

    #[inline(always)]
    fn branch(&mut self, layer: &Layer, step: &Step) {
        self.rewiring.take(&layer.wirings, step);
        self.children.clear();
        self.keys.clear();
        for state in &layer.states {
            let dear = state.dear | step.new_mines;
            let price = 1 + count(dear & step.items) - count(step.opened);
            let choices = [(dear, 0), (dear & !step.items | step.opened, price)];
            let moves = self.rewiring.moves[state.wiring as usize];
            for ((dear, price), (wiring, starts)) in choices.into_iter().zip(moves) {
                let dear = step.alike.iter().fold(dear & step.live_items, pack);
                let child = State { dear, cost: state.cost + price + starts, wiring };
                self.keys.push(self.rank(child) << PLACE_BITS | self.children.len() as u64);
                self.children.push(child);
            }
        }
        self.keys.sort_unstable();
    }

    /// A state comes before those that it may beat. Ties go by content, so that two sweeps which
    /// reach the same states have the same layer.
    #[inline(always)]
    fn rank(&self, state: State) -> u64 {
        const COUNT_BITS: u32 = 7;
        const TIE_BITS: u32 = 18;
        let wiring = state.wiring as usize;
        let merit = ((state.cost + MOST_GAIN) as u64) << (2 * COUNT_BITS)
            | u64::from(state.dear.count_ones()) << COUNT_BITS
            | u64::from(self.rewiring.reach[wiring].count_zeros());
        merit << TIE_BITS | mix(state.dear ^ self.rewiring.hashes[wiring]) >> (u64::BITS - TIE_BITS)
    }

    #[inline(always)]
    fn prune(&mut self, last_step: u64, meter: &mut Meter) -> Result<bool, GaveUp> {
        self.kept.clear();
        self.dears.clear();
        self.costs.clear();
        for &key in &self.keys {
            let place = key as u32 % (1 << PLACE_BITS);
            let state = self.children[place as usize];
            let mut steps = STEPS_OF_A_STATE;
            let is_beaten = self.is_beaten(state, &mut steps);
            meter.tick(steps)?;
            if meter.steps() > last_step {
                return Ok(false);
            }
            if is_beaten {
                continue;
            }
            let (block, lane) = (self.kept.len() / LANES, self.kept.len() % LANES);
            if lane == 0 {
                self.dears.push([0; LANES]);
                self.costs.push([i32::MAX.into(); LANES]);
            }
            self.dears[block][lane] = state.dear;
            self.costs[block][lane] = state.cost.into();
            self.kept.push(place);
        }
        Ok(true)
    }

    #[inline(always)]
    fn is_beaten(&self, state: State, steps: &mut u64) -> bool {
        // The dearest rivals come first, since they are the most alike.
        for (block, (dears, costs)) in self.dears.iter().zip(&self.costs).enumerate().rev() {
            *steps += 1;
            let mut close = 0_u64;
            for lane in 0..LANES {
                let at_worst = costs[lane] + i64::from(count(dears[lane] & !state.dear));
                close |= u64::from(at_worst <= state.cost.into()) << lane;
            }
            while let Some(lane) = close.checked_ilog2() {
                close ^= 1 << lane;
                let rival = self.children[self.kept[block * LANES + lane as usize] as usize];
                let slack = state.cost - rival.cost - count(rival.dear & !state.dear);
                *steps += STEPS_OF_A_RIVAL;
                let credits = state.dear & !rival.dear;
                if rival.wiring == state.wiring
                    || self.rewiring.can_stand_in(rival.wiring, state.wiring, slack, credits)
                {
                    return true;
                }
            }
        }
        false
    }

    fn collect(&self) -> (Layer, Descent) {
        let least = self.children[self.kept[0] as usize].cost;
        let mut wirings = Wirings::default();
        let mut names = vec![None; self.rewiring.wirings.len()];
        let renamed = |&place: &u32| {
            let State { dear, cost, wiring } = self.children[place as usize];
            let name = || wirings.push(self.rewiring.wirings.get(wiring));
            State {
                dear,
                cost: cost - least,
                wiring: *names[wiring as usize].get_or_insert_with(name),
            }
        };
        let states = self.kept.iter().map(renamed).collect();
        (Layer { states, wirings }, Descent { parents: self.kept.clone(), cost: least })
    }
}

/// `dear` with its bits in `alike` moved to the lowest there, since only their number matters.
#[inline(always)]
fn pack(dear: u64, &alike: &u64) -> u64 {
    let higher = (0..count(dear & alike)).fold(alike, |rest, _| rest & (rest - 1));
    dear & !alike | alike & !higher
}
