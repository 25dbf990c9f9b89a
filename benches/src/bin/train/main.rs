//! Fits the network with which minecount ranks guesses.
//!
//! Each round plays games with the network so far, while Adam fits it to the examples of the last
//! few rounds. The seeds here have their top bit set, which keeps them apart from reported games.

mod gradient;

use std::collections::VecDeque;
use std::path::PathBuf;

use benches::measure::Outcome;
use clap::Parser;
use gradient::{Backward, add_gradient};
use minecount::training::{Example, NETWORK, Network, Trainee};
use minecount::{Dims, FirstClick, Rules, SelfPlay};
use rayon::prelude::*;
use solver_support::chance::Rng;

const TUNING_SEEDS: u64 = 1 << 63;
const ROWS_IN_A_ROUND: u64 = 16;
const GAMES_IN_A_ROW: u64 = 64;
/// The rounds whose examples are kept.
const MEMORY: usize = 24;
const BATCH: usize = 128;
/// How often the mean example is learnt from.
const PASSES: usize = 6;

/// Fits minecount's value network by self-play.
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights: crates/minecount/src/player/value/weights.f32le
    output: PathBuf,
    /// Start from the built-in weights rather than random ones
    #[arg(long)]
    resume: bool,
    /// The rounds, of about a thousand games each
    #[arg(long, default_value_t = 800)]
    rounds: u32,
    /// The learning rate at the start; it falls evenly to 0
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// The share of later errors that a target takes on, at the start and at the end
    #[arg(long, num_args = 2, default_values_t = [0.7, 0.35])]
    fade: Vec<f64>,
    /// The seed of the games
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// Mostly expert, with enough other boards that the network does not count on its size or density.
fn training_games() -> Outcome<Vec<SelfPlay>> {
    let zero = |rules: Rules| SelfPlay::new(rules.with_first_click(FirstClick::Zero));
    let board =
        |rows, cols, mines| -> Outcome<Rules> { Ok(Rules::new(Dims::new(rows, cols)?, mines)?) };
    let mut games = vec![SelfPlay::new(Rules::beginner()), SelfPlay::new(Rules::intermediate())];
    games.extend([zero(board(16, 16, 64)?), zero(board(32, 32, 200)?)]);
    games.extend(vec![SelfPlay::new(Rules::expert()); 9]);
    games.extend(vec![zero(Rules::expert()); 19]);
    Ok(games)
}

fn play(network: &Network, setups: &[SelfPlay], seed: u64, fade: f64) -> Outcome<Vec<Example>> {
    let rows = (0..ROWS_IN_A_ROUND).into_par_iter().map(|row| {
        let mut trainee = Trainee::new(network);
        let mut examples = Vec::new();
        for game in row * GAMES_IN_A_ROW..(row + 1) * GAMES_IN_A_ROW {
            let setup = &setups[game as usize % setups.len()];
            let rng = &mut Rng::new(seed, game);
            examples.extend(trainee.play(setup, fade, rng)?);
        }
        Ok(examples)
    });
    Ok(rows.collect::<Outcome<Vec<_>>>()?.into_iter().flatten().collect())
}

/// It starts by giving every region the same cost.
fn random_network(rng: &mut Rng) -> Network {
    let mut network = Network::default();
    for weight in network.weights() {
        *weight = (rng.below(2001) as f32 - 1000.0) / 3500.0;
    }
    for weight in network.neighbors.0.as_flattened_mut().iter_mut() {
        *weight /= 3.0;
    }
    (network.second, network.shortcut) = Default::default();
    network.shortcut.0[0] = [0.4, 0.0];
    network
}

struct Adam {
    network: Network,
    /// For each weight, the running means of its slope and of that squared.
    moments: Vec<(f32, f32)>,
    rng: Rng,
}

impl Adam {
    fn fit(&mut self, rounds: &VecDeque<Vec<Example>>, rate: f32) {
        for _ in 0..rounds.back().map_or(0, |newest| PASSES * newest.len() / BATCH) {
            let mut gradient = Network::default();
            let mut back = Backward::new(&self.network);
            for _ in 0..BATCH {
                let round = &rounds[self.rng.index(rounds.len())];
                add_gradient(&mut back, &round[self.rng.index(round.len())], &mut gradient);
            }
            let slopes = self.network.weights().zip(gradient.weights());
            for ((weight, &mut slope), (mean, square)) in slopes.zip(&mut self.moments) {
                // The tiny terms keep the moments of idle weights from becoming slow subnormals.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.995 * *square + 0.005 * slope * slope + 1e-14;
                *weight -= rate * (*mean / square.sqrt() + 0.002 * *weight);
            }
        }
    }
}

fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    let setups = training_games()?;
    let mut rng = Rng::new(0, 0);
    let mut network = if arguments.resume { NETWORK.clone() } else { random_network(&mut rng) };
    let mut adam = Adam { moments: vec![(0.0, 0.1); network.weights().count()], network, rng };
    let mut rounds = VecDeque::new();
    for round in 0..arguments.rounds {
        let done = f64::from(round) / f64::from(arguments.rounds);
        let fade = arguments.fade[0] + done * (arguments.fade[1] - arguments.fade[0]);
        let seed = TUNING_SEEDS | u64::from(arguments.seed) << 32 | u64::from(round);
        let player = adam.network.clone();
        let ((), examples) = rayon::join(
            || adam.fit(&rounds, arguments.rate * (1.0 - done as f32)),
            || play(&player, &setups, seed, fade),
        );
        let examples = examples?;
        let squares: f32 = examples.iter().map(|example| example.surprise.powi(2)).sum();
        let surprise = (squares / examples.len() as f32).sqrt();
        println!("round {round}: a click moves the mean value by {surprise:.4}");
        rounds.push_back(examples);
        // The first rounds learn from a network that knows nothing, so they are soon dropped.
        let kept = if arguments.resume { MEMORY } else { MEMORY.min(1 + round as usize / 3) };
        rounds.drain(..rounds.len().saturating_sub(kept));
        let bytes: Vec<u8> =
            adam.network.weights().flat_map(|weight| weight.to_le_bytes()).collect();
        std::fs::write(&arguments.output, bytes)?;
    }
    Ok(())
}
