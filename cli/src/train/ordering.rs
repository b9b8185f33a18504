//! Fits the weights that order moves among the last dozen squares.
//!
//! A trial is a position and a threshold that some of its moves exceed. Each move is searched, for whether it does and
//! for how many nodes it takes. The weights are moved down the slope of the nodes that a search would spend until its first
//! success, if it drew its moves with chances that grow with their promise.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use reversi_engine::{
    Engine, Square,
    internal::{
        rules::{Board, Symmetry},
        search::{FITTED, ORDERING_WEIGHTS, Prospects, Terms, proof_cost},
    },
};

use super::samples::{self, Sample};
use crate::{output::say, progress};

/// By how many discs a trial's position exceeds its threshold, on average.
const MARGIN: f32 = 8.0;
const RATE: f32 = 0.15;
/// Weights are stored times this.
const SCALE: f32 = 8.0;
/// One trial in this many is held out.
const HOLD_OUT: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Files or folders of samples, with exact labels near the end
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// The file to write
    #[arg(long)]
    out: PathBuf,
    /// How many positions to try
    #[arg(long, default_value_t = 1_000_000)]
    trials: usize,
    /// How often each is learnt from
    #[arg(long, default_value_t = 16)]
    epochs: usize,
}

struct Move {
    square: Square,
    succeeds: bool,
    nodes: f32,
}

struct Trial {
    board: Board,
    moves: Vec<Move>,
}

impl Trial {
    /// The moves are searched in any order, since each profits from the tables that the last has filled.
    fn of(engine: &mut Engine, sample: &Sample, rng: &mut Rng) -> Option<Self> {
        let (board, threshold) = (sample.board, (sample.discs() - 1.0 + MARGIN * (1.0 - rng.f32()).ln()) as i32 | 1);
        let mut squares: Vec<_> = Square::all().filter(|square| board.moves() >> square.index() & 1 == 1).collect();
        rng.shuffle(&mut squares);
        let search = |square| {
            let (is_refuted, nodes) = proof_cost(engine, board.play(square), -threshold);
            Move { square, succeeds: !is_refuted, nodes: nodes as f32 }
        };
        let moves: Vec<_> = squares.into_iter().map(search).collect();
        moves.iter().any(|tried| tried.succeeds).then_some(Self { board, moves })
    }

    fn terms(&self, symmetry: Symmetry) -> Vec<Terms> {
        let (board, prospects) = (symmetry.board(self.board), Prospects::of(symmetry.board(self.board)));
        let of_move = |tried: &Move| {
            let square = symmetry.square(tried.square);
            prospects.terms(square, board.play(square), board.play(square).moves())
        };
        self.moves.iter().map(of_move).collect()
    }

    /// The nodes until the first success, with the most promising move first.
    fn cost(&self, promises: &[f32]) -> f32 {
        let mut order: Vec<_> = self.moves.iter().zip(promises).collect();
        order.sort_by(|a, b| b.1.total_cmp(a.1));
        let tried = order.iter().position(|(tried, _)| tried.succeeds).unwrap_or(0);
        order[..=tried].iter().map(|(tried, _)| tried.nodes).sum()
    }

    /// How the expected nodes change with each promise. A move is searched if it is drawn before every other success.
    fn slopes(&self, promises: &[f32]) -> Vec<f32> {
        let top = promises.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<_> = promises.iter().map(|promise| (promise - top).max(-30.0).exp()).collect();
        let mut slopes = vec![0.0; odds.len()];
        for (index, tried) in self.moves.iter().enumerate() {
            let rivals = || (0..odds.len()).filter(|&other| other == index || self.moves[other].succeeds);
            let total: f32 = rivals().map(|other| odds[other]).sum();
            let expected = tried.nodes * odds[index] / total;
            slopes[index] += expected;
            rivals().for_each(|other| slopes[other] -= expected * odds[other] / total);
        }
        slopes
    }
}

fn promises(weights: &[f32], terms: &[Terms]) -> Vec<f32> {
    terms.iter().map(|terms| terms.iter().map(|&term| weights[term]).sum()).collect()
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let (mut engine, mut rng, mut all) = (Engine::new(weights)?, Rng::with_seed(0), Vec::new());
    args.samples.iter().try_for_each(|path| samples::read(path, &mut all))?;
    all.retain(|sample| FITTED.contains(&sample.board.empties()) && sample.board.moves().count_ones() > 1);
    rng.shuffle(&mut all);
    all.truncate(args.trials);
    let bar = progress::bar(all.len() as u64, "positions");
    let trials: Vec<_> =
        bar.wrap_iter(all.iter()).filter_map(|sample| Trial::of(&mut engine, sample, &mut rng)).collect();
    bar.finish();
    ensure!(trials.len() >= HOLD_OUT, "the samples have too few positions near the end");
    let (held_out, taught) = trials.split_at(trials.len() / HOLD_OUT);

    // Each stage counts alike, although its searches are about twice the size of the next one's.
    let mean = |empties: u32| {
        let nodes = taught.iter().filter(|trial| trial.board.empties() == empties).map(|trial| trial.moves[0].nodes);
        nodes.clone().sum::<f32>() / nodes.count() as f32
    };
    let means: Vec<_> = (0..=*FITTED.end()).map(mean).collect();
    let size = |trial: &Trial| means[trial.board.empties() as usize];

    let (mut weights, mut squares) = (vec![0.0; ORDERING_WEIGHTS], vec![1.0_f32; ORDERING_WEIGHTS]);
    for _ in 0..args.epochs * taught.len() {
        let trial = &taught[rng.usize(..taught.len())];
        let terms = trial.terms(Symmetry::ALL[rng.usize(..8)]);
        for (terms, slope) in terms.iter().zip(trial.slopes(&promises(&weights, &terms))) {
            for &term in terms {
                squares[term] += (slope / size(trial)).powi(2);
                weights[term] -= RATE * slope / size(trial) / squares[term].sqrt();
            }
        }
    }

    let bytes: Vec<_> = weights.iter().map(|weight| (weight * SCALE).round() as i8).collect();
    let cost = |weights: &[f32]| -> f32 {
        held_out.iter().map(|trial| trial.cost(&promises(weights, &trial.terms(Symmetry::ALL[0]))) / size(trial)).sum()
    };
    let share = cost(&bytes.iter().map(|&byte| byte.into()).collect::<Vec<_>>()) / cost(&vec![0.0; ORDERING_WEIGHTS]);
    super::save(&args.out, &bytes.into_iter().map(i8::cast_unsigned).collect::<Vec<_>>())?;
    say!("{} trials; on those held out, {share:.3} of the nodes that any order takes", trials.len())
}
