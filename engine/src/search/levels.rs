//! Ten opponents, from a beginner to the full engine.

use std::{fmt, time::Duration};

use fastrand::Rng;

use super::Line;
use crate::rules::{
    Board, Square,
    board::{CORNERS, EDGES},
};

/// A playing strength from 1 to 10. Levels count nodes, not time, so each plays alike on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 10.
    pub const STRONGEST: Self = Self(10);

    /// The level with this number, if it is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::WEAKEST.0 <= number && number <= Self::STRONGEST.0 { Some(Self(number)) } else { None }
    }

    /// The level's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// On a slow device, a level stops here even if it has nodes left.
pub const TIME_CAP: Duration = Duration::from_millis(2500);

/// How a level thinks.
pub struct Style {
    pub depth: u32,
    pub nodes: u64,
    pub book: bool,
    /// `None` for a level that plays the best move it finds.
    pub habits: Option<Habits>,
}

/// A learner's way to choose. It likes to flip many discs and to take edges and corners, sees no danger beside a
/// corner, and only partly heeds what the search says. All weights are in discs.
pub struct Habits {
    /// The share of the search's value that counts, from 0 to 1.
    insight: f32,
    /// The appeal of each flipped disc.
    greed: f32,
    /// The largest random error in judging a move.
    haze: f32,
}

const fn learner(depth: u32, insight: f32, greed: f32, haze: f32) -> Style {
    Style { depth, nodes: 200_000, book: false, habits: Some(Habits { insight, greed, haze }) }
}

const fn expert(nodes: u64, book: bool) -> Style {
    Style { depth: 64, nodes, book, habits: None }
}

const STYLES: [Style; 10] = [
    learner(1, 0.0, 1.0, 4.0),
    learner(1, 0.15, 1.0, 3.0),
    learner(1, 0.35, 1.0, 3.0),
    learner(1, 0.7, 0.8, 3.5),
    learner(2, 1.0, 0.5, 4.0),
    learner(3, 1.0, 0.2, 2.5),
    learner(4, 1.0, 0.0, 1.0),
    expert(15_000, true),
    expert(300_000, true),
    expert(12_000_000, true),
];

impl Habits {
    /// Brings the line that this learner would play to the front.
    pub fn choose(&self, board: Board, lines: &mut [Line], rng: &mut Rng) {
        let mut appeal = |line: &Line| {
            let square = line.moves[0];
            let instinct = board.flips(square).count_ones() as f32 + lure(square);
            self.insight * line.score.discs() + self.greed * instinct + self.haze * (rng.f32() - rng.f32())
        };
        let chosen = lines.iter().map(&mut appeal).enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        lines[..=chosen.map_or(0, |(index, _)| index)].rotate_right(1);
    }
}

/// How many flipped discs a square is worth to a beginner.
fn lure(square: Square) -> f32 {
    if CORNERS & square.bit() != 0 {
        2.0
    } else if EDGES & square.bit() != 0 {
        0.5
    } else {
        0.0
    }
}
