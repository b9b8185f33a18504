//! Random moves.

use fastrand::Rng;
use reversi_engine::internal::rules::Rules;

/// A uniformly random legal move and the position after it, unless the game is over.
pub fn random_move<P: Rules>(position: &P, rng: &mut Rng) -> Option<(P::Move, P)> {
    let mv = rng.choice(position.moves())?;
    Some((mv, position.play(mv).ok()?))
}
