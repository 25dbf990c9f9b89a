//! The two-player game.

use battleships_solver::format::GameReader;
use battleships_solver::testing::{Engine, plain_solutions};
use battleships_solver::{
    Budget, Call, Count, Dims, ErrorKind, Fleet, Game, Grid, Pos, Solution, Solver, Targeting,
};
use proptest::prelude::*;

use crate::{seeded, tally_of};

/// What a player has on paper after shooting at some squares of `layout`.
pub(crate) fn grid_after(layout: &Solution, is_shot: impl Fn(Pos) -> bool) -> Grid<Option<Call>> {
    let mut grid = Grid::from_fn(layout.grid().dims(), |pos| is_shot(pos).then_some(Call::Miss));
    for ship in layout.ships() {
        let hits: Vec<Pos> =
            ship.parts().map(|part| part.pos()).filter(|&it| is_shot(it)).collect();
        let call = if hits.len() == ship.length() { Call::Sunk(None) } else { Call::Hit };
        hits.into_iter().for_each(|pos| grid[pos] = Some(call));
    }
    grid
}

/// The plain twin: whether `layout` answers every shot as it was answered.
pub(crate) fn replays(game: &Game, layout: &Solution) -> bool {
    let mut afloat: Vec<Vec<Pos>> =
        layout.ships().iter().map(|ship| ship.parts().map(|part| part.pos()).collect()).collect();
    if let Some(grid) = game.grid() {
        if grid != grid_after(layout, |pos| grid[pos].is_some()) {
            return false;
        }
        afloat.iter_mut().for_each(|squares| squares.retain(|&pos| grid[pos].is_none()));
    }
    game.shots().iter().all(|&(pos, call)| {
        let Some(at) = afloat.iter().position(|squares| squares.contains(&pos)) else {
            return call == Call::Miss;
        };
        afloat[at].retain(|&square| square != pos);
        match afloat[at].is_empty() {
            true => {
                [Call::Sunk(None), Call::Sunk(Some(layout.ships()[at].length()))].contains(&call)
            }
            false => call == Call::Hit,
        }
    })
}

#[test]
fn every_engine_gives_the_odds_of_replaying_the_shots_at_each_layout() {
    let fleets = prop::sample::select(vec!["3 2", "3 2 2", "2 2 1 1", "3 3 2 1", "4 1"]);
    let shots = prop::collection::vec((0..20_usize, any::<bool>()), 0..14);
    let with_sunk = std::cell::Cell::new(0);
    let on_paper = prop::option::of(prop::collection::vec(any::<bool>(), 20));
    proptest!(seeded(100), |(fleet in fleets, touching: bool, on_paper in on_paper, shots in shots, seed: u64)| {
        let dims = Dims::new(4, 5).unwrap();
        let mut played = Game::new(dims, fleet.parse::<Fleet>()?)?.with_touching(touching);
        let layout = played.puzzle().sampler(seed)?.unwrap().next().unwrap()?;
        let is_shot = |pos: Pos| on_paper.as_ref().is_some_and(|it| it[pos.row() * 5 + pos.col()]);
        for (pos, call) in grid_after(&layout, is_shot).iter() {
            call.map(|call| played.mark(pos, call)).transpose()?;
        }
        let mut game = played.clone();
        for (index, says_length) in shots {
            if played.call(dims.pos(index)).is_some() {
                continue;
            }
            let call = played.fire_at(&layout, dims.pos(index))?;
            let is_sunk = matches!(call, Call::Sunk(_));
            game.record(dims.pos(index), if is_sunk && !says_length { Call::Sunk(None) } else { call })?;
            with_sunk.set(with_sunk.get() + usize::from(is_sunk));
        }
        let mut plain = plain_solutions(game.puzzle());
        plain.retain(|layout| replays(&game, layout));
        prop_assert!(plain.contains(&layout));
        let tally = tally_of(&plain, dims);
        for engine in Engine::ALL {
            prop_assert_eq!(engine.tally_game(&game, &Budget::new())?, tally.clone(), "{:?}", engine);
        }
        let Some(Targeting::Exact(odds)) = game.target()? else { panic!("{game:?}") };
        prop_assert_eq!(odds.count(), &Count::from(plain.len()));
        prop_assert_eq!(odds.best_shot().is_none(), game.is_won());
        prop_assert_eq!(game.to_string().parse::<Game>()?, game);
    });
    assert!(with_sunk.get() > 20, "{with_sunk:?}");
}

