//! Chooses a guess. In order: a 50/50 that cannot be avoided, a search of the whole game or of a
//! sealed pocket, and otherwise the cell with the best look ahead.

use solver_support::work::Meter;
use solver_support::{GaveUp, Limit};

use super::coin_flips::{self, Swap, bonus};
use super::endgame::{Breadth, Layouts, Region, Search};
use super::lookahead::{Lookahead, Tree};
use super::openings::{Opening, Openings};
use super::prospects::{Prospect, Solved};
use super::strength::Effort;
use super::value::network::{NETWORK, Network};
use super::value::suits_network;
use super::{Candidate, Guess, Reason, Strength};
use crate::Total;
use crate::engine::field::{CellId, Field, Status};
use crate::engine::float::{Factorials, Odds, Wide};
use crate::engine::workspace::Workspace;

/// Up to this many layouts the whole search is cheaper than a look ahead.
const SEARCH_FIRST: f64 = 300.0;
/// A cell is considered if its safety is at least this share of the best.
pub(super) const SAFETY_WINDOW: f64 = 0.8;
/// Before a search of the whole game, the look ahead only has to put the likely cells first.
const STAKE_BEFORE_SEARCH: f64 = 3.0;
/// The candidates that a guess lists, besides the safest.
const LISTED: usize = 4;

#[derive(Debug)]
pub(super) struct Guesser<'n> {
    pub workspace: Workspace,
    pub factorials: Factorials,
    effort: Effort,
    openings: Openings,
    network: &'n Network,
    tree: Tree,
}

impl Default for Guesser<'_> {
    fn default() -> Self {
        Self::with_network(&NETWORK)
    }
}

/// A choice that needs no look ahead.
struct Verdict {
    cell: CellId,
    reason: Reason,
    partners: Vec<CellId>,
    /// The chance of winning, if it is known.
    value: Option<f64>,
}

impl Verdict {
    fn of_swap(swap: &Swap, cell: CellId) -> Self {
        let certain = swap.walls.is_empty() && swap.chance > 1.0 - 1e-12;
        let reason = if certain { Reason::FiftyFifty } else { Reason::SafeOrFiftyFifty };
        Self {
            cell,
            reason,
            partners: swap.cells().filter(|&other| other != cell).collect(),
            value: None,
        }
    }
}

impl<'n> Guesser<'n> {
    pub fn with_network(network: &'n Network) -> Self {
        Self {
            workspace: Workspace::default(),
            factorials: Factorials::default(),
            effort: Effort::default(),
            openings: Openings::default(),
            network,
            tree: Tree::default(),
        }
    }

    pub fn set_strength(&mut self, strength: Strength) {
        (self.effort, self.openings) = (strength.effort(), Openings::default());
    }

    /// A look ahead from `field` as it stands.
    pub fn lookahead<'a>(&'a mut self, field: &'a mut Field, total: Total) -> Lookahead<'a> {
        self.tree.clear();
        let Self { workspace, factorials, tree, .. } = self;
        let (network, root) = (suits_network(field, total).then_some(self.network), field.mark());
        Lookahead { field, workspace, factorials, tree, network, total, root, work: 0 }
    }

    /// The guess for `field`, whose `odds` the workspace has just given and which has undecided
    /// cells but no certain one. With `rivals` it lists other cells even where the choice is clear.
    pub fn choose(
        &mut self,
        field: &mut Field,
        odds: &Odds,
        total: Total,
        rivals: bool,
        meter: &mut Meter,
    ) -> Result<Guess, GaveUp> {
        let opening = Opening::of(field, total, rivals);
        if let Some(known) = opening.as_ref().and_then(|opening| self.openings.get(opening)) {
            return Ok(known.clone());
        }
        let guess = self.choose_afresh(field, odds, total, rivals, meter)?;
        if let Some(opening) = opening.filter(|_| guess.reason != Reason::Safest) {
            self.openings.keep(opening, &guess);
        }
        Ok(guess)
    }

