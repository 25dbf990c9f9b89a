//! What a player saves: a game that opens is saved and opened again unchanged, and can be played on.
//! The marks of a pencil puzzle have its size, and fit its cells.
#![no_main]

use minecount::pencil::read_marks;
use minecount::{Budget, Game, Pos, Position, Replay, format};

const PUZZLE: &str = "per_cell: 3\n2 3 4 +\n.2.\n...";
const STEPS: u64 = 20_000;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let puzzle: Position = PUZZLE.parse().unwrap();
    if let Ok(marks) = read_marks(data, &puzzle) {
        assert_eq!(marks.dims(), puzzle.dims());
        puzzle.with_marks(&marks).unwrap();
    }
    let Ok(mut game) = serde_json::from_slice::<Game>(data) else { return };
    game.set_budget(Budget::new().max_steps(STEPS));
    assert_reopens(&game);
    let before = game.position().clone();
    if game.open(Pos::new(0, 0)).is_err() {
        assert_eq!(game.position(), &before);
    }
    assert_reopens(&game);
});

fn assert_reopens(game: &Game) {
    let saved = serde_json::to_string(game).unwrap();
    let back: Game = serde_json::from_str(&saved).unwrap();
    assert_eq!((back.position(), back.state()), (game.position(), game.state()));
    assert_eq!(serde_json::to_string(&back).unwrap(), saved);
    if let Some(replay) = game.replay() {
        assert_eq!(Replay::from_bytes(format::write_replay(&replay).as_bytes()), Ok(replay));
    }
}
