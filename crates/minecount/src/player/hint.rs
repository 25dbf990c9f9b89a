//! What a player answers with.

use grid_core::Pos;
use solver_support::Count;

use crate::engine::field::{CellId, Field, Status};

/// The certain cells of a position, and the move to make.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub(super) safe: Vec<Pos>,
    pub(super) mines: Vec<Pos>,
    pub(super) next_move: Option<Move>,
    pub(super) exact: bool,
    win_chance: Option<WinChance>,
}

impl Hint {
    /// The hint of the cells that `field` has decided. Its move is the safe cell with the most
    /// undecided neighbours, which is likeliest to tell something.
    pub(super) fn of_decided(field: &Field, exact: bool) -> Self {
        let pos = |cell: CellId| field.adjacency().dims().pos(cell as usize);
        let safe = field.cells(Status::Safe);
        let best = safe.iter().min_by_key(|&&cell| -field.slot(cell).unknown());
        Self {
            next_move: best.map(|&cell| Move::Safe(pos(cell))),
            safe: safe.into_iter().map(pos).collect(),
            mines: field.cells(Status::Mine).into_iter().map(pos).collect(),
            exact,
            win_chance: None,
        }
    }

    /// Takes on `win`, and makes a guess agree with its move, which has this `safety`.
    pub(super) fn follow(&mut self, win: WinChance, safety: f64) {
        if let Some(Move::Guess(guess)) = &mut self.next_move
            && let Some(pos) = win.best_move
            && pos != guess.best().pos
        {
            put_first(&mut guess.candidates, pos, safety);
            guess.reason = Reason::PerfectPlay;
            guess.partners.clear();
        }
        self.win_chance = Some(win);
    }

    /// The cells that are not open and cannot hold a mine, in reading order.
    pub fn safe(&self) -> &[Pos] {
        &self.safe
    }

    /// The cells that must hold a mine, in reading order.
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// What to click; `None` if only mines are left.
    ///
    /// Flags are not trusted, so the cell may be under one, which has to come off first.
    pub fn next_move(&self) -> Option<&Move> {
        self.next_move.as_ref()
    }

    /// Whether the analysis was exact. If not, the cells listed are still certain, but others may
    /// be too, and a contradiction may have gone unseen.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The outcome of perfect play, whose first move is this hint's. Only
    /// [`Player::hint_with_win_chance`](crate::Player::hint_with_win_chance) gives one, and only where
    /// the search is in reach.
    pub fn win_chance(&self) -> Option<&WinChance> {
        self.win_chance.as_ref()
    }
}

/// A cell to open. It displays as a sentence.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Move {
    /// It cannot hold a mine.
    Safe(Pos),
    /// No cell is safe, and this is the best guess.
    Guess(Guess),
    /// Exact analysis was out of reach.
    Estimate(Estimate),
}

impl Move {
    /// The cell.
    pub fn pos(&self) -> Pos {
        match self {
            Self::Safe(pos) => *pos,
            Self::Guess(guess) => guess.best().pos,
            Self::Estimate(estimate) => estimate.pos,
        }
    }
}

/// The best guess, its rivals, and why it is preferred. It displays as a few sentences.
#[derive(Debug, Clone, PartialEq)]
pub struct Guess {
    pub(super) candidates: Vec<Candidate>,
    pub(super) reason: Reason,
    /// The other cells of the 50/50 that the reason speaks of.
    pub(super) partners: Vec<Pos>,
}

/// Why a guess is preferred.
///
/// The first four are proofs: no other move wins more often. The last two are judgements.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is one side of a 50/50 that no play can avoid, and its side tells all that the other would,
    /// so waiting gains nothing.
    FiftyFifty,
    /// It holds a mine only if it is one side of such a 50/50, and no other way into that could tell
    /// more, so it costs nothing to try.
    SafeOrFiftyFifty,
    /// A search of the whole game tree found that no move wins more layouts.
    PerfectPlay,
    /// It is the best move in a pocket that nothing outside can tell anything about.
    Pocket,
    /// Of the cells looked at, it seems to have the best prospects.
    Lookahead,
    /// It is the safest cell; the budget allowed no look ahead.
    Safest,
}

impl Reason {
    /// Every reason.
    pub const ALL: &[Self] = &[
        Self::FiftyFifty,
        Self::SafeOrFiftyFifty,
        Self::PerfectPlay,
        Self::Pocket,
        Self::Lookahead,
        Self::Safest,
    ];
}

grid_core::named_choices!(Reason, crate::Error, {
    FiftyFifty => "fifty-fifty",
    SafeOrFiftyFifty => "safe-or-fifty-fifty",
    PerfectPlay => "perfect-play",
    Pocket => "pocket",
    Lookahead => "lookahead",
    Safest => "safest",
});

/// A cell worth considering as a guess.
#[derive(Debug, Clone, PartialEq)]
pub struct Candidate {
    pub(super) pos: Pos,
    pub(super) safety: f64,
    pub(super) progress: Option<f64>,
    /// What the candidates are ranked by: the greater, the better.
    pub(super) score: f64,
}

impl Candidate {
    /// The cell.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// The exact chance that it holds no mine.
    pub fn safety(&self) -> f64 {
        self.safety
    }

    /// The exact chance that it is safe and then shows another cell to be safe, if that was
    /// worked out.
    pub fn progress(&self) -> Option<f64> {
        self.progress
    }
}

/// Moves the candidate at `pos` to the front, or puts one with this `safety` there.
pub(super) fn put_first(candidates: &mut Vec<Candidate>, pos: Pos, safety: f64) {
    match candidates.iter().position(|candidate| candidate.pos == pos) {
        Some(at) => candidates[..=at].rotate_right(1),
        None => candidates.insert(0, Candidate { pos, safety, progress: None, score: 0.0 }),
    }
}

impl Guess {
    /// The cell to open.
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// The best few cells, from the best down, and the safest that was considered.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Why the first is preferred.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// Whether it is one side of a 50/50 that no play can avoid.
    pub fn is_fifty_fifty(&self) -> bool {
        self.reason == Reason::FiftyFifty
    }
}

/// A move from approximate chances. Nothing about it is exact.
#[derive(Debug, Clone, PartialEq)]
pub struct Estimate {
    pub(super) pos: Pos,
    pub(super) safety: f64,
}

impl Estimate {
    /// The cell that seems safest.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// A rough chance that it holds no mine, with no bound on the error.
    pub fn estimated_safety(&self) -> f64 {
        self.safety
    }
}

/// The outcome of perfect play: it wins `won` of the `layouts`, which are equally likely.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WinChance {
    pub(super) won: Count,
    pub(super) layouts: Count,
    pub(super) best_move: Option<Pos>,
}

impl WinChance {
    /// The layouts that perfect play wins.
    pub fn won(&self) -> &Count {
        &self.won
    }

    /// The layouts that fit the position.
    pub fn layouts(&self) -> &Count {
        &self.layouts
    }

    /// A first move of perfect play; `None` if only mines are left.
    pub fn best_move(&self) -> Option<Pos> {
        self.best_move
    }
}
