//! `reversi solve`: the exact value of each position in a file.

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result, bail, ensure};
use reversi_engine::{Position, Score, Square, internal::search::check_solvable};
use serde_json::json;

use crate::{input, output::say, threads::Threads};

#[derive(clap::Args)]
pub struct Args {
    /// Positions in OBF, or games, one a line; - reads standard input. Scores in the file are checked
    file: PathBuf,
    #[command(flatten)]
    encoding: input::Encoding,
    #[command(flatten)]
    threads: Threads,
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let mut engine = args.threads.engine(weights)?;
    let (mut wrong, mut nodes, mut seconds) = (0, 0, 0.0);
    for line in input::lines_in(&args.file, args.encoding)? {
        let (position, number) = (line.game.position(), line.number);
        check_solvable(&position).with_context(|| format!("{}, line {number}", args.file.display()))?;
        engine.clear();
        let started = Instant::now();
        let analysis = engine.solve(&position);
        let time = started.elapsed().as_secs_f64();
        let Some(analysis) = analysis else {
            let over = json!({ "number": number, "position": position.to_string(), "move": null });
            say!("{}", if args.json { over.to_string() } else { format!("{number:>3}  the game is over") })?;
            continue;
        };

        let (best, Score::Exact(score)) = (analysis.best_move(), analysis.score()) else {
            bail!("{}, line {number}: no exact value was found", args.file.display());
        };
        let agrees = agrees(&given_scores(&line.text), best, score);
        let moves: Vec<String> = analysis.lines[0].moves.iter().map(Square::to_string).collect();
        if args.json {
            let result = json!({
                "number": number, "position": position.to_string(), "move": moves[0], "score": score, "line": moves,
                "nodes": analysis.nodes, "seconds": time, "agrees": agrees,
            });
            say!("{result}")?;
        } else {
            let remark = if agrees == Some(false) { "  the file disagrees" } else { "" };
            say!(
                "{number:>3}  {best} {score:+3}  {:>12} nodes {time:>8.3} s  {}{remark}",
                analysis.nodes,
                told(position, &analysis.lines[0].moves)
            )?;
        }
        wrong += u32::from(agrees == Some(false));
        nodes += analysis.nodes;
        seconds += time;
    }
    if !args.json {
        say!("{nodes} nodes in {seconds:.3} s")?;
    }
    ensure!(wrong == 0, "{wrong} of the results disagree with the scores in the file");
    Ok(())
}

/// The pass that a move forces, if it does. That a side is out of discs is said once, as it places its last.
pub fn pass(before: &Position, after: &Position) -> Option<String> {
    let (side, _) = before.turn().zip(after.turn())?;
    if after.discs_left(side) == Some(0) {
        return Some(format!("{side} is out of discs"));
    }
    (after.turn() == Some(side) && after.discs_left(!side) != Some(0)).then(|| format!("{} passes", !side))
}

/// A line with its sides and its passes.
fn told(mut position: Position, moves: &[Square]) -> String {
    let mut parts = Vec::new();
    for &square in moves {
        let before = position;
        position = before.play(square).expect("the engine's lines are legal");
        parts.extend(before.turn().map(|side| format!("{side} {square}")));
        parts.extend(pass(&before, &position));
    }
    parts.join(", ")
}

/// The `move:score;` pairs after the position in a line of OBF.
fn given_scores(line: &str) -> Vec<(Square, i32)> {
    let pair = |field: &str| {
        let (square, score) = field.split_once(':')?;
        Some((square.trim().parse().ok()?, score.trim().replace('−', "-").parse().ok()?))
    };
    line.split(';').skip(1).filter_map(pair).collect()
}

/// `None` if the file gives no scores. A file need not list every move, so an unlisted one is not held against us.
fn agrees(given: &[(Square, i32)], best: Square, score: i32) -> Option<bool> {
    let top = given.iter().map(|&(_, score)| score).max()?;
    Some(score == top && given.iter().all(|&(square, given)| square != best || given == score))
}
