//! Tunes Ringo's evaluation by self-play.
//!
//! Between equals the attacker nearly always wins, which teaches nothing. So games start with some attackers missing
//! and with random moves, and a position's label blends its own search value with the labels after it (TD-lambda).

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use fastrand::Rng;
use reversi_engine::{
    Color, SearchOptions,
    internal::siege::{FEATURES, PIECE, Task, Weights, chance, features},
    ringo::Position,
};

use crate::{chance::random_move, progress};

const LAMBDA: f32 = 0.8;
/// The chance that a move is random.
const SLIP: f32 = 0.05;
const EPOCHS: usize = 4;
const RATE: f32 = 0.002;
/// A round learns from its own games and those of so many rounds in all.
const ROUNDS_KEPT: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The weights file. It is written after each round, and a run goes on from it if it is there
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 20)]
    rounds: u64,
    /// How many games to play in each round
    #[arg(long, default_value_t = 2000)]
    games: u64,
    /// The depth of each search
    #[arg(long, default_value_t = 3)]
    depth: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A position's features, and the attacker's chance of winning it.
type Sample = (Vec<usize>, f32);

fn opening(rng: &mut Rng) -> Option<Position> {
    let mut attackers = ["b6", "c6", "d6", "e6", "f6", "g6", "h6"];
    rng.shuffle(&mut attackers);
    let start = format!("{}/b1,d1,f1,h1 A", attackers[..rng.usize(3..=7)].join(",")).parse().ok()?;
    (0..rng.usize(2..30)).try_fold(start, |position, _| Some(random_move(&position, rng)?.1))
}

fn play(weights: &Weights, mut position: Position, depth: u32, rng: &mut Rng) -> Vec<Sample> {
    let (mut options, mut turns) = (SearchOptions::default(), Vec::new());
    (options.depth, options.seed) = (Some(depth), rng.u64(..));
    while let Some(mut found) =
        Task::new(weights, &position, &options).and_then(|mut task| task.advance(&mut Duration::default, u64::MAX))
    {
        let best = found.lines.remove(0);
        let mv = random_move(&position, rng).filter(|_| rng.f32() < SLIP).map_or(best.moves[0], |(mv, _)| mv);
        let value = if position.turn() == Some(Color::Black) { best.score } else { -best.score };
        turns.push((position, chance(value), mv == best.moves[0], best.moves[0].jumped().is_none()));
        position = position.play(mv).expect("the move is legal");
    }
    let (mut label, mut samples) = (f32::from(position.winner() == Some(Color::Black)), Vec::new());
    for (position, own, is_followed, is_calm) in turns.into_iter().rev() {
        label = if is_followed { own + LAMBDA * (label - own) } else { own };
        // The search plays captures out before it evaluates.
        samples.extend(is_calm.then(|| (features(&position), label)));
    }
    samples
}

/// Logistic regression by stochastic gradient descent. Gives the root mean square error of the last epoch.
fn fit(weights: &mut [f32], samples: &mut [&Sample], rng: &mut Rng) -> f32 {
    let mut squares = 0.0;
    for epoch in 1..=EPOCHS {
        rng.shuffle(samples);
        squares = 0.0;
        for (features, label) in samples.iter() {
            let error = label - chance(features.iter().map(|&index| weights[index]).sum());
            features.iter().for_each(|&index| weights[index] += RATE / epoch as f32 * error);
            squares += error * error;
        }
    }
    (squares / samples.len() as f32).sqrt()
}

pub fn run(args: &Args) -> Result<()> {
    let earlier =
        std::fs::read_to_string(&args.out).ok().map(|text| Weights::parse(&text).context("the weights are damaged"));
    let mut rounded = earlier.transpose()?.unwrap_or(Weights([0; FEATURES]));
    let mut weights = rounded.0.map(|weight| f32::from(weight) / PIECE as f32);
    let (mut rng, mut rounds, bar) = (Rng::with_seed(args.seed), Vec::new(), progress::bar(args.rounds, "rounds"));
    for _ in 0..args.rounds {
        let games = (0..args.games).filter_map(|_| Some(play(&rounded, opening(&mut rng)?, args.depth, &mut rng)));
        rounds.insert(0, games.flatten().collect::<Vec<_>>());
        rounds.truncate(ROUNDS_KEPT);
        let error = fit(&mut weights, &mut rounds.iter().flatten().collect::<Vec<_>>(), &mut rng);
        rounded = Weights(weights.map(|weight| (weight * PIECE as f32).round() as i16));
        let rows = rounded.0.chunks(30).map(|row| row.iter().map(i16::to_string).collect::<Vec<_>>().join(" ") + "\n");
        super::save(&args.out, rows.collect::<String>().as_bytes())?;
        bar.set_message(format!("error {error:.3}"));
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}
