//! The stored form of a whole game: its board, how its mines are still to be dealt, its loss, and
//! from version 2 on its clicks.

use std::ops::RangeInclusive;

use grid_core::{Dims, Pos};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use solver_support::Error;
use solver_support::json::{Whole, check_format, deserialize_record, serialize_record};

use super::play::{Game, Mines};
use super::resumed::Progression;
use crate::format::Play;
use crate::generator::{ANY_VALUE, Generator};
use crate::logic::Deduction;
use crate::model::{Action, Board, Cell, GameState, Position, Rules, Total, is_unused};

const NAME: &str = "minecount-game";
const VERSION: Whole = Whole(2);

// A misspelt field is refused: ignored, it would resume another game in silence.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object that describes a game")]
struct SavedGame {
    format: String,
    version: Whole,
    /// With its layout, once the mines are dealt.
    board: Board,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deal: Option<Deal>,
    /// The mine that was opened, as a row and a column from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lost_at: Option<[Whole; 2]>,
    /// The board before the first of the clicks, unless it was untouched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    began: Option<Board>,
    #[serde(default)]
    play: Option<Play>,
    /// Once the mines are dealt, the seed that dealt them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// The mines that the game flagged for the player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spared: Vec<Pos>,
    /// Before the mines are dealt, the sets of cells whose sums will be shown.
    #[serde(default, skip_serializing_if = "is_unused")]
    regions: Vec<Vec<Pos>>,
}

/// How the first click will deal the mines. Seeds and attempts are decimal strings, since
/// JavaScript would round a 64-bit number.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
enum Deal {
    Random {
        seed: String,
        first_click: String,
    },
    NoGuess {
        seed: String,
        ceiling: String,
        uniform: bool,
        attempts: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        floor: Option<String>,
        /// The least and the most.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bbbv: Option<[Whole; 2]>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        efficiency: Option<[Whole; 2]>,
    },
}

impl Deal {
    fn of(game: &Game) -> Option<Self> {
        let seed = game.seed?.to_string();
        match &game.mines {
            Mines::Undealt(rules) => {
                Some(Self::Random { seed, first_click: rules.first_click().to_string() })
            }
            Mines::Ungenerated(generator) => Some(Self::NoGuess {
                seed,
                ceiling: generator.ceiling.to_string(),
                uniform: generator.uniform,
                attempts: generator.allowed_attempts().to_string(),
                floor: (generator.floor > Deduction::Single).then(|| generator.floor.to_string()),
                bbbv: ends(&generator.figures.three_bv),
                efficiency: ends(&generator.figures.efficiency),
            }),
            Mines::Dealt => None,
        }
    }

    /// The game that deals in this way.
    fn into_game(self, rules: Rules) -> Result<Game, Error> {
        Ok(match self {
            Self::Random { seed, first_click } => {
                Game::new(rules.with_first_click(first_click.parse()?), decimal("seed", &seed)?)
            }
            Self::NoGuess { seed, ceiling, uniform, attempts, floor, bbbv, efficiency } => {
                Game::from_generator(
                    Generator::new(rules)
                        .seed(decimal("seed", &seed)?)
                        .ceiling(ceiling.parse()?)
                        .floor(floor.map_or(Ok(Deduction::Single), |floor| floor.parse())?)
                        .three_bv(range(bbbv))
                        .efficiency(range(efficiency))
                        .uniform(uniform)
                        .attempts(decimal("attempts", &attempts)?),
                )
            }
        })
    }
}

fn ends(range: &RangeInclusive<usize>) -> Option<[Whole; 2]> {
    let ends = [*range.start(), *range.end()].map(|end| Whole(end.min(Dims::MAX_CELLS)));
    (*range != ANY_VALUE).then_some(ends)
}

fn range(ends: Option<[Whole; 2]>) -> RangeInclusive<usize> {
    ends.map_or(ANY_VALUE, |[least, most]| least.0..=most.0)
}

fn decimal(field: &str, text: &str) -> Result<u64, Error> {
    text.parse().map_err(|_| {
        Error::invalid(format!("found {text:?}; \"{field}\" is a whole number below 2^64"))
    })
}

