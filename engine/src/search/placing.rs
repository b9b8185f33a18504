//! The first four discs of the classic game, which flip nothing and so are beyond the main search.

use std::time::Duration;

use fastrand::Rng;

use super::{Analysis, Engine, Line, Score, SearchOptions};
use crate::rules::{Position, Square};

/// How far each finished start is searched.
const DEPTH: u32 = 4;

fn value(engine: &mut Engine, position: &Position) -> f32 {
    if position.is_placing() {
        let values = position.legal_moves().into_iter().map(|square| value_of(engine, position, square));
        return values.fold(f32::MIN, f32::max);
    }
    let options = SearchOptions { depth: Some(DEPTH), book: false, ..SearchOptions::default() };
    engine.search(position, &options, &mut || Duration::ZERO).map_or(0.0, |analysis| analysis.score().discs())
}

pub fn value_of(engine: &mut Engine, position: &Position, square: Square) -> f32 {
    let after = position.play(square).expect("the move is legal");
    value(engine, &after) * if after.mover == position.mover { 1.0 } else { -1.0 }
}

/// Every centre square that is left, best first, and equal ones in a random order.
pub fn analysis(engine: &mut Engine, position: &Position, rng: &mut Rng) -> Analysis {
    let line = |square| Line {
        moves: vec![square],
        score: Score::Estimate(value_of(engine, position, square).round()),
        outcome: None,
    };
    let mut lines: Vec<_> = position.legal_moves().into_iter().map(line).collect();
    rng.shuffle(&mut lines);
    lines.sort_by(|first, second| second.score.discs().total_cmp(&first.score.discs()));
    Analysis { lines, depth: DEPTH, nodes: 0 }
}
