//! The first four discs of the classic game, which flip nothing and so are beyond the evaluation.

use std::time::Duration;

use fastrand::Rng;

use super::{Analysis, Engine, Line, Score, SearchOptions, root::likeness};
use crate::rules::{Position, Square};

/// How far each finished start is searched.
const DEPTH: u32 = 4;

/// With so many moves left, a search soon reaches the end of the game, and needs no short cut.
pub const SHORT_GAME: u32 = 12;

/// Whether a search with a limit should leave this position to [`analysis`].
pub fn is_needed(position: &Position) -> bool {
    position.is_placing() && position.moves_left() > SHORT_GAME && position.turn().is_some()
}

/// A solve that would never end.
#[derive(Debug, thiserror::Error)]
#[error("a classic game cannot be solved before its first four discs are placed")]
pub struct TooEarly;

/// Refuses to solve what only [`analysis`] could answer, which gives estimates.
pub fn check_solvable(position: &Position) -> Result<(), TooEarly> {
    if is_needed(position) { Err(TooEarly) } else { Ok(()) }
}

fn value(engine: &mut Engine, position: &Position) -> f32 {
    if position.turn().is_none() {
        return position.score(position.mover) as f32 - position.score(!position.mover) as f32;
    }
    if position.is_placing() {
        let values = position.legal_moves().into_iter().map(|square| value_of(engine, position, square));
        return values.fold(f32::MIN, f32::max);
    }
    let options = SearchOptions { depth: Some(DEPTH), book: false, ..SearchOptions::default() };
    engine.search(position, &options, &mut || Duration::ZERO).map_or(0.0, |analysis| analysis.score().discs())
}

fn value_of(engine: &mut Engine, position: &Position, square: Square) -> f32 {
    let after = position.play(square).expect("the move is legal");
    value(engine, &after) * if after.mover == position.mover { 1.0 } else { -1.0 }
}

/// Every centre square that is left, best first, and equal ones in a random order.
pub fn analysis(engine: &mut Engine, position: &Position, rng: &mut Rng) -> Analysis {
    let mut lines = Vec::<Line>::new();
    for square in position.legal_moves() {
        let twin = lines.iter().find(|line| likeness(position, line.moves[0], square).is_some());
        let score = twin.map_or_else(|| Score::Estimate(value_of(engine, position, square).round()), |twin| twin.score);
        lines.push(Line { moves: vec![square], score, outcome: None });
    }
    rng.shuffle(&mut lines);
    lines.sort_by(|first, second| second.score.discs().total_cmp(&first.score.discs()));
    Analysis { lines, depth: DEPTH, nodes: 0 }
}