/// The game that stands as `board` shows, and has no clicks.
fn game_at(board: Board, deal: Option<Deal>, regions: &[Vec<Pos>]) -> Result<Game, Error> {
    let position = board.position();
    let Total::Exactly(mines) = position.total() else {
        return Err(Error::invalid("the board of a game needs its number of \"mines\""));
    };
    let is_deduced = |cell: Cell| matches!(cell, Cell::Mine | Cell::Safe);
    if let Some((pos, _)) = position.cells().iter().find(|&(_, &cell)| is_deduced(cell)) {
        return Err(Error::invalid(format!("in a game, cell {pos} is hidden, flagged or open")));
    }
    match (deal, board.layout()) {
        (None, Some(_)) => Game::try_from(board),
        (Some(_), None) if position.is_started() || !position.sums().is_empty() => {
            Err(Error::invalid("a game with open cells or sums needs its \"layout\""))
        }
        (Some(deal), None) => {
            let rules = Rules::new(position.dims(), mines)?
                .with_adjacency(position.adjacency().clone())?
                .with_per_cell(position.per_cell(), position.stacking())?
                .with_regions(regions.to_vec())?;
            let mut game = deal.into_game(rules)?;
            game.playback.position = position.clone();
            game.history.beginning = Some((position.clone(), None));
            Ok(game)
        }
        _ => Err(Error::invalid("a game has either a \"layout\" or a \"deal\"")),
    }
}

impl SavedGame {
    fn of(game: &Game) -> Self {
        let history = &game.history;
        let board_of = |position: &Position, start| match game.layout() {
            Some(layout) => Board::of_game(position.clone(), layout.clone(), start),
            None => position.clone().into(),
        };
        let touched = history.beginning.as_ref().filter(|(position, _)| {
            position.cells().as_slice().iter().any(|&cell| cell != Cell::Hidden)
        });
        Self {
            format: NAME.to_owned(),
            version: VERSION,
            board: board_of(game.position(), game.start),
            deal: Deal::of(game),
            lost_at: match game.state() {
                GameState::Lost(pos) => Some([Whole(pos.row() + 1), Whole(pos.col() + 1)]),
                _ => None,
            },
            began: touched.map(|(position, start)| board_of(position, *start)),
            play: Some(Play::new(history.mode, history.date, true, history.now, &history.clicks)),
            seed: game.layout().and(game.seed).map(|seed| seed.to_string()),
            spared: game.spared.clone(),
            regions: match &game.mines {
                Mines::Undealt(rules) => rules.regions().map(Vec::from).collect(),
                Mines::Ungenerated(it) => it.rules().regions().map(Vec::from).collect(),
                Mines::Dealt => Vec::new(),
            },
        }
    }

    fn into_game(self) -> Result<Game, Error> {
        check_format((Some(&self.format), Some(self.version)), (NAME, VERSION))?;
        let mut game = game_at(self.board, self.deal.clone(), &self.regions)?;
        if let Some([Whole(row), Whole(col)]) = self.lost_at {
            let is_loss = |pos: &Pos| {
                game.layout().is_some_and(|layout| layout.is_mine(*pos))
                    && game.position()[*pos] == Cell::Hidden
                    && game.state() == GameState::Playing
            };
            let pos = row.checked_sub(1).zip(col.checked_sub(1)).map(Pos::from);
            let Some(pos) = pos.filter(is_loss) else {
                return Err(Error::invalid(format!(
                    "\"lost_at\" is ({row},{col}), which is no unflagged mine of an unfinished game"
                )));
            };
            game.make(Action::Open, Some(pos));
        }
        let Some(play) = self.play else { return Ok(game) };
        let beginning = match self.began {
            Some(began) => game_at(began, self.deal, &self.regions)?,
            None => {
                let mut untouched = game.clone();
                untouched.restart();
                untouched
            }
        };
        let replayed = beginning.advanced(Progression {
            clicks: play.clicks()?,
            end: play.end,
            mode: play.mode.unwrap_or_default().0,
            date: play.date.map(|date| date.0),
            seed: self.seed.map(|seed| decimal("seed", &seed)).transpose()?,
            spared: self.spared,
        })?;
        let standing = |game: &Game| {
            (game.position().clone(), game.layout().cloned(), game.start, game.state())
        };
        if standing(&replayed) != standing(&game) {
            return Err(Error::invalid("the \"clicks\" of this game do not lead to its \"board\""));
        }
        Ok(replayed)
    }
}

/// The whole game as a versioned object, and in a binary format as that object's JSON. Its
/// budget is left out; see [`Game::set_budget`].
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_record(&SavedGame::of(self), serializer)
    }
}

/// A saved game whose parts contradict each other is refused, with the cause. One of version 1 has
/// no clicks, so its [replay](Game::replay) starts where it was saved.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_record(deserializer, SavedGame::into_game)
    }
}