#[test]
fn the_standard_opening_has_its_published_count() {
    let Some(Targeting::Exact(odds)) = Game::standard().target().unwrap() else { panic!() };
    assert_eq!(odds.count().to_u64(), Some(15_046_987_768));
    assert_eq!(odds.best_shot(), Some(Pos::new(4, 4)));
}

#[test]
fn a_call_that_no_layout_fits_leaves_no_target() {
    assert_eq!("fleet: 3 2\nA1 sunk".parse::<Game>().unwrap().target(), Ok(None));
    assert_eq!("fleet: 2\nA1 hit\nA2 hit".parse::<Game>().unwrap().target(), Ok(None));
}

#[test]
fn one_budget_covers_the_whole_search_for_a_wrong_call() {
    let game: Game = "fleet: 2\nA1 hit\nA2 miss\nB1 miss\nC3 miss".parse().unwrap();
    let under = |budget: Budget| Solver::new().budget(budget).wrong_call(&game);
    let budgets = (0..=20).map(|power| Budget::new().max_steps(1 << power));
    for budget in budgets {
        assert_eq!(under(budget.clone()), under(budget.shared()));
    }
    let error = under(Budget::new().max_steps(1)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::GaveUp);
}

#[test]
fn a_game_too_large_to_count_gets_an_estimate() {
    let game: Game = "size: 20x20\nfleet: 5 4 4 3 3 3 2 2\nA1 hit\nA2 miss".parse().unwrap();
    let Some(Targeting::Estimated(odds)) = game.target().unwrap() else { panic!() };
    assert_eq!(odds.best_shot(), Some(Pos::new(1, 0)));
    assert!((odds.iter().map(|(_, chance)| chance).sum::<f64>() - 26.0).abs() < 1e-6);
}

#[test]
fn a_game_is_read_as_it_is_typed_and_stored() {
    let stored = include_str!("../fixtures/game.v1.json");
    let game: Game = stored.parse().unwrap();
    assert_eq!(serde_json::to_string(&game).unwrap(), stored.trim_end());
    assert_eq!(postcard::from_bytes::<Game>(&postcard::to_allocvec(&game).unwrap()).unwrap(), game);
    assert_eq!(format!("{game}\n"), include_str!("../fixtures/game.txt"));
    let typed = "# Sunday\nTouching: no\nsize = 6 x 5\nfleet: 2, 3\n\na1 Miss\n2 3 hit\nB-4: sunk 2\n5,6,sunk";
    assert_eq!(typed.parse::<Game>().unwrap(), game);
}

#[test]
fn a_bad_game_is_placed_and_spoils_no_other() {
    for (text, message) in [
        ("B7 splash\nB8 hit", "line 1, column 4: found \"splash\""),
        ("B7 miss\nB7 hit", "line 2, column 1: B7 has been shot at before"),
        ("K1 miss", "line 1, column 1: "),
        ("0,1 miss", "line 1, column 1: rows and columns count from 1"),
        ("A1 sunk 7", "line 1, column 1: the fleet has no ship of length 7"),
        ("size: 99x99\nA1 hit", "line 1, column 7: a board has 1 to 64"),
        ("B7 miss\nMy game", "line 2, column 1: a shot is a square and a call"),
        (
            r#"{"width":3,"height":3,"fleet":[2],"shots":[{"row":4,"col":1,"result":"hit"}]}"#,
            "line 1, column 1: shot 1: ",
        ),
    ] {
        let read: Vec<_> = GameReader::new(format!("{text}\n\nsize: 10x10\n").as_bytes()).collect();
        let error = read[0].as_ref().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
        assert_eq!(read[1..], [Ok(Game::standard())], "{text}");
    }
}

#[test]
fn a_game_whose_layouts_are_too_rare_to_estimate_is_answered_at_a_limit() {
    let text = "size: 7x7\nfleet: 4 3 3 2 2 2 1 1 1 1\ntouching: no\nD4 hit\nA1 miss";
    let game: Game = text.parse().unwrap();
    let hurried = Solver::new().budget(Budget::new().max_steps(1));
    assert_eq!(hurried.target(&game, 0), game.target());
}
