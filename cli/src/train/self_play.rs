//! Games of the engine against itself, as samples.
//!
//! A search spends its time in positions where moves are bad but the value is still near that of the root. So games
//! have random moves sprinkled in, and more of them from the side that is doing too well. A position's label blends
//! its own search value with the labels that follow it (TD-lambda), which carries the exact result of the ending back
//! into the middle game.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{Color, Engine, Game, Position, Score, SearchOptions, Square};

use super::samples::{self, Sample};
use crate::{chance::random_move, input, progress};

const GAMES_PER_FILE: u64 = 2000;
/// The share of a label that comes from the next position's label.
const LAMBDA: f32 = 0.7;
/// The least and the greatest chance that a move is random.
const SLIP: (f32, f32) = (0.04, 0.35);
/// What that chance gains with each disc that the mover is ahead of the game's aim.
const SLIP_PER_DISC: f32 = 0.015;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the samples. Files that are already there are kept, so a stopped run resumes
    #[arg(long)]
    out: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// The depth of each search
    #[arg(long, default_value_t = 6)]
    depth: u32,
    /// Solve exactly from this many empty squares
    #[arg(long, default_value_t = 14)]
    exact: usize,
    /// Keep positions from this many empty squares. Earlier moves are played quickly
    #[arg(long, default_value_t = 60)]
    keep: usize,
    /// Transcripts, one a line: half the games start from some point of one of them
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Runs with different seeds play different games, and can share a folder
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let openings = args.openings.as_deref().map_or(Ok(Vec::new()), input::games)?;
    let openings: Vec<(Position, Vec<Square>)> =
        openings.iter().map(|game: &Game| (game.start(), game.moves())).collect();
    let mut engine = Engine::new(weights)?;
    let bar = progress::bar(args.games, "games");
    for first in (0..args.games).step_by(GAMES_PER_FILE as usize) {
        let (path, end) =
            (args.out.join(format!("{}-{first:08}.samples", args.seed)), args.games.min(first + GAMES_PER_FILE));
        if !path.exists() {
            engine.clear();
            let mut samples = Vec::new();
            for number in first..end {
                let mut rng = Rng::with_seed(u64::from(args.seed) << 32 | number);
                let (start, game) = opening(&openings, number, &mut rng);
                samples.extend(label(&play(&mut engine, start, args, &mut rng), game));
                bar.inc(1);
            }
            samples::write(&path, &samples)?;
        }
        bar.set_position(end);
    }
    bar.finish();
    Ok(())
}

/// A position to start from, and the number by which its game is held out or not. All games that start from one
/// given game share that game's number.
fn opening(openings: &[(Position, Vec<Square>)], number: u64, rng: &mut Rng) -> (Position, u64) {
    // Short openings are the more common, so that every stage of the game has samples.
    let length = rng.usize(1..40).min(rng.usize(1..40));
    if !openings.is_empty() && rng.bool() {
        let index = rng.usize(..openings.len());
        let (start, moves) = &openings[index];
        let end =
            moves.iter().take(length + 8).fold(*start, |position, &square| position.play(square).unwrap_or(position));
        return (end, index as u64);
    }
    (
        (0..length)
            .fold(Position::start(), |position, _| random_move(&position, rng).map_or(position, |(_, next)| next)),
        number,
    )
}

struct Turn {
    position: Position,
    score: Score,
    /// Whether the game went on with the move that the search chose.
    followed: bool,
}

fn play(engine: &mut Engine, mut position: Position, args: &Args, rng: &mut Rng) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut options = SearchOptions::default();
    options.book = false;
    // Black's margin that the game is steered toward: mostly near even, now and then a rout.
    let aim = 64.0 * (2.0 * rng.f32() - 1.0) * rng.f32().powi(2);
    loop {
        let empties = position.empty_squares().len();
        options.depth = if empties > args.keep { Some(1) } else { (empties > args.exact).then_some(args.depth) };
        let Some(analysis) = engine.search(&position, &options, &mut std::time::Duration::default) else {
            return turns;
        };
        let ahead = analysis.score().discs() - if position.turn() == Some(Color::Black) { aim } else { -aim };
        let chance = (SLIP_PER_DISC * ahead).clamp(SLIP.0, SLIP.1);
        let slip = random_move(&position, rng).filter(|_| rng.f32() < chance);
        let square = slip.map_or(analysis.best_move(), |(square, _)| square);
        if empties <= args.keep {
            turns.push(Turn { position, score: analysis.score(), followed: square == analysis.best_move() });
        }
        position = position.play(square).expect("the move is legal");
    }
}

fn label(turns: &[Turn], game: u64) -> Vec<Sample> {
    let mut next: Option<(&Turn, f32)> = None;
    let mut samples = Vec::new();
    for turn in turns.iter().rev() {
        let mut discs = turn.score.discs();
        if let (Some((next, label)), Score::Estimate(_), true) = (next, turn.score, turn.followed) {
            let label = if next.position.turn() == turn.position.turn() { label } else { -label };
            discs += LAMBDA * (label - discs);
        }
        next = Some((turn, discs));
        // The search never evaluates the last few squares.
        if turn.position.empty_squares().len() >= 4 {
            samples.push(Sample::new(&turn.position, discs, game));
        }
    }
    samples
}
