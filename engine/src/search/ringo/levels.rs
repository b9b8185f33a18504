//! Ringo's eleven opponents, and the starts that make a game between equals even. `tests/ringo.rs` measures both.

use crate::{Level, rules::ringo::Position};

pub const DEEPEST: u32 = 60;

/// By level: the depth, the nodes, and the largest random error in judging a move, in 256ths of a piece.
pub const LEVELS: [(u32, u64, i32); 11] = [
    (1, u64::MAX, 3000),
    (1, u64::MAX, 1400),
    (1, u64::MAX, 750),
    (2, u64::MAX, 400),
    (2, u64::MAX, 180),
    (2, u64::MAX, 70),
    (3, u64::MAX, 35),
    (5, u64::MAX, 15),
    (DEEPEST, 25_000, 0),
    (DEEPEST, 150_000, 0),
    (DEEPEST, 1_000_000, 0),
];

/// The starts from which two players of this level win about as often with either side. Deal one at random.
///
/// Between strong players five attackers win and four lose, so from level 4 there are four with a head start. Beginners
/// find defending the harder part, and each level below that has one start, with the attackers on the rim.
pub fn even_starts(level: Level) -> Vec<Position> {
    let starts = match level.number() {
        0 => "c6,e6,g6/b1,d1,f1,h1 A",
        1 => "b6,c6,g6,h6/b1,d1,f1,h1 A",
        2 => "b6,c6,g6,h6/b4,d4,f4,h4 A",
        3 => "a6,b6,e6,h6/c5,d5,f5,g5 A",
        4..=7 => include_str!("../../../data/ringo-starts.txt"),
        // Deep searches defend better, so these give the attacker a little more.
        _ => include_str!("../../../data/ringo-starts-deep.txt"),
    };
    starts.lines().map(|start| start.parse().expect("each is a position")).collect()
}