    fn choose_afresh(
        &mut self,
        field: &mut Field,
        odds: &Odds,
        total: Total,
        rivals: bool,
        meter: &mut Meter,
    ) -> Result<Guess, GaveUp> {
        let dims = field.adjacency().dims();
        let mut safeties = vec![odds.free.map_or(0.0, |free| free.safe); field.len()];
        for &cell in self.workspace.frontier().all_cells() {
            safeties[cell as usize] = odds.of(cell, field, &self.workspace).safe;
        }
        let plain = |cell: CellId| Candidate {
            pos: dims.pos(cell as usize),
            safety: safeties[cell as usize],
            progress: None,
            score: 0.0,
        };
        let (mark, mut candidates) = (field.mark(), Vec::new());
        let deliberated =
            self.deliberate(field, odds, total, &safeties, rivals, &mut candidates, meter);
        field.undo(mark);
        let Verdict { cell, reason, partners, value } = match deliberated {
            Err(gave_up) if gave_up.limit() != Limit::Cancelled => {
                let safest = field
                    .cells(Status::Unknown)
                    .into_iter()
                    .min_by(|&a, &b| plain(b).safety.total_cmp(&plain(a).safety));
                Verdict {
                    cell: safest.expect("some cell is undecided"),
                    reason: Reason::Safest,
                    partners: Vec::new(),
                    value: None,
                }
            }
            verdict => verdict?,
        };
        let looked_at =
            candidates.iter().position(|candidate: &Candidate| candidate.pos == plain(cell).pos);
        let best = looked_at.map_or(plain(cell), |at| candidates.remove(at));
        candidates.insert(0, Candidate { score: value.unwrap_or(best.score), ..best });
        let top_safety = candidates.iter().map(|candidate| candidate.safety).fold(0.0, f64::max);
        let safest = candidates.iter().position(|candidate| candidate.safety == top_safety);
        let listed =
            candidates.into_iter().enumerate().filter(|&(at, _)| at < LISTED || Some(at) == safest);
        let partners = partners.into_iter().map(|cell| dims.pos(cell as usize)).collect();
        Ok(Guess { candidates: listed.map(|(_, candidate)| candidate).collect(), reason, partners })
    }

    #[expect(
        clippy::too_many_arguments,
        reason = "the body of `choose_afresh`, apart so that `?` ends it"
    )]
    fn deliberate(
        &mut self,
        field: &mut Field,
        odds: &Odds,
        total: Total,
        safeties: &[f64],
        rivals: bool,
        candidates: &mut Vec<Candidate>,
        meter: &mut Meter,
    ) -> Result<Verdict, GaveUp> {
        let (effort, dims) = (self.effort, field.adjacency().dims());
        let weight = self.factorials.weigh(odds, field, total);
        let whole_game = Region::whole(field, &self.workspace, total)
            .filter(|_| weight <= effort.endgame_layouts.into());
        let mut swaps = coin_flips::possible_swaps(field, odds, &self.workspace);
        let solved = Solved { field, odds, workspace: &self.workspace };
        let cells = solved.shortlist(SAFETY_WINDOW, |cell| bonus(&swaps, cell));
        let mut verdict = self.sealed_part(field, meter)?;

        let mut lookahead = self.lookahead(field, total);
        for swap in &mut swaps {
            if verdict.is_some() || lookahead.work > effort.lookahead_work / 4 {
                break;
            }
            lookahead.weigh_swap(swap, weight, meter)?;
            let free_to_try =
                |&cell: &CellId| 1.0 - safeties[cell as usize] <= swap.chance / 2.0 * (1.0 + 1e-12);
            verdict = swap.cells().find(free_to_try).map(|cell| Verdict::of_swap(swap, cell));
        }
        let small_game = whole_game.as_ref().filter(|_| weight <= SEARCH_FIRST.into());
        if let (None, Some(region)) = (&verdict, small_game) {
            verdict = search(region, lookahead.field, &[], effort, meter)?
                .filter(|found| found.reason == Reason::PerfectPlay);
        }
        if !rivals && let Some(verdict) = verdict {
            return Ok(verdict);
        }

        let least_stake =
            effort.least_stake * if whole_game.is_some() { STAKE_BEFORE_SEARCH } else { 1.0 };
        let ranking = Effort { least_stake, ..effort };
        let order = rank(&mut lookahead, &cells, &swaps, weight, ranking, candidates, meter)?;
        if let (None, Some(region)) = (&verdict, &whole_game) {
            verdict = search(region, field, &order, effort, meter)?;
        }
        let cell = dims.index(candidates[0].pos) as CellId;
        let likeliest = swaps
            .iter()
            .filter(|swap| swap.involves(cell))
            .max_by(|a, b| a.chance.total_cmp(&b.chance));
        let partners = likeliest
            .filter(|swap| swap.chance > 0.02)
            .map_or(Vec::new(), |swap| swap.cells().collect());
        Ok(verdict.unwrap_or(Verdict { cell, reason: Reason::Lookahead, partners, value: None }))
    }

    /// The move in a part with a fixed number of mines that nothing outside it can resolve. It has
    /// to be played some time, and is as good now as later.
    fn sealed_part(&self, field: &mut Field, meter: &mut Meter) -> Result<Option<Verdict>, GaveUp> {
        for (part, plan) in self.workspace.parts() {
            let &[layouts] = plan.ways() else { continue };
            let region = Region::of_part(&self.workspace, part, plan);
            if layouts == 2.0.into() {
                let Some(both) = Layouts::list(&region, field, self.effort.endgame_work, meter)?
                else {
                    continue;
                };
                if let Some(swap) =
                    coin_flips::of_two_layouts(field, &region.cells, |at| both.has_mine(0, at))
                {
                    let telling =
                        swap.cells().min_by_key(|&cell| (-field.slot(cell).unknown(), cell));
                    return Ok(telling.map(|cell| Verdict::of_swap(&swap, cell)));
                }
            }
            let frontier = self.workspace.frontier();
            let inside =
                |cell| frontier.group_of(cell).is_some_and(|group| part.groups.contains(&group));
            if layouts <= self.effort.perfect_layouts.into()
                && region.cells.len() < field.unknown_cells()
                && region.cells.iter().all(|&cell| field.around(cell, Status::Unknown).all(inside))
                && let Some(found @ Verdict { reason: Reason::PerfectPlay, .. }) =
                    search(&region, field, &[], self.effort, meter)?
            {
                return Ok(Some(Verdict { reason: Reason::Pocket, value: None, ..found }));
            }
        }
        Ok(None)
    }
}

