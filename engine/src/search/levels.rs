//! Eleven opponents, from one that a small child beats to the full engine.

use std::{fmt, time::Duration};

use fastrand::Rng;

use super::Line;
use crate::rules::{
    Board, Square,
    board::{CORNERS, EDGES},
};

/// A playing strength from 0 to 10. Levels count nodes, not time, so each plays alike on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 0.
    pub const WEAKEST: Self = Self(0);
    /// Level 10.
    pub const STRONGEST: Self = Self(10);

    /// The level with this number, if it is from 0 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if number <= Self::STRONGEST.0 { Some(Self(number)) } else { None }
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::new)
    }

    /// The level's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0)]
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
    /// `None` for a level that plays from the book, and then the best move it finds.
    pub habits: Option<Habits>,
}

/// A learner's way to choose. Its instinct is to flip many discs and to take edges and corners, and it sees no danger
/// beside a corner. When it thinks, it weighs that instinct against what a short search says.
pub struct Habits {
    /// The share of moves played on instinct alone.
    haste: f32,
    /// What a disc of the final margin is worth to it. Below zero, of two moves that look alike it prefers the gentler.
    ambition: f32,
    /// How many discs of the final margin it would give for each disc flipped now.
    greed: f32,
    /// How many flipped discs a corner is worth to it.
    corner: f32,
    /// The largest random error in judging a move, in discs.
    haze: f32,
}

/// The largest random error of instinct, in flipped discs.
const WHIM: f32 = 9.0;

const fn learner(depth: u32, haste: f32, greed: f32, haze: f32) -> Style {
    Style { depth, nodes: 200_000, habits: Some(Habits { haste, ambition: 1.0, greed, corner: 2.0, haze }) }
}

const fn expert(nodes: u64) -> Style {
    Style { depth: 64, nodes, habits: None }
}

/// Chosen by `reversi match`, so that each level scores about 80% against the one below.
const STYLES: [Style; 11] = [
    // It still flips more than a random move does, and takes most corners that it is offered.
    Style {
        habits: Some(Habits { haste: 0.0, ambition: -0.4, greed: 1.0, corner: 9.5, haze: 3.0 }),
        ..learner(1, 0.0, 0.0, 0.0)
    },
    learner(1, 1.0, 0.0, 0.0),
    learner(1, 0.6, 1.3, 5.5),
    learner(1, 0.27, 0.8, 4.2),
    learner(2, 0.125, 0.5, 3.2),
    learner(3, 0.05, 0.25, 2.2),
    learner(5, 0.02, 0.1, 1.3),
    learner(7, 0.0, 0.0, 0.4),
    expert(25_000),
    expert(250_000),
    expert(6_000_000),
];

impl Habits {
    /// Brings the line that this learner would play to the front.
    pub fn choose(&self, board: Board, lines: &mut [Line], rng: &mut Rng) {
        let hasty = rng.f32() < self.haste;
        let appeal = |line: &Line| {
            let square = line.moves[0];
            let (instinct, error) =
                (board.flips(square).count_ones() as f32 + self.lure(square), rng.f32() - rng.f32());
            if hasty {
                instinct + WHIM * error
            } else {
                self.ambition * line.score.discs() + self.greed * instinct + self.haze * error
            }
        };
        let chosen = lines.iter().map(appeal).enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        lines[..=chosen.map_or(0, |(index, _)| index)].rotate_right(1);
    }

    /// How many flipped discs a square is worth to it.
    fn lure(&self, square: Square) -> f32 {
        if CORNERS & square.bit() != 0 {
            self.corner
        } else if EDGES & square.bit() != 0 {
            0.5
        } else {
            0.0
        }
    }
}
