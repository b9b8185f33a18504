//! Fits ProbCut's model of how far a deep search lands from a shallow one.

use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{
    Engine, Position, SearchOptions,
    internal::{
        rules::board_of,
        search::{MOST_SOLVED, error_terms, probe_depth, tree_value},
    },
};

use crate::{chance::random_move, output::say, progress};

const DEEPEST: u32 = 12;
const FEWEST_EMPTIES: u32 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to take positions from
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Decides the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The terms of the model, and the size of the error that was seen.
type Observation = ([f32; 6], f32);

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(weights)?, Rng::with_seed(args.seed));
    let (mut midgame, mut endgame) = (Vec::new(), Vec::new());
    let bar = progress::bar(args.games, "games");
    for _ in 0..args.games {
        let mut position = Position::start();
        while let Some((random, _)) = random_move(&position, &mut rng) {
            let empties = position.empty_squares().len() as u32;
            if (FEWEST_EMPTIES..=54).contains(&empties) && rng.u32(..4) == 0 {
                observe(&mut engine, &position, &mut midgame, &mut endgame);
            }
            let slip = empties > 54 || rng.u32(..8) == 0;
            let square = if slip { random } else { search(&mut engine, &position, 4).0 };
            position = position.play(square)?;
        }
        bar.inc(1);
    }
    bar.finish();
    say!("pub const MIDGAME_ERROR: [f32; 6] = {:.3?};", least_squares(&midgame))?;
    say!("pub const ENDGAME_ERROR: [f32; 6] = {:.3?};", least_squares(&endgame))?;
    Ok(())
}

fn search(engine: &mut Engine, position: &Position, depth: u32) -> (reversi_engine::Square, f32) {
    let mut options = SearchOptions::default();
    (options.book, options.depth) = (false, Some(depth));
    let analysis = engine.search(position, &options, &mut std::time::Duration::default).expect("there is a move");
    (analysis.best_move(), analysis.score().discs())
}

fn observe(engine: &mut Engine, position: &Position, midgame: &mut Vec<Observation>, endgame: &mut Vec<Observation>) {
    let empties = position.empty_squares().len() as u32;
    engine.clear();
    let values: Vec<_> =
        (0..=DEEPEST.min(empties - 1)).map(|depth| tree_value(engine, board_of(position), depth)).collect();
    let observation = |shallow: u32, deep: u32, value: f32| {
        let predicted = values[shallow as usize];
        (error_terms(empties, shallow, deep, predicted), (value - predicted).abs())
    };
    midgame.extend(
        (2..values.len() as u32).map(|deep| observation(probe_depth(deep, empties), deep, values[deep as usize])),
    );
    if empties <= MOST_SOLVED {
        // Solves reach only a few stages of the game, so more probes than the search makes are needed for a steady fit.
        let exact = search(engine, position, empties).1;
        endgame.extend((0..=empties / 2).map(|shallow| observation(shallow, empties, exact)));
    }
}

/// The weights of the terms that best give the standard deviation of the errors, by coordinate descent on the
/// normal equations. A slight ridge keeps terms that move together from cancelling with huge weights.
fn least_squares(observations: &[Observation]) -> [f64; 6] {
    // A normal distribution's deviation is this many times its mean absolute value.
    let to_deviation = std::f64::consts::FRAC_PI_2.sqrt();
    let (mut products, mut targets) = ([[0.0; 6]; 6], [0.0; 6]);
    for (terms, error) in observations {
        for i in 0..6 {
            targets[i] += f64::from(terms[i] * error) * to_deviation;
            for j in 0..6 {
                products[i][j] += f64::from(terms[i] * terms[j]) + if i == j { 0.003 } else { 0.0 };
            }
        }
    }
    let mut weights = [0.0; 6];
    for i in (0..6).cycle().take(600_000) {
        let predicted: f64 = products[i].iter().zip(weights).map(|(product, weight)| product * weight).sum();
        weights[i] += (targets[i] - predicted) / products[i][i].max(f64::MIN_POSITIVE);
    }
    weights
}
