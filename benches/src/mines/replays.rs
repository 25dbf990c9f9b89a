//! The safety of every move of recorded games, beside ms_toollib's `pluck`.
//!
//! That is minus the sum of the decimal logarithms of the safeties after the first move.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::Instant;

use minecount::format::Format;
use minecount::{GameState, Replay};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, EvfVideo, MvfVideo, RmvVideo};

use super::peer;
use crate::measure::{Outcome, best_time, ensure, in_turns};
use crate::report::{Race, figure};

/// The game as the peer has it once it has played it back; `None` if it cannot read it.
fn peers_game(format: Format, file: &[u8]) -> Option<BaseVideo<Vec<Vec<i32>>>> {
    macro_rules! read {
        ($video:ty) => {{
            let mut video = <$video as NewSomeVideo2<_, _>>::new(file.to_vec(), "");
            video.parse().ok()?;
            video.data
        }};
    }
    let mut game = match format {
        Format::Avf => read!(AvfVideo),
        Format::Evf => read!(EvfVideo),
        Format::Mvf => read!(MvfVideo),
        Format::Rmv => read!(RmvVideo),
        _ => return None,
    };
    // It panics on some files that it has parsed.
    catch_unwind(AssertUnwindSafe(|| game.analyse())).ok()?;
    Some(game)
}

/// The peer's seconds and its pluck. It keeps what it has worked out, so each run reads afresh.
fn time_peer(format: Format, file: &[u8]) -> Option<(f64, f64)> {
    let mut game = peers_game(format, file)?;
    let start = Instant::now();
    game.analyse_for_features(&vec!["pluck"]);
    let seconds = start.elapsed().as_secs_f64();
    let plucks =
        game.video_action_state_recorder.iter().map(|state| state.key_dynamic_params.pluck);
    Some((seconds, plucks.fold(0.0, f64::max)))
}

/// All the won games in `folder` that both can read. The peer gives no figure for a lost one.
pub fn race(folder: &Path) -> Outcome<Race> {
    let mut race = Race {
        task: "safety of every move".to_owned(),
        peer: peer::NAME.to_owned(),
        ours: 0.0,
        theirs: 0.0,
        note: String::new(),
    };
    let mut ratios = Vec::new();
    let mut differing = 0;
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let Some(format) = Format::of_replay_file(&path) else { continue };
        let file = std::fs::read(&path)?;
        let replay = Replay::from_bytes(&file)?;
        if replay.state() != GameState::Won || peers_game(format, &file).is_none() {
            continue;
        }
        let ([ours, theirs], (safeties, pluck)) = in_turns(2, || {
            let (ours, safeties) = best_time(|| replay.safeties());
            let (theirs, pluck) = time_peer(format, &file).ok_or("the peer read it before")?;
            Ok(([ours, theirs], (safeties?, pluck)))
        })?;
        let our_pluck: f64 = safeties.iter().skip(1).map(|safety| -safety.log10()).sum();
        differing += usize::from((our_pluck - pluck).abs() > 1e-6);
        race.ours += ours;
        race.theirs += theirs;
        ratios.push(theirs / ours);
    }
    ensure(2 * differing < ratios.len(), "most games' safeties differ from the peer's")?;
    ratios.sort_by(f64::total_cmp);
    race.note = format!(
        "{} games; median {}x, least {}x; the peer differs on {differing}",
        ratios.len(),
        figure(ratios[ratios.len() / 2]),
        figure(ratios[0])
    );
    Ok(race)
}
