//! The stored form of a whole game: its board, how its mines are still to be dealt, and its loss.

use grid_core::{Dims, Pos};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use solver_support::Error;
use solver_support::json::{Whole, check_format, deserialize_record, serialize_record};

use super::play::{Game, Mines};
use crate::generator::{ANY_THREE_BV, Generator};
use crate::logic::Deduction;
use crate::model::{Board, Cell, GameState, Position, Rules, Total};

const NAME: &str = "minecount-game";
const VERSION: Whole = Whole(1);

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
}

/// How the first click will deal the mines. Seeds and attempts are decimal strings, since
/// JavaScript would round a 64-bit number.
#[derive(Serialize, Deserialize)]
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
    },
}

impl Deal {
    fn of(mines: &Mines) -> Option<Self> {
        match mines {
            Mines::Undealt(rules, seed) => Some(Self::Random {
                seed: seed.to_string(),
                first_click: rules.first_click().to_string(),
            }),
            Mines::Ungenerated(generator) => Some(Self::NoGuess {
                seed: generator.seed.to_string(),
                ceiling: generator.ceiling.to_string(),
                uniform: generator.uniform,
                attempts: generator.attempts.to_string(),
                floor: (generator.floor > Deduction::Single).then(|| generator.floor.to_string()),
                bbbv: (generator.three_bv != ANY_THREE_BV).then(|| {
                    let (least, most) = generator.three_bv.clone().into_inner();
                    [least, most].map(|end| Whole(end.min(Dims::MAX_CELLS)))
                }),
            }),
            Mines::Dealt(..) => None,
        }
    }

    /// The game that deals in this way on the size, neighbours and total of `position`.
    fn into_game(self, position: &Position, mines: usize) -> Result<Game, Error> {
        let rules =
            Rules::new(position.dims(), mines)?.with_adjacency(position.adjacency().clone())?;
        Ok(match self {
            Self::Random { seed, first_click } => {
                Game::new(rules.with_first_click(first_click.parse()?), decimal("seed", &seed)?)
            }
            Self::NoGuess { seed, ceiling, uniform, attempts, floor, bbbv } => {
                Game::from_generator(
                    Generator::new(rules)
                        .seed(decimal("seed", &seed)?)
                        .ceiling(ceiling.parse()?)
                        .floor(floor.map_or(Ok(Deduction::Single), |floor| floor.parse())?)
                        .three_bv(bbbv.map_or(ANY_THREE_BV, |[least, most]| least.0..=most.0))
                        .uniform(uniform)
                        .attempts(decimal("attempts", &attempts)?),
                )
            }
        })
    }
}

fn decimal(field: &str, text: &str) -> Result<u64, Error> {
    text.parse().map_err(|_| {
        Error::invalid(format!("found {text:?}; \"{field}\" is a whole number below 2^64"))
    })
}

impl SavedGame {
    fn of(game: &Game) -> Self {
        Self {
            format: NAME.to_owned(),
            version: VERSION,
            board: game.to_board().unwrap_or_else(|| game.position.clone().into()),
            deal: Deal::of(&game.mines),
            lost_at: game.exploded.map(|pos| [Whole(pos.row() + 1), Whole(pos.col() + 1)]),
        }
    }

    fn into_game(self) -> Result<Game, Error> {
        check_format((Some(&self.format), Some(self.version)), (NAME, VERSION))?;
        let position = self.board.position();
        let Total::Exactly(mines) = position.total() else {
            return Err(Error::invalid("the board of a game needs its number of \"mines\""));
        };
        let is_deduced = |cell: Cell| matches!(cell, Cell::Mine | Cell::Safe);
        if let Some((pos, _)) = position.cells().iter().find(|&(_, &cell)| is_deduced(cell)) {
            return Err(Error::invalid(format!(
                "in a game, cell {pos} is hidden, flagged or open"
            )));
        }
        let mut game = match (self.deal, self.board.layout()) {
            (None, Some(_)) => Game::try_from(self.board)?,
            (Some(_), None) if position.is_started() => {
                return Err(Error::invalid("a game with open cells needs its \"layout\""));
            }
            (Some(deal), None) => {
                let mut game = deal.into_game(position, mines)?;
                game.position = position.clone();
                game.history.begin_at(position.clone(), None);
                game
            }
            _ => return Err(Error::invalid("a game has either a \"layout\" or a \"deal\"")),
        };
        if let Some([Whole(row), Whole(col)]) = self.lost_at {
            let is_loss = |pos: &Pos| {
                game.layout().is_some_and(|layout| layout.is_mine(*pos))
                    && game.position[*pos] == Cell::Hidden
                    && game.state() == GameState::Playing
            };
            let pos = game
                .position
                .dims()
                .positions()
                .find(|pos| (pos.row() + 1, pos.col() + 1) == (row, col));
            let Some(pos) = pos.filter(is_loss) else {
                return Err(Error::invalid(format!(
                    "\"lost_at\" is ({row},{col}), which is no unflagged mine of an unfinished game"
                )));
            };
            game.open(pos)?;
        }
        Ok(game)
    }
}

/// The whole game as a versioned object, and in a binary format as that object's JSON. A
/// generator's budget is left out; see [`Game::set_budget`]. So are the clicks: the
/// [replay](Game::replay) of a resumed game starts where it was saved.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_record(&SavedGame::of(self), serializer)
    }
}

/// A saved game whose parts contradict each other is refused, with the cause.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_record(deserializer, SavedGame::into_game)
    }
}
