//! What speaks for a line and what against it, weighed together.
//!
//! Almost any move is worse than almost any other in some respect. A reason is worth telling only if the rest does not
//! outweigh it.

use super::{
    features::{corner_moves, exposed_discs, frontier, moves_of, safe_moves, stable_discs},
    sequel::{HORIZON, Sequel, Turn},
};
use crate::rules::{Bitboard, Color, Position};

/// Counts swing from move to move, so they are averaged over these points of a line.
pub const CHECKPOINTS: [usize; 4] = [2, 4, 6, 8];
/// The most empty squares of each stage of a game but the first.
const STAGES: [usize; 3] = [35, 26, 18];
/// The balance looks past the horizon, since a gain that is paid back just behind it is no reason.
const BEYOND: [usize; 3] = [10, 12, 14];
/// Stable discs are not counted with fewer squares empty, where they would only repeat the score.
const OPEN_END: usize = 6;
const TERMS: usize = 15;
/// For each of the [`terms`] in each stage. They are rounded from a logistic fit that told the best move from 2,800
/// tournament blunders. A corner in the first stage weighs far more than
/// the fit says: counts flatter a side that has just lost one, and tournament players seldom do.
const WEIGHTS: [[f32; TERMS]; 4] = [
    [0.2, 0.1, 0.28, 0.29, -0.05, -0.45, -0.16, 0.29, 0.03, 5.0, 0.77, 0.53, -0.55, 0.13, 0.0],
    [0.09, 0.16, 0.17, 0.29, -0.18, -0.26, -0.12, 0.22, 0.04, 0.61, 0.48, 0.59, -0.29, 0.34, 0.04],
    [0.07, 0.15, 0.06, 0.26, -0.12, -0.08, -0.03, 0.05, 0.11, 0.46, 0.27, 0.41, -0.08, 0.54, 0.11],
    [0.11, 0.28, 0.24, 0.45, -0.06, -0.07, 0.0, 0.13, 0.11, 0.0, 0.18, 0.29, 0.0, 0.78, 0.43],
];

type Set = fn(&Position, Color) -> Bitboard;

/// The mover's lead in each thing that is weighed, as far as both lines `reach`.
fn terms(line: &Sequel, reach: usize) -> [f32; TERMS] {
    let at = |moves: usize, set: Set| {
        let [own, other] = line.count(moves.min(reach), set);
        own as f32 - other as f32
    };
    let mean =
        |points: &[usize], set: Set| points.iter().map(|&moves| at(moves, set)).sum::<f32>() / points.len() as f32;
    let later = |set: Set| mean(&CHECKPOINTS[1..], set);
    let corners = |moves: usize| Sequel::lead_in(&line.turns[..moves.min(reach)], Turn::takes_corner) as f32;
    let last_moves: Vec<_> = line.last_moves().into_iter().map(|(_, turn)| turn).collect();
    [
        at(2, moves_of),
        later(moves_of),
        later(safe_moves),
        mean(&BEYOND, moves_of),
        at(2, frontier),
        later(frontier),
        mean(&BEYOND, frontier),
        at(HORIZON, stable_discs),
        at(line.start().empty_squares().len().saturating_sub(OPEN_END).clamp(HORIZON, BEYOND[2]), stable_discs),
        corners(HORIZON),
        corners(BEYOND[2]),
        at(HORIZON, corner_moves),
        at(HORIZON, exposed_discs),
        Sequel::lead_in(&line.turns, Turn::forces_pass) as f32,
        Sequel::lead_in(&last_moves, |_| true) as f32,
    ]
}

/// How much better the best line is than the one played in each respect, on one scale.
pub struct Balance {
    pub mobility: f32,
    pub frontier: f32,
    pub stable: f32,
    pub corners: f32,
    pub exposure: f32,
    pub passes: f32,
    pub parity: f32,
}

impl Balance {
    pub fn new(played: &Sequel, best: &Sequel) -> Self {
        let (reach, empties) = (played.turns.len().min(best.turns.len()), played.start().empty_squares().len());
        let weights = WEIGHTS[STAGES.iter().filter(|&&most| empties <= most).count()];
        let [worse, better] = [played, best].map(|line| terms(line, reach));
        let gain = |terms: std::ops::Range<usize>| terms.map(|term| weights[term] * (better[term] - worse[term])).sum();
        Self {
            mobility: gain(0..4),
            frontier: gain(4..7),
            stable: gain(7..9),
            corners: gain(9..12),
            exposure: gain(12..13),
            passes: gain(13..14),
            parity: gain(14..15),
        }
    }

    pub fn total(&self) -> f32 {
        self.mobility + self.frontier + self.stable + self.corners + self.exposure + self.passes + self.parity
    }
}