/// Fills `candidates` from `cells`, the best first, and gives their cells in that order.
fn rank(
    lookahead: &mut Lookahead<'_>,
    cells: &[Prospect],
    swaps: &[Swap],
    weight: Wide,
    effort: Effort,
    candidates: &mut Vec<Candidate>,
    meter: &mut Meter,
) -> Result<Vec<CellId>, GaveUp> {
    let (dims, mut telling) = (lookahead.field.adjacency().dims(), 0);
    for (tried, &Prospect { cell, safety, .. }) in cells.iter().enumerate() {
        if telling >= effort.candidates || tried > 0 && lookahead.work > effort.lookahead_work {
            break;
        }
        telling += usize::from(lookahead.click(cell, safety, weight, 0.0, meter)?.is_telling());
    }
    let guesses = lookahead.tree.clicks.len();
    // The plain value sees no further than the next guess, so a deeper line would only look worse.
    if lookahead.network.is_some() && telling > 1 {
        lookahead.grow(guesses, effort.least_stake, effort.lookahead_work, meter)?;
    }
    candidates.extend(lookahead.tree.clicks[..guesses].iter().map(|click| Candidate {
        pos: dims.pos(click.cell as usize),
        safety: click.safety,
        progress: Some(click.progress.min(click.safety)),
        score: match (click.is_telling(), lookahead.network) {
            (false, _) => click.safety - 1.0,
            (true, Some(_)) => click.value,
            (true, None) => click.value * bonus(swaps, click.cell),
        },
    }));
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    Ok(candidates.iter().map(|candidate| dims.index(candidate.pos) as CellId).collect())
}

/// The best move in `region` that a search finds within the effort, trying `first` first.
fn search(
    region: &Region,
    field: &mut Field,
    first: &[CellId],
    effort: Effort,
    meter: &mut Meter,
) -> Result<Option<Verdict>, GaveUp> {
    let Some(layouts) = Layouts::list(region, field, effort.endgame_work, meter)? else {
        return Ok(None);
    };
    let first: Vec<usize> =
        first.iter().filter_map(|cell| region.cells.iter().position(|own| own == cell)).collect();
    let is_perfect = layouts.len() as f64 <= effort.perfect_layouts;
    let breadth = if is_perfect { Breadth::FULL } else { Breadth::NARROW };
    Ok(Search::run(&layouts, &first, breadth, effort.endgame_work, meter)?.map(|best| Verdict {
        cell: region.cells[best.column],
        reason: if best.proved { Reason::PerfectPlay } else { Reason::Lookahead },
        partners: Vec::new(),
        value: Some(f64::from(best.won) / layouts.len() as f64),
    }))
}
