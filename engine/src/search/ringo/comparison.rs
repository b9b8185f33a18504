//! The value of one move of Ringo beside that of the best, both from equally deep searches.

use std::time::Duration;

use super::{Analysis, Line, Task, Weights, search};
use crate::{
    SearchOptions,
    rules::ringo::{Move, Position},
    search::Effort,
};

/// With a lead of so many pieces, a move that only misses a proven win is slow, and loses nothing.
const DECISIVE: f32 = 1.0;
/// So far behind, the proof that one move loses may only be the first to come into view. It counts if it has stood for
/// so many passes.
const LOST_PASSES: usize = 5;

/// Two lines from one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The line of the best move, or of the rival that was named.
    pub best: Line,
    /// The line of the move in question.
    pub played: Line,
    /// How much of the chance to win that move loses in each of the last two passes at least, or by proof. Passes of odd
    /// and of even depth lean to different sides, so a loss in only one of them is likely to be the search's own error.
    pub confirmed: f32,
}

/// `None` if a move is illegal.
pub fn compare(position: &Position, (played, rival): (Move, Option<Move>), effort: Effort) -> Option<Comparison> {
    let mut options = SearchOptions { nodes: Some(effort.nodes / 2), ..SearchOptions::default() };
    position.play(played).ok()?;
    let best = match rival {
        Some(rival) => rival,
        None => match search(position, &options, &mut Duration::default)?.lines.swap_remove(0) {
            line if line.moves[0] == played => {
                return Some(Comparison { best: line.clone(), played: line, confirmed: 0.0 });
            }
            line => line.moves[0],
        },
    };
    (options.nodes, options.lines) = (Some(effort.nodes), 2);
    let mut task = Task::among(Weights::built_in(), position, &[best, played], &options)?;
    task.advance(&mut Duration::default, u64::MAX);
    let pair = |pass: &Analysis| {
        let line = |mv| pass.lines.iter().find(|line| line.moves[0] == mv).cloned();
        line(best).zip(line(played))
    };
    let passes = task.take_passes();
    let (best, played) = pair(passes.last()?)?;
    let asked = match best.outcome.or(played.outcome) {
        Some(_) if played.score >= DECISIVE => return Some(Comparison { best, played, confirmed: 0.0 }),
        Some(_) if best.score <= -DECISIVE => LOST_PASSES,
        Some(_) => 1,
        None => 2,
    };
    let losses = passes.iter().rev().take(asked).filter_map(pair).map(|(best, played)| best.chance() - played.chance());
    let confirmed = losses.fold(1.0, f32::min);
    Some(Comparison { best, played, confirmed })
}
