//! The value of one move of Ringo beside that of the best, both from equally deep searches.

use std::time::Duration;

use super::{Analysis, Line, Task, Weights, search};
use crate::{
    SearchOptions,
    rules::ringo::{Move, Position},
    search::Effort,
};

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
    let found = search(position, &options, &mut Duration::default)?;
    let best = rival.unwrap_or(found.best_move());
    if [best, found.best_move()] == [played; 2] {
        return Some(Comparison { best: found.lines[0].clone(), played: found.lines[0].clone(), confirmed: 0.0 });
    }
    (options.nodes, options.lines) = (Some(effort.nodes), 2);
    let mut task = Task::among(Weights::built_in(), position, &[best, played], &options)?;
    task.advance(&mut Duration::default, u64::MAX);
    let pair = |pass: &Analysis| {
        let line = |mv| pass.lines.iter().find(|line| line.moves[0] == mv).cloned();
        line(best).zip(line(played))
    };
    let mut passes: Vec<_> = task.take_passes().iter().rev().take(2).map(pair).collect::<Option<_>>()?;
    if passes[0].0.outcome.is_some() || passes[0].1.outcome.is_some() {
        passes.truncate(1);
    }
    let confirmed = passes.iter().map(|(best, played)| best.chance() - played.chance()).fold(1.0, f32::min);
    let (best, played) = passes.swap_remove(0);
    Some(Comparison { best, played, confirmed })
}
