//! Weighs guesses by a tree of the positions that they can lead to.
//!
//! Each number that a cell could show gives a new position, whose exact odds and weight come from
//! the engine. Its value is that of the best click in it or, at a leaf, an estimate of the chance of
//! winning. The tree grows in rounds, wherever a leaf is likely enough, doubtful enough and under a
//! guess close enough to the best that it could change the choice.

use std::ops::Range;

use solver_support::GaveUp;
use solver_support::work::Meter;

use super::prospects::{Hand, Solved};
use super::swaps::{Swap, bonus, possible_swaps};

use super::value::network::Network;
use super::value::{Judge, plain_value};
use crate::engine::field::{CellId, Field, Mark};
use crate::engine::float::{Factorials, Odds};
use crate::engine::wide::Wide;
use crate::engine::workspace::Workspace;
use crate::model::Total;

/// The most guesses tried in a position inside the tree.
const REPLIES: usize = 4;
/// A reply must have this share of the best safety, and promise this share of the first reply.
const REPLY_SAFETY: f64 = 0.88;
const REPLY_WINDOW: f64 = 0.95;
/// The stake that a leaf needs to be expanded in the first round, and its fall in each later one.
/// A leaf's stake is its chance, times its doubt, times the closeness of each choice above it.
const FIRST_STAKE: f64 = 0.0046;
const STAKE_FALL: f64 = 0.6;
/// Each click loses a little stake, so that a line of certainties ends too.
const STAKE_KEPT: f64 = 0.9;
/// A leaf that needs a guess has several clicks to try, so its doubt counts for less.
const GUESS_YIELD: f64 = 0.4;
/// The least doubt of a leaf, as a share of its value.
const LEAST_DOUBT: f64 = 0.005;
/// A click this many doubts from its rival has a quarter of the stake of an equal one.
const DOUBTS_APART: f64 = 1.6;
/// Inside the tree, the highest numbers of a click are left out if together they are this rare.
const UNLIKELY: f64 = 0.02;
/// A smaller share of a click's outcomes than this is only rounding.
const ROUNDING: f64 = 1e-12;
/// The fixed work of a position and of each of its parts, counted in links.
const WORK_OF_A_POSITION: usize = 64;
const WORK_OF_A_PART: usize = 8;

/// What a look ahead keeps from one guess to the next, to spare allocations.
#[derive(Debug, Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    pub clicks: Vec<Click>,
    /// The cells that each node decides, with whether they are mines; only if the tree may grow.
    decided: Vec<(CellId, bool)>,
    pub judge: Judge,
}

/// A position, reached by the number that a click shows.
#[derive(Debug, Clone)]
pub(super) struct Node {
    number: u8,
    decided: Range<usize>,
    pub weight: Wide,
    /// Given the position before the click.
    chance: f64,
    pub value: f64,
    /// How far expanding it was expected to move its value.
    doubt: f64,
    pub hand: Hand,
    has_safe_cell: bool,
    /// None until it is expanded.
    clicks: Range<usize>,
}

#[derive(Debug, Clone)]
pub(super) struct Click {
    pub cell: CellId,
    pub safety: f64,
    /// The estimated chance of surviving it and going on to win.
    pub value: f64,
    /// The chance that it is safe and shows another cell to be.
    pub progress: f64,
    /// The mean doubt of its outcomes when it was added.
    doubt: f64,
    outcomes: Range<usize>,
}

impl Click {
    /// Whether it can show more than one number. A guess that cannot can always wait.
    pub fn is_telling(&self) -> bool {
        self.outcomes.len() > 1
    }
}

impl Node {
    /// Its doubt, for the work of expanding it.
    fn yield_of_expanding(&self) -> f64 {
        self.doubt * if self.hand.cells == 0 { GUESS_YIELD } else { 1.0 }
    }
}

/// How much a click with this `doubt` matters, whose value is `gap` from that of its rival.
fn closeness(gap: f64, doubt: f64) -> f64 {
    let gap = gap / (doubt * DOUBTS_APART).max(f64::MIN_POSITIVE);
    1.0 / ((1.0 + gap * gap) * (1.0 + gap * gap))
}

