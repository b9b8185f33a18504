//! How many discs can never be flipped. To count them exactly takes a search of every way that the game can go, so
//! the coach has two bounds: `stable_discs` from below, and this from above.

use fastrand::Rng;

use super::features::stable_discs;
use crate::rules::{Color, Position};

/// How many random games are played in the hope of flipping each disc.
const GAMES: usize = 48;

/// The most stable discs that a side can have: those that none of some games has flipped.
pub fn most_stable(position: &Position, side: Color) -> usize {
    let (proven, mut unflipped, mut rng) = (stable_discs(position, side).0, position.discs(side).0, Rng::with_seed(0));
    for _ in 0..GAMES {
        let mut now = *position;
        while unflipped != proven
            && let moves = now.legal_moves()
            && let Some(square) = moves.into_iter().nth(rng.u32(..moves.len().max(1) as u32) as usize)
        {
            now = now.play(square).expect("the move is legal");
            unflipped &= now.discs(side).0;
        }
    }
    unflipped.count_ones() as usize
}
