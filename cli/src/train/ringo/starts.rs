//! Finds Ringo's even starts: deals in which searches of every depth give both sides the same chance.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use reversi_engine::{
    SearchOptions,
    internal::siege::{PIECE, Weights},
    ringo::Position,
};

use super::games::{best_line, deal};
use crate::{progress, train::save};

/// The nodes of each search, and how far from the lead its value may be, in pieces. The cheap ones turn most deals away.
const SIEVES: [(u64, f32); 4] = [(2_000, 0.25), (20_000, 0.18), (200_000, 0.12), (1_000_000, 0.1)];
/// No piece is taken in so many moves of best play, so that a player has time to look round.
const CALM: usize = 6;
/// How many deals are sifted at a time.
const BATCH: u64 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// The file for the starts, one on each line
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// The attacker's lead to look for, in pieces. Deep searches defend better than the evaluation expects
    #[arg(long, default_value_t = 0.0)]
    lead: f32,
}

fn has_lead(start: &Position, lead: f32) -> bool {
    let weights = Weights::built_in();
    let passes = |(nodes, margin)| {
        let mut options = SearchOptions::default();
        options.nodes = Some(nodes);
        best_line(weights, start, &options).is_some_and(|(line, value)| {
            (value - lead).abs() <= margin && line.moves.iter().take(CALM).all(|mv| mv.jumped().is_none())
        })
    };
    (weights.value(start) as f32 / PIECE as f32 - lead).abs() <= SIEVES[0].1 && SIEVES.into_iter().all(passes)
}

pub fn run(args: &Args) -> Result<()> {
    let (mut starts, bar) = (Vec::new(), progress::bar(args.count as u64, "starts"));
    for batch in 0.. {
        let deals =
            (batch * BATCH..(batch + 1) * BATCH).into_par_iter().map(|seed| deal(4, 3, 5, &mut Rng::with_seed(seed)));
        starts.par_extend(deals.filter(|start| has_lead(start, args.lead)).map(|start| format!("{start}\n")));
        bar.set_position(starts.len() as u64);
        if starts.len() >= args.count {
            break;
        }
    }
    bar.finish();
    save(&args.out, starts[..args.count].concat().as_bytes())
}
