//! Fits the network with which minecount ranks guesses, and rates it.
//!
//! Each round plays games with the network so far, then fits it to their examples with Adam. The
//! seeds here all have their top bit set, which keeps them apart from those of the reported games.

use std::path::PathBuf;
use std::time::Instant;

use benches::measure::Outcome;
use clap::Parser;
use minecount::training::{Example, INPUTS, NETWORK, Network, Trainee, UNITS};
use minecount::{Dims, FirstClick, Rules, SelfPlay, Strength};
use rayon::prelude::*;
use solver_support::engine::Rng;

const TUNING_SEEDS: u64 = 1 << 63;
const GAMES_IN_A_ROW: u64 = 100;
/// The rounds whose examples are kept.
const MEMORY: usize = 4;
const BATCH: usize = 1024;

/// Fits minecount's value network by self-play; without --output, only rates the built-in one.
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights: crates/minecount/src/player/value/weights.rs
    #[arg(long)]
    output: Option<PathBuf>,
    /// Start from random weights rather than the built-in ones
    #[arg(long)]
    afresh: bool,
    /// The rounds of play and fitting
    #[arg(long, default_value_t = 10)]
    rounds: u64,
    /// The games of a round, or of each rating
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// The strength to play at
    #[arg(long, default_value = "quick")]
    strength: Strength,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn expert_games() -> [SelfPlay; 2] {
    [FirstClick::Safe, FirstClick::Zero]
        .map(|rule| SelfPlay::new(Rules::expert().with_first_click(rule)))
}

/// Mostly expert, with enough other boards that the network does not count on its size or density.
fn training_games() -> Outcome<Vec<SelfPlay>> {
    let others = [Rules::beginner(), Rules::intermediate(), Rules::new(Dims::new(16, 16)?, 60)?];
    let [safe, zero] = expert_games();
    Ok([vec![safe; 8], vec![zero; 5], others.map(SelfPlay::new).to_vec()].concat())
}

/// The estimates of the games, and their examples.
fn play(
    network: &Network,
    setups: &[SelfPlay],
    seed: u64,
    explore_every: u64,
    arguments: &Arguments,
) -> Outcome<(Vec<f64>, Vec<Example>)> {
    let rows = (0..arguments.games / GAMES_IN_A_ROW).into_par_iter().map(|row| {
        let (mut trainee, mut examples) = (Trainee::new(network, arguments.strength), Vec::new());
        let games = (row * GAMES_IN_A_ROW..(row + 1) * GAMES_IN_A_ROW).map(|game| {
            let (setup, rng) =
                (&setups[game as usize % setups.len()], &mut Rng::new(TUNING_SEEDS | seed, game));
            trainee.play(setup, rng, explore_every, &mut examples)
        });
        Ok((games.collect::<Result<Vec<_>, _>>()?, examples))
    });
    let (estimates, examples): (Vec<_>, Vec<_>) =
        rows.collect::<Outcome<Vec<_>>>()?.into_iter().unzip();
    Ok((estimates.concat(), examples.concat()))
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network.hidden.as_flattened_mut().iter_mut().chain(&mut network.output)
}

/// Adds the gradient of one example's squared error, and gives that error.
fn add_gradient(network: &Network, example: &Example, gradient: &mut Network) -> f32 {
    let slope =
        |squashed: f32| (1.0 - squashed * squashed) * (1.0 - squashed * squashed).max(0.0).sqrt();
    let (units, output) = network.evaluate(&example.inputs);
    let error = output * example.next_safety - example.target;
    let at_output = error * example.next_safety * slope(2.0 * output - 1.0);
    let at_units: [f32; UNITS] =
        std::array::from_fn(|unit| at_output * network.output[unit] * slope(units[unit]));
    gradient.output.iter_mut().zip(units).for_each(|(sum, unit)| *sum += at_output * unit);
    for (sums, input) in gradient.hidden.iter_mut().zip(example.inputs) {
        sums.iter_mut().zip(at_units).for_each(|(sum, at_unit)| *sum += at_unit * input);
    }
    error * error
}

