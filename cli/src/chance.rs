//! Random moves.

use fastrand::Rng;
use reversi_engine::{Position, Square};

/// A uniformly random legal move and the position after it, unless the game is over.
pub fn random_move(position: &Position, rng: &mut Rng) -> Option<(Square, Position)> {
    let square = rng.choice(position.legal_moves().into_iter().collect::<Vec<_>>())?;
    Some((square, position.play(square).ok()?))
}
