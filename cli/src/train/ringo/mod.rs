//! Trains Ringo's evaluation by self-play, in rounds of playing and learning.

mod games;
mod network;
pub mod starts;

use std::{collections::VecDeque, path::PathBuf};

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;
use reversi_engine::internal::siege::Weights;

use self::network::Network;
use crate::progress;

/// A round learns from so many of the latest samples.
const KEPT: usize = 3_000_000;
/// How often a sample is learnt from, on average.
const REUSE: usize = 6;
const BATCH: usize = 512;

#[derive(clap::Args)]
pub struct Args {
    /// The weights file. It is written after each round, and a run goes on from it if it is there
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 100)]
    rounds: u64,
    /// How many games to play in each round
    #[arg(long, default_value_t = 2000)]
    games: u64,
    /// The depth of each search
    #[arg(long, default_value_t = 3)]
    depth: u32,
    /// The learning rate of the first round. It falls evenly to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let earlier = std::fs::read(&args.out).ok().map(|bytes| Weights::read(&bytes).context("the weights are damaged"));
    let (mut rng, mut samples, bar) =
        (Rng::with_seed(args.seed), VecDeque::new(), progress::bar(args.rounds, "rounds"));
    let mut network = earlier.transpose()?.map_or_else(|| Network::random(&mut rng), |stored| Network::of(&stored));
    for round in 0..args.rounds {
        let (weights, rngs) = (network.rounded(), (0..args.games).map(|_| rng.fork()).collect::<Vec<_>>());
        let fresh: Vec<_> =
            rngs.into_par_iter().flat_map_iter(|mut rng| games::play(&weights, args.depth, &mut rng)).collect();
        let (count, rate) = (fresh.len(), args.rate * (1.0 - round as f32 / args.rounds as f32));
        samples.extend(fresh);
        // The store fills slowly, since the labels of the first rounds are soon out of date.
        samples.drain(..samples.len().saturating_sub(KEPT).max(count / 2));
        let steps = REUSE * count / BATCH;
        let step = |_| {
            let batch: Vec<_> = (0..BATCH).map(|_| samples[rng.usize(..samples.len())].clone()).collect();
            network.learn(&batch, rate, &mut rng)
        };
        let error = ((0..steps).map(step).sum::<f32>() / steps as f32).sqrt();
        let bytes: Vec<_> =
            network.rounded().rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect();
        super::save(&args.out, &bytes)?;
        bar.set_message(format!("error {error:.3}"));
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}