/// Fits for some epochs with a rate that falls to zero, and gives the last epoch's mean error.
fn fit(network: &mut Network, examples: &mut [Example], rng: &mut Rng) -> f32 {
    const EPOCHS: usize = 3;
    let (mut moments, mut error) = (vec![(0.0_f32, 1e-3_f32); (INPUTS + 1) * UNITS], 0.0);
    let (mut step, steps) = (0.0, (EPOCHS * examples.len().div_ceil(BATCH)) as f32);
    for _ in 0..EPOCHS {
        rng.shuffle(examples);
        error = 0.0;
        for batch in examples.chunks(BATCH) {
            let mut gradient = Network { hidden: [[0.0; UNITS]; INPUTS], output: [0.0; UNITS] };
            error += batch
                .iter()
                .map(|example| add_gradient(network, example, &mut gradient))
                .sum::<f32>();
            let rate = 0.003 * (1.0 - step / steps);
            for ((weight, &mut slope), (mean, square)) in
                weights(network).zip(weights(&mut gradient)).zip(&mut moments)
            {
                (*mean, *square) =
                    (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + 0.003 * *weight);
            }
            step += 1.0;
        }
    }
    (error / examples.len() as f32).sqrt()
}

fn source_code(network: &Network) -> String {
    let row = |weights: &[f32; UNITS]| {
        format!("[{}]", weights.map(|weight| format!("{weight:.4}")).join(", "))
    };
    let hidden: String =
        network.hidden.iter().map(|weights| format!("        {},\n", row(weights))).collect();
    format!(
        "//! Written by the `train` program in `benches/`.\n#![allow(clippy::approx_constant)]\n\nuse super::Network;\n\n\
         /// The fitted network.\npub static NETWORK: Network = Network {{\n    hidden: [\n{hidden}    ],\n    output: {},\n}};\n",
        row(&network.output)
    )
}

fn summary(estimates: &[f64]) -> String {
    let count = estimates.len() as f64;
    let mean = estimates.iter().sum::<f64>() / count;
    let error =
        estimates.iter().map(|estimate| (estimate - mean).powi(2)).sum::<f64>().sqrt() / count;
    format!("{:.2}% ± {:.2}", 100.0 * mean, 100.0 * error)
}

fn main() -> Outcome<()> {
    let (arguments, mut network, rng) = (Arguments::parse(), NETWORK.clone(), &mut Rng::new(0, 0));
    let Some(output) = &arguments.output else {
        for (name, setup) in ["safe", "zero"].into_iter().zip(expert_games()) {
            let start = Instant::now();
            let (estimates, _) = play(&network, &[setup], arguments.seed, 0, &arguments)?;
            println!("expert, {name}: {} in {:.0?}", summary(&estimates), start.elapsed());
        }
        return Ok(());
    };
    if arguments.afresh {
        weights(&mut network)
            .for_each(|weight| *weight = (rng.below(2001) as f32 - 1000.0) / 4000.0);
        network.output = [0.0; UNITS];
    }
    let mut rounds = Vec::new();
    for round in 0..arguments.rounds {
        let (estimates, examples) =
            play(&network, &training_games()?, arguments.seed + 1 + round, 5, &arguments)?;
        rounds.push(examples);
        // The first rounds learn from a network that knows nothing, so they are soon dropped.
        let kept = if arguments.afresh { MEMORY.min(rounds.len().div_ceil(2)) } else { MEMORY };
        let mut examples = rounds[rounds.len().saturating_sub(kept)..].concat();
        let error = fit(&mut network, &mut examples, rng);
        println!(
            "round {round}: won {}, {} examples, error {error:.4}",
            summary(&estimates),
            examples.len()
        );
        std::fs::write(output, source_code(&network))?;
    }
    Ok(())
}
