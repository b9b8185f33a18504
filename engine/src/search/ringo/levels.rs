//! Ringo's eleven opponents, and the handicap that makes a game between equals even.

use crate::Level;

pub const DEEPEST: u32 = 60;

/// By level: the depth, the nodes, and the largest random error in judging a move. Each scores about three quarters
/// against the one below: `tests/ringo.rs` measures it.
pub const LEVELS: [(u32, u64, i32); 11] = [
    (1, 10_000, 1200),
    (1, 10_000, 280),
    (1, 10_000, 130),
    (1, 10_000, 40),
    (2, 10_000, 30),
    (3, 20_000, 35),
    (4, 50_000, 25),
    (5, 100_000, 15),
    (DEEPEST, 50_000, 0),
    (DEEPEST, 400_000, 0),
    (DEEPEST, 3_000_000, 0),
];

/// The number for [`Position::start_with`](crate::ringo::Position::start_with) at which two players of this level win
/// about as often with either side. Defending is the harder part, so beginners need more help with it.
pub fn even_attackers(level: Level) -> usize {
    match level.number() {
        0 => 2,
        1 => 4,
        _ => 5,
    }
}