pub(super) struct Lookahead<'a> {
    pub field: &'a mut Field,
    pub workspace: &'a mut Workspace,
    pub factorials: &'a mut Factorials,
    pub tree: &'a mut Tree,
    /// `None` on a board that it does not suit.
    pub network: Option<&'a Network>,
    pub total: Total,
    /// The position that the guess is for.
    pub root: Mark,
    /// The work so far, counted in links. Unlike the meter's steps, it does not depend on the kept plans.
    pub work: usize,
}

impl Tree {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.clicks.clear();
        self.decided.clear();
    }

    /// The greatest value and the next among `clicks`, but for guesses that can wait.
    pub fn best_two(&self, clicks: Range<usize>) -> (f64, f64) {
        let clicks = &self.clicks[clicks];
        let any_tells = clicks.iter().any(Click::is_telling);
        let values = clicks.iter().filter(|click| click.is_telling() == any_tells);
        values.fold((0.0, 0.0), |(best, next), click| {
            (click.value.max(best), click.value.min(best).max(next))
        })
    }
}

impl Lookahead<'_> {
    /// The odds and weight of the field as it stands, if any layout fits it.
    pub fn solve(&mut self, meter: &mut Meter) -> Result<Option<(Odds, Wide)>, GaveUp> {
        let Some(odds) = self.workspace.solve(self.field, self.total, meter)? else {
            return Ok(None);
        };
        let parts =
            self.workspace.plans().iter().map(|plan| WORK_OF_A_PART + plan.circuit.links.len());
        self.work += WORK_OF_A_POSITION + parts.sum::<usize>();
        let weight = self.factorials.weigh(&odds, self.field, self.total);
        Ok(Some((odds, weight)))
    }

    /// Makes the chance of `swap` exact, given the `weight` of the position.
    pub fn weigh_swap(
        &mut self,
        swap: &mut Swap,
        weight: Wide,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let mark = self.field.mark();
        for &cell in swap.sides[0].iter().chain(&swap.walls) {
            self.field.decide(cell, true);
        }
        for &cell in swap.sides[1].iter() {
            self.field.decide(cell, false);
        }
        let one_way = self.solve(meter);
        self.field.undo(mark);
        swap.chance = one_way?.map_or(0.0, |(_, one_way)| 2.0 * (one_way / weight).to_f64());
        Ok(())
    }

    /// The field as it stands as a leaf, with its certain cells decided; `None` if it is impossible.
    pub fn leaf(&mut self, meter: &mut Meter) -> Result<Option<Node>, GaveUp> {
        let mark = self.field.mark();
        let first_decided = self.tree.decided.len();
        let Some((odds, weight)) = self.solve(meter)? else { return Ok(None) };
        odds.decide_certain(self.field, self.workspace);
        if self.network.is_some() {
            self.tree.decided.extend(self.field.decided_since(mark));
        }
        let solved = Solved { field: self.field, odds: &odds, workspace: self.workspace };
        let (opinion, hand) = match self.network {
            Some(network) => self.tree.judge.value(network, solved, weight),
            None => plain_value(solved, self.root),
        };
        let value = f64::from(opinion.value);
        let is_won = self.field.unknown_cells() == 0;
        Ok(Some(Node {
            number: 0,
            decided: first_decided..self.tree.decided.len(),
            weight,
            chance: 1.0,
            value,
            doubt: if is_won { 0.0 } else { f64::from(opinion.doubt).max(value * LEAST_DOUBT) },
            hand,
            has_safe_cell: self.field.unopened_safe_cells(self.root).next().is_some(),
            clicks: 0..0,
        }))
    }

    /// Adds the click on `cell`, whose chance of being safe is `safety`, in a position of this
    /// `weight`, with a leaf for each number that it could show but a `tail` of the highest.
    pub fn click(
        &mut self,
        cell: CellId,
        safety: f64,
        weight: Wide,
        tail: f64,
        meter: &mut Meter,
    ) -> Result<&Click, GaveUp> {
        let mark = self.field.mark();
        let first = self.tree.nodes.len();
        let mut unexplored = safety;
        let mut value = 0.0;
        let mut progress = 0.0;
        let mut doubt = 0.0;
        for number in self.field.numbers_in_reach(cell) {
            self.field.show(cell, number);
            let leaf = self.leaf(meter);
            self.field.undo(mark);
            let Some(leaf) = leaf? else { continue };
            let chance = (leaf.weight / weight).to_f64();
            value += chance * leaf.value;
            doubt += chance * leaf.doubt;
            progress += if leaf.has_safe_cell { chance } else { 0.0 };
            self.tree.nodes.push(Node { number, chance, ..leaf });
            unexplored -= chance;
            if unexplored < ROUNDING * safety
                || unexplored < tail * safety && self.tree.nodes.len() > first + 1
            {
                break;
            }
        }
        // The unlikely high numbers are taken to be like the last.
        if let Some(last) = self.tree.nodes[first..].last_mut() {
            last.chance += unexplored;
            value += unexplored * last.value;
        }
        let outcomes = first..self.tree.nodes.len();
        Ok(self.tree.clicks.push_mut(Click { cell, safety, value, progress, doubt, outcomes }))
    }

    /// Adds the clicks worth trying in `node`, which is how the field stands.
    pub fn expand(
        &mut self,
        node: &Node,
        tail: f64,
        meter: &mut Meter,
    ) -> Result<Range<usize>, GaveUp> {
        let first = self.tree.clicks.len();
        if let Some((cell, _)) = node.hand.best {
            self.click(cell, 1.0, node.weight, tail, meter)?;
        } else if let Some((odds, _)) = self.solve(meter)? {
            let swaps: Vec<Swap> = possible_swaps(self.field, &odds, self.workspace);
            let solved = Solved { field: self.field, odds: &odds, workspace: self.workspace };
            let replies = solved.shortlist(REPLY_SAFETY, |cell| bonus(&swaps, cell));
            for reply in replies.iter().take(REPLIES) {
                if reply.promise >= replies[0].promise * REPLY_WINDOW {
                    self.click(reply.cell, reply.safety, node.weight, tail, meter)?;
                }
            }
        }
        Ok(first..self.tree.clicks.len())
    }

    /// Grows the tree under its first `guesses` clicks until no leaf has `least_stake`, or the work
    /// passes `most_work`.
    pub fn grow(
        &mut self,
        guesses: usize,
        least_stake: f64,
        most_work: usize,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let any_tells = self.tree.clicks[..guesses].iter().any(Click::is_telling);
        let mut stake = FIRST_STAKE;
        while stake >= least_stake && self.work < most_work {
            let (best, next) = self.tree.best_two(0..guesses);
            let leader = self.tree.clicks[..guesses].iter().find(|click| click.value == best);
            let leaders_doubt = leader.map_or(0.0, |click| click.doubt);
            for guess in 0..guesses {
                let click = &self.tree.clicks[guess];
                if click.is_telling() == any_tells && self.work < most_work {
                    let gap = best - if click.value == best { next } else { click.value };
                    let doubt = (click.doubt + leaders_doubt) / 2.0;
                    let share = closeness(gap, doubt) / best.max(f64::MIN_POSITIVE);
                    self.deepen(guess, share / stake, meter)?;
                }
            }
            stake *= STAKE_FALL;
        }
        Ok(())
    }

    /// Expands the leaves under `click` whose stake is at least 1, when the click has `stake`.
    fn deepen(&mut self, click: usize, stake: f64, meter: &mut Meter) -> Result<(), GaveUp> {
        let Click { cell, outcomes, .. } = self.tree.clicks[click].clone();
        for at in outcomes.clone() {
            let mut node = self.tree.nodes[at].clone();
            let stake = stake * node.chance;
            if node.clicks.is_empty() && stake * node.yield_of_expanding() < 1.0 {
                continue;
            }
            let mark = self.field.mark();
            self.field.show(cell, node.number);
            for &(cell, mine) in &self.tree.decided[node.decided.clone()] {
                self.field.decide(cell, mine);
            }
            if node.clicks.is_empty() {
                node.clicks = self.expand(&node, UNLIKELY, meter)?;
            }
            let (best, _) = self.tree.best_two(node.clicks.clone());
            for reply in node.clicks.clone() {
                let Click { value, doubt, .. } = self.tree.clicks[reply];
                self.deepen(reply, stake * STAKE_KEPT * closeness(best - value, doubt), meter)?;
            }
            self.field.undo(mark);
            node.value = self.tree.best_two(node.clicks.clone()).0;
            self.tree.nodes[at] = node;
        }
        let outcomes = self.tree.nodes[outcomes].iter();
        self.tree.clicks[click].value = outcomes.map(|node| node.chance * node.value).sum();
        Ok(())
    }
}
