//! Every guess that is called best, against the whole game tree.

use std::collections::{BTreeMap, HashMap};

use minecount::testing::{plain_layouts, planted};
use minecount::{
    Adjacency, Board, Deduction, Dims, Guess, Hint, Move, Neighborhood, Player, Pos, Position,
    Reason, Topology, Total,
};
use proptest::prelude::*;

use crate::{Case, check_at_least, random_layout};

/// Sets of layouts are bit masks.
const MOST_LAYOUTS: usize = 64;

/// The plain twin of the endgame search: it tries every click that changes anything.
pub struct GameTree {
    dims: Dims,
    layouts: usize,
    /// For each cell and each number that it can show, the layouts in which it does.
    showing: Vec<BTreeMap<u8, u64>>,
    known: HashMap<u64, u32>,
}

impl GameTree {
    pub fn of(position: &Position) -> Self {
        let dims = position.dims();
        let layouts = plain_layouts(position);
        assert!((1..=MOST_LAYOUTS).contains(&layouts.len()));
        let mut showing = vec![BTreeMap::new(); dims.area()];
        for (at, layout) in layouts.iter().enumerate() {
            for (pos, &number) in layout.numbers().iter().filter(|&(pos, _)| !layout.is_mine(pos)) {
                *showing[dims.index(pos)].entry(number).or_default() |= 1 << at;
            }
        }
        Self { dims, layouts: layouts.len(), showing, known: HashMap::new() }
    }

    fn all(&self) -> u64 {
        u64::MAX >> (64 - self.layouts)
    }

    pub fn most_won(&mut self) -> u32 {
        self.won(self.all())
    }

    pub fn won_by(&mut self, pos: Pos) -> u32 {
        let outcomes = self.outcomes(self.all(), self.dims.index(pos));
        outcomes.into_iter().map(|outcome| self.won(outcome)).sum()
    }

    fn outcomes(&self, set: u64, cell: usize) -> Vec<u64> {
        self.showing[cell].values().map(|showing| showing & set).filter(|&left| left != 0).collect()
    }

    fn won(&mut self, set: u64) -> u32 {
        if let Some(&won) = self.known.get(&set) {
            return won;
        }
        let mut most = 1;
        for cell in 0..self.showing.len() {
            let outcomes = self.outcomes(set, cell);
            if outcomes != [set] {
                most = most.max(outcomes.into_iter().map(|outcome| self.won(outcome)).sum());
            }
        }
        self.known.insert(set, most);
        most
    }
}

fn guess_of(hint: &Hint) -> &Guess {
    match hint.next_move() {
        Some(Move::Guess(guess)) => guess,
        other => panic!("{other:?} is no guess"),
    }
}

pub fn is_small(position: &Position, most_layouts: usize) -> bool {
    position.count().unwrap() <= most_layouts.into()
}

/// The positions of one small, dense game in which logic is stuck. Every guess in it is lucky.
pub fn stuck_positions(seed: u64) -> Vec<Position> {
    let turn = seed as usize;
    let dims = Dims::new(4 + turn % 3, 6).unwrap();
    let rule = match turn % 10 {
        0 => Neighborhood::Hex,
        1 => Neighborhood::Orthogonal,
        _ => Neighborhood::King,
    };
    let layout = random_layout(dims.rows(), dims.cols(), dims.area() / 5 + turn / 3 % 4, seed);
    let layout =
        layout.with_adjacency(Adjacency::new(dims, rule, Topology::Flat).unwrap()).unwrap();
    let mut board = Board::from(layout.clone());
    let mut seen = board.position().clone();
    let mut found = Vec::new();
    loop {
        let is_lucky = |&pos: &Pos| !layout.is_mine(pos) && !seen[pos].is_open();
        board = board.clicked(dims.positions().find(is_lucky).unwrap()).unwrap();
        let Some(stuck) = board.solvability(Deduction::Total).unwrap().stuck_at().cloned() else {
            return found;
        };
        found.push(stuck.clone());
        if turn.is_multiple_of(7) {
            found.push(stuck.clone().with_total(Total::Unknown));
        }
        seen = stuck;
    }
}

/// Two boards that share only their total, so that one can be a pocket.
fn stacked(top: &Position, bottom: &Position) -> Option<Position> {
    let (Total::Exactly(above), Total::Exactly(below)) = (top.total(), bottom.total()) else {
        return None;
    };
    let dims = Dims::new(top.dims().rows() + bottom.dims().rows(), top.dims().cols()).unwrap();
    let lowered = |pos: Pos| Pos::new(pos.row() + top.dims().rows(), pos.col());
    let lower_edges = bottom.adjacency().edges().map(|(a, b)| (lowered(a), lowered(b)));
    let adjacency =
        Adjacency::from_edges(dims, top.adjacency().edges().chain(lower_edges)).unwrap();
    let cells = [top.cells().as_slice(), bottom.cells().as_slice()].concat();
    let position = Position::new(minecount::Grid::from_vec(dims, cells).unwrap());
    Some(position.with_adjacency(adjacency).unwrap().with_mines(above + below))
}

