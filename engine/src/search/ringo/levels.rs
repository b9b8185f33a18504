//! Ringo's eleven opponents, and the handicap that makes a game between equals even. `tests/ringo.rs` measures both.

use crate::{Level, rules::ringo::Position};

pub const DEEPEST: u32 = 60;

/// By level: the depth, the nodes, and the largest random error in judging a move.
pub const LEVELS: [(u32, u64, i32); 11] = [
    (1, u64::MAX, 1200),
    (1, u64::MAX, 280),
    (1, u64::MAX, 100),
    (2, u64::MAX, 50),
    (3, u64::MAX, 35),
    (4, u64::MAX, 25),
    (5, u64::MAX, 12),
    (7, u64::MAX, 8),
    (DEEPEST, 50_000, 0),
    (9, 1_500_000, 0),
    (DEEPEST, 3_000_000, 0),
];

/// The start from which two players of this level win about as often with either side. It has five attackers, or fewer
/// for beginners, who find defending the harder part. At level 10 the attacker still wins three games in four.
pub fn even_start(level: Level) -> Position {
    // The levels without a random error play much the same opening each time, so a small change of start decides a lot.
    let start = match level.number() {
        0 => Position::start_with(2),
        1 => Position::start_with(4),
        8 => "b6,c6,e6,g6,h6/a3,c3,e3,g3 A".parse().ok(),
        _ => Position::start_with(5),
    };
    start.expect("each is a position")
}
