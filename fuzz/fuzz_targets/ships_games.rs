//! No reader of two-player games or of drawn fleets panics, and a game reads the same when written
//! as text or as JSON. The first byte picks how squares are named, and the signs.
#![no_main]

use battleships_solver::format::{Drawings, GameReader};
use battleships_solver::{Alphabet, Game, Letters, Naming, Solution};

const OTHER_SIGNS: &str = "unknown=~,miss=*,sunk=#";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let letters = Letters::ALL[usize::from(choice / 2) % Letters::ALL.len()];
    let alphabet = Alphabet::ALL[usize::from(choice / 4) % Alphabet::ALL.len()];
    let mut reader = GameReader::new(text).naming(Naming::new(letters, alphabet));
    if choice % 2 == 1 {
        reader = reader.signs(OTHER_SIGNS.parse().unwrap());
    }
    for game in reader.flatten() {
        for written in [game.to_string(), serde_json::to_string(&game).unwrap()] {
            assert_eq!(written.parse::<Game>().as_ref(), Ok(&game), "{written}");
        }
    }
    for drawing in Drawings::new(text).flatten() {
        let stored = serde_json::to_string(&drawing).unwrap();
        assert_eq!(serde_json::from_str::<Solution>(&stored).unwrap().grid(), drawing.grid());
    }
});
