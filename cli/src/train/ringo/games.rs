//! Games of self-play, as samples. A position's label blends its own search value with the labels after it (TD-lambda).

use std::{ops::RangeInclusive, time::Duration};

use fastrand::Rng;
use reversi_engine::{
    Color, SearchOptions,
    internal::siege::{Task, Weights},
    ringo::{Cell, Line, Position},
};

use super::network::{Sample, chance};
use crate::chance::random_move;

const LAMBDA: f32 = 0.85;
/// Each move brings a label this much nearer to an even chance, so that a quick win is worth more than a slow one.
const HASTE: f32 = 0.001;
/// The chance that a move is random.
const SLIP: f32 = 0.03;
/// With so few turns left to make progress in, the attackers count as held. Playing it out would teach little.
const STALLED: usize = 30;

/// So many attackers anywhere on the rings from `nearest` outward, and the defenders on those up to `furthest`.
pub fn deal(attackers: usize, nearest: u8, furthest: u8, rng: &mut Rng) -> Position {
    let mut side = |rings: RangeInclusive<u8>, count| {
        let cells = rings.flat_map(|ring| (0..8).filter_map(move |sector| Cell::new(sector, ring)));
        rng.choose_multiple(cells, count).iter().map(Cell::to_string).collect::<Vec<_>>().join(",")
    };
    // Two pieces on one cell are no position.
    let text = || format!("{}/{} A", side(nearest..=6, attackers), side(1..=furthest, 4));
    std::iter::repeat_with(text).find_map(|text| text.parse().ok()).expect("the deals never end")
}

/// The usual start or a dealt one, and some random moves.
fn opening(rng: &mut Rng) -> Position {
    let start = match rng.u8(..10) {
        0 => Position::start(),
        1..=2 => deal(rng.usize(4..=5), 3, 5, rng),
        _ => deal(rng.usize(3..=7), 6, rng.u8(1..=4), rng),
    };
    let moves = rng.usize(..6).pow(2);
    (0..moves).fold(start, |position, _| random_move(&position, rng).map_or(position, |(_, after)| after))
}

/// The best line, unless the game is over, with its value to the attacker.
pub fn best_line(weights: &Weights, position: &Position, options: &SearchOptions) -> Option<(Line, f32)> {
    let best = Task::new(weights, position, options)?.advance(&mut Duration::default, u64::MAX)?.lines.remove(0);
    let value = if position.turn() == Some(Color::Black) { best.score } else { -best.score };
    Some((best, value))
}

/// A game that one side is sure to win teaches little, so it begins at the most even of a few openings.
pub fn play(weights: &Weights, depth: u32, rng: &mut Rng) -> Vec<Sample> {
    let openings = (0..rng.usize(1..=3).pow(2)).map(|_| opening(rng));
    let mut position = openings.min_by_key(|position| weights.value(position).abs()).expect("there is an opening");
    let (mut options, mut turns) = (SearchOptions::default(), Vec::new());
    (options.depth, options.seed) = (Some(depth), rng.u64(..));
    while position.turns_left() > STALLED
        && let Some((Line { moves, .. }, value)) = best_line(weights, &position, &options)
    {
        let slip = (rng.f32() < SLIP).then(|| random_move(&position, rng)).flatten();
        let mv = slip.map_or(moves[0], |(mv, _)| mv);
        turns.push((position, chance(value), mv == moves[0], moves[0].jumped().is_none()));
        position = position.play(mv).expect("the move is legal");
    }
    let (mut label, mut samples) = (f32::from(position.winner() == Some(Color::Black)), Vec::new());
    for (position, own, is_followed, is_calm) in turns.into_iter().rev() {
        label = if is_followed { own + LAMBDA * (label - own) } else { own };
        label += HASTE * (0.5 - label);
        // The search plays captures out before it evaluates.
        samples.extend(is_calm.then(|| Sample::new(&position, label)));
    }
    samples
}