#[test]
fn a_guess_that_is_called_best_wins_the_most_layouts() {
    let mut player = Player::new();
    let mut checked = HashMap::<Reason, u32>::new();
    let mut positions: Vec<_> = (0..2500).flat_map(stuck_positions).collect();
    positions.retain(|stuck| is_small(stuck, 30));
    let few: Vec<_> =
        positions.iter().filter(|it| !is_small(it, 2) && is_small(it, 5)).take(30).collect();
    let pairs: Vec<_> =
        few.iter().flat_map(|one| few.iter().filter_map(|other| stacked(one, other))).collect();
    for position in positions.into_iter().chain(pairs).filter(|stuck| is_small(stuck, 30)) {
        let hint = player.hint(&position).unwrap().unwrap();
        let guess = guess_of(&hint);
        let mut tree = GameTree::of(&position);
        assert_eq!(tree.won_by(guess.best().pos()), tree.most_won(), "{guess}\n{position}");
        assert!(!guess.is_fifty_fifty() || guess.best().safety() == 0.5, "{guess}\n{position}");
        *checked.entry(guess.reason()).or_default() += 1;
    }
    for reason in
        [Reason::FiftyFifty, Reason::SafeOrFiftyFifty, Reason::Pocket, Reason::PerfectPlay]
    {
        assert!(
            checked.remove(&reason) >= Some(50),
            "too few cases of {reason}, beside {checked:?}"
        );
    }
    assert!(checked.is_empty(), "positions this small need no judgement: {checked:?}");
}

#[test]
fn a_block_that_only_looks_free_to_try_is_not_called_so() {
    let position: Position =
        "6 6 8\n1101..\n.112..\n112.5.\n002...\n111232\n.10000".parse().unwrap();
    let mut tree = GameTree::of(&position);
    assert_eq!((tree.won_by(Pos::new(1, 5)), tree.won_by(Pos::new(0, 5))), (1, 2));
    for hint in [position.hint(), Player::new().hint_with_win_chance(&position)] {
        assert_eq!(tree.won_by(guess_of(&hint.unwrap().unwrap()).best().pos()), 2);
    }
}

#[test]
fn the_win_chance_and_its_hint_match_the_game_tree() {
    check_at_least(300, 500, planted(4), |(position, _)| {
        if !is_small(&position, 24) || matches!(position.total(), Total::Density(_)) {
            return Ok(Case::Skipped);
        }
        let mut tree = GameTree::of(&position);
        let hint = Player::new().hint_with_win_chance(&position).unwrap().unwrap();
        let win = hint.win_chance().unwrap();
        prop_assert_eq!(win, &position.win_chance().unwrap().unwrap());
        prop_assert_eq!(
            (win.won(), win.layouts()),
            (&tree.most_won().into(), &tree.layouts.into())
        );
        prop_assert_eq!(hint.next_move().map(Move::pos), win.best_move());
        let plain_move = position.hint().unwrap().unwrap().next_move().map(Move::pos);
        for pos in win.best_move().into_iter().chain(plain_move) {
            prop_assert_eq!(tree.won_by(pos), tree.most_won(), "{} on\n{}", pos, position);
        }
        Ok(Case::Checked)
    });
}

#[test]
fn a_hint_that_follows_perfect_play_says_so_throughout() {
    let mut player = Player::new();
    let mut moved = 0;
    for position in (0..300).flat_map(stuck_positions).filter(|stuck| is_small(stuck, 500)) {
        let usual = player.hint(&position).unwrap().unwrap();
        let hint = player.hint_with_win_chance(&position).unwrap().unwrap();
        let guess = guess_of(&hint);
        let best = guess.candidates()[0].pos();
        assert_eq!(
            (usual.win_chance(), hint.win_chance().unwrap().best_move()),
            (None, Some(best))
        );
        assert!(guess.candidates()[1..].iter().all(|other| other.pos() != best));
        let mine = position.probabilities().unwrap().unwrap().mine(best).unwrap();
        assert!((guess.best().safety() + mine - 1.0).abs() < 1e-12);
        if best != guess_of(&usual).best().pos() {
            assert_eq!(guess.reason(), Reason::PerfectPlay);
            assert!(guess.to_string().contains(&format!("Open {best}")), "{guess}");
            moved += 1;
        }
    }
    assert!(moved >= 5, "{moved}");
}

#[test]
fn a_hint_out_of_the_searchs_reach_has_no_win_chance() {
    let position = Position::hidden(Dims::new(9, 9).unwrap()).with_mines(10);
    assert_eq!(Player::new().hint_with_win_chance(&position), position.hint());
}
