//! What speaks for a line and what against it, weighed together.
//!
//! Almost any move is worse than almost any other in some respect. A reason is worth telling only if the rest does not
//! outweigh it. The weights are rounded from a logistic fit that told the best move from tournament blunders.

use super::{
    features::{frontier, moves_of, stable_discs},
    sequel::{Sequel, Turn},
};
use crate::rules::{Bitboard, Color, Position};

/// Counts swing from move to move, so they are averaged over these points of a line.
pub const CHECKPOINTS: [usize; 4] = [2, 4, 6, 8];
/// With fewer squares empty, nearly every disc is beside one or safe from all, and the frontier means little.
const FRONTIER_FROM: usize = 19;

/// The mover's mean lead in a count over the later checkpoints that both lines reach.
fn mean_lead(line: &Sequel, reach: usize, set: fn(&Position, Color) -> Bitboard) -> f32 {
    let lead = |&moves: &usize| line.count(moves.min(reach), set).map(|count| count as f32);
    CHECKPOINTS[1..].iter().map(lead).map(|[own, other]| own - other).sum::<f32>() / 3.0
}

/// How much better the best line is than the one played in each respect, on one scale.
pub struct Balance {
    pub mobility: f32,
    pub frontier: f32,
    pub stable: f32,
    pub corners: f32,
    pub passes: f32,
    pub parity: f32,
    pub first_move: f32,
}

impl Balance {
    pub fn new(played: &Sequel, best: &Sequel) -> Self {
        let (reach, empties) = (played.turns.len().min(best.turns.len()), played.start().empty_squares().len());
        let gain = |measure: &dyn Fn(&Sequel) -> f32| measure(best) - measure(played);
        let lead = |turns: &[Turn], counts: fn(&Turn) -> bool| Sequel::lead_in(turns, counts) as f32;
        let last_moves = |line: &Sequel| line.last_moves().into_iter().map(|(_, turn)| turn).collect::<Vec<_>>();
        let is_late = empties < FRONTIER_FROM;
        // Counts can flatter a side that has just lost a corner, but early in a game it is seldom worth them.
        let corner_weight = match empties {
            ..FRONTIER_FROM => 0.1,
            FRONTIER_FROM..36 => 0.6,
            _ => 5.0,
        };
        let stable_lead = |line: &Sequel| {
            let [own, other] = line.count(reach.min(CHECKPOINTS[3]), stable_discs);
            own as f32 - other as f32
        };
        Self {
            mobility: 0.3 * gain(&|line| mean_lead(line, reach, moves_of))
                + 0.2 * gain(&|line| line.count(2, moves_of)[0] as f32),
            frontier: if is_late { 0.0 } else { -0.28 * gain(&|line| mean_lead(line, reach, frontier)) },
            stable: 0.13 * gain(&stable_lead),
            corners: corner_weight * gain(&|line| lead(line.near(), Turn::takes_corner)),
            passes: 0.6 * gain(&|line| lead(&line.turns, Turn::forces_pass)),
            parity: if is_late { 0.35 * gain(&|line| lead(&last_moves(line), |_| true)) } else { 0.0 },
            first_move: -gain(&|line| {
                0.35 * f32::from(line.exposed_corner().is_some()) + 0.25 * f32::from(line.spends_reserve())
            }),
        }
    }

    pub fn total(&self) -> f32 {
        self.mobility + self.frontier + self.stable + self.corners + self.passes + self.parity + self.first_move
    }
}
